import { Bot } from '../src/games/tower/bot/bot.ts';
import type { TowerContent } from '../src/games/tower/rules/content.ts';
import { Episode } from '../src/games/tower/rules/episode.ts';
import { loadTower } from '../src/games/tower/server/content.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const FAR_TRIGGERS = 10_000;
/** The first six minutes, which end with the creature on its round. */
const STEPS = 6 * 60 * 30;
const ROUNDS = 4;
const SWAPS = 400;

/** Each would be asked ten times a second if it were near. */
function withFarTriggers(content: TowerContent): TowerContent {
  const far = Array.from({ length: FAR_TRIGGERS }, (_, i) => ({
    id: `far-${i}`,
    regions: ['roof'],
    when: { inside: { area: 'roof', who: 'player' } },
  }));
  return { ...content, plan: { ...content.plan, triggers: [...content.plan.triggers, ...far] } };
}

export default (): Row[] => {
  const content = loadTower();
  let episode!: Episode;
  const opening = cpuMs(() => (episode = new Episode(content, { seed: 1 })));
  const bot = new Bot(episode);
  const commands = Array.from({ length: STEPS }, () => {
    const command = bot.command();
    episode.step(command);
    return command;
  });
  const tick = (played: TowerContent) => {
    const again = new Episode(played, { seed: 1 });
    again.step(commands[0]);
    const rest = commands.slice(1);
    return (1000 * cpuMs(() => rest.forEach((command) => again.step(command)))) / STEPS;
  };
  const crowded = withFarTriggers(content);
  const rounds = Array.from({ length: ROUNDS }, () => [tick(content), tick(crowded)]);
  const [plain, far] = [0, 1].map((which) => Math.min(...rounds.map((round) => round[which])));
  const swapping = cpuMs(() => {
    for (let i = 0; i < SWAPS; i++)
      episode.triggers.act([{ swap: i % 2 ? 'maze-heart' : 'maze-heart-again' }]);
  });
  return [
    { name: 'Lay out the building and its graph', value: opening, unit: 'ms', budget: 500 },
    { name: 'Tick', value: plain, unit: 'µs', budget: 200 },
    { name: 'Tick with 10,000 far triggers', value: far, unit: 'µs', budget: 200 },
    { name: 'That, over a tick with none', value: far / plain, unit: 'x', budget: 1.2 },
    { name: "The rules' share of a swap", value: swapping / SWAPS, unit: 'ms', budget: 1 },
  ];
};
