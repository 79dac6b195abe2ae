import { expect, test } from 'vitest';
import { buildingKind, landmarkKind } from './structure-kinds.ts';

test.each([
  [{ amenity: 'place_of_worship', religion: 'muslim' }, 'mosque'],
  [{ amenity: 'place_of_worship', religion: 'buddhist' }, 'temple'],
  [{ man_made: 'tower', 'tower:type': 'minaret' }, 'minaret'],
  [{ man_made: 'tower', 'tower:type': 'communication', 'tower:construction': 'dish' }, 'satellite-dish'],
  [{ man_made: 'cross', 'summit:cross': 'yes' }, 'summit-cross'],
  [{ man_made: 'cross' }, 'shrine'],
  [{ 'seamark:type': 'light_minor' }, 'harbour-light'],
  [{ 'seamark:type': 'light_minor', man_made: 'lighthouse' }, 'lighthouse'],
])('the most telling of %o makes a %s', (tags, kind) => {
  expect(landmarkKind(tags)).toBe(kind);
});

test('a tall hotel stays one, but a tall block with a restaurant is a plain building', () => {
  const clues = { sizeM2: 300, height: 30, landUse: undefined };
  expect(['hotel', 'restaurant'].map((building) => buildingKind({ building }, clues))).toEqual([
    'hotel',
    'building',
  ]);
});
