import { describe, expect, it } from 'vitest';
import { distance } from '../../../kit/sim/exact-math.ts';
import { line, testSolids, walkerAt, walkTo } from '../../../world/ground/walk.fixture.ts';
import { wayBetween } from './way-finding.ts';

const from = { x: 100.3, y: 100.7 };
const to = { x: 140, y: 110 };
const walled = (...ring) => testSolids({ lines: [line('wall', ring, { height: 3 })] });

describe('wayBetween', () => {
  it('goes straight over open ground, and stays put at the goal', () => {
    const solids = testSolids();
    expect(wayBetween(solids, from, to)).toMatchObject([to]);
    expect(wayBetween(solids, to, to)).toMatchObject([to]);
  });

  it('goes round the nearer end of a long wall, by a way that can be walked', () => {
    const solids = walled(120, 60, 120, 200);
    const corners = wayBetween(solids, from, to);
    const lengthM = corners.reduce((sum, corner, i) => sum + distance(corners[i - 1] ?? from, corner), 0);
    const tautM = distance(from, { x: 120, y: 60 }) + distance({ x: 120, y: 60 }, to);
    expect(lengthM).toBeGreaterThan(tautM);
    expect(lengthM).toBeLessThan(1.15 * tautM);
    const walker = walkerAt(solids, from.x, from.y);
    expect(corners.map(({ x, y }) => walkTo(walker, solids, [x, y], 120))).not.toContain(false);
    expect(distance(walker, to)).toBeLessThan(0.3);
  });

  it('finds no way into a walled yard, or out of it', () => {
    const solids = walled(130, 100, 150, 100, 150, 120, 130, 120, 130, 100);
    expect([wayBetween(solids, from, to), wayBetween(solids, to, from)]).toEqual([undefined, undefined]);
  });
});
