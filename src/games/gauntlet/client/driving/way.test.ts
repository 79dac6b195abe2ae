import { expect, test } from 'vitest';
import { vec } from '../../rules/battle/vector.ts';
import { wayTo } from './way.ts';

/** 400 m north, and then 400 m east. */
const road = Array.from({ length: 201 }, (_, i) => vec(4 * Math.max(0, i - 100), 4 * Math.min(i, 100)));
const pad = road[200];

test('the way to the pad follows the road round a bend', () => {
  expect(wayTo(pad, vec(-30, 100), road)).toEqual({ towards: vec(0, 180), metres: 730 });
});

test('it is straight when the pad is near, or there is no road to it', () => {
  expect(wayTo(pad, vec(400, 350), road)).toEqual({ towards: pad, metres: 50 });
  expect(wayTo(pad, vec(100, 0))).toEqual({ towards: pad, metres: 500 });
});
