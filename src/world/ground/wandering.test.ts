import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { insideRings } from '../format/plane.ts';
import { Ground } from './ground.ts';
import { Solids } from './solids.ts';
import { blueprintOf } from './structures/blueprint.ts';
import { footprint, usualStructure } from './structures/footprint.ts';
import {
  allStructures,
  busyPlace,
  clutteredSolids,
  hold,
  line,
  RUN_CAP,
  square,
  testSolids,
  walkerAt,
  walkTo,
} from './walk.fixture.ts';
import { canStep, isAtRest, newWalker, standingPlaceNear, walk } from './walk.ts';
import { MEDIUMS } from './walker.ts';
import { keepPromises, wander, whims } from './wandering.fixture.ts';

const solids = clutteredSolids(1);

describe('random walking', () => {
  it('never enters anything, leaps or sticks', () => {
    const { faults, mediums } = wander(solids, new Random(1), 120, 400);
    expect(faults).toEqual([]);
    expect(mediums).toEqual(new Set(MEDIUMS));
  });

  it('goes the same from a saved walker on a machine that has cached nothing', () => {
    const commands = whims(new Random(2));
    const walker = walkerAt(solids, 90, 160);
    for (let leg = 0; leg < 6; leg++) {
      const copy = JSON.parse(JSON.stringify(walker));
      const fresh = new Solids(new Ground(solids.ground.tiles));
      for (let step = 0; step < 300; step++) {
        const command = commands.next().value;
        walk(walker, command, solids, RUN_CAP);
        walk(copy, command, fresh, RUN_CAP);
      }
      expect(copy).toStrictEqual(walker);
    }
  });

  it('meets a wall in a tile that came late', () => {
    const { tiles } = testSolids({ lines: [line('wall', [0, 305, 900, 305])] }).ground;
    let hasCome = false;
    const tile = (level, column, row) => (level > 0 || hasCome ? tiles.tile(level, column, row) : undefined);
    const late = new Solids(new Ground({ header: tiles.header, tile }));
    expect(canStep(late, 300, 304, 300, 306)).toBe(true);
    hasCome = true;
    expect(canStep(late, 300, 304, 300, 306)).toBe(false);
  });
});

describe('canStep', () => {
  it('is always borne out by walking, and allows most steps', () => {
    const { broken, promised } = keepPromises(solids, new Random(3), 4000);
    expect(broken).toEqual([]);
    expect(promised).toBeGreaterThan(2400);
  });

  it('crosses a lake by the bridge alone', () => {
    const crosses = (x) =>
      Array.from({ length: 14 }, (_, i) => 80 + 2 * i).every((y) => canStep(solids, x, y, x, y + 2));
    expect([crosses(200), crosses(190)]).toEqual([true, false]);
  });
});

describe('standingPlaceNear', () => {
  it('is dry, on the terrain, outside everything, and a place that a walker stays in', () => {
    const random = new Random(4);
    const structures = allStructures(solids);
    for (let i = 0; i < 150; i++) {
      const { x, y, z } = standingPlaceNear(solids, ...busyPlace(solids, random, structures));
      expect(z).toBe(solids.ground.heightAt(x, y));
      expect(z).toBeGreaterThan(solids.ground.waterAt(x, y));
      expect(structures.some((it) => insideRings(footprint(it), x, y))).toBe(false);
      expect(hold({ ...newWalker(x, y, z, 0), medium: 'air' }, solids, 0.2, {}).at(-1)).toEqual(
        newWalker(x, y, z, 0),
      );
    }
  });

  it('is the point itself in the open, and nowhere far out at sea', () => {
    expect(standingPlaceNear(testSolids(), 50, 60)).toMatchObject({ x: 50, y: 60 });
    expect(standingPlaceNear(testSolids({ height: () => -9 }), 500, 500)).toBeUndefined();
  });

  it('is not in a closed yard', () => {
    const outline = [square(280, 280, 320, 320)[0], [290, 290, 290, 310, 310, 310, 310, 290]];
    const block = { ...usualStructure('building', { id: 1, x: 300, y: 300, z: 10, angle: 0 }), outline };
    const { x, y } = standingPlaceNear(testSolids({ structures: [block] }), 300, 300);
    expect(Math.max(Math.abs(x - 300), Math.abs(y - 300))).toBeGreaterThan(20);
  });
});

describe('stairs and ladders', () => {
  const built = (kind) => {
    const structure = usualStructure(kind, { id: 7, x: 300, y: 300, z: 10.1, angle: 0.7 });
    const route = blueprintOf(structure, 'mediterranean').route.map(([x, y, z]) => [
      300 + x,
      300 + y,
      10.1 + z,
    ]);
    const site = testSolids({ structures: [structure] });
    return {
      site,
      route,
      walker: walkerAt(site, route[0][0], route[0][1]),
      climbs: site.of(structure).climbs,
    };
  };

  it.each(['townhouse', 'lighthouse', 'water-tower'])(
    'lead up a %s and down again, walking or running',
    (kind) => {
      for (const run of [false, true]) {
        const { site, route, walker } = built(kind);
        expect(route.at(-1)[2]).toBeGreaterThan(15);
        const missed = [...route, ...route.toReversed()].find(
          (place) => !walkTo(walker, site, place, 40, run),
        );
        expect(missed).toBeUndefined();
      }
    },
  );

  it('a climber can hang at rest, go back down, and jump off unharmed', () => {
    const { site, walker, climbs } = built('water-tower');
    const [{ x, y, aheadX, aheadY }] = climbs;
    const heading = Math.atan2(aheadX, aheadY);
    walkTo(walker, site, [x - aheadX, y - aheadY], 5);
    hold(walker, site, 3, { heading, forward: 1 });
    const { z } = hold(walker, site, 1, { heading }).at(-1);
    expect([walker.medium, isAtRest(walker), z > 15]).toEqual(['ladder', true, true]);
    expect(hold(walker, site, 0.5, { heading, forward: -1 }).at(-1).z).toBeLessThan(z - 1);
    expect(hold(walker, site, 0.5, { heading, forward: 1, pitch: -1.2 }).at(-1).z).toBeLessThan(z - 2);
    hold(walker, site, 0.1, { heading, jump: true });
    expect(hold(walker, site, 2, { heading }).at(-1).medium).toBe('ground');
  });
});
