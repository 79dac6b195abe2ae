import { expect, test } from 'vitest';
import { testLand } from '../../../world/format/land.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { dogfightSim } from './sim.ts';

test('a run is recorded as inputs that a replay accepts, and ends the same', async () => {
  const sea = tileLand(testLand({ widthM: 12_288, heightM: 12_288, cellM: 64, height: () => -5 }));
  const open = dogfightSim.open('gunnery-trial', sea);
  const again = open.start(1);
  const played = await open.play(1, { onInput: (input) => again.apply(dogfightSim.input.parse(input)) });
  expect(played).toMatchObject({ ...again.result(), outcome: 'won' });
});
