import { expect, test } from 'vitest';
import { rowCourse } from '../../../rules/run/run.fixture.ts';
import { spansOf } from './tapes.ts';

test('a taped leg is marked round its bend, and a closed line is left open where it leads through', () => {
  const stops = rowCourse().stops;
  Object.assign(stops[1], { isTaped: true, bends: [{ x: 100, y: 120 }] });
  const points = [70, 130].map((x) => ({ x, y: 110 }));
  const spans = spansOf(rowCourse({ stops, closures: [{ kind: 'line', points }] }));
  const starts = (isWay) => spans.filter((span) => span.isWay === isWay).map(({ from }) => from);
  expect(starts(true).slice(0, 2)).toEqual([110, 120].map((y) => ({ x: 100, y })));
  expect(starts(false).map(({ x }) => Math.round(x))).toEqual([70, 76, 82, 88, 118, 124]);
});
