import { expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import type { ClubSymbol } from '../../club-map/club-map.ts';
import { tileLand } from '../../format/tiler.ts';
import { areaSymbol, lineSymbol, mapOf, pointSymbol, type Drawn } from './club.fixture.ts';
import { landOfMap } from './club.ts';
import { ENTRIES } from './symbols/standards.ts';

const INKS = {
  brown: 'brown',
  black: 'black',
  grey: 'grey',
  blue: 'blue',
  green: 'green',
  yellow: 'yellow',
  olive: 'olive',
  buff: 'buff',
  purple: 'purple',
} as const;
const SYMBOLS = ENTRIES.flatMap(({ shape, inks: [ink], new: numbers }): ClubSymbol[] => {
  const make = { point: pointSymbol, line: lineSymbol, area: areaSymbol }[shape];
  return ink in INKS && numbers.length > 0 ? [make(String(numbers[0]), ink as keyof typeof INKS)] : [];
});

/** Scribbles on a coarse lattice, so that points repeat, lines cross and overlap, and areas have no size. */
function scribbled(seed: number) {
  const random = new Random(seed, 'scribbles');
  const stepM = random.pick([0.01, 2, 25]);
  const drawn = Array.from({ length: random.pick([2, 8, 150]) }, (_, i): Drawn => {
    const symbol = i % 5 === 0 ? SYMBOLS[0] : random.pick(SYMBOLS);
    const count = symbol.kind === 'point' ? 1 : 1 + random.below(6);
    const points = Array.from({ length: 2 * count }, () => stepM * random.below(6));
    return [
      symbol,
      symbol.kind === 'area' || (count > 1 && random.next() < 0.3)
        ? [...points, points[0], points[1]]
        : points,
    ];
  });
  return mapOf(drawn, { scale: random.pick([1000, 4000, 15_000]), symbolSet: 'ISOM 2017-2' });
}

const numbersIn = (value: unknown): number[] =>
  typeof value === 'number'
    ? [value]
    : typeof value === 'object' && value
      ? Object.values(value).flatMap(numbersIn)
      : [];

export function testAnyMap(count: number): void {
  test.each(Array.from({ length: count }, (_, seed) => seed))(
    'scribbles make a land of finite numbers (%i)',
    async (seed) => {
      const { land } = await landOfMap(scribbled(seed), 'test.omap');
      const { heights, ...rest } = land;
      expect(heights.values.every((height) => Math.abs(height) < 1000)).toBe(true);
      expect(numbersIn(rest).every(Number.isFinite)).toBe(true);
      expect(land.lines.every(({ points }) => points.length >= 4)).toBe(true);
      expect(tileLand(land).tiles.length).toBeGreaterThan(0);
    },
  );
}
