import { expect, test } from 'vitest';
import { Recorder, replay } from './recording.ts';

test('inputs come back in order, as they were when given, and repeats are stored once', () => {
  const recorder = new Recorder();
  const input = { turn: 0 };
  for (const turn of [0, 0, 0, 1, 0]) recorder.add(Object.assign(input, { turn }));
  const turns = [];
  replay(JSON.parse(JSON.stringify(recorder.recording)), ({ turn }) => turns.push(turn));
  expect(turns).toEqual([0, 0, 0, 1, 0]);
  expect(recorder.recording).toHaveLength(3);
});
