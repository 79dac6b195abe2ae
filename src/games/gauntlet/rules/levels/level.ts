/** A place to fight in, as plain data. `makeLevel`, `makeArena` and `makeTestGround` in make.ts give one. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Ground, Solid } from '../battle/types.ts';
import type { Vec3 } from '../battle/vector.ts';
import type { Terrain } from '../worlds/earthworks.ts';
import { sampleAt } from '../worlds/ground.ts';
import type { Land } from '../worlds/land-schema.ts';
import type { Look } from '../worlds/look-schema.ts';
import type { PropBook } from '../worlds/prop-schema.ts';
import type { Prop } from '../worlds/props.ts';
import type { Pose } from '../worlds/road.ts';
import type { Staged } from './staging.ts';

export type { Pose };

export interface Pad extends Vec3 {
  radiusM: number;
}

/** A machine that waits in a level. `z` is the ground under it. */
export interface Placed extends Pose {
  design: string;
  value: number;
  /** The set piece that it belongs to. */
  piece: string;
  /** Places to drive through and round again, starting with its own. It is empty for one that waits. */
  patrol: Vec3[];
  /** It is a special vehicle, whose wreck drops a token. */
  hasToken: boolean;
  /** It is not there until a trigger of its piece releases this name. */
  reserve?: string;
}

export interface Level {
  /** A world's id, `arena` or `test`. Its name is the message `gauntlet.world.ID.name`. */
  world: string;
  /** From 1, counting on through every loop. It is 0 for the arena and the test ground. */
  number: number;
  /** For `createBattle`. */
  ground: Ground;
  solids: Solid[];
  /** The middle of the road every 4 m, from the spawn to the pad, facing that way. */
  road: Pose[];
  /** A line from the spawn to the pad that a machine can drive, round every prop and whatever is placed. */
  route: Vec3[];
  /** The middle of each side track, from the road outwards. */
  tracks: Vec3[][];
  /** The arena has several of each, and other levels one. */
  spawns: Pose[];
  pads: Pad[];
  enemies: Placed[];
  crates: Placed[];
  staged: Staged[];
  /** The scrap value that it was filled to. */
  budget: number;
  /** What is drawn. */
  scenery: { land: Land; look: Look; terrain: Terrain; props: Prop[]; finishes: PropBook['finishes'] };
}

/** The pad that a place is on, if any. */
export function padAt({ pads }: Level, at: Vec3): Pad | undefined {
  return pads.find((pad) => distance(pad, at) <= pad.radiusM && Math.abs(at.z - pad.z) < 5);
}

/** What a machine at this place is wading in. Lava should hurt it. */
export function liquidAt(
  { scenery: { land, terrain } }: Level,
  { x, y, z }: Vec3,
): 'water' | 'lava' | undefined {
  const { liquid } = land;
  if (!liquid || liquid.kind === 'ice' || z > liquid.z + 2) return undefined;
  return sampleAt(terrain, terrain.depthM, x, y) > 0.1 ? liquid.kind : undefined;
}
