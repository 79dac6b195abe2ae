import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/server.fixture.ts';
import { faultsIn, readDamaged } from './files.fixture.ts';

const FAMILIES = ['terrain', 'orienteering', 'motion', 'ourOwn', 'formats'];

test('every reader reads a damaged file or refuses it in a sentence, within the caps', async () => {
  const readings = await readDamaged(FAMILIES, await scratchFolder(), 5);
  expect(faultsIn(readings)).toEqual([]);
  expect(readings.filter(({ refusal }) => refusal).length).toBeGreaterThan(readings.length / 3);
});
