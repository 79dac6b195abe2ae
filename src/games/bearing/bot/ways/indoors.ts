import { distance } from '../../../../kit/sim/exact-math.ts';
import { insideRings } from '../../../../world/format/plane.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { blueprintOf } from '../../../../world/ground/structures/blueprint.ts';
import { boundingRadius, footprint } from '../../../../world/ground/structures/footprint.ts';
import { strideTo } from '../../../../world/ground/walk.ts';
import type { Position } from '../../rules/layer.ts';
import { searchOnFoot } from '../../../../world/routes/foot-search.ts';

const CELL_M = 0.25;
const MOST_PLACES = 60_000;
/** Balconies and outside stairs stand out this far from a footprint. */
const OVERHANG_M = 3;
const JOIN_WITHIN_M = 2;
const SAME_FLOOR_M = 0.3;

/** The way from a place in or on a structure to the open air, both ends included. Out of doors it is that place alone. */
export function wayOut(solids: Solids, from: Position): Position[] {
  const { ground } = solids;
  const near = (ground.tileAt(from.x, from.y)?.structures ?? []).filter(
    (it) => distance(it, from) < boundingRadius(it) + OVERHANG_M,
  );
  const outlines = near.map(footprint);
  const isOutside = ({ x, y, z }: Position) =>
    z < ground.heightAt(x, y) + 0.1 && !outlines.some((rings) => insideRings(rings, x, y));
  if (near.length === 0 || isOutside(from)) return [from];

  // A structure's own route leads through its door and up its stairs and ladders, where a lattice may not fit.
  const routes = near.map((it) =>
    blueprintOf(it, ground.header.climate).route.map(([x, y, z]) => ({
      x: it.x + x,
      y: it.y + y,
      z: it.z + z,
    })),
  );
  const routeDownFrom = (at: Position): Position[] | undefined => {
    for (const route of routes) {
      const joined = route.findIndex(
        (stop) =>
          distance(stop, at) < JOIN_WITHIN_M &&
          Math.abs(stop.z - at.z) < SAME_FLOOR_M &&
          Math.abs((strideTo(solids, at, stop.x, stop.y) ?? Infinity) - stop.z) < SAME_FLOOR_M,
      );
      if (joined >= 0) return route.slice(0, joined + 1).reverse();
    }
    return undefined;
  };
  const way = searchOnFoot(solids, from, {
    cellM: CELL_M,
    mostPlaces: MOST_PLACES,
    isGoal: (at) => isOutside(at) || routeDownFrom(at) !== undefined,
    estimate: () => 0,
  });
  if (!way) return [from];
  return isOutside(way.at(-1)!) ? way : [...way, ...routeDownFrom(way.at(-1)!)!];
}
