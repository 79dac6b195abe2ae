import { expect, test } from 'vitest';
import { SHAPES } from './graphs.fixture.ts';
import { assertMatchesDijkstra } from './reference.fixture.ts';

test.each(Object.keys(SHAPES))('on many a %s, routes agree with Dijkstra through edits', (shape) => {
  for (let seed = 100; seed < 400; seed++) {
    const nodeCount = seed % 50 === 0 ? 2500 : 2 + ((seed * seed) % (seed % 5 === 0 ? 700 : 90));
    expect(
      () => assertMatchesDijkstra(shape, nodeCount, seed, shape === 'dense' ? 8 : 40),
      `seed ${seed}`,
    ).not.toThrow();
  }
});

test('on large graphs, routes agree with Dijkstra through edits', () => {
  for (let seed = 0; seed < 6; seed++)
    expect(assertMatchesDijkstra('grid', 30_000, seed, 15)).toBe('hierarchy');
  for (let seed = 0; seed < 3; seed++)
    expect(assertMatchesDijkstra('tangle', 6000, seed, 30)).toBe('landmarks');
});
