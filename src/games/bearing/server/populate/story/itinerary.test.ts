import { expect, test } from 'vitest';
import { Itinerary } from './itinerary.ts';

test('an itinerary arrives by short legs, and turns aside for the right setting', () => {
  const guides = Array.from({ length: 36 }, (_, id) => ({
    id,
    x: 1200 * (id % 12),
    y: 1200 * Math.floor(id / 12),
    setting: id === 28 ? 'coast' : 'fields',
  }));
  for (const a of guides)
    a.neighbours = guides
      .filter((b) => b !== a && Math.hypot(a.x - b.x, a.y - b.y) < 1800)
      .map(({ id }) => id);
  const itinerary = new Itinerary(guides);
  itinerary.headFor(guides[23], 13);
  const route = [guides[12]];
  for (let leg = 1; leg <= 13; leg++)
    route.push(
      itinerary.next(
        route.at(-1),
        guides.filter((it) => !route.includes(it)),
        leg === 4 ? ['coast'] : undefined,
      ),
    );
  expect(route.at(-1).x).toBe(guides[23].x);
  expect(route[4].setting).toBe('coast');
  for (const [i, to] of route.slice(1).entries())
    expect(Math.hypot(to.x - route[i].x, to.y - route[i].y)).toBeLessThan(1800);
});
