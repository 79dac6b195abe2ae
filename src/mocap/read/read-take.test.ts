import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { film, framesOf, KINECT_NAMES, kinectCsv } from '../actor.fixture.ts';
import { bvhOf, person } from '../bvh.fixture.ts';
import { readTake } from './read-take.ts';

const read = (text: string) => readTake(new TextEncoder().encode(text), 'take');
const take = film({ seconds: 0.4, noiseM: 0.01, isUneven: true });
const frames = framesOf(take).map((points, i) => ({ time: take.times[i], points }));
const header = [
  'time (ms)',
  ...KINECT_NAMES.flatMap((name) => ['X', 'Y', 'Z'].map((axis) => `${name}_${axis}`)),
].join();
const rows = frames.map(({ time, points }) => [1000 * time, ...points.flat()].join());
const csv = [header, ...rows].join('\n');
const named = (points, shape) =>
  Object.fromEntries(points.map((point, i) => [KINECT_NAMES[i], shape(point)]));
const xyz = ([x, y, z]) => ({ x, y, z });
const json = (value) => JSON.stringify(value, undefined, 1);
const withLine = (text: string, line: number, change: (text: string) => string) =>
  text
    .split('\n')
    .map((each, i) => (i === line - 1 ? change(each) : each))
    .join('\n');

test.each(
  Object.entries({
    'no header, ticks and states': kinectCsv(take),
    'no header and no states': rows.join('\n'),
    'a header': csv,
    'ticks with their digits grouped': kinectCsv(take).replace(
      /^\d+/gm,
      (ticks) => `"${Number(ticks).toLocaleString('en')}"`,
    ),
    'a body that was not seen, first': json(
      frames.map(({ time, points }) => ({
        time,
        bodies: [{ joints: points.map(() => [0, 0, 0]) }, { joints: points }],
      })),
    ),
    "a spreadsheet's": `\ufeffTake 1\r\n\r\n${csv.replaceAll(',', ';').replaceAll('.', ',').replaceAll('\n', '\r\n\r\n')}`,
    'tabs and capitals': csv.replaceAll(',', '\t').toUpperCase(),
    spaces: rows.join('\n').replaceAll(',', '  '),
    'rows out of order': [header, ...rows.toReversed()].join('\n'),
    'a header on two rows': [`,${KINECT_NAMES.join(',,,')},,`, `Time${',X,Y,Z'.repeat(21)}`, ...rows].join(
      '\n',
    ),
    'a row for each point': [
      'frame,timestamp,joint,x,y,z,state',
      ...frames.flatMap(({ time, points }, frame) =>
        points.map((point, i) => [frame, time, KINECT_NAMES[i], ...point, 'Tracked'].join()),
      ),
    ].join('\n'),
    "the recorder's": json({ format: 1, names: KINECT_NAMES, cues: [{ name: 'a' }], frames }),
    'points by name': json(frames.map(({ time, points }) => ({ t: time, joints: named(points, xyz) }))),
    'points beside the time': json({
      data: frames.map(({ time, points }) => ({ time, ...named(points, (point) => point) })),
    }),
    "Azure's": json({
      joint_names: KINECT_NAMES,
      frames: frames.map(({ time, points }) => ({
        frame_id: 1,
        timestamp_usec: 1e6 * time,
        bodies: [{ joint_orientations: points.map(() => [1, 0, 0, 0]), joint_positions: points }],
      })),
    }),
    'a frame on each line': frames
      .map(({ time, points }) =>
        JSON.stringify({
          time,
          joints: points.map((point, i) => ({
            name: KINECT_NAMES[i],
            position: xyz(point),
            trackingState: 2,
          })),
        }),
      )
      .join('\n'),
    'a point in each cell': frames
      .map(({ time, points }) => [time, ...points.map((point) => `(${point.join(', ')})`)].join(';'))
      .join('\n'),
    'a label on each row': rows.map((row) => `${row},wave`).join('\n'),
    'rows sorted by point': [
      'time,joint,x,y,z',
      ...KINECT_NAMES.flatMap((name, i) =>
        frames.map(({ time, points }) => [time, name, ...points[i]].join()),
      ),
    ].join('\n'),
    'a date and a time of day': [
      header,
      ...frames.map(({ time, points }) => [`3/14/2024 10:07:0${time.toFixed(7)}`, ...points.flat()].join()),
    ].join('\n'),
    'a series for each point': json({
      times: [...take.times],
      joints: Object.fromEntries(
        KINECT_NAMES.map((name, i) => [name, frames.map(({ points }) => points[i])]),
      ),
    }),
    'frames under their times': json(Object.fromEntries(frames.map(({ time, points }) => [time, points]))),
    'frames one level down': json({ recording: { frames } }),
    'a record for each point': json(
      frames.flatMap(({ time, points }) =>
        points.map((point, i) => ({ time, joint: KINECT_NAMES[i], ...xyz(point) })),
      ),
    ),
    'times apart': json({ times: [...take.times], positions: frames.map(({ points }) => points) }),
  }),
)('reads points in this form: %s', (_, text) => {
  const { times, positions } = read(text);
  expect([...times]).toEqual([...take.times].map((time) => expect.closeTo(time, 5)));
  expect([...positions]).toEqual([...take.positions].map((value) => expect.closeTo(value, 4)));
});

test('a blank, NaN or zeroed point is dropped', () => {
  const text = withLine(csv, 2, (row) =>
    ['0', '', '', '', 'NaN', 'NaN', 'NaN', 0, 0, 0, ...row.split(',').slice(10)].join(),
  );
  expect([...read(text).positions.subarray(0, 10)]).toEqual([...Array(9).fill(NaN), take.positions[9]]);
});

const bvh = bvhOf(person());
const bvhLines = bvh.trim().split('\n').length;
test.each([
  [csv.slice(0, -200), `line ${rows.length + 1}: the file is cut off`],
  [withLine(csv, 4, (row) => row.slice(0, 300)), 'line 4: columns are missing'],
  [withLine(csv, 5, (row) => row.replace(/,[^,]*/, ',oops')), 'line 5: "oops" in column 2 is not a number'],
  [withLine(csv, 3, (row) => row.replace(/[^,]*/, '#DIV/0!')), "line 3: this frame's time is missing"],
  [csv.replace('Head_Z', 'other'), 'line 1: there is no z column for "head"'],
  [kinectCsv(take).replace(/[^,]*,2,$/gm, ''), 'line 1: columns are missing'],
  [withLine(csv, 3, (row) => row.replace(/[^,]*/, '9e9')), 'line 3: this time makes the take longer'],
  ['[\n{"t": 0,\n"joints": [[1, 2', 'line 3: the file is cut off'],
  ['[\n{"t": 0,\n"joints": oops}]', 'line 3: this is not JSON'],
  [
    '{"frames": [\n{"joints": [[1, 2, 3]]},\n{"joints": [[1, 2]]}]}',
    'line 3: the point "0" needs an x, a y and a z',
  ],
  [json({ format: 2, frames }), 'newer Trigpoint'],
  [bvh.split('\n').slice(0, 13).join('\n'), 'line 13: the file is cut off'],
  [bvh.slice(0, -20), `line ${bvhLines}: the file is cut off`],
  [
    bvh.replace('Frames: 10', 'Frames: 99'),
    `line ${bvhLines}: the file is cut off after 10 of its 99 frames`,
  ],
  [bvh.replace('Xrotation', 'Wrotation'), 'line 5: "Wrotation" is not a channel'],
])('says where a file is at fault (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("BVH turns follow each joint's order, and a joint's position channels stand for its offset", () => {
  const { positions } =
    read(`HIERARCHY ROOT a { OFFSET 1 0 0 CHANNELS 4 Yposition Zrotation Xrotation Yrotation
    JOINT b c:d { OFFSET 0 2 0 CHANNELS 5 Xposition Yposition Zposition Xrotation Zrotation End Site { OFFSET 1 0 0 } } }
    MOTION Frames: 1 Frame Time: .1
    5 90 90 0 0 3 0 -90 9e1`);
  expect([...positions]).toEqual([1, 5, 0, 1, 5, 3, 0, 5, 3].map((value) => expect.closeTo(value)));
});

const DATA = process.env.TRIGPOINT_DATA || '../shared/data';
describe.skipIf(!existsSync(join(DATA, 'mocap')))('real files (skipped without TRIGPOINT_DATA)', () => {
  test('are read as other readers have them', () => {
    const { bvh: rigs, kinect } = JSON.parse(readFileSync(join(DATA, 'expected.json'), 'utf8'));
    for (const [file, { frames: count, worldPositions = {}, seconds }] of Object.entries({
      ...rigs,
      ...kinect,
    })) {
      const real = readTake(readFileSync(join(DATA, file)), file);
      expect(real.times).toHaveLength(count);
      expect(real.times.at(-1)).toBeCloseTo(seconds ?? (count - 1) * rigs[file].frameTime, 2);
      for (const [frame, places] of Object.entries(worldPositions)) {
        for (const [name, place] of Object.entries(places)) {
          const at = 3 * (Number(frame) * real.names.length + real.names.indexOf(name));
          expect([...real.positions.subarray(at, at + 3)]).toEqual(
            place.map((value) => expect.closeTo(value, 3)),
          );
        }
      }
    }
  });
});
