import { OPEN_HZ } from './hearing.ts';
import { SAMPLE_RATE } from './sound.ts';
import type { Takes } from './takes.ts';

const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.2 };
/** Web Audio's compressor makes up 0.6 of what it takes from a full-scale signal, which is undone. */
const MAKEUP_DB = -0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio);
const MUFFLED = { hz: 260, gain: 0.5 };
const EASE_SECONDS = 0.05;

/** A setting of a node that moves without clicks, and is left alone while it hardly changes. */
export class Dial {
  private target: number | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly param: AudioParam,
  ) {}

  set(value: number): void {
    if (this.target === undefined) this.param.value = value;
    else if (Math.abs(value - this.target) <= 0.01 * Math.abs(value)) return;
    else this.param.setTargetAtTime(value, this.context.currentTime, EASE_SECONDS);
    this.target = value;
  }
}

/** Holds the synthesised sounds, and takes voices through the muffle, the limiter and the volume. */
export class Mixer {
  readonly buffers = new Map<string, AudioBuffer[]>();
  readonly world: BiquadFilterNode;
  readonly head: DynamicsCompressorNode;
  private readonly dials: Record<'volume' | 'worldGain' | 'worldHz', Dial>;

  constructor(readonly context: BaseAudioContext) {
    this.world = new BiquadFilterNode(context, { Q: -3 });
    this.head = new DynamicsCompressorNode(context, LIMITER);
    const [worldGain, master] = [new GainNode(context), new GainNode(context)];
    this.world.connect(worldGain).connect(this.head).connect(master).connect(context.destination);
    this.dials = {
      volume: new Dial(context, master.gain),
      worldGain: new Dial(context, worldGain.gain),
      worldHz: new Dial(context, this.world.frequency),
    };
  }

  add({ name, takes }: Takes): void {
    const buffers = takes.map((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      return buffer;
    });
    this.buffers.set(name, buffers);
  }

  /** Both run from 0 to 1. Volume is squared, so that a slider's steps sound even. */
  set(volume: number, muffle: number): void {
    this.dials.volume.set(volume ** 2 * 10 ** (-MAKEUP_DB / 20));
    this.dials.worldGain.set(MUFFLED.gain ** muffle);
    this.dials.worldHz.set(OPEN_HZ * (MUFFLED.hz / OPEN_HZ) ** muffle);
  }
}
