import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/server.fixture.ts';
import { faultsIn, readDamaged } from './files.fixture.ts';
import { FAMILIES } from './readers.fixture.ts';

const SEEDS = { content: 30, workbooks: 40, real: 30, swollen: 0 };

test.each(Object.keys(FAMILIES))('damaged files are read or refused within the caps: %s', async (family) => {
  expect(faultsIn(await readDamaged([family], await scratchFolder(), SEEDS[family] ?? 600))).toEqual([]);
});
