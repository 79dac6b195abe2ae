import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, Euler, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import {
  ACTOR_LEG_M,
  actorAt,
  altered,
  film,
  framesOf,
  isPlanted,
  KINECT_NAMES,
  ROUTINE_SECONDS,
} from '../actor.fixture.ts';
import { arm, both, bvhOf, chain, leg, neck, person, type Bones } from '../bvh.fixture.ts';
import { poser, type Clip } from '../clip.ts';
import { readGlb } from '../read-glb.ts';
import { readTake } from '../read/read-take.ts';
import { HEAD, HEIGHTS, NODE, NODE_NAMES, NODES, type NodeName } from '../skeleton.ts';
import { writeGlb } from '../write-glb.ts';
import { errorOf as measured } from './error.ts';
import { fit } from './fit.ts';

const MOMENTS = Array.from({ length: 30 * ROUTINE_SECONDS }, (_, i) => i / 30);
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const placer = (clip: Clip) => {
  const poseAt = poser(clip);
  return (node: NodeName, time: number) => new Vector3().fromArray(poseAt(time).positions, 3 * NODE[node]);
};
const fitBvh = (text: string) => fit(readTake(new TextEncoder().encode(text), 'a.bvh'));

/** The actor's limbs, from the source's points to our nodes. */
const CHAINS = (['left', 'right'] as const).flatMap((side, i) => [
  {
    points: [4, 5, 6].map((point) => point + 4 * i),
    nodes: [`${side}Arm`, `${side}Forearm`, `${side}Hand`] as const,
  },
  {
    points: [12, 13, 14].map((point) => point + 4 * i),
    nodes: [`${side}Thigh`, `${side}Shin`, `${side}Foot`] as const,
  },
]);
const SCALE = (HEIGHTS.hip - HEIGHTS.ankle) / ACTOR_LEG_M;

/** The mean distance of a clip's hips, and of its limbs from their starts, from the true ones at our size. */
function errorOf(clip: Clip): number {
  const at = placer(clip);
  return mean(
    MOMENTS.flatMap((time) => {
      const truth = actorAt(time);
      const limbs = CHAINS.flatMap(({ points, nodes }) => {
        const place = at(nodes[0], time);
        return [1, 2].map((i) => {
          place.add(
            truth[points[i]]
              .clone()
              .sub(truth[points[i - 1]])
              .setLength(-NODES[NODE[nodes[i]]].offset[1]),
          );
          return place.distanceTo(at(nodes[i], time));
        });
      });
      return [...limbs, at('hips', time).distanceTo(truth[0].multiplyScalar(SCALE).setY(truth[0].y + 0.017))];
    }),
  );
}

function slideOf(clip: Clip): number {
  const at = placer(clip);
  const slides = (['leftFoot', 'rightFoot'] as const).flatMap((foot, side) => {
    let landing: Vector3 | undefined;
    return MOMENTS.map((time) => {
      landing = isPlanted(side, time) ? (landing ?? at(foot, time)) : undefined;
      return landing?.distanceTo(at(foot, time)) ?? 0;
    });
  });
  return Math.max(...slides);
}

const clean = film();

describe('a known motion', () => {
  test('is copied closely when it is clean', () => {
    const { clip, report } = fit(clean);
    expect(errorOf(clip)).toBeLessThan(0.006);
    expect(report).toMatchObject({ frames: clean.times.length, notes: [] });
    expect(report.keyErrorM).toBeLessThanOrEqual(0.005);
    expect(report.keys).toBeLessThan(0.3 * 14 * clean.times.length);
  });

  test.each([1, 2, 3])(
    'ends nearer the truth than its noisy, broken points, with still feet and trunk (seed %i)',
    (seed) => {
      const noiseM = 0.007 * seed;
      const take = film({ seed, noiseM, dropped: 0.08, wild: 0.01, isUneven: true });
      const misses = framesOf(take).flatMap((points, frame) =>
        actorAt(take.times[frame]).map((truth, i) => truth.distanceTo(new Vector3(...points[i]))),
      );
      const { clip, report } = fit(take);
      expect(errorOf(clip)).toBeLessThan(0.6 * SCALE * mean(misses.filter((miss) => miss < 0.15)));
      expect(slideOf(clip)).toBeLessThan(0.02);
      // It is measured from the camera's own points, so it cannot be less than their noise.
      expect(report.meanErrorM).toBeGreaterThan(noiseM);
      expect(report.meanErrorM).toBeLessThan(0.005 + 2.5 * noiseM);
      const at = placer(clip);
      const shakes = MOMENTS.slice(0, 20).map((time) =>
        at('leftArm', time).distanceTo(at('leftArm', time + 1 / 30)),
      );
      expect(mean(shakes)).toBeLessThan(0.2 * noiseM);
    },
  );

  test('keeps its feet planted however few keys it has', () => {
    const { clip, report } = fit(clean, { toleranceM: 0.04 });
    expect(report.keyErrorM).toBeGreaterThan(0.02);
    expect(slideOf(clip)).toBeLessThan(0.02);
  });

  const noisy = film({ noiseM: 0.004 });
  const turned = (x, y, z, scale = 1) =>
    altered(noisy, (points) =>
      points.map((point) =>
        new Vector3(...point)
          .applyEuler(new Euler(x, y, z))
          .addScalar(2)
          .multiplyScalar(scale)
          .toArray(),
      ),
    );
  const swapped = (firsts: number[], from: number, to: number) =>
    altered(noisy, (points, time) =>
      points.map((point, i) =>
        time < from || time > to
          ? point
          : firsts.includes(i)
            ? points[i + 4]
            : firsts.includes(i - 4)
              ? points[i - 4]
              : point,
      ),
    );
  const order = KINECT_NAMES.map((_, i) => (8 * i + 5) % 21);
  const lost = (parts: number[], from: number, to: number) =>
    altered(noisy, (points, time) =>
      points.map((point, i) => (parts.includes(i) && time > from && time < to ? [NaN, NaN, NaN] : point)),
    );
  test.each(
    Object.entries({
      'in millimetres, with y down': turned(Math.PI, 0, 0, 1000),
      'of a child, with z up': turned(Math.PI / 2, 0, 0, 0.6),
      'turned from the camera': turned(0, 0.8, 0),
      'from a tilted camera': turned(0.3, 0, 0),
      'from a slightly tilted camera': turned(0.06, 0, 0),
      'in left-handed axes': altered(noisy, (points) => points.map(([x, y, z]) => [x, y, -z])),
      'with the sides swapped for a while': swapped([4, 5, 6, 7, 12, 13, 14, 15], 2, 6.5),
      'with the legs swapped for a moment': swapped([13, 14, 15], 2, 2.3),
      "unnamed, in Kinect's order": { ...noisy, names: order.map(() => '') },
      'unnamed, in any order': altered(
        noisy,
        (points) => order.map((i) => points[i]),
        order.map(() => ''),
      ),
      'with an arm lost for two seconds': lost([5, 6, 7], 5.2, 7.2),
      'with everything lost for half a second': lost(order, 0.2, 0.7),
    }),
  )('is the same %s', (_, take) => {
    const { clip } = fit(take);
    expect(errorOf(clip)).toBeLessThan(0.012);
    expect(slideOf(clip)).toBeLessThan(0.02);
  });

  test('stands still, and says so, if the legs are out of view', () => {
    const { clip, report } = fit(lost([13, 14, 15, 17, 18, 19], -1, 99));
    const at = placer(clip);
    expect(report.notes.join()).toContain('did not see the legs');
    expect(report.measuredShare).toBeCloseTo(8 / 12);
    expect(
      Math.max(...MOMENTS.map((time) => at('leftFoot', time).distanceTo(at('leftFoot', 0)))),
    ).toBeLessThan(0.02);
    expect(at('rightHand', 6.5).y).toBeGreaterThan(HEIGHTS.shoulder);
  });

  test('keeps a hand out of our larger head', () => {
    const overhead = altered(clean, (points) =>
      points
        .with(9, [points[8][0], points[8][1] + 0.3, points[8][2]])
        .with(10, [points[8][0] - 0.18, points[8][1] + 0.48, points[8][2]]),
    );
    const at = placer(fit(overhead).clip);
    expect(at('rightHand', 0.5).distanceTo(at('crown', 0.5))).toBeGreaterThan(HEAD.wide + 0.02);
  });

  test('keeps an overhead arm straight and high, with air between it and the head', () => {
    const overhead = altered(film({ seconds: 1 }), (points) =>
      points
        .with(9, [points[8][0] - 0.05, points[8][1] + 0.3, points[8][2]])
        .with(10, [points[8][0] - 0.22, points[8][1] + 0.5, points[8][2]]),
    );
    const at = placer(fit(overhead).clip);
    expect(at('rightHand', 0.5).y - at('rightArm', 0.5).y).toBeGreaterThan(0.39);
    expect(at('rightHand', 0.5).x).toBeGreaterThan(HEAD.wide + 0.1);
  });

  test('walks, though its points are given from the hips', () => {
    const centred = altered(noisy, (points) =>
      points.map((point) => point.map((value, i) => value - (points[12][i] + points[16][i]) / 2)),
    );
    const { clip, report } = fit(centred);
    expect(report.notes.join()).toContain('given from the hips');
    expect(placer(clip)('hips', 7).z).toBeCloseTo(SCALE * actorAt(7)[0].z, 0);
    expect(slideOf(clip)).toBeLessThan(0.02);
  });

  test('keeps the lean of someone who never rests', () => {
    // He bounces on the balls of his feet, which are ahead of his ankles.
    const bouncing = (time) =>
      actorAt(0).map((point, i) => {
        if (i !== 15 && i !== 19)
          point.z -= 0.1 * Math.min(1, (point.y - 0.08) / 0.85) + 0.06 * Math.max(0, point.y - 0.94);
        return point.setY(point.y + 0.15 * Math.sin(4 * time) ** 2);
      });
    const at = placer(fit(film({ seconds: 3, noiseM: 0.003, actor: bouncing })).clip);
    expect(at('leftFoot', 1).z - at('leftArm', 1).z).toBeGreaterThan(0.09);
  });

  test('has an error that counts what our skeleton cannot do, such as a shrug', () => {
    const shrugging = altered(film({ seconds: 1 }), (points) =>
      points.map(([x, y, z], i) => [x, y + (i >= 4 && i < 8 ? 0.12 : 0), z]),
    );
    expect(fit(shrugging).report.meanErrorM).toBeGreaterThan(0.015);
  });

  test('is not levelled by someone who sits throughout', () => {
    const sitting = (side) => [
      [0.1 * side, 0.5, 0],
      [0.1 * side, 0.5, -0.43],
      [0.1 * side, 0.08, -0.43],
      [0.1 * side, 0.02, -0.56],
    ];
    const trunk = actorAt(0).map(({ x, y, z }) => [x, y - 0.435, z]);
    const at = placer(fit(altered(clean, () => trunk.toSpliced(12, 8, ...sitting(-1), ...sitting(1)))).clip);
    expect(at('head', 1).z).toBeCloseTo(at('hips', 1).z, 1);
    expect(at('leftShin', 1).y).toBeCloseTo(at('hips', 1).y, 1);
  });

  test('is refused without its limbs', () => {
    expect(() => fit({ ...clean, names: KINECT_NAMES.with(13, 'Hat') })).toThrow(
      'there is no point for the left knee',
    );
    const ring = altered(
      clean,
      (points, time) => points.map((_, i) => [Math.cos(0.3 * i + time), Math.sin(0.3 * i + time), 1]),
      order.map(() => ''),
    );
    expect(() => fit(film({ noiseM: 0.5 }))).toThrow('too few of its points can be believed');
    for (const gone of [5, 13]) {
      const lacking = altered(
        noisy,
        (points) => points.toSpliced(gone, 1).concat([points[7], points[11]]),
        Array(22).fill(''),
      );
      expect(() => fit(lacking), KINECT_NAMES[gone]).toThrow('columns are missing');
    }
    expect(() => fit(ring)).toThrow('not a humanoid');
  });
});

describe('a hierarchy', () => {
  const twistedArm = (sign) =>
    chain([3 * sign, 12, 0], ...[15, 14, 15, 12, 13, 17].map((x) => [x * sign, 0, 0]));
  const tail = chain([0, 0, -8], [0, -20, -25], [0, -20, -25], [0, -20, -20]);
  const anglesOf = (joint, frame) => [0, joint === 2 ? 5 * frame : 0, 0];
  test.each<[string, Bones]>([
    ['as it is', person()],
    ['with twist bones', person({ arms: both(twistedArm) })],
    [
      'with a sword',
      person({
        arms: [arm(1), chain([-3, 12, 0], [-15, 0, 0], [-29, 0, 0], [-25, 0, 0], [-8, 0, 0], [0, 0, 95])],
      }),
    ],
    ['with a tail', person({ extras: [tail] })],
    [
      'with no collar bones',
      person({
        arms: both((sign) => chain([18 * sign, 12, 0], ...[29, 25, 17].map((x) => [x * sign, 0, 0]))),
      }),
    ],
  ])('is recognised whatever its joints are called, %s', (_, bones) => {
    const at = placer(fitBvh(bvhOf(bones, { anglesOf })).clip);
    expect(at('leftHand', 0).sub(at('leftArm', 0)).x).toBeCloseTo(-0.435, 1);
    expect(at('leftFoot', 0.36).z - at('leftShin', 0.36).z).toBeCloseTo(0.38 * Math.SQRT1_2, 1);
    expect(at('rightFoot', 0.36).y).toBeCloseTo(HEIGHTS.ankle, 1);
  });

  test('has its arms told from wings, which the motion does not bend', () => {
    const wing = (sign) =>
      chain([6 * sign, 4, -10], [29 * sign, 17, -15], [30 * sign, -5, -5], [20 * sign, -20, 0]);
    const winged = person({ arms: [...both(arm), ...both(wing)] });
    const bending = (joint, frame) => [0, joint === 2 ? 5 * frame : 0, joint === 13 ? -8 * frame : 0];
    const [at, plain] = [winged, person()].map((bones) =>
      placer(fitBvh(bvhOf(bones, { anglesOf: bending })).clip),
    );
    for (const node of ['leftHand', 'rightHand', 'crown'] as const)
      expect(at(node, 0.36).distanceTo(plain(node, 0.36))).toBeLessThan(0.01);
  });

  test('may have z up, a root on the floor, and one frame', () => {
    const at = placer(
      fitBvh(bvhOf([[0, 0, 0], person()], { frames: 1, axes: ([x, y, z]) => [x, -z, y] })).clip,
    );
    expect(at('crown', 0).distanceTo(new Vector3(0, 1.6, 0))).toBeLessThan(0.03);
  });

  const lowArm = (sign) => chain([3 * sign, -8, 0], ...[15, 29, 25, 17].map((x) => [x * sign, 0, 0]));
  const armsOnNeck: Bones = [[0, 20, 0], ...both(lowArm), chain([0, 10, 0], [0, 18, 0])];
  test.each<[string, Bones]>([
    ['chest', person()],
    [
      'neck',
      [
        [0, 97, 0],
        ...both(leg),
        [
          [0, 12, 0],
          [[0, 22, 0], armsOnNeck],
        ],
      ],
    ],
  ])('keeps the turn of its head, with its arms on its %s', (_, bones) => {
    const { clip } = fitBvh(
      bvhOf(bones, {
        frames: 20,
        anglesOf: (joint, frame) => [0, 0, joint === 20 ? Math.max(0, 6 * frame - 64) : 0],
      }),
    );
    expect(2 * Math.asin(clip.turns.head.values.at(-3)!)).toBeCloseTo((50 * Math.PI) / 180, 1);
  });

  const paw = (sign) => chain([9 * sign, 0, 0], [0, -30, 3], [0, -28, -3], [0, -10, 0], [0, 0, 6]);
  test.each<[Bones, string]>([
    [chain([0, 0, 0], [0, 0, 9], [0, 0, 9], [0, 0, 9]), 'it has no pairs of jointed limbs'],
    [person({ arms: [arm(1)] }), 'it has one pair of jointed limbs'],
    [
      person({
        legs: [...both(leg), ...both((sign) => leg(1.2 * sign))],
        arms: both((sign) => leg(2 * sign)),
      }),
      'it has 3 pairs',
    ],
    [
      [
        [0, 68, 0],
        ...both(paw),
        [
          [0, 0, 30],
          [[0, 0, 30], ...both(paw), neck],
        ],
      ],
      'it goes on four legs',
    ],
  ])('that is not a humanoid is refused (%#)', (bones, cause) => {
    expect(() => fitBvh(bvhOf(bones))).toThrow(`a.bvh, line 2: this skeleton is not a humanoid: ${cause}`);
  });
});

async function expectValid(bytes: Uint8Array) {
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
}

describe('a written clip', () => {
  test("is valid glTF, which three's loader plays as we do", async () => {
    const clip = { ...fit(clean).clip, hitSeconds: 6, loop: true };
    const bytes = await writeGlb([clip]);
    await expectValid(bytes);
    const [read] = readGlb(bytes, 'a.glb');
    expect(read).toMatchObject({
      name: 'clip',
      hitSeconds: 6,
      loop: true,
      seconds: expect.closeTo(clip.seconds),
    });
    const { scene, animations } = await new GLTFLoader().parseAsync(bytes.slice().buffer, '');
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    for (const time of [0, 2.51, 6.42]) {
      mixer.setTime(time);
      for (const name of NODE_NAMES) {
        const theirs = scene.getObjectByName(name)!.getWorldPosition(new Vector3());
        for (const each of [clip, read])
          expect(theirs.distanceTo(placer(each)(name, time))).toBeLessThan(3e-4);
      }
    }
  });

  test('of format 1 still opens, and a newer or damaged one is refused', () => {
    const stored = readFileSync(join(import.meta.dirname, '../samples/format-1.glb'));
    expect(placer(readGlb(stored, 'a.glb')[0])('rightHand', 1).y).toBeGreaterThan(HEIGHTS.shoulder);
    const newer = Buffer.from(stored.toString('latin1').replace('"format":1', '"format":2'), 'latin1');
    expect(() => readGlb(newer, 'a.glb')).toThrow('a.glb was made by a newer Trigpoint');
    expect(() => readGlb(stored.subarray(0, -9), 'a.glb')).toThrow('a.glb is cut off');
  });
});

const REAL = join(process.env.TRIGPOINT_DATA || '../shared/data', 'mocap');
test.skipIf(!existsSync(REAL))('real takes fit within 3 cm (skipped without TRIGPOINT_DATA)', async () => {
  for (const file of readdirSync(REAL, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(bvh|csv)$/.test(name),
  )) {
    const { clip, targets } = fit(readTake(readFileSync(join(REAL, file)), file));
    const bytes = await writeGlb([clip]);
    await expectValid(bytes);
    expect(measured(readGlb(bytes, file)[0], targets).meanErrorM, file).toBeLessThan(0.03);
  }
});
