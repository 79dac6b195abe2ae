import { describe, expect, test } from 'vitest';
import { begin, CAMPAIGN, flyOn, planOf, PLAYERS } from '../../bot/flying.fixture.ts';
import { newControls, packControls } from '../flight/controls.ts';
import { claimsOf } from './logbook.ts';

const shipped = (id) => CAMPAIGN.missions.find((plan) => plan.id === id);
const arrivals = (news, callsign) =>
  news.filter(({ kind, entry }) => kind === 'arrived' && entry.callsign.startsWith(callsign));
const away = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const LEVEL = packControls(newControls());
const WAIT = [{ id: 'wait', victory: { after: 600 } }];
const airliner = (more) => ({
  id: 'liner',
  aircraft: 'dc2',
  callsign: 'Liner',
  at: [6000, 6000, 700],
  ...more,
});
const guest = (number) => ({ number, name: null, choices: { aircraft: 'fury', paint: 'hornet' } });
const pass = (mission, seconds) => {
  const until = mission.seconds + seconds;
  return flyOn(mission, PLAYERS.away, () => mission.seconds >= until);
};
/** Puts an aircraft into the sea. */
const ditch = ({ position }) => (position.z = -5);

describe('a wing', () => {
  test('comes after its delay, at flying speed, at a distance from the player', () => {
    const mission = begin(
      planOf({ wings: [airliner({ delay: 3, at: { distanceM: 1500 } })], objectives: WAIT }),
    );
    const news = flyOn(mission, PLAYERS.idle, () => mission.forces.named('liner').arrived > 0);
    const [liner] = mission.forces.named('liner').members;
    expect(arrivals(news, 'Liner')[0].seconds).toBeCloseTo(3, 1);
    expect(away(liner.position, mission.seats.all[0].aircraft.position)).toBeCloseTo(1500, -1);
    expect(liner.flight.speed).toBeGreaterThan(1.3 * liner.airframe.stallSpeed);
    expect(liner.controls.throttle).toBe(0.6);
  });

  test.each([true, false])('shoots only if it is armed: %s', (armed) => {
    const wing = {
      id: 'foes',
      aircraft: 'fury',
      callsign: 'Foe',
      armed,
      at: { distanceM: 400, bearing: 180 },
    };
    const mission = begin(planOf({ wings: [wing], objectives: WAIT }), { wingmen: false });
    const news = flyOn(mission, PLAYERS.idle, () => mission.seconds > 30);
    expect(news.some(({ kind }) => kind === 'hit')).toBe(armed);
  });

  test('brings its next wave at its threshold, between the least and the most delay', () => {
    const delays = [1, 2, 3, 4].map((seed) => {
      const wings = [airliner({ size: 3, waves: 2, threshold: 1, waveDelay: [4, 8] })];
      const mission = begin(planOf({ wings, objectives: WAIT }), { seed, wingmen: false });
      const { members } = mission.forces.named('liner');
      ditch(members[0]);
      expect(arrivals(pass(mission, 10), 'Liner 2')).toEqual([]);
      ditch(members[0]);
      const wave = arrivals(pass(mission, 10), 'Liner');
      expect(wave.map(({ entry }) => entry.callsign)).toEqual(['Liner 2-1', 'Liner 2-2', 'Liner 2-3']);
      return wave[0].seconds - 10;
    });
    expect(delays.every((delay) => delay >= 4 && delay <= 8.1)).toBe(true);
    expect(new Set(delays).size).toBeGreaterThan(1);
  });

  test('tells of waypoints, the end of its path and its departure, each after a delay', () => {
    const task = {
      waypoints: [
        [6000, 6500, 700],
        [6000, 7000, 700],
      ],
    };
    const triggers = [
      { id: 'a', when: { reached: { of: 'liner', waypoint: 1 } }, do: [{ radio: 'first' }] },
      { id: 'b', when: { finished: 'liner' }, delay: 2, do: [{ depart: 'liner' }] },
    ];
    const objectives = [{ id: 'gone', victory: { departed: 'liner' } }];
    const mission = begin(planOf({ wings: [airliner({ task })], triggers, objectives }), { wingmen: false });
    const news = flyOn(mission, PLAYERS.away);
    const at = (kind) => news.find((item) => item.kind === kind).seconds;
    expect(at('radio')).toBe(at('reachedWaypoint'));
    expect(at('leaving') - at('finishedPath')).toBeCloseTo(2, 1);
    expect(mission.outcome.isWon).toBe(true);
  });
});

describe('a mission that can no longer be won is lost at once', () => {
  const lostAfter = (given, act) => {
    const mission = begin(planOf(given), { wingmen: false });
    act(mission);
    flyOn(mission, PLAYERS.away, () => mission.outcome);
    expect(mission.outcome).toEqual({ isWon: false, reason: 'dogfight.endings.failed' });
    return mission.seconds;
  };
  const ditchLiner = (mission) => ditch(mission.forces.named('liner').members[0]);

  test('when what had to arrive is destroyed', () => {
    const wings = [airliner({ task: { waypoints: [[6000, 9000, 700]] } })];
    expect(
      lostAfter({ wings, objectives: [{ id: 'a', victory: { finished: 'liner' } }] }, ditchLiner),
    ).toBeLessThan(0.1);
  });

  test('when what had to be destroyed has flown away', () => {
    const triggers = [{ id: 'go', do: [{ depart: 'liner' }] }];
    const objectives = [{ id: 'a', victory: { destroyed: 'liner' } }];
    expect(lostAfter({ wings: [airliner()], triggers, objectives }, () => {})).toBeLessThan(13);
  });

  test('when what had to be destroyed can no longer come', () => {
    const wings = [airliner(), airliner({ id: 'later', when: { departed: 'liner' } })];
    expect(
      lostAfter({ wings, objectives: [{ id: 'a', victory: { destroyed: 'later' } }] }, ditchLiner),
    ).toBeLessThan(0.1);
  });

  test('when the objective can no longer be set', () => {
    const objectives = [{ id: 'a', from: { departed: 'liner' }, victory: { after: 1 } }];
    expect(lostAfter({ wings: [airliner()], objectives }, ditchLiner)).toBeLessThan(0.1);
  });
});

describe('the reinforcement mission', () => {
  const clear = (mission, name) => mission.forces.named(name).members.forEach(ditch);

  test('brings help when the first wing falls, then two more wings, the second beside the help', () => {
    const mission = begin(shipped('reinforcements'), { wingmen: false });
    const count = (name) => mission.forces.named(name).arrived;
    const until = (name) => {
      flyOn(mission, PLAYERS.bot, () => count(name) > 0);
      return mission.seconds;
    };
    until('vanguard');
    expect(count('relief')).toBe(0);
    clear(mission, 'vanguard');
    const [help, second] = [until('relief'), until('second')];
    clear(mission, 'second');
    expect([help < second, second < until('third')]).toEqual([true, true]);
    const [near, ward] = ['third', 'relief'].map((name) => mission.forces.named(name).members[0].position);
    expect(away(near, ward)).toBeLessThan(1300);
    clear(mission, 'relief');
    flyOn(mission);
    expect(mission.result().details.objectives.map(({ state }) => state)).toEqual(['open', 'failed']);
  });

  test("has a debriefing that agrees with the sky's own events", () => {
    const mission = begin(shipped('reinforcements'), { seed: 3 });
    const news = flyOn(mission, PLAYERS.bot, () => mission.outcome);
    const { details } = mission.result();
    const callsigns = new Map(arrivals(news, '').map(({ entry }) => [entry.id, entry.callsign]));
    const losses = news.filter(({ kind }) => kind === 'destroyed');
    expect(losses.length).toBeGreaterThan(4);
    for (const [index, { callsign, state, seat }] of details.flyers.entries()) {
      const isTheirs = (id) => callsigns.get(id) === callsign;
      const { kills, assists } = claimsOf(details, index);
      expect(kills.length).toBe(losses.filter(({ by }) => isTheirs(by)).length);
      expect(assists.length).toBe(
        losses.filter((loss) => loss.assists.some(isTheirs) && !isTheirs(loss.by)).length,
      );
      // A person may have gone on in a spare.
      const isLost = (hasBeen) => seat !== 0 && hasBeen;
      expect(isLost(state === 'lost')).toBe(isLost(losses.some(({ id }) => isTheirs(id))));
    }
    const own = details.flyers.find(({ person }) => person);
    expect(own.hits).toBe(
      news.filter(({ kind, by }) => kind === 'hit' && callsigns.get(by) === 'Red 1').length,
    );
    expect(own.shots).toBeGreaterThan(own.hits);
  });
});

describe('a seat', () => {
  const started = (more) => {
    const mission = begin(planOf({ objectives: WAIT, ...more }));
    pass(mission, 1);
    return [mission, ...mission.seats.all];
  };

  test('holds the mission until its page is ready, and in a pause only while nobody else is there', () => {
    const mission = begin(planOf({ objectives: WAIT }));
    const stepsAfter = (act) => (act(), mission.step(), mission.sky.steps);
    expect(stepsAfter(() => {})).toBe(0);
    expect(stepsAfter(() => mission.command(0, LEVEL))).toBe(1);
    expect(stepsAfter(() => mission.command(0, { isPaused: true }))).toBe(1);
    expect(stepsAfter(() => mission.seat(1, guest(2)))).toBe(2);
  });

  test('gives a late joiner their own choice, while the AI flies away, and an AI takes over when they leave', () => {
    const [mission, , seat] = started();
    const ai = seat.aircraft;
    mission.seat(1, guest(2));
    expect(seat.aircraft).toBe(ai);
    mission.command(1, LEVEL);
    const theirs = seat.aircraft;
    expect([theirs.airframe.type.id, theirs.pilot]).toEqual(['fury', undefined]);
    expect(
      pass(mission, 13)
        .filter(({ id }) => id === ai.id)
        .map(({ kind }) => kind),
    ).toEqual(['leaving', 'departed']);
    mission.seat(1, undefined);
    expect(theirs.pilot).toBeDefined();
    mission.seat(1, guest(2));
    mission.command(1, LEVEL);
    expect([seat.aircraft, theirs.pilot]).toEqual([theirs, undefined]);
  });

  test('gets its spares and no more, even by leaving and coming back', () => {
    const [mission, seat, other] = started({ spares: 1 });
    mission.seat(1, guest(2));
    mission.command(1, LEVEL);
    for (const hasAnother of [true, false]) {
      ditch(other.aircraft);
      pass(mission, 8);
      expect(other.aircraft !== undefined).toBe(hasAnother);
    }
    mission.seat(1, undefined);
    mission.seat(1, guest(2));
    mission.command(1, LEVEL);
    expect([other.aircraft, mission.outcome]).toEqual([undefined, undefined]);
    for (let lives = 2; lives > 0; lives--) {
      ditch(seat.aircraft);
      pass(mission, 8);
    }
    expect(mission.outcome.reason).toBe('dogfight.endings.down');
  });

  test('keeps a spare that is due through a dropped link', () => {
    const [mission, seat] = started({ spares: 1 });
    const { person } = seat;
    ditch(seat.aircraft);
    pass(mission, 1);
    mission.seat(0, undefined);
    mission.step();
    mission.seat(0, person);
    pass(mission, 8);
    expect([seat.aircraft?.health, mission.outcome]).toEqual([1, undefined]);
  });

  test('can order its wingmen', () => {
    const [mission, { aircraft: leader }, { aircraft: wingman }] = started({ wings: [airliner()] });
    const [liner] = mission.forces.named('liner').members;
    const taskAfter = (order, target) => (mission.command(0, { order, target }), wingman.pilot.task);
    expect(wingman.pilot.task.kind).toBe('form');
    expect(taskAfter('cover')).toEqual({ kind: 'escort', target: leader.id });
    expect(taskAfter('attack', leader.id).kind).toBe('escort');
    expect(taskAfter('attack', liner.id)).toEqual({ kind: 'strike', target: liner.id });
    ditch(liner);
    pass(mission, 2);
    expect(wingman.pilot.task.kind).toBe('form');
  });
});

test.each(CAMPAIGN.missions.map(({ id }) => id))('%s ends for a player who flies away', (id) => {
  const mission = begin(shipped(id), { wingmen: false });
  flyOn(mission, PLAYERS.away, () => mission.seconds > 61 * mission.plan.limitMinutes);
  expect(mission.isOver()).toBe(true);
});
