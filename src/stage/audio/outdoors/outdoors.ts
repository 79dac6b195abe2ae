import type { Solids } from '../../../world/ground/solids.ts';
import type { Walker } from '../../../world/ground/walker.ts';
import type { Emitter, Point } from '../sound.ts';
import { Ambience } from './ambience.ts';
import { Footsteps } from './footsteps.ts';
import type { Engine } from './sounds.ts';
import { surroundingsOf } from './surroundings.ts';

const INDOOR_MUFFLE = 0.45;
/** The look around takes a step for each sixtieth of a second, up to this many in a slow frame. */
const MOST_STEPS = 30;

/** What someone on foot hears of the land and of their own body. */
export class Outdoors {
  private readonly ambience: Ambience;
  private readonly footsteps: Footsteps;
  private readonly underwater: Emitter;
  private looking: ReturnType<typeof surroundingsOf> | undefined;
  private isIndoors = false;

  /** `walker` and `ear` are read as they change. */
  constructor(
    private readonly engine: Engine,
    private readonly solids: Solids,
    private readonly walker: Walker,
    private readonly ear: Point,
  ) {
    this.ambience = new Ambience(engine, solids.ground.header, ear);
    this.footsteps = new Footsteps(engine, solids.ground, walker);
    this.underwater = engine.play('underwater', { gain: 0 });
  }

  /** Call it once a frame, before the engine's own. */
  update(seconds: number): void {
    const isUnderwater = this.walker.medium === 'underwater';
    this.engine.muffle = isUnderwater ? 1 : this.isIndoors ? INDOOR_MUFFLE : 0;
    this.underwater.gain = Number(isUnderwater);
    for (let steps = Math.min(MOST_STEPS, Math.round(60 * seconds) || 1); steps > 0; steps--)
      this.lookAround();
    this.ambience.update(seconds, isUnderwater);
    this.footsteps.update(seconds);
  }

  private lookAround(): void {
    this.looking ??= surroundingsOf(this.solids, { ...this.ear });
    const { done, value: around } = this.looking.next();
    if (!done) return;
    this.looking = undefined;
    this.ambience.adopt(around);
    this.footsteps.isOnRoad = around.isOnRoad;
    this.isIndoors = around.isIndoors;
  }
}
