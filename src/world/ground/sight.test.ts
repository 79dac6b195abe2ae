import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { findNearest, nearest } from './collider.ts';
import { COVER_TYPES } from './covers.ts';
import { between } from './seeing/vectors.ts';
import { aimedStructure, canSee, clearLine, structureInSight } from './sight.ts';
import { blueprintOf } from './structures/blueprint.ts';
import { usualStructure } from './structures/footprint.ts';
import { allStructures, busyPlace, clutteredSolids, line, square, testSolids } from './walk.fixture.ts';

const AIM = { rangeM: 2000, toleranceRadians: 0.02 };
const cluttered = clutteredSolids(1);
const structures = allStructures(cluttered);
const placed = (kind, id, x, y, z = 10) => usualStructure(kind, { id, x, y, z, angle: 0 });

/** Tries a point every few centimetres against the fine ground and every collider. */
function isClearByBruteForce(solids, from, to, stepM) {
  const steps = Math.ceil(Math.hypot(...to.map((at, i) => at - from[i])) / stepM);
  for (let step = 0; step <= steps; step++) {
    const [x, y, z] = between(from, to, step / steps);
    const holds = (collider) => {
      if (
        !collider.opaque ||
        x < collider.west ||
        x > collider.east ||
        y < collider.south ||
        y > collider.north
      )
        return false;
      findNearest(collider, x, y);
      return nearest.distance === 0 && z > nearest.bottom && z < nearest.top;
    };
    if (z < solids.ground.heightAt(x, y) || solids.near(x, y).colliders.some(holds)) return false;
  }
  return true;
}

function aimAt(solids, eye, [x, y, z], aim = AIM) {
  const [east, north] = [x - eye[0], y - eye[1]];
  return aimedStructure(
    solids,
    eye,
    Math.atan2(east, north),
    Math.atan2(z - eye[2], Math.hypot(east, north)),
    aim,
  );
}

describe('clearLine', () => {
  it.each([
    { longestM: 5, stepM: 0.01, lines: 1200, mostWrong: 0.005 },
    { longestM: 300, stepM: 0.1, lines: 400, mostWrong: 0.05 },
  ])('agrees with brute force up to $longestM m', ({ longestM, stepM, lines, mostWrong }) => {
    const random = new Random(1);
    const over = (x, y) => [x, y, cluttered.ground.heightAt(x, y) + random.between(0.2, 5)];
    const tally = { clear: 0, wrong: 0 };
    for (let i = 0; i < lines; i++) {
      const [x, y] = busyPlace(cluttered, random, structures);
      const near = (at) => Math.min(511, Math.max(1, at + (random.between(-1, 1) * longestM) / Math.SQRT2));
      const [from, to] = [over(x, y), over(near(x), near(y))];
      const isClear = isClearByBruteForce(cluttered, from, to, stepM);
      tally.clear += Number(isClear);
      tally.wrong += Number(isClear !== clearLine(cluttered, from, to));
    }
    expect(tally.wrong / lines).toBeLessThan(mostWrong);
    expect(Math.min(tally.clear, lines - tally.clear) / lines).toBeGreaterThan(0.15);
  });

  it('is stopped by a wall and a floor, but not by a fence or a doorway', () => {
    const house = placed('house', 1, 500, 500);
    const solids = testSolids({
      structures: [house],
      lines: [line('wall', [0, 100, 90, 100]), line('fence', [0, 200, 90, 200])],
    });
    const across = (y, z) => clearLine(solids, [50, y - 1, z], [50, y + 1, z]);
    expect([across(100, 10.7), across(100, 11.6), across(200, 10.7)]).toEqual([false, true, true]);
    const [outside, hall] = blueprintOf(house, 'mediterranean').route.map(([x, y]) => [
      500 + x,
      500 + y,
      11.5,
    ]);
    expect(clearLine(solids, outside, hall)).toBe(true);
    expect(clearLine(solids, hall, [500, 500, 30])).toBe(false);
    expect([clearLine(solids, outside, outside), clearLine(solids, outside, outside.with(2, 5))]).toEqual([
      true,
      false,
    ]);
  });
});

describe('canSee', () => {
  it.each(['light-green', 'middle-green', 'dark-green'])(
    'reaches as far into %s as its cover allows',
    (cover) => {
      const solids = testSolids({
        areas: [{ cover, rings: square(0, 0, 999, 999) }],
        lines: [line('road', [500, 0, 500, 999], { width: 6 })],
      });
      const { sightM } = COVER_TYPES[cover];
      const seen = (lengthM, z = 11.6) =>
        Array.from({ length: 40 }, (_, i) =>
          canSee(solids, [100 + 3.3 * i, 99, z], [100 + 3.3 * i, 99 + lengthM, z]),
        ).filter(Boolean).length;
      expect(seen(0.9 * sightM)).toBeGreaterThan(15);
      expect([seen(1.1 * sightM), seen(600, 25)]).toEqual([0, 40]);
      expect(canSee(solids, [500, 99, 11.6], [500, 699, 11.6])).toBe(true);
    },
  );
});

describe('structureInSight', () => {
  it('sees a mast 2 km off over a ridge that hides a house beside it', () => {
    const [mast, house] = [placed('mast', 1, 500, 2050), placed('house', 2, 540, 2050)];
    const height = (_, y) => 10 + Math.max(0, 15 - Math.abs(y - 1050) / 10);
    const solids = testSolids({ heightM: 2100, height, structures: [mast, house] });
    const sees = (z) => [mast, house].map((it) => structureInSight(solids, [500, 50, z], it));
    expect([sees(11.6), sees(60)]).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  it('is hidden by a barn or a deep wood, and sees the fronts of a terrace along its street', () => {
    const terrace = [0, 1, 2, 3].map((i) => placed('townhouse', 10 + i, 700 + 7.5 * i, 500));
    const [shed, cottage] = [placed('shed', 1, 300, 400), placed('cottage', 2, 100, 900)];
    const solids = testSolids({
      structures: [shed, cottage, placed('barn', 3, 300, 350), ...terrace],
      areas: [{ cover: 'forest', rings: square(0, 600, 200, 880) }],
    });
    expect([300, 340].map((x) => structureInSight(solids, [x, 300, 11.6], shed))).toEqual([false, true]);
    expect([550, 800].map((y) => structureInSight(solids, [100, y, 11.6], cottage))).toEqual([false, true]);
    expect(terrace.map((it) => structureInSight(solids, [640, 510, 11.6], it))).not.toContain(false);
  });

  it('says yes whenever a dense scan finds a tenth of the structure showing', () => {
    const random = new Random(2);
    const tally = { showing: 0, hidden: 0, missed: 0, imagined: 0 };
    for (let i = 0; i < 260; i++) {
      const [x, y] = [random.between(1, 511), random.between(1, 511)];
      const eye = [x, y, Math.max(0, cluttered.ground.heightAt(x, y)) + 1.65];
      const it = random.pick(structures);
      const span = Math.hypot(it.width, it.depth);
      const [across, along] = [it.y - y, x - it.x].map((run) => run / Math.hypot(it.x - x, it.y - y));
      const hits = Array.from({ length: 300 }, () => {
        const side = random.between(-0.5, 0.5) * span;
        const far = between(
          eye,
          [it.x + side * across, it.y + side * along, it.z + random.next() * it.height],
          2,
        );
        return between(eye, far, cluttered.silhouetteOf(it).entry(eye, far) - 1e-3);
      }).filter((hit) => Number.isFinite(hit[0]));
      if (hits.length < 30) continue;
      const share =
        hits.slice(0, 60).filter((hit) => canSee(cluttered, eye, hit)).length / Math.min(60, hits.length);
      const isInSight = structureInSight(cluttered, eye, it);
      if (share >= 0.1) tally[isInSight ? 'showing' : 'missed']++;
      if (share === 0) tally[isInSight ? 'imagined' : 'hidden']++;
    }
    expect(tally.missed).toBe(0);
    expect(tally.imagined).toBeLessThan(0.3 * tally.hidden);
    expect(Math.min(tally.showing, tally.hidden)).toBeGreaterThan(20);
  });
});

describe('aimedStructure', () => {
  const eye = [500, 100, 11.6];
  const solids = testSolids({
    structures: [
      placed('house', 1, 500, 160),
      placed('chimney', 2, 500, 260),
      placed('trig-pillar', 3, 800, 900),
      placed('mast', 4, 400, 200),
      placed('hangar', 5, 300, 300),
      placed('shed', 6, 500, 200),
    ],
  });
  const idAt = (point, aim) => aimAt(solids, eye, point, aim)?.id;

  it('takes what is really under the crosshair, near or far', () => {
    expect([idAt([500, 200, 12]), idAt([500, 260, 38]), idAt([500, 260, 60])]).toEqual([1, 2, undefined]);
  });

  it('is generous to a small far thing, within the tolerance and the range', () => {
    expect([idAt([812, 900, 15]), idAt([830, 900, 15])]).toEqual([3, undefined]);
    expect(idAt([800, 900, 12], { ...AIM, rangeM: 800 })).toBeUndefined();
  });

  it('takes an open mast before the hangar that shows through it', () => {
    expect([idAt([400, 200, 14]), idAt([290, 292, 14])]).toEqual([4, 5]);
  });

  it('only ever gives what is in sight, and finds nearly all of that', () => {
    const random = new Random(3);
    const tally = { inSight: 0, found: 0 };
    for (let i = 0; i < 300; i++) {
      const [x, y] = busyPlace(cluttered, random, structures);
      const from = [x, y, cluttered.ground.heightAt(x, y) + 1.65];
      const it = random.pick(structures);
      const mark = cluttered.silhouetteOf(it).marks.points[0];
      const aimed = aimAt(cluttered, from, mark);
      expect(!aimed || structureInSight(cluttered, from, aimed)).toBe(true);
      if (Math.hypot(it.x - x, it.y - y) < 40 || !canSee(cluttered, from, between(from, mark, 0.995)))
        continue;
      tally.inSight++;
      tally.found += Number(aimed?.id === it.id);
    }
    expect(tally.inSight).toBeGreaterThan(30);
    expect(tally.found / tally.inSight).toBeGreaterThan(0.9);
  });
});
