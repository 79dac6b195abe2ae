/** A page that holds nothing but a level's scenery, for tests and benchmarks to drive. */
import { Scenery } from '../../src/games/gauntlet/client/scenery/scenery.ts';
import type { Level } from '../../src/games/gauntlet/rules/levels/level.ts';
import { makeArena, makeLevel, makeTestGround } from '../../src/games/gauntlet/rules/levels/make.ts';
import type { Atlas } from '../../src/games/gauntlet/rules/levels/schema.ts';
import { watchGl } from '../landscape/watch-gl.ts';

const canvas = document.querySelector('canvas')!;
watchGl();

const rig = {
  scenery: undefined as unknown as Scenery,
  level: undefined as unknown as Level,
  atlas: undefined as unknown as Atlas,
  quality: 'lowest',
  show(which: number | 'arena' | 'test', seed = 1) {
    const { atlas, quality } = rig;
    if (typeof which === 'number') rig.level = makeLevel(atlas, seed, which);
    else rig.level = which === 'arena' ? makeArena(atlas) : makeTestGround(atlas);
    rig.scenery ??= new Scenery(canvas, rig.level, { quality });
    rig.scenery.show(rig.level);
  },
  /** Draws what a driver sees, a share of the way along the road. */
  drive(share: number, seconds = 0) {
    const { road } = rig.level;
    const pose = road[Math.round(share * (road.length - 1))];
    rig.scenery.setEye({ ...pose, z: pose.z + 4.5, pitch: -0.03, fovDegrees: 62 });
    rig.scenery.draw(seconds);
    return rig.scenery.stats;
  },
  /** The picture's pixels from the top left, four bytes each. It must have just been drawn. */
  pixels(width = 32, height = 20) {
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, width, height);
    return [...context.getImageData(0, 0, width, height).data];
  },
};

declare global {
  var sceneryRig: typeof rig;
}
globalThis.sceneryRig = rig;
