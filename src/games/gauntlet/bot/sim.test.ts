import { expect, test } from 'vitest';
import { Recorder, replay } from '../../../kit/sim/recording.ts';
import { shortRulebook } from '../server/gauntlet.fixture.ts';
import { gauntletSim, runSim } from './sim.ts';

test('the bot plays two levels and rebuilds between them, and its recording plays to the same state', async () => {
  const sim = runSim(shortRulebook(), 2);
  const recorder = new Recorder();
  const { figures, ...result } = await sim.play(1, { tell() {}, onInput: (input) => recorder.add(input) });
  expect(result.outcome).toBe('won');
  expect(figures.score).toBeGreaterThan(0);
  const [first, second] = recorder.recording.flatMap(([, [name, design]]) => (name === 'go' ? design : []));
  expect(second).not.toEqual(first);

  const again = sim.start(1);
  replay(recorder.recording, (input) => again.apply(gauntletSim.input.parse(input)));
  expect(again.result()).toEqual(result);
});
