import { expect, test } from 'vitest';
import { distance } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import { newPlayer } from '../rules/player.ts';
import { Company, MOST_PASSERSBY, NEAR_M } from './company.ts';

function gather(places) {
  const company = new Company();
  const people = places.map(([x, y]) => {
    const [player, told] = [newPlayer({ widthM: 100, heightM: 100 }, { x, y, z: 0, heading: 0 }), []];
    const visitor = { play: { player, revision: 0 }, seat: { send: (_, list) => told.push(list) } };
    company.add(visitor, 7);
    return { player, told, visitor, ids: () => (told.at(-1) ?? []).map(([id]) => id).sort((a, b) => a - b) };
  });
  const pass = (seconds, strideM = 0) => {
    for (let turn = 0; turn < 5 * seconds; turn++) {
      for (const { player } of strideM ? people : [])
        [player.clock, player.walker.y] = [player.clock + 6, player.walker.y + strideM];
      company.tell();
    }
  };
  return { company, people, pass };
}

test.each([30, 3000])('of 200 within %i m, each is told of the nearest few and of nobody far', (spreadM) => {
  const random = new Random(1);
  const { people, pass } = gather(
    Array.from({ length: 200 }, () => [0, 1].map(() => random.between(0, spreadM))),
  );
  pass(3);
  for (const { player, ids } of people) {
    const nearest = people
      .map((other, id) => ({ id, awayM: distance(other.player.walker, player.walker) }))
      .filter(({ awayM }) => awayM > 0 && awayM < NEAR_M)
      .sort((a, b) => a.awayM - b.awayM)
      .slice(0, MOST_PASSERSBY);
    expect(ids()).toEqual(nearest.map(({ id }) => id).sort((a, b) => a - b));
  }
});

test('news is prompt of someone close, seldom of someone far, and none of those who stand still', () => {
  const { people, pass } = gather([
    [0, 0],
    [10, 0],
    [400, 0],
    [5000, 0],
  ]);
  const newsIn = (...args) => {
    for (const { told } of people) told.length = 0;
    pass(...args);
    return people.map(({ told }) => told.length);
  };
  pass(2);
  expect(newsIn(10, 1)).toEqual([50, 50, 5, 0]);
  pass(2);
  expect(newsIn(10)).toEqual([0, 0, 0, 0]);
});

test('whoever leaves or goes out of range is taken away', () => {
  const { company, people, pass } = gather([
    [0, 0],
    [300, 0],
    [0, 300],
  ]);
  pass(2);
  company.remove(people[1].visitor);
  pass(0.2);
  expect(people[0].ids()).toEqual([2]);
  people[2].player.walker.y = 700;
  pass(2);
  expect(people[0].ids()).toEqual([]);
});
