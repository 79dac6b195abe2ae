import { expect, it } from 'vitest';
import { theatreOf } from '../server/content.ts';
import { campaign } from './arena.fixture.ts';

import { playOut, resultOf, skirmishSim } from './sim.ts';

it('the bot finishes the adventure, is downed and revived on the way, and its recording replays', async () => {
  const sim = skirmishSim.open('beacon-road', undefined);
  const inputs: unknown[] = [];
  const { figures, ...played } = await sim.play(1, { onInput: (input) => inputs.push(input), tell() {} });
  expect(played.outcome).toBe('won');
  expect(figures!.downs).toBeGreaterThan(0);
  const again = sim.start(1);
  for (const input of inputs) again.apply(skirmishSim.input.parse(input));
  expect(again.result()).toEqual(played);
});

it.each([1, 2, 4])('%d who do nothing lose Watchtower', (people) => {
  const { theatre } = theatreOf(campaign, 'watchtower');
  expect(resultOf(playOut(theatre, 1, { people, style: 'idle' })).outcome).toBe('lost');
});

it("Territory's teams meet within a minute", () => {
  const { theatre } = theatreOf(campaign, 'territory');
  const minute = { ...theatre, plan: { ...theatre.plan, limitMinutes: 0.9 } };
  let haveMet = false;
  const onInput = (_, { seats, combat }) => {
    const isHitByRed = (unit: number) => seats.all[combat.attackerSeat[unit]]?.team === 1;
    haveMet ||= seats.companies().some((company) => company.team === 0 && company.members().some(isHitByRed));
  };
  playOut(minute, 1, { onInput });
  expect(haveMet).toBe(true);
});
