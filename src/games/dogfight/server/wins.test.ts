import { expect, onTestFinished, test } from 'vitest';
import { startTestServer } from '../../../server/server.fixture.ts';
import { keepWins, winsOf } from './wins.ts';

test('an account keeps its hardest win, and of those the quickest', async () => {
  let boards;
  const server = await startTestServer({
    games: [{ id: 'dogfight', start: (given) => void (boards = given.boards) }],
  });
  onTestFinished(() => server.close());
  const { id } = (await server.guest()).account;
  const after = async (hasWon, difficulty, seconds) => {
    const rows = [0, 1].map((seat) => ({ seat, hasWon }));
    const standings = { scenario: { id: 'fuel' }, rows, places: [{}, { person: {} }], details: { seconds } };
    await keepWins(boards, standings, difficulty, () => id);
    return (await winsOf(boards, [{ id: 'fuel' }], id)).fuel;
  };
  expect(await after(false, 'hard', 10)).toBeUndefined();
  expect(await after(true, 'easy', 100)).toEqual({ difficulty: 'easy', seconds: 100 });
  expect(await after(true, 'normal', 700)).toEqual({ difficulty: 'normal', seconds: 700 });
  expect(await after(true, 'easy', 50)).toEqual({ difficulty: 'normal', seconds: 700 });
  expect(await after(true, 'normal', 300)).toEqual({ difficulty: 'normal', seconds: 300 });
});
