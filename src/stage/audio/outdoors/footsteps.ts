import { clamp } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Cover } from '../../../world/format/features.ts';
import { IN_STRUCTURE, ON_WAY } from '../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../world/ground/ground.ts';
import { RUN_SPEED, type Medium, type Stance, type Walker } from '../../../world/ground/walker.ts';
import type { Engine, SoundName } from './sounds.ts';

const SURFACES: Record<Cover, SoundName> = {
  rough: 'grass',
  meadow: 'grass',
  field: 'grass',
  orchard: 'grass',
  vineyard: 'gravel',
  parkland: 'grass',
  scrub: 'litter',
  forest: 'litter',
  pines: 'litter',
  'light-green': 'litter',
  'middle-green': 'litter',
  'dark-green': 'litter',
  rock: 'stone',
  stony: 'gravel',
  sand: 'sand',
  salt: 'sand',
  marsh: 'wade',
  water: 'wade',
  paved: 'stone',
  town: 'gravel',
};
const STANCE_GAIN: Record<Stance, number> = { stand: 1, crouch: 0.55, prone: 0.4 };
/** A foot comes down as the camera's bob reaches its lowest. */
const FOOTFALL_LEAD = 0.125;
/** A correction from the server can move the stride back over a footfall. */
const LEAST_GAP_SECONDS = 0.2;
/** In m/s. */
const FALL = { heard: 2, hardest: 10 };
const RAISED_M = 0.3;
const SHORT_OF_BREATH = 0.7;

/** What the player's own body is heard doing. */
export class Footsteps {
  isOnRoad = false;
  private readonly random = new Random(0, 'footsteps');
  private readonly before: Walker;
  private sinceStep = 0;

  constructor(
    private readonly engine: Engine,
    private readonly ground: Ground,
    private readonly walker: Walker,
  ) {
    this.before = { ...walker };
  }

  update(seconds: number): void {
    const { walker, before } = this;
    this.sinceStep += seconds;
    if (walker.medium !== before.medium) this.changeMedium(before);
    else if (walker.stance !== before.stance) this.play('cloth');
    else if (footOf(walker) !== footOf(before) && walker.stride > 0 && this.sinceStep > LEAST_GAP_SECONDS)
      this.step();
    Object.assign(before, walker);
  }

  private step(): void {
    const { medium, speed, stance } = this.walker;
    if (medium === 'ladder') this.play('boards', 0.7);
    else if (medium === 'ground')
      this.play(this.surface(), STANCE_GAIN[stance] * Math.min(1.15, 0.45 + (0.55 * speed) / RUN_SPEED));
    else if (isWet(medium) && footOf(this.walker) === 1) this.play('stroke');
  }

  private changeMedium(before: Walker): void {
    const { medium, vz } = this.walker;
    const fall = before.medium === 'air' ? -before.vz : 0;
    const force = clamp(fall / FALL.hardest, 0.3, 1);
    if (before.medium === 'underwater') this.play(before.breath < SHORT_OF_BREATH ? 'breath' : 'wade');
    else if (isWet(medium)) this.play(fall > FALL.heard ? 'splash' : 'stroke', fall > FALL.heard ? force : 1);
    else if (medium === 'air' && vz > FALL.heard) this.play('cloth');
    else if (medium === 'ground' && fall > FALL.heard) {
      const surface = this.surface();
      this.play(surface === 'wade' ? 'splash' : 'landing', force);
      this.play(surface);
    }
  }

  private surface(): SoundName {
    const { ground } = this;
    const { x, y, z } = this.walker;
    if (z < ground.waterAt(x, y)) return 'wade';
    const flags = ground.flagsAt(x, y);
    if (this.isOnRoad) return 'stone';
    if (z > ground.heightAt(x, y) + RAISED_M) return flags & (IN_STRUCTURE | ON_WAY) ? 'boards' : 'stone';
    if (flags & IN_STRUCTURE) return 'stone';
    const cover = ground.coverAt(x, y);
    return flags & ON_WAY && cover !== 'paved' ? 'gravel' : SURFACES[cover];
  }

  private play(name: SoundName, gain = 1): void {
    const { random } = this;
    this.sinceStep = 0;
    this.engine.play(name, { gain: gain * random.between(0.85, 1), rate: random.between(0.93, 1.07) });
  }
}

const footOf = ({ stride }: Walker): number => Math.floor(2 * (stride + FOOTFALL_LEAD)) % 2;
const isWet = (medium: Medium): boolean => medium === 'water' || medium === 'underwater';
