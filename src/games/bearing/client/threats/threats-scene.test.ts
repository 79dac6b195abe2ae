import { expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { metresBetween } from '../../../../stage/effects/painter.ts';
import { SHAPES } from '../../../../stage/effects/stroke-shaders.ts';
import { testTiles } from '../../../../world/format/land.fixture.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { tuning } from '../../rules/rules.fixture.ts';
import { touchesLine } from '../../rules/threats/motion.ts';
import { sceneOn } from './threats-scene.fixture.ts';
import { Unease } from './unease.ts';

const WALL = { id: 1, kind: 'wall', width: 0.6, points: [100, 101.5, 200, 101.5] };
const ground = new Ground(
  testTiles({ widthM: 500, heightM: 500, height: (x) => 10 + x / 50, lines: [WALL] }),
);
const field = { solids: new Solids(ground), tuning };
const SPEED = 4.5;
const AT_REST = {
  heading: 0,
  vx: 0,
  vy: 0,
  vz: 0,
  mode: 'wander',
  action: 'follow-path',
  visibility: 0,
  track: 0,
  catch: 0,
};
const floating = (x, y = 100) => ({ x, y, z: ground.heightAt(x, y) + 2.5 });
const told = (clock, guard) => ({ clock, watchers: [], guard: { ...AT_REST, ...guard } });
const walking = (clock) => told(clock, floating(110 + (SPEED * clock) / 30));

/** Frames at 60 a second, with news of each sixth step that arrives in order, `lateSteps` after it. */
function watch(liveAt, seconds, each, lateSteps = () => 1) {
  const shown = sceneOn(field);
  Object.assign(shown.eye, floating(120, 90));
  let [next, dueAt, live] = [0, 0, undefined];
  for (let clock = 0; clock < 30 * seconds; clock += 0.5) {
    for (; dueAt <= clock; dueAt = (next += 6) + lateSteps()) live = liveAt(next);
    shown.frame(clock, live);
    each?.(shown.scene.guard, clock);
  }
  return shown;
}

test('a Guard moves evenly under uneven lag, and never far behind', () => {
  const random = new Random(1);
  const xs = [];
  watch(
    walking,
    20,
    ({ body }) => xs.push(body.x),
    () => random.between(9, 15),
  );
  const speeds = xs.slice(1).map((x, i) => 60 * (x - xs[i]));
  expect(Math.min(...speeds.slice(240))).toBeGreaterThan(0.7 * SPEED);
  expect(Math.max(...speeds.slice(240))).toBeLessThan(1.3 * SPEED);
  expect(110 + 20 * SPEED - xs.at(-1)).toBeLessThan(SPEED);
});

test('a warp is announced at both ends, and the Guard is never shown between them', () => {
  const warp = { from: floating(110), to: floating(122), startedAt: 32, landsAt: 77 };
  const liveAt = (clock) =>
    told(clock, { ...(clock < 77 ? warp.from : warp.to), ...(clock >= 32 && { warp }) });
  const xs = new Set();
  const { played } = watch(liveAt, 5, ({ head }) => xs.add(Math.round(head.x)));
  expect([...xs]).toEqual([110, 122]);
  const warps = played.filter(({ name }) => name.startsWith('warp'));
  expect(warps.map(({ name }) => name)).toEqual(['warp-gathers', 'warp-gathers', 'warp-lands']);
  expect(warps.slice(0, 2).map(({ emitter }) => emitter.at.x)).toEqual([110, 122]);
});

test('its feet hold the ground and a wall without sliding, and its tether trails', () => {
  const holds = new Map();
  const { scene } = watch(walking, 10, ({ legs, head }, clock) => {
    if (clock < 60) return;
    const holding = legs.all.filter(({ swing }) => swing === 1);
    expect(holding.length).toBeGreaterThanOrEqual(2);
    for (const { foot, hold } of holding) {
      expect(metresBetween(foot, hold)).toBeLessThan(1e-9);
      expect(metresBetween(foot, head)).toBeLessThan(6.5);
      holds.set(foot.x, { ...foot });
    }
  });
  const raised = [...holds.values()].filter(({ x, y, z }) => z - ground.heightAt(x, y) > 0.01);
  expect(raised.length).toBeGreaterThan(10);
  expect(raised.length).toBeLessThan(holds.size / 2);
  for (const { y } of raised) expect(Math.abs(y - 101.5)).toBeLessThan(0.35);
  const { head, tether } = scene.guard;
  expect(tether.knots.at(-1).z - head.z).toBeGreaterThan(60);
  expect(head.x - tether.knots.at(-1).x).toBeGreaterThan(10);
});

test('in a window, all its legs hold the frame, half of them from inside', () => {
  const opening = {
    kind: 'window',
    x: 120,
    y: 120,
    z: 15,
    width: 1,
    height: 1.2,
    outward: Math.PI,
    depth: 1,
  };
  const { scene } = watch((clock) => told(clock, { x: 120, y: 120.35, z: 15.6, action: 'wait', opening }), 3);
  const feet = scene.guard.legs.all.map(({ foot }) => foot);
  for (const foot of feet) expect(distance(foot, opening)).toBeLessThan(1.1);
  expect(feet.filter(({ y }) => y > 120.3)).toHaveLength(4);
});

test('a first sighting, a renewed chase and a call each sound once, and differently', () => {
  const causes = ['sighted', 'sighted-again', 'marker'];
  const alertAt = (turn) => ({ cause: causes[turn], at: 30 * turn });
  const { played } = watch(
    (clock) => told(clock, { ...floating(120), alert: alertAt(Math.floor(clock / 30)) }),
    2.9,
  );
  const names = played.map(({ name }) => name).filter((name) => /sighted|called/.test(name));
  expect(names).toEqual(['guard-sighted', 'guard-sighted-again', 'guard-called']);
});

const pylonOf = (id, kind, x) => ({
  id,
  kind,
  job: null,
  x,
  y: 200,
  z: ground.heightAt(x, 200),
  phase: 0.1,
  spin: -1,
});

test("a Maypole's bright lines are drawn where the rules catch", () => {
  const { scene, eye, moment, frame } = sceneOn(field);
  const pylon = pylonOf(0, 'maypole', 200);
  Object.assign(eye, floating(210, 200));
  moment.pylons = [pylon];
  frame(400);
  const { attributes, instanceCount } = scene.object.children[0].children[1].geometry;
  const { to, style } = attributes;
  const points = Array.from({ length: instanceCount }, (_, i) => i)
    .filter((i) => style.getX(i) === SHAPES.beam && to.getW(i) > 0.09)
    .map((i) => ({ x: eye.x + to.getX(i), y: eye.y - to.getZ(i), z: eye.z + to.getY(i) }));
  expect(points).toHaveLength(3 * 32);
  for (const { x, y, z } of points) {
    const touches = (feet) =>
      touchesLine(tuning.threats.pylons, ground, pylon, 400, { x, y, z: feet, stance: 'stand' });
    expect([touches(z + 0.09), touches(z + 0.11)]).toEqual([true, false]);
  }
});

test('under 400 ms of lag, a meter is all but full when the server catches, and never full before', () => {
  const lateSteps = 18;
  const newsOf = {
    thorn: (clock) => ({
      clock,
      watchers: [{ pylon: 0, meter: Math.min(0.99, clock / 120), visibility: 1 }],
    }),
    guard: (clock) =>
      told(clock, {
        ...floating(120, 95),
        mode: 'chase',
        visibility: 1,
        track: 1,
        catch: Math.min(0.99, clock / 75),
      }),
  };
  for (const [hazard, caughtAt] of [
    ['thorn', 120],
    ['guard', 75],
  ]) {
    const { scene, eye, moment, frame } = sceneOn(field);
    Object.assign(eye, floating(120, 90));
    moment.pylons = [pylonOf(0, 'thorn', 150)];
    const shownAt = (from, to) => {
      for (let clock = from; clock <= to; clock += 0.5)
        frame(clock, newsOf[hazard](Math.max(0, 6 * Math.floor((clock - lateSteps) / 6))));
      return Math.max(scene.guard.head.catch, scene.pylons.all[0].meter);
    };
    expect(shownAt(0, caughtAt)).toBeGreaterThan(0.92);
    expect(shownAt(caughtAt, caughtAt + 10)).toBeLessThan(0.99);
  }
});

test('the rumble follows the nearest pylon, and pulses from 0.75 to 1 every 3 s with the screen', () => {
  const { scene, eye, moment, played, frame } = sceneOn(field);
  const unease = new Unease();
  Object.assign(eye, floating(240, 200));
  moment.pylons = [pylonOf(0, 'spike', 150), pylonOf(1, 'spike', 260)];
  const rumbles = played.filter(({ name }) => name.startsWith('rumble')).map(({ emitter }) => emitter);
  const gains = [0, 45, 90, 135].map((clock) => {
    frame(clock, { clock, watchers: [{ pylon: 1, meter: 0.5, visibility: 1 }] });
    unease.update(scene, moment, 0);
    expect(rumbles).toMatchObject(Array(3).fill({ at: { x: 260 }, gain: unease.pulse.value }));
    return rumbles[0].gain;
  });
  expect(gains).toEqual([1, 0.75, 1, 0.75]);
  expect(unease.turn.value).toBeCloseTo(Math.PI / 2, 1);
});
