import type { ReadonlySignal } from '@preact/signals';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { Outdoors } from '../../../../stage/audio/outdoors/outdoors.ts';
import { Speakers, type Output } from '../../../../stage/audio/speakers.ts';
import type { FirstPersonCamera } from '../../../../stage/camera/first-person.ts';
import type { Hands } from '../hands.ts';
import type { Session } from '../session.ts';
import { Cues } from './cues.ts';
import { SOUNDS, type Engine, type SoundName } from './sounds.ts';

interface Observed {
  session: Session;
  hands: Hands;
  camera: FirstPersonCamera;
  /** From 0 to 1. */
  volume: ReadonlySignal<number>;
}

const startWorker = () => new Worker(new URL('./sound.worker.ts', import.meta.url), { type: 'module' });

/** All that is heard in Bearing. It only watches the game, and changes nothing in it. */
export class Soundscape {
  readonly engine: Engine;
  private readonly outdoors: Outdoors;
  private readonly cues: Cues;

  constructor(
    private readonly observed: Observed,
    lifetime: AbortSignal,
    output: Output = new Speakers(startWorker, lifetime),
  ) {
    const { session, hands, camera } = observed;
    const engine = (this.engine = new SoundEngine<SoundName>(SOUNDS, camera.eye, output));
    this.outdoors = new Outdoors(engine, session.field.solids, session.player.walker, camera.eye);
    this.cues = new Cues(engine, session, hands);
  }

  /** Call it once a frame, after the camera has moved. */
  update(seconds: number): void {
    const { engine, observed } = this;
    engine.volume = observed.volume.peek();
    this.outdoors.update(seconds);
    this.cues.update(seconds);
    engine.update(seconds);
  }

  /** For an action that leaves no trace in the session or the hands, such as a key of the handset. */
  play(name: SoundName): void {
    this.engine.play(name);
  }
}
