import type { Hearing } from './hearing.ts';
import { Dial, type Mixer } from './mixer.ts';
import type { Sound } from './sound.ts';

const LOOP_FADE_SECONDS = 0.4;

/** The nodes that play one emitter. They let go of the mixer when they end. */
export class Voice {
  private readonly sources: AudioBufferSourceNode[];
  private readonly gain: Dial;
  private readonly pan: Dial;
  private readonly cutoff: Dial;
  private readonly rates: Dial[];

  constructor(
    private readonly mixer: Mixer,
    { isLoop, isWide, isInHead }: Sound,
    buffers: AudioBuffer[],
    delaySeconds: number,
  ) {
    const { context } = mixer;
    const start = context.currentTime + delaySeconds;
    const filter = new BiquadFilterNode(context, { Q: -3 });
    const [fade, gain] = [new GainNode(context), new GainNode(context)];
    const panner = new StereoPannerNode(context);
    fade.connect(filter).connect(gain).connect(panner);
    panner.connect(isInHead ? mixer.head : mixer.world);
    if (isLoop) {
      fade.gain.value = 0;
      fade.gain.setValueAtTime(0, start);
      fade.gain.linearRampToValueAtTime(1 / Math.sqrt(buffers.length), start + LOOP_FADE_SECONDS);
    }
    const ears = isWide ? new ChannelMergerNode(context, { numberOfInputs: 2 }) : undefined;
    ears?.connect(fade);
    this.sources = buffers.map((buffer, take) => {
      const source = new AudioBufferSourceNode(context, { buffer, loop: isLoop });
      source.connect(ears ?? fade, 0, ears ? take % 2 : 0);
      source.start(start);
      return source;
    });
    this.sources[0].addEventListener('ended', () => panner.disconnect());
    this.gain = new Dial(context, gain.gain);
    this.pan = new Dial(context, panner.pan);
    this.cutoff = new Dial(context, filter.frequency);
    this.rates = this.sources.map(({ playbackRate }) => new Dial(context, playbackRate));
  }

  follow({ gain, pan, cutoffHz }: Hearing, rate: number): void {
    // The panner shares a sound's power between the ears.
    this.gain.set(Math.SQRT2 * gain);
    this.pan.set(pan);
    this.cutoff.set(cutoffHz);
    for (const dial of this.rates) dial.set(rate);
  }

  stop(): void {
    this.gain.set(0);
    for (const source of this.sources) source.stop(this.mixer.context.currentTime + LOOP_FADE_SECONDS);
  }
}
