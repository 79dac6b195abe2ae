import { expect, test } from 'vitest';
import { distance, TAU } from '../../../../kit/sim/exact-math.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { Bot } from '../../bot/bot.ts';
import { walkWarily } from '../../bot/threats/index.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { newPlay } from '../play.fixture.ts';
import { tuning } from '../rules.fixture.ts';
import { Eyes } from './eyes.ts';
import { lineBearings, linePoint, poseOf } from './motion.ts';
import { catchesOf, pass, rejoined, secondsUntil, standAt, withLayer } from './threats.fixture.ts';

const { pylons } = tuning.threats;
const HOME = { x: 900, y: 900, z: 10 };
const BARN = { x: 900, y: 880 };
const plain = populateBearing(
  tileLand(
    testLand({
      areas: [{ cover: 'paved', rings: [[0, 0, 1024, 0, 1024, 1024, 0, 1024]] }],
      structures: [usualStructure('barn', { id: 1, ...BARN, z: 10.1, angle: Math.PI })],
      lines: [{ id: 1, kind: 'wall', width: 0.6, points: [870, 890, 870, 910] }],
    }),
  ),
);
const BEAT = [HOME, { ...HOME, y: 930 }, { ...HOME, x: 940, y: 930 }];

function beside(kind, place, rest = {}, isUnlocked = true) {
  const pylon = { id: 0, kind, job: null, ...HOME, phase: 0, spin: 1, ...rest };
  const game = newPlay(withLayer(plain, { threats: { pylons: [pylon] } }));
  if (isUnlocked) game.play.unlock('pylons');
  pass(game.play, 4);
  game.player.clock = 0;
  standAt(game.play, place);
  const watcher = () => game.play.threats.live()?.watchers[0];
  const caughtAfter = (most, command) =>
    secondsUntil(game.play, () => catchesOf(game.play).length > 0, most, command);
  return { ...game, pylon, watcher, caughtAfter };
}

test('a Spike catches someone who stands in the open in about 17 s, ends the job and sends them back', () => {
  const { play, player, caughtAfter } = beside('spike', { x: 930, y: 910 });
  play.jobs.take(play.layer.jobs[0]);
  expect(caughtAfter(30)).toBeCloseTo(1 / 0.06, 0);
  expect(catchesOf(play)).toMatchObject([{ by: 'spike', x: 900, y: 900 }]);
  expect(player.progress.attempt).toBeNull();
  expect(distance(player.walker, player.progress.wakeAt)).toBe(0);
  expect(play.threats.live()).toBeUndefined();
});

test.each([
  ['stand', 1],
  ['crouch', 0.01 + (0.99 * (1.05 - 0.35)) / (1.6 - 0.35)],
  ['prone', 0.01],
])('someone who takes the %s stance shows %f', (stance, visibility) => {
  const { play, watcher } = beside('spike', { x: 930, y: 910 });
  pass(play, 10, { stance });
  expect(watcher().visibility).toBeCloseTo(visibility, 6);
  expect(watcher().meter / (0.6 * visibility)).toBeCloseTo(1, 1);
});

test('someone prone is not caught in ten minutes', () => {
  expect(beside('spike', { x: 930, y: 910 }).caughtAfter(600, { stance: 'prone' })).toBe(Infinity);
});

test('of nine rays, three over a wall are a sixth, and none get into a barn', () => {
  const { play, pylon } = beside('spike', HOME);
  const seen = (x, y, stance) =>
    new Eyes(play.field).ofPylon('spike', poseOf(pylons, pylon, 0), { x, y, z: 10, stance });
  expect(seen(869.3, 900, 'stand')).toBeCloseTo(1 / 6, 9);
  expect([seen(869.3, 900, 'crouch'), seen(BARN.x + 2, BARN.y, 'stand')]).toEqual([0, 0]);
  expect([seen(958, 900, 'stand'), seen(961, 900, 'stand')]).toEqual([1, 0]);
});

test('a meter drains slowly out of sight, and the player hears of both', () => {
  const { play, watcher } = beside('spike', { x: 930, y: 910 });
  pass(play, 10);
  standAt(play, { x: 900, y: 865 });
  expect(secondsUntil(play, () => !watcher(), 60)).toBeCloseTo(0.6 / 0.025, 0);
  expect(play.happenings.map(({ type }) => type).filter((it) => /noticed|escaped/.test(it))).toEqual([
    'noticed',
    'escaped',
  ]);
});

test('there are no pylons until they are unlocked, and then a moment passes before they watch', () => {
  const { play, caughtAfter } = beside('spike', { x: 930, y: 910 }, {}, false);
  expect([caughtAfter(40), play.threats.nearby(), play.threats.isTimed()]).toEqual([
    Infinity,
    undefined,
    false,
  ]);
  play.unlock('pylons');
  pass(play, 1 / 30);
  expect([play.threats.nearby().pylons.length, play.threats.isTimed()]).toEqual([1, true]);
  expect(caughtAfter(40)).toBeCloseTo(3 + 1 / 0.06, 0);
});

test('a Thorn sees only in its arc, and one sweep catches someone who stands but not one who crouches', () => {
  const entersAt = (30 * (90 - 35)) / 360;
  expect(beside('thorn', { x: 930, y: 900 }).caughtAfter(30)).toBeCloseTo(entersAt + 4, 0);
  expect(beside('thorn', { x: 930, y: 900 }).caughtAfter(120, { stance: 'crouch' })).toBe(Infinity);
});

test("a Maypole's line catches at once, just where it is drawn, lying down and through walls too", () => {
  for (const [place, stance] of [
    [{ x: 920, y: 900 }, 'prone'],
    [{ x: BARN.x + 1, y: BARN.y, z: 10.1 }, 'stand'],
  ]) {
    const { play, player, pylon, caughtAfter } = beside('maypole', place);
    expect(caughtAfter(15, { stance })).toBeLessThan(15);
    const gapsM = lineBearings(pylons, pylon, player.clock).map((bearing) =>
      distance(place, linePoint(pylons, play.field.solids.ground, pylon, bearing, distance(place, HOME))),
    );
    expect(Math.min(...gapsM)).toBeCloseTo(0.35, 0.9);
  }
  expect(beside('maypole', { x: 933, y: 900 }).caughtAfter(45)).toBe(Infinity);
});

test('a Watchdog goes round its loop, or back and forth, at a steady pace', () => {
  const at = (isLoop, metres) =>
    poseOf(
      pylons,
      { kind: 'watchdog', ...HOME, phase: 0, beat: { points: BEAT, isLoop } },
      (30 * metres) / 2.5,
    );
  expect(distance(at(true, 95), { x: 920, y: 915 })).toBeCloseTo(0);
  expect(distance(at(false, 95), { x: 915, y: 930 })).toBeCloseTo(0);
  expect(at(false, 95).heading).toBeCloseTo(-TAU / 4);
  expect(distance(at(false, 140), HOME)).toBeCloseTo(0);
});

test('a Watchdog chases for 6 s, and returns to its beat', () => {
  const { play, watcher } = beside('watchdog', { x: 885, y: 930 }, { beat: { points: BEAT, isLoop: true } });
  expect(secondsUntil(play, () => watcher()?.dash, 5)).toBeLessThan(1.5);
  expect(secondsUntil(play, () => !watcher().dash.isChasing, 9, { stance: 'prone' })).toBeCloseTo(6, 1);
  expect(distance(watcher().dash, { x: 885, y: 930 })).toBeCloseTo(10, 0);
  expect(secondsUntil(play, () => !watcher().dash, 20, { stance: 'prone' })).toBeLessThan(12);
});

test('a Watchdog rises over a roof that is in its way', () => {
  const beat = {
    points: [
      { ...HOME, x: 895, y: 897 },
      { ...HOME, x: 925, y: 897 },
    ],
    isLoop: false,
  };
  const { play, watcher } = beside('watchdog', { x: 905, y: 897 }, { beat });
  secondsUntil(play, () => watcher()?.dash, 5);
  const [barn] = play.field.solids.ground.structuresIn({ west: 890, south: 870, east: 910, north: 890 });
  play.threats.pylons.watches[0].dash.quarry = { ...BARN, y: BARN.y - 14, z: 10 };
  standAt(play, { x: 900, y: 840 });
  const isOverIt = () => watcher()?.dash && distance(watcher().dash, BARN) < 4.5;
  expect(secondsUntil(play, isOverIt, 6)).toBeLessThan(6);
  expect(watcher().dash.z - pylons.heightM / 2).toBeGreaterThan(barn.z + 0.8 * barn.height);
});

test.each(['spike', 'maypole'])('a rider passes a %s unseen and untouched', (kind) => {
  const { play, player, watcher } = beside(kind, { x: 850, y: 905 });
  const course = { points: [850, 905, 1000, 905], heights: [10, 10], calls: [{ truck: 0, alongM: 150 }] };
  player.progress.ride = { ...course, truck: 0, startedAt: 0, moves: player.progress.moves.count };
  expect(secondsUntil(play, () => watcher() || catchesOf(play).length > 0, 5)).toBe(Infinity);
  expect(player.walker.x).toBeGreaterThan(935);
});

test('ending a ride again and again does not keep a Spike off', () => {
  const { play, caughtAfter } = beside('spike', { x: 930, y: 910 });
  play.player.clock = 9000;
  for (let rides = 0; rides < 12; rides++) {
    play.happen({ type: 'ride-ended', truck: null });
    caughtAfter(2);
  }
  expect(catchesOf(play)).toHaveLength(1);
});

test('rejoining keeps a meter, and holds it for 3 s only once a minute', () => {
  const { play } = beside('spike', { x: 930, y: 910 });
  play.player.clock = 9000;
  pass(play, 16);
  const first = rejoined(play, play.secrets());
  expect(secondsUntil(first, () => catchesOf(first).length > 0, 3.2)).toBe(Infinity);
  const second = rejoined(first, first.secrets());
  expect(secondsUntil(second, () => catchesOf(second).length > 0, 9)).toBeLessThan(1);
});

test.each(['spike', 'thorn', 'maypole', 'watchdog'])(
  'a wary bot can pace up and down under a %s',
  async (kind) => {
    const paces = async (walk) => {
      const beat = kind === 'watchdog' ? { beat: { points: BEAT, isLoop: true } } : {};
      const { access, heard } = beside(kind, { x: 925, y: 905 }, beat);
      for (let leg = 0; leg < 10; leg++)
        if (!(await walk(new Bot(access), { x: leg % 2 ? 925 : 885, y: 912 }))) break;
      return heard.filter(({ type }) => type === 'caught').length;
    };
    expect([await paces(walkWarily), await paces((bot, goal) => bot.walkTo(goal))]).toEqual([0, 1]);
  },
);
