import type { BufferGeometry, DataTexture } from 'three';
import type { Look } from '../look-kinds.ts';
import { clipsOf } from './clips.ts';
import { shapeBoulders, shapeWhirlwind, shapeWolf, WOLF_JOINTS } from './creatures.ts';
import { FIXTURES, isFixture } from './fixtures.ts';
import { Mould } from './mould.ts';
import { CLIP_NAMES } from './moves.ts';
import { bake, createRig, type Clips } from './rig.ts';
import { shapeSoldier } from './soldier.ts';

const CREATURES = { wolf: shapeWolf, boulders: shapeBoulders, whirlwind: shapeWhirlwind };
/** Each clip is baked in this many frames, or in several times as many if a captured one lasts seconds. */
const FRAMES = 24;
const MOST_FRAMES = 4 * FRAMES;
const STILL = Object.fromEntries(CLIP_NAMES.map((name) => [name, () => {}])) as unknown as Clips;

export function figureGeometry(look: Look, isFine: boolean): BufferGeometry {
  const mould = new Mould(isFine);
  const { body } = look;
  if (isFixture(body)) FIXTURES[body](mould, look);
  else if (body === 'person' || body === 'goblin' || body === 'ogre') shapeSoldier(mould, look, body);
  else CREATURES[body](mould, look);
  return mould.finish();
}

/** Looks with the same key move alike. */
export const motionKey = ({ body, stance, captured = {} }: Look): string =>
  isFixture(body) ? 'still' : [body, stance, ...Object.values(captured).map(({ name }) => name)].join(' ');

export function bakeMotion(look: Look): DataTexture {
  const longestS = Math.max(1, ...Object.values(look.captured ?? {}).map(({ seconds }) => seconds));
  return bake(
    createRig(look.body === 'wolf' ? WOLF_JOINTS : {}),
    isFixture(look.body) ? STILL : clipsOf(look),
    Math.min(MOST_FRAMES, FRAMES * Math.ceil(longestS)),
  );
}

/** To the top of its head, in metres. */
export function heightOf({ body, scale }: Look): number {
  const heights: Partial<Record<Look['body'], number>> = {
    wolf: 1.1,
    tower: 9,
    banner: 5.2,
    totem: 3.8,
    gate: 3.1,
  };
  return scale * (heights[body] ?? (isFixture(body) ? 2.8 : 2));
}
