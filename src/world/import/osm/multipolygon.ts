import { length } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { ringArea } from '../../format/plane.ts';
import { PolygonIndex } from '../features/polygon-index.ts';
import { isClosed, reversedPoints, stitch, type Chain } from './chains.ts';

/** An outer ring, then its holes. */
export type Polygon = Points[];

const VOTES = 5;

/**
 * Builds rings from a relation's members. Roles are often blank or wrong, so nesting decides what is a hole.
 * They only keep a hole whose outer ring is missing from being taken for the thing itself.
 */
export function assemble(outers: Chain[], inners: Chain[]): Polygon[] {
  const innerNodes = new Set(inners.flatMap(({ nodes }) => nodes));
  for (const { nodes } of outers) for (const node of nodes) innerNodes.delete(node);
  const chains = [...stitch(outers, true), ...stitch(inners, true)];
  const joined = [
    ...chains.filter(isClosed),
    ...stitch(
      chains.filter((chain) => !isClosed(chain)),
      true,
    ),
  ];
  const isInner = ({ nodes }: Chain) =>
    nodes.filter((node) => innerNodes.has(node)).length > nodes.length / 2;
  const rings = [false, true]
    .flatMap((inner) =>
      closeUp(joined.filter((chain) => isInner(chain) === inner)).map((ring) => ({
        ring,
        inner,
        area: Math.abs(ringArea(ring)),
      })),
    )
    .filter(({ area }) => area > 0)
    .toSorted((a, b) => b.area - a.area);

  const index = new PolygonIndex(rings.map(({ ring }, rank) => ({ rings: [ring], rank })));
  const polygons = new Map<number, Polygon>();
  for (const [rank, { ring, inner }] of rings.entries()) {
    // Rings may touch, so several points vote on which larger rings this one is in.
    const votes = Array.from({ length: VOTES }, (_, vote) => 2 * Math.floor((vote * ring.length) / 2 / VOTES))
      .flatMap((i) => index.at(ring[i], ring[i + 1]).map((other) => other.rank))
      .filter((other) => other < rank);
    const around = Math.max(
      ...votes.filter((other) => votes.filter((it) => it === other).length > VOTES / 2),
    );
    const parent = polygons.get(around);
    if (parent) parent.push(ring);
    else if (!inner || around >= 0) polygons.set(rank, [ring]);
  }
  return [...polygons.values()];
}

/** Where members are missing, each loose end is joined straight to the nearest other. */
function closeUp(chains: Chain[]): Points[] {
  const rings = chains.filter(isClosed).map(({ points }) => points.slice(0, -2));
  const loose = new Set(chains.filter((chain) => !isClosed(chain)).map(({ points }) => points));
  for (let ring of loose) {
    loose.delete(ring);
    for (;;) {
      const gapTo = (points: Points, at: number) =>
        length(points[at] - ring.at(-2)!, points[at + 1] - ring.at(-1)!);
      let best = { gap: ring.length < 6 ? Infinity : gapTo(ring, 0), points: ring, at: 0 };
      for (const points of loose) {
        for (const at of [0, points.length - 2]) {
          if (gapTo(points, at) < best.gap) best = { gap: gapTo(points, at), points, at };
        }
      }
      if (!loose.delete(best.points)) break;
      ring = ring.concat(best.at === 0 ? best.points : reversedPoints(best.points));
    }
    rings.push(ring);
  }
  return rings;
}
