import { expect, test } from 'vitest';
import { gauntletSim } from './sim.ts';

const SEEDS = 16;

test(
  'the bot wins a quarter to three quarters of its runs, and falls late',
  { timeout: 4 * 3_600_000 },
  async () => {
    const sim = gauntletSim.open('run', undefined);
    const runs = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { outcome, gameSeconds, figures } = await sim.play(seed, { tell() {} });
      runs.push({ seed, outcome, minutes: Math.round(gameSeconds / 60), ...figures });
    }
    console.table(runs);
    const won = runs.filter(({ outcome }) => outcome === 'won');
    expect(won.length).toBeGreaterThanOrEqual(SEEDS / 4);
    expect(won.length).toBeLessThanOrEqual((3 * SEEDS) / 4);
    expect(Math.min(...won.map(({ minutes }) => minutes))).toBeGreaterThanOrEqual(15);
    const lostIn = (from, to) => runs.filter(({ levels }) => levels >= from && levels < to).length;
    expect(lostIn(9, 15)).toBeGreaterThan(lostIn(0, 6));
  },
);
