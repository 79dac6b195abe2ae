/** What an actor hears from three metres away: the prompts read out, and pips for the count. */
const PIPS = { count: [660, 0.12], go: [1320, 0.45], cut: [330, 0.35] };
const LEVEL = 0.5;

export class Voice {
  private readonly context = new AudioContext();

  pip(name: keyof typeof PIPS): void {
    const { context } = this;
    const [frequency, seconds] = PIPS[name];
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const fade = new GainNode(context, { gain: LEVEL });
    fade.gain.setTargetAtTime(0, context.currentTime + seconds, 0.02);
    tone.connect(fade).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + 2 * seconds);
  }

  speak(text: string): void {
    speechSynthesis.cancel();
    speechSynthesis.speak(new SpeechSynthesisUtterance(text));
  }

  /** The last pip is let ring. */
  close(): void {
    setTimeout(() => void this.context.close(), 1000);
  }
}
