import { expect, it } from 'vitest';
import type { Checker } from '../../../../loader/content-kind.ts';
import { FIGHTERS, TYPES } from '../sky/sky.fixture.ts';
import { AIRCRAFT_KIND } from './aircraft-kind.ts';
import type { AircraftType } from './aircraft-type.ts';
import { airframeOf } from './airframe.ts';
import { typeCalled } from './flight.fixture.ts';
import { measurePerformance } from './performance.ts';

const FLOWN = new Map(TYPES.map((type) => [type, measurePerformance(type)]));
type Figure = (type: AircraftType) => number;

/** Wherever one real figure is more than `margin` times another, the flown figures are in the same order. */
function expectSameOrder(types: AircraftType[], real: Figure, flown: Figure, margin: number) {
  const pairs = types.flatMap((a) => types.filter((b) => real(a) > real(b) * margin).map((b) => [a, b]));
  expect(pairs.length).toBeGreaterThan(2 * types.length);
  expect(pairs.filter(([a, b]) => flown(a) <= flown(b)).map((pair) => pair.map(({ id }) => id))).toEqual([]);
}

it.each(TYPES)('flies the $name close to its real figures', (type) => {
  const { topSpeedKmh, climbMs, circleS } = FLOWN.get(type)!;
  expect(Math.abs(topSpeedKmh / type.published.topSpeedKmh - 1)).toBeLessThan(0.03);
  expect(climbMs / type.published.climbMs).toBeGreaterThan(0.8);
  expect(climbMs / type.published.climbMs).toBeLessThan(1.35);
  expect(circleS).toBeGreaterThan(type.role === 'fighter' ? 7.5 : 14);
  expect(circleS).toBeLessThan(type.role === 'fighter' ? 15 : 25);
});

it('ranks speed and climb as the real aircraft did', () => {
  expectSameOrder(
    TYPES,
    (type) => type.published.topSpeedKmh,
    (type) => FLOWN.get(type)!.topSpeedKmh,
    1.015,
  );
  expectSameOrder(
    TYPES,
    (type) => type.published.climbMs,
    (type) => FLOWN.get(type)!.climbMs,
    1.13,
  );
});

it('turns slower with more weight on the wing and on the engine', () => {
  const burden: Figure = (type) => (type.takeOffKg / type.wingAreaM2) * (type.takeOffKg / type.powerKw);
  expectSameOrder(FIGHTERS, burden, (type) => FLOWN.get(type)!.circleS, 1.15);
});

it('gives more hit points to what is heavier or larger', () => {
  const goshawk = typeCalled('goshawk');
  const points = (change: object) => airframeOf({ ...goshawk, ...change }).hitPoints;
  expect(points({ emptyKg: 1700 })).toBeGreaterThan(points({}));
  expect(points({ spanM: 12 })).toBeGreaterThan(points({}));
});

it('finds figures that make no sense', () => {
  const findings = (aircraft: AircraftType[]) => {
    const found: unknown[] = [];
    const note = (path: PropertyKey[]) => found.push(path.at(-1));
    AIRCRAFT_KIND.check!({ aircraft }, { fault: note, warn: note } as unknown as Checker);
    return found;
  };
  const changed = (change: object) => findings([{ ...typeCalled('goshawk'), ...change }]);
  expect(findings(TYPES)).toEqual([]);
  expect(changed({ emptyKg: 2000 })).toEqual(['takeOffKg']);
  expect(changed({ mounts: [] })).toEqual(['role']);
  expect(changed({ mounts: [{ calibreMm: 8, count: 1, at: [9, 0, 0] }] })).toEqual(['at']);
  expect(changed({ powerKw: 90 })).toEqual(['powerKw']);
  expect(changed({ dragCoefficient: 0.02 })).toEqual(['topSpeedKmh']);
});
