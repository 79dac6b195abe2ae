import { expect, test } from 'vitest';
import { checkCrowding } from './extent.ts';
import { Extract } from './osm/extract.ts';

test('too many ways are refused, but only those in the area count', () => {
  const box = { west: 0, south: 0, east: 1, north: 1 };
  const extract = new Extract('city.osm', box);
  extract.addNode(1, 0.2, 0.2);
  const [refs, tags] = [[1], { building: 'yes' }];
  for (let id = 0; id <= 400_000; id++) extract.addWay(id, refs, tags);
  expect(() => checkCrowding(extract, box)).toThrow(/400001 buildings.*limit is 400000/);
  expect(() => checkCrowding(extract, { ...box, west: 0.5 })).not.toThrow();
});
