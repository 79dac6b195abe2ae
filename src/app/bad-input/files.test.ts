import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/server.fixture.ts';
import { faultsIn, readDamaged } from './files.fixture.ts';

const FAMILIES = ['terrain', 'orienteering', 'motion', 'ourOwn', 'content'];
/** Of content, one table, one YAML file and one script. The soak takes every kind. */
const SHORT = '^[^/]+$|manoeuvres.csv|gauntlet/tuning/run|tower/scripts';

test('every reader reads a damaged file or refuses it in a sentence, within the caps', async () => {
  const readings = await readDamaged(FAMILIES, await scratchFolder(), 4, SHORT);
  expect(faultsIn(readings)).toEqual([]);
  expect(readings.filter(({ refusal }) => refusal).length).toBeGreaterThan(readings.length / 3);
});
