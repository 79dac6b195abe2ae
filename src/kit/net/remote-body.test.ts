import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlaybackClock, RemoteBody, SimulatedLink } from './index.ts';

const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };
const along = (x, speed) => ({
  position: { x, y: 0, z: 0 },
  rotation: UPRIGHT,
  velocity: { x: speed, y: 0, z: 0 },
});

/** 20 m/s round a circle of 20 m. */
function circling(ms) {
  const angle = ms / 1000;
  return {
    position: { x: 20 * Math.cos(angle), y: 20 * Math.sin(angle), z: 0 },
    rotation: { x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) },
    velocity: { x: -20 * Math.sin(angle), y: 20 * Math.cos(angle), z: 0 },
    spin: { x: 0, y: 0, z: 1 },
  };
}

/** The receiver's clock is an hour ahead of the sender's. */
function watch(conditions, seconds = 20) {
  const [link, clock, body] = [new SimulatedLink<number>(conditions), new PlaybackClock(), new RemoteBody()];
  const frames = [];
  for (let ms = 0; ms < seconds * 1000; ms += 10) {
    if (ms % 50 === 0) link.send(ms, ms);
    for (const sentMs of link.receive(ms)) {
      clock.heard(sentMs, ms + 3_600_000);
      body.add(sentMs, circling(sentMs));
    }
    const timeMs = clock.timeAt(ms + 3_600_000);
    if (timeMs !== undefined) frames.push({ timeMs, delayMs: clock.delayMs, ...body.at(timeMs) });
  }
  return frames;
}

test('between samples it is on the true curve, facing the true way', () => {
  for (const { timeMs, position, rotation, velocity } of watch({ delayMs: 40 }).slice(20)) {
    const truth = circling(timeMs);
    expect(Math.hypot(position.x - truth.position.x, position.y - truth.position.y)).toBeLessThan(1e-3);
    expect(Math.hypot(velocity.x - truth.velocity.x, velocity.y - truth.velocity.y)).toBeLessThan(0.01);
    expect(Math.abs(rotation.z * truth.rotation.z + rotation.w * truth.rotation.w)).toBeCloseTo(1, 6);
  }
});

test('the delay follows the jitter, so that data seldom runs out', () => {
  const [calm, rough] = [0, 200].map((jitterMs) => watch({ delayMs: 150, jitterMs }).slice(500));
  expect(calm.at(-1).delayMs).toBeCloseTo(50);
  expect(rough.at(-1).delayMs).toBeGreaterThan(150);
  expect(rough.filter(({ mode }) => mode !== 'interpolated').length / rough.length).toBeLessThan(0.03);
});

test('the delay shrinks again when the link mends', () => {
  const clock = new PlaybackClock();
  const delays = [];
  for (let ms = 0; ms < 20_000; ms += 50) {
    const nowMs = ms < 5000 ? Math.ceil(ms / 400) * 400 : Math.max(ms, 5200);
    clock.heard(ms, nowMs);
    clock.timeAt(nowMs);
    delays.push(clock.delayMs);
  }
  expect(delays[99]).toBeGreaterThan(300);
  expect(delays.at(-1)).toBeCloseTo(50);
});

test('on any link, time never runs back and no body is faster than its sender', () => {
  const ms = (most) => fc.integer({ min: 0, max: most });
  const links = fc.record({ delayMs: ms(500), jitterMs: ms(300), stallEveryMs: ms(4000), stallMs: ms(3000) });
  fc.assert(
    fc.property(links, (conditions) => {
      const frames = watch(conditions, 10);
      return frames.every(
        ({ timeMs, velocity }, i) =>
          Math.hypot(velocity.x, velocity.y) < 20.001 && (i === 0 || timeMs >= frames[i - 1].timeMs - 1e-6),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('it coasts briefly, then stands, and a small correction is eased in', () => {
  const body = new RemoteBody();
  body.add(0, along(0, 10));
  expect(body.at(100)).toMatchObject({ mode: 'extrapolated', position: { x: 1 }, velocity: { x: 10 } });
  expect(body.at(500)).toMatchObject({ mode: 'held', position: { x: 2.5 }, velocity: { x: 0 } });
  body.add(1000, along(10, 10));
  expect(body.at(500)).toMatchObject({ hasJumped: false, position: { x: 2.5 }, velocity: { x: 10 } });
  for (let ms = 510; ms < 1000; ms += 10) body.at(ms);
  expect(body.at(1000).position.x).toBeCloseTo(9.9, 1);
});

test('a large correction is one jump, with nothing in between and no velocity from it', () => {
  const body = new RemoteBody();
  for (const [ms, x] of [
    [0, 0],
    [100, 1],
    [200, 500],
    [300, 501],
  ])
    body.add(ms, along(x, 10));
  const shown = Array.from({ length: 30 }, (_, i) => body.at(i * 10)).slice(1);
  expect(shown.filter(({ hasJumped }) => hasJumped).map(({ position }) => position.x)).toEqual([500]);
  expect(shown.filter(({ position }) => position.x > 2 && position.x < 500)).toEqual([]);
  expect(new Set(shown.map(({ velocity }) => velocity.x))).toEqual(new Set([10]));
});

test('after a long stall it jumps to where the body has got to', () => {
  const body = new RemoteBody();
  body.add(0, along(0, 20));
  body.at(2000);
  for (let ms = 100; ms <= 2100; ms += 100) body.add(ms, along(ms / 50, 20));
  expect(body.at(2000)).toMatchObject({ hasJumped: true, position: { x: 40 }, velocity: { x: 20 } });
});

test('bad arguments are named', () => {
  expect(() => new RemoteBody().add(0, along(NaN, 0))).toThrow('position');
  expect(() => new RemoteBody().add(0, { ...along(0, 0), rotation: { ...UPRIGHT, w: 0 } })).toThrow(
    'rotation',
  );
  expect(() => new PlaybackClock({ mostDelayMs: 10 })).toThrow('mostDelayMs');
});
