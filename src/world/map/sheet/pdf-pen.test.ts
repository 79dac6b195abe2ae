import { expect, it } from 'vitest';
import { dashesOf } from './pdf-pen.ts';

const corner = [0, 0, 8, 0, 8, 0, 8, 8];

it('carries a dash round a corner', () => {
  expect(dashesOf(corner, [5, 2], 0).map(String)).toEqual(['0,0,5,0', '7,0,8,0,8,0,8,4', '8,6,8,8']);
});

it('starts part of the way into its pattern', () => {
  expect(dashesOf([0, 0, 8, 0], [2, 2], 41).map(String)).toEqual(['0,0,1,0', '3,0,5,0', '7,0,8,0']);
  expect(dashesOf([0, 0, 8, 0], [2, 2], 3).map(String)).toEqual(['1,0,3,0', '5,0,7,0']);
});
