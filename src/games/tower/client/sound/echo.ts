import { Random } from '../../../../kit/sim/random.ts';
import { Dial, type Mixer } from '../../../../stage/audio/mixer.ts';

const SECONDS = 1.9;
const FIRST_REFLECTION_SECONDS = 0.018;

/** The reverberation of bare concrete. How much is heard depends on the room. */
export class Echo {
  private readonly wet: Dial;

  constructor({ context, world, head }: Mixer) {
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: SECONDS * sampleRate, sampleRate });
    const random = new Random(0, 'echo');
    for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
      for (let i = Math.round(FIRST_REFLECTION_SECONDS * sampleRate), dulled = 0; i < samples.length; i++) {
        const left = 1 - i / samples.length;
        // Treble dies away first.
        dulled += (0.06 + 0.5 * left * left) * (random.next() - 0.5 - dulled);
        samples[i] = dulled * left * left * left;
      }
    }
    const gain = new GainNode(context);
    world.connect(gain).connect(new ConvolverNode(context, { buffer })).connect(head);
    this.wet = new Dial(context, gain.gain);
  }

  /** From 0 for none to 1 for a stairwell's. */
  set(amount: number): void {
    this.wet.set(1.3 * amount);
  }
}
