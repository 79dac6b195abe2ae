import { expect, test } from 'vitest';
import { Quaternion, Vector3 } from 'three';
import { Random } from '../../kit/sim/random.ts';
import { BLOWS, clipFrom, filmed, mimed } from '../../stage/models/people/mime.fixture.ts';
import { Performance } from '../../stage/models/people/performance.ts';
import { createBones } from '../../stage/models/people/skeleton.ts';
import { cyclesPerSecond, newPosture, POSERS } from '../../stage/models/people/poses.ts';
import { poser } from '../clip.ts';
import { fit } from '../fit/fit.ts';
import { readTake } from '../read/read-take.ts';
import { takeText } from '../record/take-file.ts';
import { readGlb } from '../read-glb.ts';
import { NODE, NODES } from '../skeleton.ts';
import { writeGlb } from '../write-glb.ts';
import { CUT_TOLERANCE_M, cutClip, cutPoints } from './cut-clip.ts';
import { clipTime, cutOf, LEADS, takeTime } from './cut.ts';

const whole = (take, sort, more = {}) => ({ fromS: 0, toS: take.seconds, sort, ...LEADS, ...more });

test.each(Object.keys(BLOWS))('a %s is cut round its movement, and its hit is found', (blow) => {
  const take = mimed([...BLOWS[blow](3.2), [6, {}]]);
  const { fromS, hitS, toS } = cutOf(take, whole(take, 'blow'));
  expect(Math.abs(hitS - 3.2)).toBeLessThan(0.06);
  expect(Math.abs(fromS - (2.2 - LEADS.leadInS))).toBeLessThan(0.25);
  expect(Math.abs(toS - (4 + LEADS.leadOutS))).toBeLessThan(0.25);
});

test.each(Object.keys(BLOWS))("a %s's hit is found through a camera's noise and losses", (blow) => {
  const random = new Random(1, blow);
  const spoilt = (point) =>
    random.chance(0.03) ? null : point.map((at) => at + random.between(-0.02, 0.02));
  const frames = [...filmed(mimed([...BLOWS[blow](2.5), [4, {}]]))]
    .filter(({ time }) => time === 0 || !random.chance(0.1))
    .map(({ time, points }) => ({
      time,
      points: Object.fromEntries(Object.entries(points).map(([name, point]) => [name, spoilt(point)])),
    }));
  const { clip } = fit(readTake(Buffer.from(takeText({ cues: [], frames })), 'take.json'));
  expect(Math.abs(cutOf(clip, whole(clip, 'blow')).hitS - 2.5)).toBeLessThan(0.07);
});

test('a blow leaves out a fidget before it, and a gesture keeps it', () => {
  const take = mimed([[0.4, {}], [0.7, { left: { elbow: 1 } }], [1, {}], ...BLOWS.chop(3.2), [6, {}]]);
  expect(cutOf(take, whole(take, 'blow')).fromS).toBeGreaterThan(1.9);
  expect(cutOf(take, whole(take, 'gesture')).fromS).toBeLessThan(0.4);
});

test.each([Math.PI, -2])(
  'a blow struck after a turn of %s is found, cut and played facing ahead',
  (angle) => {
    const take = mimed([...BLOWS.chop(2), [3, {}]]);
    const wristOf = (clip, time) => new Vector3().fromArray(poser(clip)(time).positions, 3 * NODE.rightHand);
    const truth = wristOf(take, 2);
    const [about, { values }] = [
      new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle),
      take.turns.hips,
    ];
    for (let at = 0; at < values.length; at += 4)
      new Quaternion().fromArray(values, at).premultiply(about).toArray(values, at);
    const clip = cutClip(take, 'strike', cutOf(take, whole(take, 'blow')));
    expect(wristOf(clip, clip.hitSeconds).distanceTo(truth)).toBeLessThan(0.1);

    const [bones, played] = [createBones(), new Performance('strike', take, { sort: 'blow' })];
    played.pose(bones, played.hitSeconds);
    bones.hips.updateMatrixWorld(true);
    expect(bones.rightForearm.localToWorld(new Vector3(0, -0.23, 0)).distanceTo(truth)).toBeLessThan(0.1);
  },
);

test('stillness is kept whole, with a hit in it if it must have one', () => {
  const take = mimed([
    [0, {}],
    [2, {}],
  ]);
  expect(cutOf(take, whole(take, 'gesture'))).toEqual({ fromS: 0, toS: 2 });
  expect(cutOf(take, whole(take, 'blow'))).toMatchObject({ fromS: 0, hitS: 1, toS: 2 });
});

test.each([1.4, 4])('walking at %s m/s is cut to one stride of each leg', (speed) => {
  const perSecond = cyclesPerSecond('stand', speed);
  const take = clipFrom((seconds) => {
    const posture = newPosture();
    POSERS.stand(posture, { seconds: 0, phase: 2 * Math.PI * perSecond * seconds, speed });
    return posture;
  }, 4);
  const { fromS, toS, loop } = cutOf(take, whole(take, 'gait'));
  expect([Math.abs(toS - fromS - 1 / perSecond) < 0.02, loop]).toEqual([true, true]);
});

test('a written clip has its hit when it is needed, and is the take within the stated error', async () => {
  const take = mimed([...BLOWS.chop(2), [3.5, {}]]);
  take.hips.values = take.hips.values.map((value, i) => value + (i % 3 === 1 ? 0 : 5));
  const random = new Random(1, 'cuts');
  for (let round = 0; round < 6; round++) {
    const hitAtS = random.between(0.1, 2);
    const cut = { fromS: random.between(0.5, 1.9), hitS: 2, toS: random.between(2.1, 3.5), hitAtS };
    const [clip] = readGlb(await writeGlb([cutClip(take, 'strike', cut)]), 'strike.glb');
    expect(clip.hitSeconds).toBeCloseTo(hitAtS, 5);
    expect(clip.seconds).toBeCloseTo(hitAtS + cut.toS - 2, 4);
    const [truth, written] = [poser(take), poser(clip)];
    const start = truth(cut.fromS).positions.slice(0, 3).with(1, 0);
    for (const time of [cut.fromS, 2, cut.toS]) {
      const [wanted, got] = [truth(time).positions, written(clipTime(cut, time)).positions];
      const gaps = NODES.map((_, n) =>
        Math.hypot(...start.map((from, a) => wanted[3 * n + a] - from - got[3 * n + a])),
      );
      expect(Math.max(...gaps)).toBeLessThan(CUT_TOLERANCE_M + 0.0005);
      expect(takeTime(cut, clipTime(cut, time))).toBeCloseTo(time, 9);
    }
  }
});

test("the take's points are retimed with it", () => {
  const take = mimed([
    [0, {}],
    [4, {}],
  ]);
  const times = Float64Array.of(0, 1, 2, 3, 4);
  const positions = Float32Array.from([...times].flatMap((time) => [0, time, 0]));
  const points = cutPoints(
    take,
    { times, count: 1, positions, links: [] },
    { fromS: 1, hitS: 2, toS: 3, hitAtS: 0.5 },
  );
  expect([...points.times]).toEqual([0, 0.5, 1.5]);
  expect([...points.positions].filter((_, i) => i % 3 === 1)).toEqual([1, 2, 3]);
});
