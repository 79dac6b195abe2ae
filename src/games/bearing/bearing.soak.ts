import { expect, test } from 'vitest';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../../../../world/generate/defaults.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { playFirstDay } from '../../../../../server/bearing.fixture.ts';

const ISLANDS = [
  [DEFAULT_SEED, DEFAULT_SIZE_KM],
  ...Array.from({ length: 24 }, (_, i) => [100 + i, 1 + (i % 6)]),
];

test.each(ISLANDS)(
  'on island %i of %f km, a newcomer can survey and finish the job',
  async (seed, sizeKm) => {
    const { survey, report } = await playFirstDay(tileLand(generateIsland({ seed, sizeKm })));
    expect(survey.radiusM).toBeGreaterThanOrEqual(500);
    expect(report.points.markers).toBe(500);
  },
);
