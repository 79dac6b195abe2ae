import { describe, expect, it } from 'vitest';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { packControls, unpackControls } from '../flight/controls.ts';
import { Vector } from '../flight/vector.ts';
import { hills, newSky, ofKind, put, run, TYPES } from '../sky/sky.fixture.ts';
import { TEAMS } from '../sky/teams.ts';
import { Pilot } from './pilot.ts';
import { LEAVING_S, type Task } from './task.ts';
import { ace, headOn, mishaps, winShare } from './trials.fixture.ts';

const IDS = TYPES.map(({ id }) => id);
const LAND = hills(1);
const doing = (task: Task, skill = 6) => ({ pilot: { skill, task } });
const path = (...points: number[][]) =>
  ({ kind: 'waypoints', points: points.map(([x, y, z = 1000]) => ({ x, y, z })) }) as const;

describe('staying alive', () => {
  it.each(IDS)('takes a %s over hills that its waypoints are buried in', (type) => {
    const sky = newSky({ terrain: LAND });
    put(sky, 500, 500, {
      type,
      z: 0,
      heading: 0.8,
      ...doing(path([5000, 5000, 0], [5100, 4900, 0], [3000, 6000, 0])),
    });
    const log = run(sky, 600, (events) => ofKind(events, 'finishedPath').length > 0);
    expect(log.map(({ kind }) => kind)).toEqual([
      'reachedWaypoint',
      'reachedWaypoint',
      'reachedWaypoint',
      'finishedPath',
    ]);
  });

  it.each(['goshawk', 'i16', 'heyford', 'dc2'])(
    'turns a %s away from a cliff that it cannot climb',
    (type) => {
      const sky = newSky({
        terrain: { widthM: 9e4, heightM: 9e4, heightAt: (_, y) => (y > 3000 ? 5000 : 0) },
      });
      put(sky, 45_000, 500, { type, z: 200, ...doing(path([45_000, 6000, 200])) });
      expect(run(sky, 200)).toEqual([]);
    },
  );

  it('keeps under the ceiling', () => {
    const sky = newSky();
    const { position, airframe, pilot } = put(sky, 0, 0, { z: 2500, ...doing(path([0, 90_000, 9000])) });
    expect(run(sky, 120)).toEqual([]);
    expect(airframe.ceilingM - position.z).toBeGreaterThan(200);
    expect(pilot!.activity).toBe('avoidingCeiling');
  });

  it('recovers an aircraft that is handed over about to stall', () => {
    const sky = newSky();
    const aircraft = put(sky, 0, 0, { throttle: 0 });
    aircraft.controls.pitch = 0.12;
    run(sky, 20, () => aircraft.flight.speed < 1.2 * aircraft.airframe.stallSpeed);
    sky.setPilot(aircraft.id, ace(1));
    const activities = new Set<string>();
    expect(run(sky, 15, () => activities.add(aircraft.pilot!.activity))).toEqual([]);
    expect(activities).toContain('recovering');
  });

  it('passes 32 against 32 head-on with no collision and nobody in the ground', () => {
    for (const seed of [1, 2])
      expect(mishaps(headOn(seed, 32, true), 30)).toMatchObject({ collisions: 0, groundings: 0 });
  });
});

describe('fighting', () => {
  it('closes fast, then slows to follow', () => {
    const sky = newSky({ gunsOff: true });
    const chaser = put(sky, 0, 0, { type: 'i16', pilot: ace(7) });
    const quarry = put(sky, 0, 1500, { team: 'enemy', throttle: 0.45 });
    let fastest = 0;
    run(sky, 60, () => (fastest = Math.max(fastest, chaser.flight.speed)));
    expect(fastest).toBeGreaterThan(115);
    expect(chaser.flight.speed).toBeCloseTo(quarry.flight.speed, -0.5);
    expect(chaser.position.distanceTo(quarry.position)).toBeCloseTo(110, -1.5);
  });

  it('leads a turning target well enough to bring it down', () => {
    const sky = newSky();
    const hunter = put(sky, 0, 0, { pilot: ace(8) });
    const quarry = put(sky, 0, 200, { team: 'enemy' });
    quarry.controls.roll = 1;
    run(sky, 0.43);
    quarry.controls.roll = 0;
    run(sky, 20, () => quarry.health === 0);
    expect(hunter.tally.kills).toBe(1);
    expect(hunter.tally.hits / hunter.tally.shots).toBeGreaterThan(0.4);
  });

  it('evades before the first shot only with skill', () => {
    const evades = (skill: number) => {
      const sky = newSky({ gunsOff: true });
      const { pilot } = put(sky, 0, 200, doing(path([0, 9000]), skill));
      put(sky, 0, 0, { team: 'enemy', pilot: ace(5) });
      run(sky, 10, () => pilot!.activity === 'evading');
      return pilot!.activity === 'evading';
    };
    expect([evades(2), evades(9)]).toEqual([false, true]);
  });

  it('wins more duels with three more points', () => {
    expect([1, 4, 7].reduce((sum, skill) => sum + winShare(skill, 24) / 3, 0)).toBeGreaterThan(0.6);
  });

  it('picks its foes by team', () => {
    const foes = TEAMS.map((team) =>
      TEAMS.filter((other) => {
        const sky = newSky();
        const { pilot } = put(sky, 0, 0, { team, pilot: ace(5) });
        put(sky, 0, 5000, { team: other });
        run(sky, 0.1);
        return pilot!.quarry;
      }),
    );
    expect(foes).toEqual([[], ['enemy', 'hostile'], ['ally', 'hostile'], [...TEAMS]]);
  });
});

describe('tasks', () => {
  it('patrols an area, and fights only what enters it', () => {
    const sky = newSky();
    const centre = { x: 0, y: 0, z: 1000 };
    const guard = put(sky, 0, 0, doing({ kind: 'patrol', centre, radiusM: 1000 }));
    const stranger = put(sky, 200, -5000, { team: 'enemy', throttle: 0.4 });
    run(sky, 55, () => {
      expect(guard.pilot!.quarry).toBeUndefined();
      expect(guard.position.distanceTo(centre)).toBeLessThan(1000);
    });
    run(sky, 40);
    expect(stranger.health).toBeLessThan(1);
  });

  it.each(['goshawk', 'i16', 'b10', 'heyford'])(
    'strikes with a %s: a moving ship, and a hut in the hills',
    (type) => {
      for (const more of [
        { at: { x: -2000, y: 3000 }, path: [{ x: -2000, y: 9000 }], speed: 8 },
        { at: { x: 3000, y: 3000 } },
      ]) {
        const sky = newSky({ terrain: LAND });
        const target = sky.addTarget({ model: 'any', team: 'enemy', radiusM: 12, hitPoints: 400, ...more });
        const striker = put(sky, 0, 0, { type, z: 800, ...doing({ kind: 'strike', target: target.id }) });
        const log = run(sky, 300, () => target.health === 0);
        expect(ofKind(log, 'destroyed')).toMatchObject([{ id: target.id, by: striker.id }]);
      }
    },
  );

  it('escorts a bomber, and sees off its attacker', () => {
    const sky = newSky();
    const ward = put(sky, 0, 0, { type: 'heyford', ...doing(path([0, 3000], [9000, 3000])) });
    const escorts = [-300, 300].map((x) =>
      put(sky, x, -200, { type: 'gladiator', ...doing({ kind: 'escort', target: ward.id }, 8) }),
    );
    const expectClose = () =>
      escorts.forEach(({ position }) => expect(position.distanceTo(ward.position)).toBeLessThan(250));
    run(sky, 40);
    expectClose();
    const raider = put(sky, 1500, 3500, { team: 'enemy', ...doing({ kind: 'strike', target: ward.id }, 3) });
    run(sky, 90);
    expect([ward.health > 0, raider.health]).toEqual([true, 0]);
    expectClose();
  });

  it('forms on a leader, stays through turns, and fights on when the leader is gone', () => {
    const sky = newSky();
    const leader = put(sky, 0, 0, doing(path([0, 3500], [2000, 3500, 1200], [0, 6000])));
    const wing = [0, 1, 2].map((slot) =>
      put(sky, 200 * slot - 200, -300, {
        heading: slot,
        ...doing({ kind: 'form', leader: leader.id, slot }),
      }),
    );
    run(sky, 40);
    const sides = wing.map(({ position }) =>
      new Vector().between(leader.position, position).dot(leader.flight.right),
    );
    [34, -34, 68].forEach((side, slot) => expect(sides[slot]).toBeCloseTo(side, -1));
    const log = run(sky, 60, () =>
      wing.forEach(({ position }) => expect(position.distanceTo(leader.position)).toBeLessThan(260)),
    );
    expect(ofKind(log, 'collided')).toEqual([]);
    sky.remove(leader.id);
    run(sky, 0.1);
    expect(wing[0].pilot!.task.kind).toBe('dogfight');
  });

  it('goes back to its path when its attacker leaves the sky', () => {
    const sky = newSky({ gunsOff: true });
    const { pilot } = put(sky, 0, 200, doing(path([0, 3000]), 9));
    const attacker = put(sky, 0, 0, { team: 'enemy', pilot: ace(5) });
    run(sky, 20, () => pilot!.quarry === attacker);
    sky.remove(attacker.id);
    expect(ofKind(run(sky, 70), 'finishedPath')).toHaveLength(1);
  });

  it('breaks off, flies away and departs', () => {
    const sky = newSky();
    const leaver = put(sky, 0, 0, { pilot: ace(5) });
    put(sky, 400, 400, { team: 'enemy' });
    leaver.pilot!.setTask({ kind: 'leave' });
    expect(run(sky, LEAVING_S + 0.5)).toEqual([{ kind: 'departed', id: leaver.id }]);
    expect(leaver.position.x).toBeLessThan(-500);
  });
});

it("can be run from outside, as a person's commands, which then replay without it", () => {
  const play = (next: (pilot: Pilot, step: number) => number) => {
    const sky = newSky();
    const own = put(sky, 0, 0);
    put(sky, 300, 900, { team: 'enemy', pilot: ace(1) });
    const pilot = new Pilot(sky, own, ace(10));
    const commands: number[] = [];
    run(sky, 90, () => {
      commands.push(next(pilot, commands.length));
      unpackControls(commands.at(-1)!, own.controls);
    });
    return { commands, kills: own.tally.kills, hash: stateHash(sky.summary()) };
  };
  const flown = play((pilot) => packControls(pilot.fly()));
  expect(flown.kills).toBe(1);
  expect(play((_, step) => flown.commands[step]).hash).toBe(flown.hash);
});
