import { describe, expect, test } from 'vitest';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { contentPath } from '../../../../loader/content-folder.ts';
import { loadKind } from '../../../../loader/kind-files.ts';
import { AIRCRAFT_KIND } from '../../rules/flight/aircraft-kind.ts';
import { airframeOf } from '../../rules/flight/airframe.ts';
import { bankOf, headingOf, levelFlight, STEP_S, type Flight } from '../../rules/flight/flight.ts';
import { fly } from '../../rules/flight/fly.ts';
import { Hands, type Grip } from './hands.ts';
import { warningFor } from './warnings.ts';

const fighters = loadKind(AIRCRAFT_KIND, contentPath('dogfight')).aircraft.filter(
  ({ role }) => role === 'fighter',
);
const AT_REST = {
  keys: { right: 0, up: 0 },
  pad: { right: 0, up: 0 },
  roll: 0,
  throttle: 0,
  brake: false,
  fire: false,
};
const AREA = { x: 0, y: 0, radiusM: 5000 };

function flying(type = fighters[0], isDirect = false) {
  const airframe = airframeOf(type);
  const flight = levelFlight({ x: 0, y: 0, z: 1000 }, 0, airframe.cruiseSpeed);
  const hands = new Hands();
  hands.take(flight);
  const hold = (seconds: number, grip: Partial<Grip> = {}, quarry?: Flight) => {
    for (let step = 0; step < seconds / STEP_S; step++) {
      fly(
        flight,
        hands.choose(flight, airframe, { ...AT_REST, ...grip }, { isDirect, invertLook: false }, quarry),
        airframe,
      );
      quarry?.position.add(quarry.velocity, STEP_S);
      expect(flight.stall).toBe(0);
    }
  };
  return { airframe, flight, hands, hold };
}

describe.each(fighters)('the $name', (type) => {
  test('goes where the mouse points within three seconds, and then flies level', () => {
    const { flight, hands, hold } = flying(type);
    hands.point(1, 0.1);
    hold(3);
    expect(headingOf(flight)).toBeCloseTo(1, 1);
    hold(3);
    expect(Math.abs(bankOf(flight))).toBeLessThan(0.1);
  });

  test.each(['keys', 'pad'] as const)(
    'holds its height in a long turn by %s, and stops turning when let go',
    (device) => {
      const { flight, hold } = flying(type);
      hold(3, { [device]: { right: 1, up: 0 } });
      expect(headingOf(flight)).toBeGreaterThan(1);
      hold(9, { [device]: { right: 1, up: 0 } });
      expect(Math.abs(flight.position.z - 1000)).toBeLessThan(100);
      const heading = headingOf(flight);
      hold(3);
      expect(Math.abs(wrapAngle(headingOf(flight) - heading))).toBeLessThan(0.25);
      expect(Math.abs(bankOf(flight))).toBeLessThan(0.1);
    },
  );

  test('cannot be stalled by holding the climb key', () => {
    const { flight, hold } = flying(type);
    hold(15, { keys: { right: 0, up: 1 } });
    expect(flight.position.z).toBeGreaterThan(1150);
  });
});

test('a tap of a key moves the nose by about a degree', () => {
  const { flight, hold } = flying();
  hold(0.1, { keys: { right: 1, up: 0 } });
  hold(1);
  expect(headingOf(flight)).toBeGreaterThan(0.003);
  expect(headingOf(flight)).toBeLessThan(0.05);
});

test('with direct controls, pulling back flies a loop', () => {
  const { flight, hold } = flying(fighters[0], true);
  hold(6, { throttle: 1 });
  let lowest = 1;
  for (let i = 0; i < 12; i++) {
    hold(0.5, { pad: { right: 0, up: -1 } });
    lowest = Math.min(lowest, flight.up.z);
  }
  expect(lowest).toBeLessThan(-0.9);
});

test('the throttle holds the player behind a slow target, until they take it', () => {
  const { flight, hands, hold } = flying();
  const quarry = levelFlight({ x: 0, y: 400, z: 1000 }, 0, 55);
  hold(40, {}, quarry);
  expect(quarry.position.y - flight.position.y).toBeCloseTo(130, -2);
  hands.moveThrottle(1);
  hold(15, {}, quarry);
  expect(flight.position.y).toBeGreaterThan(quarry.position.y);
});

test('warnings come for rising ground ahead, a slow wing and the edge of the area', () => {
  const { flight, airframe } = flying();
  const warning = (surfaceAt = (_x: number, _y: number) => 0) =>
    warningFor(flight, airframe, AREA, surfaceAt);
  expect(warning()).toBeUndefined();
  expect(warning((_, y) => (y > 150 ? 1100 : 0))).toBe('ground');
  expect(warning((_, y) => (y < -20 ? 1100 : 0))).toBeUndefined();
  flight.speed = 1.1 * airframe.stallSpeed;
  expect(warning()).toBe('slow');
  flight.position.x = 5100;
  expect(warning()).toBe('area');
});
