import { test } from 'vitest';
import { expectSoundHordes, expectSoundMarches, expectSoundMuddle } from './marches.fixture.ts';

test('formations reach their goals in time on 2,000 random maps', () => {
  const ratios = [];
  for (let seed = 0; seed < 2000; seed++) ratios.push(...expectSoundMarches(seed).map(({ ratio }) => ratio));
  ratios.sort((a, b) => a - b);
  const [median, nearlyAll, worst] = [0.5, 0.99, 1].map((share) =>
    ratios[Math.ceil(share * ratios.length) - 1].toFixed(2),
  );
  console.info(
    `${ratios.length} marches took ${median} times the walking time, 99% at most ${nearlyAll}, and the worst ${worst}.`,
  );
});

test('squads come to rest after 500 muddles', () => {
  for (let seed = 0; seed < 500; seed++) expectSoundMuddle(seed);
});

test('hordes pass each other on 500 random maps', () => {
  for (let seed = 0; seed < 500; seed++) expectSoundHordes(seed);
});
