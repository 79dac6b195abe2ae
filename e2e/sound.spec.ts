import { expect, test, type Page } from '@playwright/test';
import { build, preview, type PreviewServer } from 'vite';
import { shown } from '../src/games/dogfight/client/shown.fixture.ts';
import { EPISODE } from '../src/games/tower/rules/schema/episode.ts';
import { loadTower } from '../src/games/tower/server/content.ts';
import { SAMPLE_RATE } from '../src/stage/audio/sound.ts';
import { testTiles } from '../src/world/format/land.fixture.ts';
import type { SoundRig } from './sound/page.ts';

const source = testTiles({ widthM: 500, heightM: 500, height: (x) => Math.min(10, (x - 200) / 5) });
/** The sea is west of x = 200. */
const COAST = { header: source.header, tiles: [source.tile(0, 0, 0)!] };
const PLAYED_AT = 0.5;

let server: PreviewServer;
let page: Page;
test.beforeAll(async ({ browser }, { outputDir }) => {
  const config = {
    configFile: false,
    logLevel: 'error',
    root: `${import.meta.dirname}/sound`,
    build: { outDir: outputDir },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  server = await preview(config);
  page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]);
});
test.afterAll(async () => {
  await page.close();
  await server.close();
});

const play = (...args: Parameters<SoundRig['play']>) => page.evaluate((it) => soundRig.play(...it), args);
const walk = (...args: Parameters<SoundRig['walk']>) => page.evaluate((it) => soundRig.walk(...it), args);
const after = (seconds: number, samples: Float32Array) => samples.subarray(seconds * SAMPLE_RATE);
const peak = (samples: Float32Array) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
const rms = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);
const decibels = (a: Float32Array, b: Float32Array) => 20 * Math.log10(rms(a) / rms(b));
/** The change from sample to sample, which is mostly treble and clicks. */
const slopes = (samples: Float32Array) => samples.subarray(1).map((it, i) => it - samples[i]);

test('a sound comes from its side, and is duller from behind', async () => {
  const balance = async (where: object) => {
    const [left, right] = await play(1, ['horn'], where);
    return decibels(right, left);
  };
  expect(await balance({ x: 20 })).toBeGreaterThan(12);
  expect(await balance({ x: -20 })).toBeLessThan(-12);
  expect(await balance({ y: 20 })).toBeCloseTo(0);
  expect(await balance({ y: 20, heading: Math.PI / 2 })).toBeLessThan(-12);
  const [[ahead], [behind]] = [await play(2, ['cicadas'], { y: 9 }), await play(2, ['cicadas'], { y: -9 })];
  expect(decibels(behind, ahead)).toBeLessThan(-6);
});

test('a sound has its level nearby, weakens with distance, and ends at its range', async () => {
  const peaks = [];
  for (const y of [10, 100, 400, 700, 751]) peaks.push(peak((await play(3, ['horn'], { y }))[0]));
  expect(peaks[0]).toBeCloseTo(0.1, 2);
  for (let i = 1; i < peaks.length; i++) expect(peaks[i]).toBeLessThan(0.7 * peaks[i - 1]);
  expect(peaks[3]).toBeGreaterThan(0.001);
  expect(peaks[4]).toBe(0);
});

test('a far sound arrives at the speed of sound', async () => {
  for (const y of [34, 340, 680]) {
    const [left] = await play(3, ['horn'], { y });
    const late = left.findIndex((it) => Math.abs(it) > 1e-4) / SAMPLE_RATE - PLAYED_AT;
    expect(Math.abs(late - y / 340.29)).toBeLessThan(0.015);
  }
});

test('a loop is heard in its band, and has no seam', async () => {
  const [left] = await play(5, ['rumble'], { y: 70 });
  expect(peak(slopes(left))).toBeLessThan((1.1 * peak(left) * 2 * Math.PI * 200.25) / SAMPLE_RATE);
  for (let time = 1; time < 4.9; time += 0.05)
    expect(rms(after(time, left).subarray(0, SAMPLE_RATE / 20))).toBeGreaterThan(0.05);
  expect(decibels((await play(5, ['rumble'], { y: 107.5 }))[0], left)).toBeCloseTo(-6, 0);
  for (const y of [29, 121]) expect(peak((await play(1, ['rumble'], { y }))[0])).toBe(0);
});

test('the volume turns all down, and nothing clips however much plays', async () => {
  const din = Array<'score' | 'landing'>(30).fill('score').concat(Array(30).fill('landing'));
  const [full] = await play(2, din, {});
  expect(peak(full)).toBeGreaterThan(0.4);
  expect(peak(full)).toBeLessThan(1);
  expect(decibels((await play(2, din, { volume: 0.5 }))[0], full)).toBeCloseTo(-12, 0);
  expect(peak((await play(2, din, { volume: 0 }))[0])).toBe(0);
});

test("Bearing's coast is quiet, has surf on the sea's side, and is muffled under water", async () => {
  const [left, right] = (await walk(8, COAST, [215, 250])).map((it) => after(2, it));
  expect(decibels(left, right)).toBeGreaterThan(6);
  expect(rms(left)).toBeGreaterThan(0.01);
  expect(peak(left)).toBeLessThan(0.5);
  const diving = { forward: 1, heading: -Math.PI / 2, pitch: -1 };
  const under = after(4, (await walk(6, COAST, [190, 250], diving))[0]);
  expect(decibels(slopes(under), under)).toBeLessThan(decibels(slopes(left), left) - 10);
});

test('the speakers start at a gesture, rest in a hidden tab, and close with the game', async () => {
  const live = await page.evaluateHandle((land) => soundRig.goLive(land, [215, 250]), COAST);
  const states = () => live.evaluate((it) => it.states());
  expect(await states()).toEqual([]);
  await page.keyboard.press('w');
  await expect.poll(() => live.evaluate((it) => it.peak())).toBeGreaterThan(0.005);
  await live.evaluate((it) => it.hide(true));
  await expect.poll(states).toEqual(['suspended']);
  await live.evaluate((it) => it.hide(false));
  await expect.poll(states).toEqual(['running']);
  await live.evaluate((it) => it.end());
  await page.keyboard.press('w');
  await expect.poll(states).toEqual(['closed']);
});

test("a pylon's rumble and wind keep to their ranges, and its Guard's radio comes from its side", async () => {
  const level = async (name: 'pylon-wind' | 'radio' | `rumble-${'near' | 'middle' | 'far'}`, y: number) =>
    rms(after(1, (await play(1.5, [name], { y }))[0]));
  const bands = { near: [0, 1, 45, 70], middle: [30, 55, 95, 120], far: [80, 105, 165, 250] };
  for (const layer of ['near', 'middle', 'far'] as const) {
    const [from, fullFrom, fullTo, to] = bands[layer];
    const full = await level(`rumble-${layer}`, fullFrom);
    expect(full).toBeGreaterThan(0.02);
    const shares = [from, (from + fullFrom) / 2, fullTo, (fullTo + to) / 2, to];
    for (const [i, y] of shares.entries())
      expect((await level(`rumble-${layer}`, y)) / full).toBeCloseTo([0, 0.5, 1, 0.5, 0][i], 1);
  }
  expect(await level('pylon-wind', 450)).toBeGreaterThan(0.001);
  expect([await level('pylon-wind', 500), await level('radio', 130)]).toEqual([0, 0]);
  for (const name of ['radio', 'rumble-near', 'guard-sighted'] as const) {
    const [left, right] = await play(2.5, [name], { x: -30 });
    expect(decibels(left, right)).toBeGreaterThan(12);
  }
});

test("a pylon's loops neither click nor swell where they join", async () => {
  const joinAt = PLAYED_AT + 5;
  for (const [name, y] of [
    ['rumble-near', 20],
    ['rumble-middle', 70],
    ['rumble-far', 130],
    ['marker-wind', 3],
  ] as const) {
    const [left] = await play(7, [name], { y });
    const part = (from: number, seconds: number) => after(from, left).subarray(0, seconds * SAMPLE_RATE);
    const [join, rest] = [part(joinAt - 0.1, 0.7), part(1, 4)];
    expect(peak(slopes(join))).toBeLessThan(1.3 * peak(slopes(rest)));
    expect(Math.abs(decibels(join, rest))).toBeLessThan(name === 'marker-wind' ? 4 : 1.5);
  }
});

test.describe('in Dogfight', () => {
  const fly = (...args: Parameters<SoundRig['fly']>) => page.evaluate((it) => soundRig.fly(...it), args);
  const during = (from: number, to: number, samples: Float32Array) =>
    samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
  /** The lag, among those of an engine's firings, at which a sound is most like itself. */
  const beatHz = (samples: Float32Array) => {
    const lags = Array.from({ length: 300 }, (_, i) => 290 + i);
    const likeness = lags.map((lag) =>
      samples.subarray(lag).reduce((sum, it, i) => sum + it * samples[i], 0),
    );
    return SAMPLE_RATE / lags[likeness.indexOf(Math.max(...likeness))];
  };

  test('an engine crosses from left to right, and its pitch drops by as much as its speed says', async () => {
    const [left, right] = await fly(5, [shown(2, 'enemy', -200, 15, Math.PI / 2)]);
    expect(decibels(during(1, 2, left), during(1, 2, right))).toBeGreaterThan(10);
    expect(decibels(during(3, 4, right), during(3, 4, left))).toBeGreaterThan(10);
    expect(beatHz(during(1, 1.5, left)) / beatHz(during(3.8, 4.3, right))).toBeCloseTo(
      (340 + 80) / (340 - 80),
      1,
    );
  });

  test('a crash is heard late by its distance, from its side', async () => {
    const [left, right] = await fly(
      3,
      [],
      [{ kind: 'crashed', id: 9, at: { x: 510, y: 0, z: 1000 }, surface: 'land' }],
    );
    expect(right.findIndex((it) => Math.abs(it) > 0.03) / SAMPLE_RATE).toBeCloseTo(PLAYED_AT + 1.5, 1);
    expect(decibels(after(2, right), after(2, left))).toBeGreaterThan(10);
  });

  test('the stall warning is heard over the engine, and a whole battle does not clip', async () => {
    const own = () => {
      const aircraft = shown(1, 'ally', 0, 12);
      aircraft.flight.velocity.scale(0);
      return aircraft;
    };
    const treble = async (warning?: 'stall') => slopes(after(1, (await fly(2, [own()], [], warning))[0]));
    expect(decibels(await treble('stall'), await treble())).toBeGreaterThan(3);
    const battle = Array.from({ length: 63 }, (_, i) => shown(2 + i, 'enemy', 3 * i - 90, 20, i));
    const crashes = battle.map(
      ({ id, flight }) => ({ kind: 'crashed', id, at: flight.position.toPoint(), surface: 'air' }) as const,
    );
    for (const channel of await fly(2, [own(), ...battle], crashes))
      expect(peak(channel)).toBeLessThanOrEqual(1);
  });
});

test("Gauntlet's guns come from their side, far blasts come late, and a battle does not clip", async () => {
  const fight = (...args: Parameters<SoundRig['fight']>) =>
    page.evaluate((it) => soundRig.fight(...it), args);
  const [left, right] = await fight(1, ['mediumGun'], { x: 40 });
  expect(decibels(right, left)).toBeGreaterThan(12);
  const [far] = await fight(2, ['explosion'], { y: 340 });
  expect(far.findIndex((it) => Math.abs(it) > 1e-4) / SAMPLE_RATE - PLAYED_AT).toBeCloseTo(1, 1);
  const [running] = await fight(2, ['engine', 'canyon'], {});
  expect(peak((await fight(2, ['cannon'], {}))[0])).toBeGreaterThan(2 * peak(running));
  const [din] = await fight(2, Array(8).fill(['cannon', 'explosion', 'lightGun', 'engine']).flat(), {});
  expect(peak(din)).toBeLessThan(1);
});

test.describe('Tower', () => {
  const room = (id: string, x: number) => ({
    id,
    x,
    y: 10,
    z: 10,
    width: 6,
    depth: 8,
    kind: 'corridor',
    look: 'corridor',
  });
  /** The player faces north. The only way to the next room, which is to their east, is a door ahead of them. */
  const contentWith = (starts: 'open' | 'shut', x = 15) => ({
    ...loadTower(),
    plan: EPISODE.parse({
      sectors: [room('here', 10), room('there', 16)],
      portals: [{ id: 'way', x: 16, y: 17, z: 10 }],
      doorTypes: [{ id: 'plain', prop: 'door-flat', poses: [{}, { angle: 90 }], seconds: 1 }],
      doors: [{ id: 'door', type: 'plain', x: 16, y: 17, z: 10, heading: 90, starts }],
      marks: [{ id: 'start', x, y: 12, z: 10 }],
    }),
  });
  const NEXT_DOOR = { x: 19, y: 12, z: 11.65, sector: 'there' };
  const haunt = (haunting: Parameters<SoundRig['haunt']>[1]) =>
    page.evaluate((it) => soundRig.haunt(2, it), haunting);
  const through = (starts: 'open' | 'shut', sound: 'thud' | 'keys', at = NEXT_DOOR) =>
    haunt({ content: contentWith(starts), sounds: [{ sound, at, db: 70 }] });

  test('a sound in the next room comes from the doorway, and not through the wall', async () => {
    const [left, right] = await through('open', 'thud');
    expect(decibels(right, left)).toBeGreaterThan(0);
    expect(decibels(right, left)).toBeLessThan(3);
    const [nearLeft, nearRight] = await through('open', 'thud', { ...NEXT_DOOR, x: 11, sector: 'here' });
    expect(decibels(nearLeft, nearRight)).toBeGreaterThan(12);
  });

  test('shutting a door takes 9 dB more than leaving it open, and takes the treble', async () => {
    const lossOf = async (sound: 'thud' | 'keys') =>
      decibels((await through('open', sound))[0], (await through('shut', sound))[0]);
    expect(await lossOf('thud')).toBeCloseTo(9, 0);
    expect(await lossOf('keys')).toBeGreaterThan(12);
  });

  test('a pounding heart is heard, and dulls all else, and a din does not clip', async () => {
    const at = { x: 15, y: 14, z: 11.65, sector: 'here' };
    const content = contentWith('open');
    const [calm, panic] = [
      { pulse: 65, panic: 0 },
      { pulse: 170, panic: 1 },
    ];
    const heard = async (heart: typeof calm, ...names: ('keys' | 'shot' | 'scream' | 'kick')[]) =>
      (
        await haunt({
          content,
          heart,
          sounds: names.map((sound) => ({ sound, at, db: sound === 'keys' ? 70 : 120 })),
        })
      )[0];
    expect(decibels(await heard(panic), await heard(calm))).toBeGreaterThan(15);
    const treble = async (heart: typeof calm) => slopes(slopes(await heard(heart, 'keys')));
    expect(decibels(await treble(panic), await treble(calm))).toBeLessThan(-4);
    expect(peak(await heard(calm, 'shot', 'scream', 'kick'))).toBeLessThanOrEqual(1);
  });
});
