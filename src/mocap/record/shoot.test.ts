import { expect, test } from 'vitest';
import { readTake } from '../read/read-take.ts';
import { recorderKind } from './list.ts';
import { Shoot } from './shoot.ts';
import { parseFrame } from './stream.ts';
import { cuesIn, takeText } from './take-file.ts';

const moves = { wave: { sort: 'gesture' }, strike: { sort: 'blow', hitAtS: 0.4 } };
const list = recorderKind({ moves }).schema.parse({
  id: 'two',
  clips: [
    { move: 'wave', prompt: 'Wave', seconds: 2 },
    { move: 'strike', who: 'pike', prompt: 'Thrust' },
  ],
});
const points = Object.fromEntries(Array.from({ length: 21 }, (_, i) => [`joint${i}`, [i, 1, 2]]));

function begin() {
  const shoot = new Shoot(list, moves);
  const camera = { time: 1.7e9 };
  const until = (step, index = shoot.index) => {
    for (let left = 5000; left > 0 && (shoot.step !== step || shoot.index !== index); left--)
      shoot.hear({ time: (camera.time += 1 / 32), points });
    expect([shoot.step, shoot.index]).toEqual([step, index]);
  };
  const spans = () => shoot.recording.cues.map(({ name, fromS, toS }) => [name, fromS, toS]);
  return { shoot, camera, until, spans };
}

test('a take begins with a rest, and has a cue after each countdown', () => {
  const { shoot, until, spans } = begin();
  until('done', 1);
  expect(spans()).toEqual([
    ['wave', 8, 10],
    ['strike.pike', 15.8125, 19.8125],
  ]);
  const { cues, frames } = shoot.recording;
  expect(cues[1]).toMatchObject({ sort: 'blow', hitAtS: 0.4 });
  const bytes = Buffer.from(takeText(shoot.recording));
  const take = readTake(bytes, 'take.json');
  expect([take.names, take.times.length, take.times[0]]).toEqual([Object.keys(points), frames.length, 0]);
  for (const saved of [bytes, Buffer.from(`\ufeff${String(bytes)}`, 'utf16le')])
    expect(cuesIn(saved, 'take.json')).toEqual(cues);
});

test.each([30, -1.7e9])("a clip is done again if the camera's clock jumps by %s s in it", (jump) => {
  const { shoot, camera, until, spans } = begin();
  until('act');
  camera.time += jump;
  until('read');
  expect([shoot.wasLost, spans()]).toEqual([true, []]);
  until('done', 1);
  expect(spans()[0][1]).toBeCloseTo(14, 1);
  const times = shoot.recording.frames.map(({ time }) => time);
  expect(times.every((time, i) => i === 0 || (time > times[i - 1] && time < times[i - 1] + 0.05))).toBe(true);
});

test('nothing goes on while nobody is in view', () => {
  const { shoot } = begin();
  for (let time = 0; time < 20; time += 0.1) shoot.hear({ time, points: { Head: null } });
  expect([shoot.step, shoot.leftS]).toEqual(['walk', 5]);
});

test('a second try replaces the first, a skipped clip has no cue, and stopping keeps what is finished', () => {
  const { shoot, until, spans } = begin();
  until('count', 1);
  shoot.again();
  until('hold', 0);
  until('act', 1);
  shoot.skip();
  expect([shoot.step, spans()]).toEqual(['done', [['wave', 19.8125, 21.8125]]]);

  const stopped = begin();
  stopped.until('act', 1);
  stopped.shoot.stop();
  expect(stopped.spans()).toEqual([['wave', 8, 10]]);
});

test('only a frame is taken for one', () => {
  expect(parseFrame('{"points":[[1,2,3,0.5],null]}', 7)).toEqual({ time: 7, points: [[1, 2, 3, 0.5], null] });
  for (const text of [
    '',
    'null',
    '[]',
    '{"time":1e999,"points":[]}',
    '{"time":1,"points":[[1,2]]}',
    '{"time":1}',
  ])
    expect(parseFrame(text, 7), text).toBeUndefined();
  expect(parseFrame(JSON.stringify({ time: 1, points: Array(201).fill(null) }))).toBeUndefined();
});

test('a cue cannot name a file outside the folder', () => {
  const bytes = Buffer.from('{"cues":[{"name":"../wave","fromS":0,"toS":1}]}');
  expect(() => cuesIn(bytes, 'take.json')).toThrow(/take.json: cues.0.name: A name is letters/);
});
