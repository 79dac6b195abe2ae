import { Mixer } from './mixer.ts';
import { SAMPLE_RATE } from './sound.ts';
import type { Takes } from './takes.ts';

const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'gamepadconnected'];

/** Where an engine plays. It has no mixer while nothing can be heard. */
export interface Output {
  readonly mixer: Mixer | undefined;
}

/** The page's real output. It opens at the first gesture, as browsers demand, and rests in a hidden tab. */
export class Speakers implements Output {
  private opened: { context: AudioContext; mixer: Mixer; worker: Worker } | undefined;

  /** `startWorker` starts a script that calls `postTakes`. */
  constructor(
    private readonly startWorker: () => Worker,
    lifetime: AbortSignal,
  ) {
    const options = { signal: lifetime, capture: true };
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), options);
    document.addEventListener('visibilitychange', () => this.opened && this.wake(), options);
    lifetime.addEventListener('abort', () => {
      this.opened?.worker.terminate();
      void this.opened?.context.close();
      this.opened = undefined;
    });
  }

  get mixer(): Mixer | undefined {
    return this.opened?.context.state === 'running' ? this.opened.mixer : undefined;
  }

  private wake(): void {
    const { context } = (this.opened ??= this.open());
    // These fail with no audio device, or if the context closes first. The game goes on in silence.
    (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  }

  private open() {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    const mixer = new Mixer(context);
    const worker = this.startWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<Takes>) => mixer.add(data));
    return { context, mixer, worker };
  }
}
