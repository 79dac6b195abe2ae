/** Places beside mapped features where a marker could be, as a course setter would pick them. */
import { distance, length, TAU } from '../../../../../kit/sim/exact-math.ts';
import { ROAD_KINDS, type Line, type LineKind } from '../../../../../world/format/features.ts';
import { boxAround, distanceToLine } from '../../../../../world/format/plane.ts';
import { owns, tilesIn, type Tile } from '../../../../../world/format/tile.ts';
import type { Reachable } from '../../../../../world/ground/reachable.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { boundingRadius } from '../../../../../world/ground/structures/footprint.ts';
import { footingAt } from '../../../../../world/ground/walk.ts';
import type { MarkerPlace } from '../../../rules/jobs/layer.ts';
import { sideOf, SIDES, type Position } from '../../../rules/layer.ts';
import { pointFrom, ring } from '../camp-site.ts';

/** A feature, how far from its middle a marker stands (0 for on it), and how good a control it makes. */
interface Site {
  x: number;
  y: number;
  feature: string;
  offsetM: number;
  merit: number;
}

export interface Candidate {
  place: MarkerPlace;
  merit: number;
}

const BARRIERS: readonly LineKind[] = ['wall', 'fence', 'hedge'];

export function markerCandidates(
  solids: Solids,
  reachable: Reachable,
  from: Position,
  radiusM: number,
): Candidate[] {
  const { ground } = solids;
  const sites = tilesIn(ground.header, 0, boxAround(from.x, from.y, radiusM)).flatMap(({ column, row }) => {
    const tile = ground.tiles.tile(0, column, row)!;
    return [...pointSites(tile), ...barrierCorners(tile), ...junctions(tile)].filter(({ x, y }) =>
      owns(tile, x, y),
    );
  });
  // On land with nothing mapped, a marker has to be found by bearing and pace alone.
  const bare = [0.1, 0.25, 0.5, 0.75, 0.9].flatMap((share) => ring(from, share * radiusM, 12));
  sites.push(...bare.map((at) => ({ ...at, feature: 'bearing.feature.ground', offsetM: 0, merit: -10 })));

  return sites.flatMap((site): Candidate[] => {
    // The side away from the Guide comes first, so that the feature is found before the marker is seen.
    const away = SIDES.indexOf(sideOf(from, site));
    for (const turn of site.offsetM > 0 ? [0, 1, -1, 2, -2, 3, -3, 4] : [0]) {
      const side = (away + turn + 2 * SIDES.length) % SIDES.length;
      const wanted = pointFrom(site, (TAU * side) / SIDES.length, site.offsetM);
      const found = reachable.at(wanted.x, wanted.y);
      if (!found || found.walkM > 2.2 * distance(found, from) + 60) continue;
      const { x, y } = found;
      const place = {
        x,
        y,
        z: footingAt(solids, x, y),
        feature: site.feature,
        ...(site.offsetM > 0 && { side: SIDES[side] }),
      };
      return [{ place, merit: site.merit }];
    }
    return [];
  });
}

function pointSites({ spots, structures }: Tile): Site[] {
  const crowding = (at: { x: number; y: number }, others: { x: number; y: number }[]) =>
    Math.min(3, others.filter((other) => distance(at, other) < 30).length - 1);
  return [
    ...spots.map((spot) => ({
      x: spot.x,
      y: spot.y,
      feature: `bearing.feature.${spot.kind}`,
      offsetM:
        spot.kind === 'knoll' || spot.kind === 'depression'
          ? 0
          : spot.kind === 'boulder'
            ? 2 + spot.size * 0.7
            : 2.5,
      merit: 3 - crowding(spot, spots),
    })),
    ...structures
      .filter((structure) => boundingRadius(structure) < 12)
      .map((structure) => ({
        x: structure.x,
        y: structure.y,
        feature: `structure.${structure.kind}`,
        offsetM: boundingRadius(structure) + 1.5,
        merit: 3.5 - crowding(structure, structures),
      })),
  ];
}

function barrierCorners({ lines }: Tile): Site[] {
  return lines
    .filter(({ kind }) => BARRIERS.includes(kind))
    .flatMap(({ kind, points }) => {
      const corners: Site[] = [];
      for (let i = 2; i + 2 < points.length; i += 2) {
        const [inX, inY] = [points[i] - points[i - 2], points[i + 1] - points[i - 1]];
        const [outX, outY] = [points[i + 2] - points[i], points[i + 3] - points[i + 1]];
        const [before, after] = [length(inX, inY), length(outX, outY)];
        if (Math.min(before, after) < 8 || inX * outX + inY * outY > 0.5 * before * after) continue;
        corners.push({
          x: points[i],
          y: points[i + 1],
          feature: `bearing.feature.${kind}-corner`,
          offsetM: 2.5,
          merit: 2,
        });
      }
      return corners;
    });
}

/** Where a path or track leaves another way at a clear angle. */
function junctions({ lines }: Tile): Site[] {
  const ways = lines.filter(({ kind, span }) => !span && (ROAD_KINDS as readonly LineKind[]).includes(kind));
  const arms = (x: number, y: number, { points }: Line) => {
    if (distanceToLine(points, x, y) > 0.5) return 0;
    const endsHere = [0, points.length - 2].some((end) => length(points[end] - x, points[end + 1] - y) < 1);
    return endsHere ? 1 : 2;
  };
  return ways
    .filter(({ kind, along }) => (kind === 'path' || kind === 'track') && !along)
    .map(({ points: [x, y] }) => ({ x, y, feature: 'bearing.feature.junction', offsetM: 0, merit: 1.5 }))
    .filter(({ x, y }) => ways.reduce((sum, way) => sum + arms(x, y, way), 0) >= 3);
}
