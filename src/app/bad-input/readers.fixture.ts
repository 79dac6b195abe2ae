/** Every reader of users' files, with a whole file of each kind that it takes. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { readDesign, writeDesign } from '../../games/gauntlet/rules/design/file.ts';
import { figuresOf } from '../../games/gauntlet/rules/design/figures.ts';
import { loadRulebook } from '../../games/gauntlet/server/content.ts';
import { InputError } from '../../kit/input-error.ts';
import { contentPath } from '../../loader/content-folder.ts';
import { filesOf } from '../../loader/kind-files.ts';
import { readScript } from '../../loader/script-file.ts';
import { readYaml } from '../../loader/yaml-file.ts';
import { tableKind } from '../../loader/table-kind.ts';
import { readTable } from '../../loader/table/table-file.ts';
import { workbook } from '../../loader/table/workbook.fixture.ts';
import { drawn, mapperXml, square } from '../../world/club-map/mapper/mapper.fixture.ts';
import { ocadFile } from '../../world/club-map/ocad/ocad.fixture.ts';
import { lengthInFile } from '../../world/course/place/metres.ts';
import { atScale, DATA, iof3, onGround, onPaper, REAL } from '../../world/course/course.fixture.ts';
import { courseSchema } from '../../world/course/course.ts';
import { placeCourse } from '../../world/course/place/place-course.ts';
import { placeTrack } from '../../world/course/place/place-track.ts';
import { readCourses } from '../../world/course/read/read-courses.ts';
import { readGpx } from '../../world/course/read/read-gpx.ts';
import { writeCourses } from '../../world/course/write/write-courses.ts';
import { writeGpx } from '../../world/course/write/write-gpx.ts';
import { testLand } from '../../world/format/land.fixture.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { readWorld, writeWorld } from '../../world/format/world-file.ts';
import { importClubMap } from '../../world/import/club/club.ts';
import { asciiGrid, geoTiff, hgtTile } from '../../world/import/elevation/dem.fixture.ts';
import { rectangle } from '../../world/import/osm/osm.fixture.ts';
import { BOX, demOf, saved, sketched } from '../../world/import/place.fixture.ts';
import { importPlace } from '../../world/import/place.ts';
import { replayFile } from '../replay-file.ts';
import { motion, readMotion } from './motion.fixture.ts';
import { swollen } from './swollen.fixture.ts';

export interface Sample {
  name: string;
  bytes: Uint8Array | string;
  /** Wraps the bytes once they are damaged, so that the damage gets past a checksum. */
  pack?(bytes: Buffer): Uint8Array;
  /** It must return, or throw an `InputError`. */
  read(path: string): unknown;
}

const finite = ({ land }) => {
  if (!land.heights.values.every(Number.isFinite)) throw new Error('A height is not a number.');
};
const elevation = async (path) => finite(await importPlace({ demFiles: [path] }));
const clubMap = async (path) => finite(await importClubMap(path));

function courses(path) {
  const file = readCourses(readFileSync(path), path);
  const [first] = file.courses;
  if (Number.isNaN(lengthInFile(file, first))) throw new Error('A length is not a number.');
  const pins = [{ code: first.stops[0]?.code, x: 1000, y: 1000 }];
  const { course } = placeCourse(file, first, REAL, { pins });
  writeCourses({ name: 'Cup', createdAt: 0 }, [courseSchema.parse(course)], REAL);
}

function terrain(): Sample[] {
  const hill = (column, row) => 50 + column + row / 2;
  const place = {
    tags: { 33550: [0.0005, 0.0005, 0], 33922: [0, 0, 0, 9.999, 50.01, 0] },
    keys: { 1024: 2, 2048: 4326 },
  };
  const grid = asciiGrid(
    { ncols: 6, nrows: 5, xllcorner: 500_000, yllcorner: 5_600_000, cellsize: 50, NODATA_value: -9999 },
    hill,
  );
  const prj =
    'PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000],PARAMETER["False_Northing",0],PARAMETER["Central_Meridian",9],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0],UNIT["Meter",1]]';
  const withGrid = (bytes) => zipSync({ 'hill.asc': Buffer.from(grid), 'hill.prj': bytes });
  const town = sketched((sketch) => {
    sketch.way([10, 10, 90, 10, 90, 90], { highway: 'residential', name: 'High Street', width: '6' });
    sketch.way(rectangle(100, 100, 120, 115), { building: 'yes', height: '12', 'building:levels': '3' });
    sketch.multipolygon([[sketch.way(rectangle(200, 200, 300, 300)), 'outer']], { natural: 'water' });
    sketch.node(50, 50, { natural: 'peak', ele: '104' });
  });
  const dem = demOf(() => 9);
  const osm = async (osmFile) => finite(await importPlace({ demFiles: [dem], osmFile, bbox: BOX }));
  const tile = async (path) => finite(await importPlace({ demFiles: [path], bbox: BOX }));
  return [
    {
      name: 'strips.tif',
      bytes: geoTiff({ side: 16, height: hill, type: 'Int16', ...place }),
      read: elevation,
    },
    {
      name: 'tiles.tif',
      bytes: geoTiff({ side: 16, height: hill, packed: true, ...place }),
      read: elevation,
    },
    { name: 'lzw.tif', bytes: geoTiff({ side: 32, height: hill, packed: 'lzw', ...place }), read: elevation },
    { name: 'hill.asc', bytes: grid, read: elevation },
    { name: 'N50E010.hgt', bytes: hgtTile(1201, () => 40), read: tile },
    { name: 'prj.zip', bytes: prj, pack: withGrid, read: elevation },
    { name: 'hill.zip', bytes: withGrid(Buffer.from(prj)), read: elevation },
    { name: 'town.osm', bytes: town.xml(), read: osm },
    { name: 'town.osm.gz', bytes: gzipSync(town.xml()), read: osm },
    { name: 'town.osm.pbf', bytes: town.pbf(), read: osm },
  ];
}

function orienteering(): Sample[] {
  const outline = [
    [0, 0],
    [30, 0],
    [30, 30],
  ];
  const objects = [
    { code: 308, type: 3, points: outline },
    { code: 505, type: 2, points: outline },
  ];
  const at = (i) => onGround(9 + i / 1000, 51) + onPaper(7 * i, 0);
  const point = (tag, code, x) => `<${tag}><${tag}Code>${code}</${tag}Code>${onPaper(x, 0)}</${tag}>\n`;
  const control = (id, kind) =>
    `<control id="${id}" kind="${kind}"><code>3${id}</code><location x="${id}0" y="0"/></control>\n`;
  const link = (id, next) =>
    `<course-control id="${id}" control="${id}">${next ? `<next course-control="${next}"/>` : ''}</course-control>\n`;
  const track = {
    name: 'Run',
    startedAt: 1e12,
    points: [900, 900, 950, 900, 990, 950],
    seconds: [0, 20, 45],
  };
  return [
    {
      name: 'club.omap',
      bytes: mapperXml(
        ['Fence', 'Path', 'Road', 'Marsh', 'Orchard'].map((name, i) => drawn(name, square(i, i, 25))),
      ),
      read: clubMap,
    },
    { name: 'club.ocd', bytes: ocadFile(12, objects), read: clubMap },
    { name: 'old.ocd', bytes: ocadFile(8, objects), read: clubMap },
    {
      name: 'iof3.xml',
      bytes: iof3({ S1: at(0), 31: at(1), 32: at(2), F1: at(3) }, atScale(10_000)),
      read: courses,
    },
    {
      name: 'iof2.xml',
      bytes: `<CourseData>${atScale(10_000)}${point('StartPoint', 'S1', 0)}${point('Control', 31, 9)}${point('FinishPoint', 'F1', 20)}
<Course><CourseName>Red</CourseName><CourseVariation><CourseLength>200</CourseLength><StartPointCode>S1</StartPointCode>
<CourseControl><Sequence>1</Sequence><ControlCode>31</ControlCode></CourseControl><FinishPointCode>F1</FinishPointCode></CourseVariation></Course></CourseData>`,
      read: courses,
    },
    {
      name: 'event.ppen',
      bytes: `<course-scribe-event><event><map scale="10000"/></event>${control(1, 'start')}${control(2, 'normal')}${control(3, 'finish')}
<course id="1" kind="normal"><name>Red</name><first course-control="1"/></course>${link(1, 2)}${link(2, 3)}${link(3)}</course-scribe-event>`,
      read: courses,
    },
    {
      name: 'run.gpx',
      bytes: writeGpx(track, REAL),
      read: (path) => placeTrack(readGpx(readFileSync(path), path), REAL),
    },
  ];
}

async function ourOwn(): Promise<Sample[]> {
  const world = saved('whole.world', '');
  await writeWorld(world, tileLand(testLand({ widthM: 512, heightM: 512 })));
  const { parts, designs } = loadRulebook().armoury;
  const { towerSim } = await import('../../games/tower/bot/sim.ts');
  const { IDLE } = await import('../../games/tower/rules/commands.ts');
  const open = towerSim.open('episode');
  const [game, command] = [open.start(1), { ...IDLE, forward: 1 }];
  for (let i = 0; i < 20; i++) game.apply(command);
  const { contentHash } = open;
  const run = {
    game: 'tower',
    scenario: 'episode',
    seed: 1,
    contentHash,
    stateHash: game.result().stateHash,
  };
  const recording = JSON.stringify({ trigpointRecording: 1, ...run, inputs: [[20, command]] });
  const [front, body] = [readFileSync(world).subarray(0, 20), readFileSync(world).subarray(56)];
  const sealed = (bytes) =>
    Buffer.concat([
      front,
      Buffer.from(Uint32Array.of(bytes.length).buffer),
      createHash('sha256').update(bytes).digest(),
      bytes,
    ]);
  return [
    { name: 'inside.world', bytes: body, pack: sealed, read: readWorld },
    { name: 'land.world', bytes: readFileSync(world), read: readWorld },
    { name: 'packed.recording', bytes: gzipSync(recording), read: replayFile },
    { name: 'inside.recording', bytes: recording, pack: gzipSync, read: replayFile },
    {
      name: 'scout.json',
      bytes: writeDesign({ name: 'Scout', parts: designs.scout.parts }),
      read(path) {
        const { design, fault } = readDesign(parts, readFileSync(path, 'utf8'));
        if (fault) throw new InputError(fault.key);
        figuresOf(parts, design);
      },
    },
  ];
}

const UNITS = tableKind({
  name: 'units',
  about: '',
  file: 'units',
  row: z.strictObject({ id: z.string(), health: z.int() }),
});

/** The formats of content, each read by itself. */
function formats(): Sample[] {
  const [script] = readdirSync(contentPath('tower/scripts'));
  return [
    { name: 'units.csv', bytes: 'id,health\npike,120\nbow,80\n', read: (path) => readTable(path, UNITS) },
    { name: 'run.yaml', bytes: readFileSync(contentPath('gauntlet/tuning/run.yaml')), read: readYaml },
    { name: 'script.js', bytes: readFileSync(contentPath(`tower/scripts/${script}`)), read: readScript },
  ];
}

/** A workbook, damaged as a zip and within its sheet. */
function workbooks(): Sample[] {
  const whole = workbook([
    ['id', 'health'],
    ['pike', 120],
    ['bow', 80],
  ]);
  const [files, sheet] = [unzipSync(whole), 'xl/worksheets/sheet1.xml'];
  const read = (path) => readTable(path, UNITS);
  return [
    { name: 'units.xlsx', bytes: whole, read },
    { name: 'sheet.xlsx', bytes: files[sheet], pack: (bytes) => zipSync({ ...files, [sheet]: bytes }), read },
  ];
}

/** The first file of each kind of content that a game lists, and of its messages. */
async function content(): Promise<Sample[]> {
  const { GAME_CONTENTS } = await import('../game-contents.ts');
  const { checkContent } = await import('../../loader/check/check-content.ts');
  return GAME_CONTENTS.flatMap((game) => {
    const folder = contentPath(game.id);
    const read = (path) => {
      const [fault] = checkContent([path], [game], { readsCode: false }).faults;
      if (fault) throw new InputError(fault.cause);
    };
    const messages = join(folder, 'messages', readdirSync(join(folder, 'messages'))[0]);
    const files = [...game.kinds.flatMap((kind) => filesOf(kind, folder)[0] ?? []), messages];
    return files.map((file): Sample => ({
      name: join(game.id, file.slice(folder.length)),
      bytes: readFileSync(file),
      read,
    }));
  });
}

/** Real files, where there are some. */
function real(): Sample[] {
  const readers = {
    dem: elevation,
    'courses/iof2': courses,
    'courses/iof3': courses,
    'courses/ppen': courses,
    maps: clubMap,
    mocap: readMotion,
    'mocap/kinect': readMotion,
  };
  return Object.entries(readers).flatMap(([folder, read]) =>
    (existsSync(join(DATA, folder)) ? readdirSync(join(DATA, folder)) : [])
      .filter((name) => /\.(tif|asc|xml|ppen|omap|ocd|bvh|csv)$/.test(name))
      .map((name) => ({ name: join('real', name), bytes: readFileSync(join(DATA, folder, name)), read }))
      .filter(({ bytes }) => bytes.length < 300e3),
  );
}

export const FAMILIES: Record<string, () => Sample[] | Promise<Sample[]>> = {
  terrain,
  orienteering,
  motion,
  ourOwn,
  formats,
  content,
  workbooks,
  swollen,
  real,
};
