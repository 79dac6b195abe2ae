import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lead } from '../../../../kit/ai/aiming.ts';
import { packControls, unpackControls } from './controls.ts';
import { alone } from './flight.fixture.ts';
import { bankOf, GRAVITY, headingOf, readFlight, writeFlight, type Flight } from './flight.ts';
import { fly } from './fly.ts';
import { MUZZLE_SPEED } from './guns.ts';
import { steer } from './instructor.ts';
import { leadOffset } from './lead.ts';
import type { Sections } from './sections.ts';
import { Vector } from './vector.ts';

const energy = ({ speed, position }: Flight) => position.z + (speed * speed) / (2 * GRAVITY);
const anyControls = fc.integer({ min: 0, max: 0xffff_ffff });

describe('raw controls', () => {
  it('fly straight and level with hands off', () => {
    const { position, speed } = alone().hold(20);
    expect(Math.abs(position.z - 1000)).toBeLessThan(45);
    expect(position.x).toBeCloseTo(0);
    expect(speed).toBeCloseTo(alone().airframe.cruiseSpeed, -1);
  });

  it('act the way that they are named', () => {
    expect(alone().hold(0.5, { pitch: 1 }).forward.z).toBeGreaterThan(0.2);
    expect(bankOf(alone().hold(0.5, { roll: 1 }))).toBeGreaterThan(0.8);
    expect(headingOf(alone().hold(1, { yaw: 1 }))).toBeGreaterThan(0.15);
  });

  it('turn a banked aircraft at a steady height', () => {
    const { hold } = alone();
    hold(0.33, { roll: 1 });
    const flight = hold(8, { roll: 0 });
    expect(headingOf(flight)).toBeGreaterThan(0.9);
    expect(Math.abs(flight.position.z - 1000)).toBeLessThan(40);
  });

  it('survive packing, and any four bytes are in range', () => {
    const property = fc.property(anyControls, (bits) => {
      const controls = unpackControls(bits);
      expect(unpackControls(packControls(controls))).toEqual(controls);
      expect(
        Math.max(...[controls.pitch, controls.roll, controls.yaw, controls.throttle].map(Math.abs)),
      ).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 1 });
    const wild = { pitch: 7, roll: -7, yaw: NaN, throttle: 2, brake: true, fire: true };
    expect(unpackControls(packControls(wild))).toEqual({ ...wild, pitch: 1, roll: -1, yaw: 0, throttle: 1 });
  });
});

it('flies a copy that was sent as floats to the same bits', () => {
  const property = fc.property(fc.array(anyControls, { minLength: 8, maxLength: 8 }), (commands) => {
    const { flight, airframe, hold } = alone('gladiator');
    for (const bits of commands.slice(0, 4)) hold(1.5, unpackControls(bits));
    const copy = readFlight(writeFlight(flight));
    for (const bits of commands.slice(4))
      hold(1.5, unpackControls(bits), () => fly(copy, unpackControls(bits), airframe));
    expect(copy).toEqual(flight);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('energy', () => {
  it('is never made with the engine off, whatever the stick does', () => {
    const property = fc.property(fc.array(anyControls, { minLength: 10 }), (commands) => {
      const { flight, hold } = alone('i16');
      flight.power = 0;
      for (const bits of commands) {
        const before = energy(flight);
        expect(energy(hold(1, { ...unpackControls(bits), throttle: 0 }))).toBeLessThan(before + 0.5);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is traded between height and speed, and spent in a hard turn', () => {
    const after = (pitch: number) => {
      const { hold } = alone();
      hold(1, { pitch });
      return hold(4, { pitch: 0 });
    };
    expect(after(0.7).speed).toBeLessThan(after(0).speed - 15);
    expect(after(-1).speed).toBeGreaterThan(after(0).speed + 12);
    expect(energy(alone().hold(5, { pitch: 1 }))).toBeLessThan(energy(alone().hold(5)) - 30);
  });

  it('bleeds faster from a bulky aircraft', () => {
    const coasted = (id: string) => alone(id, { speed: 90 }).hold(5, { throttle: 0 }).speed;
    expect(coasted('goshawk')).toBeLessThan(coasted('i16') - 5);
  });
});

describe('limits', () => {
  it('stalls in a steep climb, drops the nose, and flies again by itself', () => {
    const { flight, hold, airframe } = alone();
    hold(1.3, { pitch: 1, throttle: 0 });
    let worst = 0;
    hold(7, { pitch: 0 }, () => (worst = Math.max(worst, flight.stall)));
    expect(worst).toBe(1);
    hold(6);
    expect(flight.forward.z).toBeLessThan(0);
    expect(flight.stall).toBe(0);
    expect(flight.speed).toBeGreaterThan(airframe.stallSpeed * 1.2);
  });

  it('starves the engine at the ceiling', () => {
    const { flight, hold, airframe } = alone('goshawk', { z: 2700 });
    hold(0.2, { pitch: 1, throttle: 1 });
    let highest = 0;
    hold(120, { pitch: 0 }, () => (highest = Math.max(highest, flight.position.z)));
    expect(highest).toBeGreaterThan(airframe.ceilingM - 300);
    expect(highest).toBeLessThan(airframe.ceilingM + 100);
  });

  it('turns tighter under the brake, and stalls if it is held', () => {
    const turn = (brake: boolean) => {
      const { flight, airframe, controls, hold } = alone();
      const right = new Vector();
      let hasStalled = false;
      const follow = () => {
        steer(flight, airframe, right.set(flight.forward.y, -flight.forward.x, 0), controls);
        hasStalled ||= flight.stall > 0;
      };
      const heading = headingOf(hold(2.5, { brake }, follow));
      hold(8, {}, follow);
      return { heading, hasStalled };
    };
    expect(turn(true).heading).toBeGreaterThan(turn(false).heading * 1.15);
    expect([turn(false).hasStalled, turn(true).hasStalled]).toEqual([false, true]);
  });

  it('trails vapour only under load', () => {
    expect([0, 0.2, 1].map((pitch) => alone().hold(1, { pitch }).vapour)).toEqual([false, false, true]);
  });
});

it('pays for damage in turning, pitch, rudder and speed', () => {
  const share = (damage: Partial<Sections>, held: object, read: (flight: Flight) => number, seconds = 1) => {
    const damaged = alone();
    Object.assign(damaged.flight.sections, damage);
    return read(damaged.hold(seconds, held)) / read(alone().hold(seconds, held));
  };
  const wings = { leftWing: 0.3, rightWing: 0.3 };
  expect(share(wings, { roll: 1 }, (flight) => flight.rollRate)).toBeLessThan(0.7);
  expect(share(wings, { pitch: 1 }, (flight) => flight.pitchRate)).toBeLessThan(0.7);
  expect(share({ tail: 0.2 }, { pitch: 1 }, (flight) => flight.pitchRate)).toBeLessThan(0.75);
  expect(share({ tail: 0.2 }, { yaw: 1 }, (flight) => flight.yawRate)).toBeLessThan(0.5);
  expect(share({ tail: 0.2 }, { roll: 1 }, (flight) => flight.rollRate)).toBeCloseTo(1, 1);
  expect(share({ engine: 0.2 }, { throttle: 1 }, (flight) => flight.speed, 40)).toBeLessThan(0.9);
});

describe('guns', () => {
  const burst = (id: string, seconds: number) => {
    const { flight, hold } = alone(id);
    const mounts: number[] = [];
    hold(seconds, { fire: true }, () => mounts.push(flight.firedMount));
    return mounts;
  };

  it('fire their mounts in turn', () => {
    expect(burst('gladiator', 0.5).filter((mount) => mount >= 0)).toEqual([0, 1, 2, 3, 0, 1, 2]);
  });

  it('jam sooner the more there are, and clear when cool', () => {
    const stepsToJam = (id: string) => burst(id, 10).join('').replaceAll('-1', '.').indexOf('....');
    expect(stepsToJam('goshawk') / stepsToJam('gladiator')).toBeCloseTo(2, 1);
    expect(burst('gladiator', 7).slice(-10)).toContain(1);
  });

  it('do more with calibre and with count', () => {
    const [light, heavy, many] = ['goshawk', 'cr32', 'i16'].map(
      (id) => alone(id).airframe.guns.damagePerSecond,
    );
    expect(heavy / light).toBeCloseTo(12.7 / 7.62);
    expect(many / light).toBeCloseTo(2);
  });

  it("lead as the kit's aiming does", () => {
    const triple = (most: number) => fc.tuple(...[0, 0, 0].map(() => fc.integer({ min: -most, max: most })));
    const property = fc.property(
      triple(500),
      triple(120),
      triple(120),
      (target, velocity, targetVelocity) => {
        const from = [0.5, 0, 0] as const;
        const expected = lead({ from, velocity, target, targetVelocity, speed: MUZZLE_SPEED })!;
        const moving = (at: readonly number[], speed: number[]) => ({
          position: new Vector(...at),
          velocity: new Vector(...speed),
        });
        const aim = new Vector();
        expect(leadOffset(moving(from, velocity), moving(target, targetVelocity), aim)).toBeCloseTo(
          expected.seconds,
          9,
        );
        expect(aim.normalise().distanceTo(new Vector(...expected.direction))).toBeLessThan(1e-9);
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
