import { tileLand } from '../src/world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import type { Row } from './row.ts';

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function generate(sizeKm: number) {
  const start = cpuSeconds();
  let reported = start;
  let silence = 0;
  const onProgress = () => {
    const now = cpuSeconds();
    silence = Math.max(silence, now - reported);
    reported = now;
  };
  const land = generateIsland({ seed: DEFAULT_SEED, sizeKm, onProgress });
  return { land, seconds: cpuSeconds() - start, silence };
}

export default async (): Promise<Row[]> => {
  const small = generate(4);
  const full = generate(DEFAULT_SIZE_KM);
  const tileBytes = tileLand(full.land).tiles.reduce((sum, { gzip }) => sum + gzip.length, 0);
  return [
    { name: 'Generate a 4 km island (CPU)', value: small.seconds, unit: 's' },
    { name: 'Generate the full island (CPU)', value: full.seconds, unit: 's', budget: 45 },
    { name: 'Longest wait between progress reports (CPU)', value: full.silence, unit: 's', budget: 3 },
    { name: "The full island's tiles", value: tileBytes / 1e6, unit: 'MB', budget: 45 },
    {
      name: 'Peak memory, tiling included',
      value: process.resourceUsage().maxRSS / 1024,
      unit: 'MB',
      budget: 2000,
    },
  ];
};
