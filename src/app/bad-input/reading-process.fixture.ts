/** Reads damaged files of some families, and tells its parent before and after each. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { Random } from '../../kit/sim/random.ts';
import { damaged } from './damage.fixture.ts';
import { FAMILIES } from './readers.fixture.ts';

const { families, folder, seeds, skip, only } = JSON.parse(process.argv[2]);
const tell = (news) => new Promise((resolve) => process.send(news, resolve));
const cpuMs = () => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000;
const samples = (await Promise.all(families.map((family) => FAMILIES[family]())))
  .flat()
  .filter(({ name }) => name.match(only ?? ''));
// Seed 0 is the whole file.
const cases = samples.flatMap((sample) =>
  Array.from({ length: seeds + 1 }, (_, seed) => ({ ...sample, seed })),
);

for (const { name, seed, read, pack = (bytes) => bytes, ...sample } of cases.slice(skip)) {
  const whole = Buffer.from(sample.bytes);
  const { bytes, how } = seed === 0 ? { bytes: whole, how: 'whole' } : damaged(whole, new Random(seed, name));
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, pack(bytes));
  await tell({ begun: { name, seed, how } });
  const [before, ended] = [cpuMs(), {}];
  try {
    await read(path);
  } catch (error) {
    if (error instanceof InputError) ended.refusal = error.message;
    else ended.fault = String(error?.stack ?? error).slice(0, 600);
  }
  await tell({ ended: { ...ended, ms: cpuMs() - before, peakMb: process.resourceUsage().maxRSS / 1000 } });
}
process.disconnect();
