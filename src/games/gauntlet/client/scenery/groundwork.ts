import type { Level } from '../../rules/levels/level.ts';
import { bakeFar, bakeNear } from './bake.ts';
import { propBlocks } from './prop-blocks.ts';

/** All that can be worked out for a level's picture before there is a canvas. It is plain data. */
function layGroundwork({ scenery: { land, look, terrain, props, finishes } }: Level) {
  const far = bakeFar(land, look);
  return { far, near: bakeNear(terrain, props, look, far), blocks: propBlocks(props, finishes) };
}

export type Groundwork = ReturnType<typeof layGroundwork>;

/** A level that a worker made has its groundwork here already. */
export const groundworks = new WeakMap<Level, Groundwork>();

export function groundworkOf(level: Level): Groundwork {
  if (!groundworks.has(level)) groundworks.set(level, layGroundwork(level));
  return groundworks.get(level)!;
}
