import { describe, expect, test } from 'vitest';
import { openScripts } from '../../../loader/scripts.ts';
import { glowOf } from './building/lamps.ts';
import { checkEpisode } from './check.ts';
import { CHECKPOINT } from './checkpoint.ts';
import { planOf, play, threeRooms, TOWER } from './episode.fixture.ts';
import { Episode } from './episode.ts';
import { SCHEDULES } from './schema/names.ts';

const sprinting = (step) => ({ forward: 1, tap: step % 6 === 0 });
const prowling = (at) => ({
  triggers: [{ id: 'go', do: [{ spawn: { who: 'creature', at } }, { creature: { orders: 'prowl' } }] }],
});
const stagesIn = (news) => news.filter(({ type }) => type === 'stage').map(({ stage }) => stage);
const act = (episode, ...actions) => episode.triggers.act(actions);

describe('doors', () => {
  test('a closed door blocks feet, sight, paths and light, and costs 9 dB more than an open one', () => {
    const episode = threeRooms();
    const survey = () => {
      const { building } = episode;
      const [here, there] = [{ x: 16, y: 13, z: 10, sector: 'west' }, episode.locate('near')];
      return {
        isClear: building.isClear({ ...here, z: 11 }, { ...there, z: 11 }),
        hasWay: building.paths.route(here, there, false) !== null,
        isLit: building.lightAt(there) > 0,
        db: building.hear(here, 80, there).db,
      };
    };
    play(episode, 2, { forward: 1 });
    const shut = survey();
    expect(shut).toMatchObject({ isClear: false, hasWay: false, isLit: false });
    play(episode, 0, { use: true });
    expect(episode.state.player.sector).toBe('west');
    play(episode, 2, { forward: 1 });
    expect(episode.state.player.sector).toBe('middle');
    expect(survey()).toEqual({ isClear: true, hasWay: true, isLit: true, db: expect.closeTo(shut.db + 9) });
  });

  test('a second press kicks it, which is quick and draws the creature; one press does not', () => {
    for (const presses of [1, 2]) {
      const episode = threeRooms(prowling('far'));
      play(episode, 0.6, (step) => ({ use: step > 0 && step <= presses }));
      expect(episode.state.doors.door.open === 1).toBe(presses === 2);
      expect(episode.state.creature.stage).toBe(presses === 2 ? 'hunting' : 'calm');
    }
  });

  test('one that needs a key stays shut without it', () => {
    const episode = threeRooms({ doors: [{ id: 'door', type: 'plain', x: 18, y: 13, z: 10, needs: 'key' }] });
    expect(play(episode, 1, (step) => ({ use: step === 2 }))).toContainEqual(
      expect.objectContaining({ type: 'refused', needs: 'key' }),
    );
    act(episode, { give: 'key' });
    play(episode, 2, (step) => ({ use: step === 2 }));
    expect(episode.state.doors.door.open).toBe(1);
  });
});

test('a swap vaults some things and moves others, and swapping back restores them', () => {
  const episode = threeRooms();
  const { things } = episode.state;
  const cup = { ...things.cup };
  act(episode, { spawn: { who: 'player', at: 'far' } }, { swap: 'closet' });
  expect([things.cup.isVaulted, things.ball.isVaulted, things.ball.sector]).toEqual([true, false, 'closet']);
  expect(episode.state.player.x).toBeLessThan(28);
  expect(episode.building.sectorAt(32, 13, 10)).toBeUndefined();
  act(episode, { swap: 'east' });
  expect(things.cup).toEqual(cup);
  expect(things.ball.sector).toBe('east');
});

describe('the player', () => {
  const inHall = () =>
    threeRooms({
      sectors: [{ id: 'hall', kind: 'hall', look: 'hall', x: 10, y: 10, z: 10, width: 90, depth: 9 }],
    });

  test.each([
    [{ forward: 1 }, 1.5],
    [{ forward: 1, right: 1 }, 1.5],
    [{ forward: 1, hurry: true }, 2.7],
    [{ forward: 1, crouch: true }, 0.95],
    [sprinting, 4.6],
  ])('%j goes at %d m/s', (input, speed) => {
    const episode = inHall();
    play(episode, 1, input);
    expect(episode.state.player.speed).toBeCloseTo(speed);
  });

  test('a sprint limits turning, prevents aiming, runs out, and sets the heart going', () => {
    const episode = inHall();
    const { player } = episode.state;
    episode.give('pistol', 1);
    play(episode, 3, sprinting);
    play(episode, 0, { forward: 1, tap: true, aim: true, heading: 3 });
    expect([player.heading - Math.PI / 2, player.isAiming]).toEqual([expect.closeTo(0.0756), false]);
    play(episode, 5, sprinting);
    expect([player.gait, player.pulse > 115]).toEqual(['jog', true]);
    play(episode, 25);
    expect([player.stamina, player.panic]).toEqual([1, 0]);
  });

  test('a bullet breaks a lamp, which then sparks', () => {
    const episode = threeRooms();
    episode.give('pistol', 1);
    episode.give('round', 1);
    const aim = { aim: true, heading: -Math.PI / 2, pitch: 0.76 };
    const shots = play(episode, 2, { ...aim, fire: true }).filter(({ type }) => type === 'shot');
    expect(shots).toMatchObject([{ hit: 'lamp' }]);
    expect(episode.state.lamps.lamp.isBroken).toBe(true);
    const levels = (state) =>
      Array.from({ length: 900 }, (_, i) => glowOf(episode.layout.lamps.get('lamp'), state, i / 30).level);
    expect(levels(episode.state.lamps.lamp)).toEqual(levels({ schedule: 'sparking', isBroken: false }));
    expect(new Set(SCHEDULES.map((schedule) => levels({ schedule }).join())).size).toBe(SCHEDULES.length);
  });
});

describe('the creature', () => {
  test('grows alert in stages, seizes, can be fought off once, and then catches', () => {
    const episode = threeRooms(prowling('near'));
    act(episode, { door: { id: 'door', to: 'open' } });
    episode.state.player.isTorchOn = true;
    const news = [];
    for (let i = 0; i < 300 && !episode.state.scene; i++) news.push(...play(episode, 0));
    expect(stagesIn(news)).toEqual(['wary', 'searching', 'hunting']);
    play(episode, 2.5, (step) => ({ use: step % 6 === 0 && episode.state.scene !== null }));
    expect([episode.state.scene, episode.state.creature.doing]).toEqual([null, 'stagger']);
    play(episode, 8);
    expect(episode.state.phase).toBe('caught');
    play(episode, 0, { act: { type: 'retry' } });
    expect(episode.state).toMatchObject({ phase: 'playing', timesCaught: 1, seconds: 0 });
  });

  test('misses somebody who crouches in the dark', () => {
    const episode = threeRooms(prowling('near'));
    act(episode, { door: { id: 'door', to: 'open' } }, { light: { of: 'west', schedule: 'off' } });
    expect(stagesIn(play(episode, 10, { crouch: true }))).toEqual([]);
  });

  test('opens a door to search where it heard something, and calms down on finding nobody', () => {
    const episode = threeRooms(prowling('near'));
    play(episode, 0);
    act(
      episode,
      { spawn: { who: 'player', at: 'far' } },
      { sound: { name: 'crash', at: 'start', db: 85, lures: true } },
    );
    play(episode, 7, { crouch: true });
    expect([episode.state.doors.door.open, episode.state.creature.sector]).toEqual([1, 'west']);
    play(episode, 25, { crouch: true });
    expect(episode.state.creature.stage).toBe('calm');
  });
});

describe('staging', () => {
  test('a region can ask for speed, and only nearby sectors are live', () => {
    const episode = new Episode(TOWER, { seed: 1 });
    play(episode, 0);
    expect([episode.triggers.status('in-lobby'), episode.triggers.status('roof')]).toEqual([
      'live',
      'asleep',
    ]);
    const rooms = threeRooms({
      triggers: [{ id: 'fast', when: { inside: { area: 'west', fasterThan: 2 } } }],
    });
    play(rooms, 1, { forward: -1 });
    expect(rooms.triggers.timesFired('fast')).toBe(0);
    play(rooms, 1, { forward: -1, hurry: true });
    expect(rooms.triggers.timesFired('fast')).toBe(1);
  });

  test.each([
    [true, 'playing'],
    [false, 'caught'],
  ])('on the last rail, pressing fast (%s) ends in "%s"', (isFast, phase) => {
    const episode = new Episode(TOWER, { seed: 1, at: { x: 112, y: 83, z: 46, heading: 270 } });
    play(episode, 14, (step) => ({
      use: step % 6 === 0 && episode.state.scene !== null && (isFast || episode.state.scene.shot % 2 === 1),
    }));
    expect(episode.state.phase).toBe(phase);
    expect(episode.checkpoint.name === 'tanks').toBe(isFast);
  });

  test('scripts ask and act, and a wrong name stops only the script', async () => {
    const faults = [];
    const source = `function has(item, game) { return game.holds(item); }\nfunction open(id, game) { game.act({ door: { id, to: 'open' } }); }`;
    const scripts = await openScripts({
      sources: { 'scripts/a.js': source },
      onFault: (it) => faults.push(it),
    });
    const open = (id) => ({ script: { name: 'open', with: id } });
    const plan = planOf({
      triggers: [
        { id: 'key', when: { script: { name: 'has', with: 'key' } }, do: [open('door'), open('gone')] },
      ],
    });
    const episode = new Episode({ ...TOWER, plan }, { seed: 1, scripts });
    play(episode, 1);
    expect(episode.state.doors.door.open).toBe(0);
    episode.give('key', 1);
    play(episode, 2);
    expect([episode.state.doors.door.open, faults]).toEqual([1, [expect.stringContaining('gone')]]);
    scripts.dispose();
  });

  test('a checkpoint is plain JSON, and outlives content that has lost its sector', () => {
    const episode = threeRooms();
    act(
      episode,
      { give: 'key' },
      { swap: 'closet' },
      { spawn: { who: 'player', at: 'far' } },
      { checkpoint: 'here' },
    );
    play(episode, 0);
    const saved = CHECKPOINT.parse(JSON.parse(JSON.stringify(episode.checkpoint)));
    expect(new Episode(episode.content, { seed: 1, saved }).state).toEqual(episode.state);
    const plan = planOf({ sectors: planOf().sectors.slice(0, 3) });
    expect(new Episode({ ...TOWER, plan }, { seed: 1, saved }).state).toMatchObject({
      items: { key: 1 },
      player: { sector: 'east' },
    });
  });
});

const crowded = (list, count, make) => ({
  sectors: planOf().sectors.with(0, { ...planOf().sectors[0], [list]: Array.from({ length: count }, make) }),
});

test.each([
  [crowded('lamps', 17, (_, i) => ({ id: `lamp-${i}`, x: 16, y: 13 })), '16 lamps'],
  [
    crowded('decals', 257, (_, i) => ({ text: `tower.signs.s${i}`, on: 'north', x: 16, y: 16 })),
    '257 different',
  ],
  [{ portals: [{ id: 'a', x: 10, y: 13, z: 10 }], doors: [] }, 'one side only'],
  [{ portals: [] }, 'no free portal'],
  [{ marks: [] }, '"start"'],
  [{ sectors: planOf().sectors.map((it) => ({ ...it, variantOf: undefined })) }, 'overlaps'],
  [{ triggers: [{ id: 'a', when: { not: { inside: { area: 'attic' } } } }] }, '"attic"'],
  [{ triggers: [{ id: 'a', when: { holds: 'crowbar' }, goal: true }] }, 'crowbar'],
])('check names the cause: %#', (more, cause) => {
  expect(checkEpisode({ ...TOWER, plan: planOf() })).toEqual([]);
  expect(
    checkEpisode({ ...TOWER, plan: planOf(more) })
      .map((it) => it.cause)
      .join(),
  ).toContain(cause);
});
