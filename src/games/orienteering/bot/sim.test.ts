import { expect, test } from 'vitest';
import { testLand } from '../../../world/format/land.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { started } from '../rules/run/run.fixture.ts';
import { scout } from './scout.ts';
import { orienteeringSim } from './sim.ts';

const height = (x, y) => 30 + 6 * Math.sin(x / 31) * Math.cos(y / 43) + x / 40;
const tiny = tileLand(testLand({ widthM: 256, heightM: 256, height }));

test.each(['line', 'score', 'locate'])(
  'the bot wins %s on a tiny land, and the run replays',
  async (scenario) => {
    const open = orienteeringSim.open(scenario, tiny);
    const again = open.start(2);
    const { figures: _, ...result } = await open.play(2, {
      tell: () => {},
      onInput: (input) => again.apply(input),
    });
    expect(result.outcome).toBe('won');
    expect(result.gameSeconds).toBeGreaterThan(scenario === 'line' ? 600 : 30);
    expect(again.result()).toEqual(result);
  },
);

test('a scouted way round a high wall can be run', () => {
  const wall = { id: 1, kind: 'wall', width: 0.4, height: 2.6, points: [104, 92, 104, 108] };
  const { solids, layout, runner, make } = started({ land: { lines: [wall] } });
  const isGoal = ({ x, y }) => Math.hypot(x - 110, y - 100) < 1;
  for (const move of scout({ solids, layout }, runner, { aim: { x: 110, y: 100 }, isGoal, mostPlaces: 5000 }))
    make(move);
  expect(isGoal(runner.walker)).toBe(true);
});
