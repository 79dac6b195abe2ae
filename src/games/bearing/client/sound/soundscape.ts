import { computed, type ReadonlySignal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import type { ShownCaption } from '../../../../stage/audio/captions.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import { Speakers, type Output } from '../../../../stage/audio/speakers.ts';
import type { FirstPersonCamera } from '../../../../stage/camera/first-person.ts';
import type { Hands } from '../hands.ts';
import type { Session } from '../session.ts';
import { Ambience } from './ambience.ts';
import { Cues } from './cues.ts';
import { Footsteps } from './footsteps.ts';
import { SOUNDS, type Engine, type SoundName } from './sounds.ts';
import { surroundingsOf } from './surroundings.ts';

const INDOOR_MUFFLE = 0.45;
/** The look around takes a step for each sixtieth of a second, up to this many in a slow frame. */
const MOST_STEPS = 30;

interface Observed {
  session: Session;
  hands: Hands;
  camera: FirstPersonCamera;
  /** From 0 to 1. */
  volume: ReadonlySignal<number>;
  say: Say;
}

const startWorker = () => new Worker(new URL('./sound.worker.ts', import.meta.url), { type: 'module' });

/** All that is heard in Bearing. It only watches the game, and changes nothing in it. */
export class Soundscape {
  readonly captions: ReadonlySignal<{ text: string; side?: ShownCaption['side'] }[]>;
  readonly engine: Engine;
  private readonly ambience: Ambience;
  private readonly footsteps: Footsteps;
  private readonly cues: Cues;
  private readonly underwater: Emitter;
  private looking: ReturnType<typeof surroundingsOf> | undefined;
  private isIndoors = false;

  constructor(
    private readonly observed: Observed,
    lifetime: AbortSignal,
    output: Output = new Speakers(startWorker, lifetime),
  ) {
    const { session, hands, camera, say } = observed;
    const { ground } = session.field.solids;
    const engine = (this.engine = new SoundEngine<SoundName>(SOUNDS, camera.eye, output));
    this.ambience = new Ambience(engine, ground.header, camera.eye);
    this.footsteps = new Footsteps(engine, ground, session.player.walker);
    this.cues = new Cues(engine, session, hands);
    this.underwater = engine.play('underwater', { gain: 0 });
    this.captions = computed(() =>
      engine.captions.shown.value.map(({ key, side }) => ({ text: say(`bearing.sound.${key}`), side })),
    );
  }

  /** Call it once a frame, after the camera has moved. */
  update(seconds: number): void {
    const { engine, observed } = this;
    const isUnderwater = observed.session.player.walker.medium === 'underwater';
    engine.volume = observed.volume.peek();
    engine.muffle = isUnderwater ? 1 : this.isIndoors ? INDOOR_MUFFLE : 0;
    this.underwater.gain = Number(isUnderwater);
    for (let steps = Math.min(MOST_STEPS, Math.round(60 * seconds) || 1); steps > 0; steps--)
      this.lookAround();
    this.ambience.update(seconds, isUnderwater);
    this.footsteps.update(seconds);
    this.cues.update(seconds);
    engine.update(seconds);
  }

  /** For an action that leaves no trace in the session or the hands, such as a key of the handset. */
  play(name: SoundName): void {
    this.engine.play(name);
  }

  private lookAround(): void {
    const { session, camera } = this.observed;
    this.looking ??= surroundingsOf(session.field.solids, { ...camera.eye });
    const { done, value: around } = this.looking.next();
    if (!done) return;
    this.looking = undefined;
    this.ambience.adopt(around);
    this.footsteps.isOnRoad = around.isOnRoad;
    this.isIndoors = around.isIndoors;
  }
}
