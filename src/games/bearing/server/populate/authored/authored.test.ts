import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { checkContent } from '../../../../../loader/check/check-content.ts';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { georeference } from '../../../../../world/format/georeference.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { usualStructure } from '../../../../../world/ground/structures/footprint.ts';
import { withId } from '../../../rules/ids.ts';
import { newPlay } from '../../../rules/play.fixture.ts';
import { Play } from '../../../rules/play.ts';
import { overviewOf } from '../../../rules/transport/overview.ts';
import { checkGuides } from '../../check/guides.ts';
import { checkStory } from '../../check/story.ts';
import { checkThreats } from '../../check/threats.ts';
import { checkTransport } from '../../check/transport.ts';
import { BEARING_CONTENT } from '../../../kinds.ts';
import { authored, islandToEdit, layerFiles, layerOf, point } from './authored.fixture.ts';
import { clearOf, crossesItself, overlap } from './areas.ts';

const SLOW = 120_000;
const square = (west, south, side) => [
  west,
  south,
  west + side,
  south,
  west + side,
  south + side,
  west,
  south + side,
];
const PROJECTION = '+proj=tmerc +lat_0=50 +lon_0=11 +datum=WGS84 +units=m';

function faultsIn(world, ...layers) {
  try {
    authored(world, ...layers);
  } catch ({ faults }) {
    return faults.map(({ file, line, cause }) => `${file.at(-6)}:${line} ${cause}`);
  }
  return [];
}

test(
  'layers change what they name, keep the rest, and a save plays on',
  () => {
    const { world, plain, freeSpot } = islandToEdit(1, 2);
    const [moved, added, seat] = [freeSpot(), freeSpot(), freeSpot()];
    const [gone, goneTruck] = [plain.guides.at(-1), plain.transport.trucks.at(-1)];
    const goneJob = plain.jobs.find(({ guide }) => guide === gone.id);
    const { world: edited, notes } = authored(
      world,
      { guides: { 3: { at: seat, facing: 90 }, 1000: { at: added }, [gone.id]: { remove: true } } },
      {
        guides: { 3: { at: moved } },
        jobs: { 1: { handset: 'lattice', isTimed: true } },
        trucks: { [goneTruck.id]: { remove: true }, 1500: { at: point(goneTruck), name: 'The Halt' } },
        benches: { 0: { remove: true }, 1000: { at: seat } },
        views: { 0: { heightM: 300 }, 1: { remove: true } },
      },
    );
    const layer = layerOf(edited);
    expect(edited.header.hash).toBe(world.header.hash);
    expect(layer.guides[3]).toMatchObject({
      ...moved,
      heading: Math.PI / 2,
      character: plain.guides[3].character,
    });
    expect(layer.guides.map(({ id }) => id)).toEqual([
      ...plain.guides.slice(0, -1).map(({ id }) => id),
      1000,
    ]);
    for (const { neighbours: _, ...guide } of plain.guides.filter(({ id }) => id !== 3 && id !== gone.id))
      expect(withId(layer.guides, guide.id)).toMatchObject(guide);
    const untouched = plain.jobs.filter(
      ({ id, guide }) =>
        id !== 1 && guide !== 3 && guide !== gone.id && !notes.some((it) => it.startsWith(`Job ${id} `)),
    );
    expect(untouched.length).toBeGreaterThan(plain.jobs.length / 4);
    for (const job of untouched) expect(withId(layer.jobs, job.id)).toEqual(job);
    expect(layer.jobs[1]).toMatchObject({ handset: 'lattice', isTimed: true, area: plain.jobs[1].area });
    expect(layer.jobs.filter(({ guide }) => guide === 1000).slice(0, 2)).toMatchObject([
      { id: 10001 },
      { id: 10002 },
    ]);
    expect(
      layer.jobs.filter((job) =>
        layer.jobs.some((it) => it.id > 10_000 && it !== job && overlap(it.area, job.area)),
      ),
    ).toEqual([]);
    expect(layer.views.benches).toMatchObject([...plain.views.benches.slice(1), { id: 1000, ...seat }]);
    expect(layer.views.scenic.slice(1)).toEqual(plain.views.scenic.slice(2));
    const { setting } = newPlay(edited).play;
    expect(
      [checkGuides, checkTransport, checkStory, checkThreats].flatMap((check) => check(setting)),
    ).toEqual([]);

    const { play: old, player } = newPlay(world);
    for (const id of [0, 2, gone.id]) old.guides.meet(plain.guides[id]);
    old.guides.hint(3);
    old.jobs.take(goneJob);
    player.progress.trucksRepaired = [0, 1, goneTruck.id];
    const play = new Play(setting, player, old.secrets());
    const { attempt, guidePosts, hints, truckHints, trucksRepaired } = player.progress;
    expect(attempt).toBeNull();
    expect(Object.keys(guidePosts)).toEqual(['0', '2']);
    expect(distance(hints[3], moved)).toBeLessThan(hints[3].radiusM);
    expect(Object.keys(truckHints)).toContain('1500');
    play.jobs.take(withId(layer.jobs, 10001));
    expect(play.jobs.markers.length).toBeGreaterThan(3);
    trucksRepaired.push(1500);
    expect(overviewOf(play).trucks.map(({ id }) => id)).toEqual([0, 1, 1500]);
    play.moveTo(layer.transport.trucks[0].door);
    expect(play.transport.rideTo(1500).seconds).toBeGreaterThan(0);
  },
  SLOW,
);

const land = testLand({
  height: (x) => (x < 100 ? -5 : 10),
  structures: [usualStructure('warehouse', { id: 0, x: 800, y: 800, z: 10, angle: 0 })],
});
const shore = tileLand({ ...land, seaLevel: 0, projection: PROJECTION });
const head = `land: "${shore.header.hash}"\n`;

test(
  'each place that cannot be used is refused on its line',
  () => {
    const text = `${head}guides:
  1000: { at: { x: 50, y: 500 } }
  1001:
    facing: 10
    at: { x: 800, y: 800 }
  1002: { at: { lat: 11, lon: 50 } }
  1003: { facing: 5 }
  77: { facing: 5 }
  1: { remove: true }
trucks:
  1000: { at: { x: 500, y: 500 } }
`;
    expect(faultsIn(shore, text)).toEqual([
      '0:3 Guide 1000: This place is in the sea.',
      expect.stringMatching(/^0:6 Guide 1001: This place is inside a structure. There is room at/),
      expect.stringMatching(/^0:7 Guide 1002: This place is off the land/),
      '0:8 Guide 1003: It needs "at", to say where it is.',
      expect.stringMatching(/^0:9 Guide 77: There is no such id/),
      '0:10 Guide 1: The tutorial cannot do without it.',
      '0:12 Truck 1000: This land has too little road for trucks.',
    ]);
  },
  SLOW,
);

test(
  'the camp, an area and fixed markers go where they are put, in degrees too',
  () => {
    const [lon, lat] = georeference(PROJECTION).toDegrees(300, 250);
    const corners = [
      [700, 100],
      [950, 100],
      [950, 300],
      [700, 300],
      [700, 100],
    ].map(([x, y]) => ({ x, y }));
    const markers = [
      { x: 850, y: 600 },
      { x: 900, y: 650 },
      { x: 940, y: 590 },
    ];
    const layer = layerOf(
      authored(shore, {
        camp: { at: { lat, lon }, facing: 0 },
        jobs: { 1000: { guide: 2, area: corners }, 1001: { guide: 2, markers } },
      }).world,
    );
    expect(distance(layer.camp, { x: 300, y: 245 })).toBeLessThan(0.1);
    expect(distance(layer.guides[0], layer.camp)).toBeLessThan(10);
    expect(Math.max(...layer.jobs[0].places.map((it) => distance(it, layer.camp)))).toBeLessThan(420);
    expect(withId(layer.jobs, 1000).area).toEqual([700, 100, 950, 100, 950, 300, 700, 300]);
    expect(withId(layer.jobs, 1001)).toMatchObject({ markerCount: 3, places: markers });
  },
  SLOW,
);

test('a layer for another land, or that revives an id, is refused before any populating', () => {
  expect(
    faultsIn(
      shore,
      'land: 0123456789abcdef',
      `${head}benches: { 1: { remove: true } }`,
      `${head}benches:\n  1: {}`,
    ),
  ).toEqual([
    expect.stringMatching(/^0:1 This layer is for the land 0123456789abcdef/),
    expect.stringMatching(/^2:3 Bench 1 was removed at .*layer-1.yaml:2/),
  ]);
});

test('check takes each layer by itself, and names the lines of its faults', () => {
  const files = layerFiles(
    shore,
    `${head}camp: { facing: 3 }`,
    `${head}guides:\n  3:\n    at: { x: 5 }\n    chiar: {}`,
  );
  expect(
    checkContent(files, [BEARING_CONTENT]).faults.filter(({ file }) => files.includes(file)),
  ).toMatchObject([
    { file: files[1], line: 4, cause: expect.stringContaining('needs x and y') },
    { file: files[1], line: 5, cause: expect.stringContaining('Did you mean "chair"') },
  ]);
});

test('an area gives way to one inside it without a hole, and a bow tie is noticed', () => {
  const rest = clearOf(square(0, 0, 300), [square(100, 100, 50)]);
  expect(overlap(rest, square(100, 100, 50))).toBe(false);
  expect(overlap(rest, square(10, 10, 5)) && overlap(rest, square(280, 280, 5))).toBe(true);
  expect([square(0, 0, 9), [0, 0, 9, 9, 9, 0, 0, 9]].map(crossesItself)).toEqual([false, true]);
});
