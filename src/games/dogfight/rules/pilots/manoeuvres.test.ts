import { describe, expect, it } from 'vitest';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { bankOf, headingOf, STEP_S, type Flight } from '../flight/flight.ts';
import { FIGHTERS, newSky, put, run } from '../sky/sky.fixture.ts';
import { chooseManoeuvre } from './evasion.ts';
import { START_HEIGHT_M, trackOf } from './manoeuvre-track.fixture.ts';
import { MANOEUVRE_NAMES, type ManoeuvreName, type Situation } from './manoeuvres.ts';

const DEGREES = 180 / Math.PI;

/** The shape of a track, in degrees and metres. */
function shapeOf(track: Flight[]) {
  const last = track.at(-1)!;
  const each = (read: (flight: Flight) => number) => track.map(read);
  const total = (read: (flight: Flight) => number) =>
    each(read).reduce((sum, rate) => sum + rate * STEP_S * DEGREES, 0);
  const headings = each(headingOf);
  const turns = headings.slice(1).map((heading, i) => wrapAngle(heading - headings[i]));
  const reversals = (rates: number[], least: number) =>
    rates.filter((rate) => Math.abs(rate) > least).filter((rate, i, all) => rate * all[i - 1] < 0).length;
  const heights = each(({ position }) => position.z - START_HEIGHT_M);
  const asides = each(({ position }) => position.x);
  return {
    heading: Math.abs(headingOf(last)) * DEGREES,
    turned: turns.reduce((sum, turn) => sum + turn * DEGREES, 0),
    rolled: total(({ rollRate }) => rollRate),
    pitched: total(({ pitchRate }) => pitchRate),
    weaves: reversals(turns, 0.005),
    bobs: reversals(
      each(({ velocity }) => velocity.z),
      3,
    ),
    rise: heights.at(-1)!,
    top: Math.max(...heights),
    bottom: Math.min(...heights),
    width: Math.max(...asides) - Math.min(...asides),
    /** The first step on its back, and the first with the nose near the vertical, or -1. */
    inverted: track.findIndex(({ up }) => up.z < -0.7),
    vertical: track.findIndex(({ forward }) => Math.abs(forward.z) > 0.95),
    bank: Math.max(...each((flight) => Math.abs(bankOf(flight)))) * DEGREES,
    slip: Math.max(...each(({ velocity, right, speed }) => Math.abs(velocity.dot(right)) / speed)) * DEGREES,
    speedShare: last.speed / track[0].speed,
    isUpright: last.up.z > 0.75,
    isClimbing: last.velocity.z > 0,
  };
}

const MEANINGS: Record<ManoeuvreName, (s: ReturnType<typeof shapeOf>) => boolean[]> = {
  barrelRoll: (s) => [
    s.inverted > 0,
    s.vertical < 0,
    s.isUpright,
    s.heading < 20,
    s.top > 25,
    s.width > 40,
    Math.abs(s.rise) < 45,
  ],
  breakTurn: (s) => [s.turned > 150, s.bank > 70, s.top < 30, s.bottom > -30],
  jink: (s) => [s.weaves >= 3, s.bobs >= 1, s.heading < 40],
  diveAndZoom: (s) => [s.bottom < -100, s.rise > s.bottom + 50, s.isClimbing, s.heading < 5],
  spiralDive: (s) => [s.turned > 350, s.rise < -150, s.top < 10],
  chandelle: (s) => [s.turned > 160, s.rise > 60, s.isClimbing, s.inverted < 0, s.speedShare < 0.9],
  splitS: (s) => [s.inverted > 0, s.vertical > s.inverted, s.heading > 160, s.rise < -100, s.isUpright],
  scissors: (s) => [s.weaves >= 3, s.speedShare < 0.8, Math.abs(s.rise) < 60, s.bank > 65],
  wingover: (s) => [
    s.turned > 150,
    s.top > 100,
    s.rise < s.top - 70,
    !s.isClimbing,
    s.vertical < 0,
    s.bank > 80,
  ],
  immelmann: (s) => [s.vertical > 0, s.inverted > s.vertical, s.heading > 160, s.rise > 100, s.isUpright],
  loop: (s) => [
    s.pitched > 345,
    Math.abs(s.rolled) < 10,
    s.heading < 10,
    s.top > 100,
    Math.abs(s.rise) < 70,
    s.width < 10,
  ],
  skid: (s) => [s.slip > 4, s.heading < 20, s.bank < 15, s.speedShare < 0.75, Math.abs(s.rise) < 25],
};

it('has twelve manoeuvres', () => expect(MANOEUVRE_NAMES).toHaveLength(12));

it.each(MANOEUVRE_NAMES)('flies a true %s in every fighter, without a stall', (name) => {
  for (const { id } of FIGHTERS) {
    const track = trackOf(name, id);
    const shape = shapeOf(track);
    expect(MEANINGS[name](shape).indexOf(false), `${id}: ${JSON.stringify(shape)}`).toBe(-1);
    expect(track.some(({ stall }) => stall > 0)).toBe(false);
  }
});

describe('the choice', () => {
  const usual = {
    rangeM: 240,
    isAstern: true,
    aboveM: -10,
    closing: 8,
    pace: 2.6,
    roomBelowM: 900,
    roomAboveM: 900,
  };
  const choices = (change: Partial<Situation>, skill = 10) => {
    const random = new Random(1);
    return [
      ...new Set(Array.from({ length: 80 }, () => chooseManoeuvre({ ...usual, ...change }, skill, random))),
    ];
  };

  it('goes up only with speed, and down only with height', () => {
    expect(choices({})).toEqual(expect.arrayContaining(['loop', 'immelmann', 'chandelle', 'splitS']));
    expect(choices({ pace: 1.8 }).sort()).toEqual(['diveAndZoom', 'jink', 'spiralDive', 'splitS']);
    expect(choices({ pace: 1.8, roomBelowM: 50 })).toEqual(['jink']);
  });

  it('follows where the attacker is', () => {
    expect(choices({ rangeM: 100, roomBelowM: 50 }).sort()).toEqual(['scissors', 'skid']);
    expect(choices({ isAstern: false, rangeM: 140 }).sort()).toEqual(['breakTurn', 'wingover']);
  });

  it('falls back on the barrel roll', () => {
    expect(choices({ rangeM: 100, pace: 1.5, roomBelowM: 50 })).toEqual(['barrelRoll']);
    expect(choices({ rangeM: 100 }, 1)).toEqual(['barrelRoll']);
  });
});

describe('with an equal attacker close behind', () => {
  function chase(name: ManoeuvreName | undefined, team: 'neutral' | 'enemy') {
    const sky = newSky();
    const task = { kind: 'waypoints', points: [{ x: 0, y: 9000, z: 1000 }] } as const;
    const defender = put(sky, 0, 50, { pilot: { skill: 1, task } });
    const attacker = put(sky, 10, 0, { team, z: 975 });
    const pilot = defender.pilot!;
    pilot.attacker = attacker;
    if (name) pilot.evasion.begin(defender, name, -1);
    return { sky, defender, attacker, pilot };
  }

  it.each([undefined, 'skid', 'scissors', 'loop', 'barrelRoll'] as const)(
    '%s forces an overshoot, if any',
    (name) => {
      const { sky, defender, attacker } = chase(name, 'neutral');
      run(sky, 12);
      expect(attacker.position.y > defender.position.y).toBe(name !== undefined);
    },
  );

  it('turns an overshoot into an attack', () => {
    const { sky, attacker } = chase('scissors', 'enemy');
    run(sky, 40);
    expect(attacker.health).toBeLessThan(1);
  });
});
