import { DataUtils, Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { poser } from '../../../../mocap/clip.ts';
import { NODE } from '../../../../mocap/skeleton.ts';
import { writeGlb } from '../../../../mocap/write-glb.ts';
import { BLOWS, mimed } from '../../../../stage/models/people/mime.fixture.ts';
import { Performance } from '../../../../stage/models/people/performance.ts';
import { ARM_X, HEIGHTS } from '../../../../stage/models/people/skeleton.ts';
import { LOOK } from '../look-kinds.ts';
import { Actor } from '../scene/actor.ts';
import { learnClips } from './captured.ts';
import { bakeMotion } from './figure.ts';
import { CLIP_NAMES, UNIT_MOVES } from './moves.ts';
import { BAKED_WIDTH, RIG_BONES } from './rig.ts';

afterEach(() => vi.unstubAllGlobals());

/** Where the shader puts the left wrist, for an actor's `row`. */
function wristAt({ data, height }, row) {
  const [rows, clip] = [height / CLIP_NAMES.length, Math.floor(row / 2)];
  const exact = clip * rows + (row - 2 * clip) * (rows - 1);
  const [below, above] = [Math.floor(exact), Math.ceil(exact)].map((line) => {
    const at = 4 * (line * BAKED_WIDTH + 3 * RIG_BONES.indexOf('leftForearm'));
    const m = Array.from(data.subarray(at, at + 12), (half) => DataUtils.fromHalfFloat(half));
    return new Vector3(...[0, 4, 8].map((i) => -ARM_X * m[i] + HEIGHTS.wrist * m[i + 1] + m[i + 3]));
  });
  return below.lerp(above, exact % 1);
}

test.each([0.1, 0.3, 0.7, 1.5])(
  'a captured punch is at full stretch when a wind-up of %s s ends',
  (windUpS) => {
    const clip = mimed([...BLOWS.punch(2.5), [5, {}]]);
    const truth = new Vector3().fromArray(poser(clip)(2.5).positions, 3 * NODE.leftHand);
    for (const marked of [{ hitSeconds: 2.5 }, {}]) {
      const strike = new Performance('strike', { ...clip, ...marked }, UNIT_MOVES.strike);
      const look = { ...LOOK.parse({}), captured: { strike } };
      const { image } = bakeMotion(look);
      const actor = new Actor(0, {}, look);
      actor.swing(windUpS);
      const wrists = Array.from({ length: 200 }, () => {
        actor.animate(0.01, undefined);
        return wristAt(image, actor.row);
      });
      const farthest = wrists.reduce((best, { z }, i) => (z < wrists[best].z ? i : best), 0);
      expect(Math.abs(0.01 * (farthest + 1) - windUpS)).toBeLessThan(0.035);
      expect(wrists[Math.round(100 * windUpS) - 1].distanceTo(truth)).toBeLessThan(0.06);
    }
  },
);

test("a class plays its own clip, or else its stance's, or else everyone's, once they have arrived", async () => {
  const glb = await writeGlb([mimed(BLOWS.chop(1))]);
  vi.stubGlobal('fetch', async () => new Response(glb));
  const looks = {
    pikeman: LOOK.parse({ stance: 'pike' }),
    guard: LOOK.parse({ stance: 'pike' }),
    wolf: LOOK.parse({ body: 'wolf' }),
  };
  const clips = { strike: 'a', sweep: 'b', 'strike.pike': 'c', 'sweep.guard': 'd' };
  const learning = learnClips({ looks, clips, tables: { classes: [{ id: 'plain' }] } });
  expect(looks.pikeman.captured).toBeUndefined();
  await learning;
  const played = (id) => [looks[id].captured?.strike.name, looks[id].captured?.sweep.name];
  expect(['plain', 'pikeman', 'guard', 'wolf'].map(played)).toEqual([
    ['strike', 'sweep'],
    ['strike.pike', 'strike.pike'],
    ['strike.pike', 'sweep.guard'],
    [undefined, undefined],
  ]);
});
