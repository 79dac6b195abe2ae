import { expect, test } from 'vitest';
import { begin, CAMPAIGN, flyOn, PLAYERS, realIsland } from './flying.fixture.ts';

const SEEDS = Array.from({ length: 50 }, (_, i) => i + 1);
const terrain = realIsland();

function flyAll(plan, player) {
  const runs = SEEDS.map((seed) => {
    const mission = begin(plan, { seed, terrain });
    flyOn(mission, PLAYERS[player], () => mission.seconds > 61 * plan.limitMinutes);
    expect(mission.isOver(), `seed ${seed}`).toBe(true);
    return { seconds: mission.seconds, hasWon: mission.result().rows.find(({ seat }) => seat === 0).hasWon };
  });
  const won = runs.filter(({ hasWon }) => hasWon);
  const meanOf = (some) => Math.round(some.reduce((sum, { seconds }) => sum + seconds, 0) / some.length);
  console.log(`${plan.id}, ${player}: won ${won.length} of ${runs.length}; ${meanOf(runs)} s on average`);
  return { share: won.length / runs.length, shortestWinS: Math.min(...won.map(({ seconds }) => seconds)) };
}

for (const plan of CAMPAIGN.missions) {
  test(`${plan.id} always ends, and is won more often by flying it`, () => {
    const [bot, idle, away] = ['bot', 'idle', 'away'].map((player) => flyAll(plan, player));
    expect(bot.share).toBeGreaterThan(Math.max(idle.share, away.share));
    if (plan.id !== 'reinforcements') return;
    expect(bot.share).toBeGreaterThanOrEqual(0.4);
    expect(bot.share).toBeLessThanOrEqual(0.8);
    expect(bot.shortestWinS).toBeGreaterThan(180);
  });
}
