import { expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { climbTower, repairSource } from '../../bot/power/index.ts';
import { checkPower } from '../../server/check/power.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { newPlay } from '../play.fixture.ts';
import { linesOf } from './network.ts';

const places = [200, 1800].map((x) => ({ kind: 'village', name: `Village ${x}`, x, y: 1000 }));
const world = populateBearing(tileLand(testLand({ widthM: 2048, heightM: 2048, places })));
const [plant] = world.layers.bearing.secret.power.sources;

function atPlant() {
  const game = newPlay(world);
  game.play.power.hint(plant.id);
  game.play.moveTo(plant.tower.foot);
  const share = () => game.play.nearby().power.find(({ id }) => id === plant.id).share;
  return { ...game, share };
}

test('a plant is mended piece by piece, a panel burns out on the way, and its district comes onto the map', async () => {
  const { play, bot, player, heard, access, share } = atPlant();
  const shares = [share()];
  access.onHappening(({ type }) => type === 'piece-repaired' && shares.push(share()));
  const village = places.toSorted((a, b) => distance(a, plant) - distance(b, plant))[0];
  play.unlock('toolkit');
  await repairSource(bot, plant.id);

  const count = (wanted) => heard.filter(({ type }) => type === wanted).length;
  expect([1, 2]).toContain(count('panel-burnt-out'));
  expect(count('piece-repaired')).toBe(plant.brokenCount + count('panel-burnt-out'));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(player.progress).toMatchObject({ sourcesRepaired: [plant.id], repairs: {} });
  expect(player.fog.isRevealed(village.x, village.y + 280)).toBe(true);
  expect(Object.keys(player.progress.hints).length).toBeGreaterThan(2);
  expect(Object.keys(player.progress.sourcesKnown)).toHaveLength(2);
});

test('a repair needs the toolkit, and a broken piece within reach', async () => {
  const { play, bot, access } = atPlant();
  const [piece, whole] = [plant.pieces[0], plant.pieces.at(-1)];
  const repair = (it) =>
    access.act('repairPiece', { source: plant.id, piece: plant.pieces.indexOf(it), gaze: bot.facing(it) });
  expect(await repair(piece)).toBe('out-of-reach');
  await bot.walkTo(piece);
  expect(await repair(piece)).toBe('no-toolkit');
  play.unlock('toolkit');
  expect([await repair(piece), await repair(piece)]).toEqual(['repaired', 'out-of-reach']);
  expect(await access.act('repairPiece', { source: 99, piece: 0, gaze: bot.facing(whole) })).toBe(
    'out-of-reach',
  );
});

test('a tower that was climbed once has an instant way up and down', async () => {
  const { bot, access, player } = atPlant();
  const shortCut = () => access.act('takeShortCut', { source: plant.id });
  expect(await shortCut()).toBe(false);
  await climbTower(bot, plant.id);
  expect(player.walker.z).toBe(plant.tower.foot.z);
  expect(await shortCut()).toBe(true);
  await bot.wait(1);
  expect(player.walker.z).toBeGreaterThan(plant.z + 35);
  await shortCut();
  await bot.walkTo(plant.pieces[0]);
  expect(await shortCut()).toBe(false);
});

test('each mended source joins the nearest earlier one', () => {
  const [a, b, c] = [0, 1000, 100].map((x) => ({ x, y: 0 }));
  expect(linesOf([a, b, c])).toEqual([
    [a, b],
    [a, c],
  ]);
});

test('the check passes, and finds a piece that cannot be reached', () => {
  const { setting } = newPlay(world).play;
  expect(checkPower(setting)).toEqual([]);
  const buried = { ...plant, pieces: [{ ...plant.pieces[0], x: plant.x, y: plant.y }] };
  expect(checkPower({ ...setting, layer: { ...setting.layer, power: { sources: [buried] } } })).toEqual([
    `Piece 0 of power source ${plant.id} cannot be reached on foot.`,
  ]);
});
