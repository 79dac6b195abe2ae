import type { Box, Points } from '../../format/features.ts';
import { boxOf } from '../../format/plane.ts';
import { grownByMetres, holds, overlapOf, sizeInMetres } from '../degrees.ts';
import type { Extract } from './extract.ts';

const OUTLYING_SHARE = 0.05;
const LEAST_REACH_M = 1000;
const BORDER_M = 30;
const LEAST_SIDE_M = 250;
/** A declared box this many times the area that is mapped is a default, such as the whole Earth. */
const BELIEVABLE_EXCESS = 16;

/**
 * The area that an extract really maps. Its nodes spread much wider, because it holds the whole of each
 * boundary, ferry route, river and power line that touches it.
 */
export function mappedArea(extract: Extract): Box {
  const busy = busyArea(extract);
  const declared =
    extract.declared && overlapOf(extract.declared, grownByMetres(extract.spread, LEAST_SIDE_M));
  const area = (box: Box) => sizeInMetres(box).reduce((width, height) => width * height);
  return declared && area(declared) <= BELIEVABLE_EXCESS * area(busy) ? declared : busy;
}

/** Each thing has one vote on where the bulk of the map is, however many nodes it has. */
function busyArea(extract: Extract): Box {
  const things = [...extract.taggedNodes.values()].map(({ lon, lat }) => [lon, lat]);
  const roamers: Points[] = [];
  for (const { refs, tags } of extract.ways.values()) {
    const degrees = extract.degreesOf(refs);
    const roams = !tags || tags.boundary || tags.route || tags.power || tags.natural === 'coastline';
    if (degrees.length > 0) (roams ? roamers : things).push(degrees);
  }
  for (const { members } of extract.multipolygons.values()) {
    const degrees = members.flatMap(({ ref }) => extract.degreesOf(extract.ways.get(ref)?.refs ?? []));
    if (degrees.length > 0) things.push(degrees);
  }
  const voters = things.length > 0 ? things : roamers;
  if (voters.length === 0) return atLeastWalkable(extract.spread);

  const [[west, east], [south, north]] = [0, 1].map((axis) => {
    const sorted = Float64Array.from(voters, (degrees) => degrees[2 * (degrees.length >> 2) + axis]).sort();
    const outlying = sorted.length < 4 ? 0 : Math.ceil(OUTLYING_SHARE * sorted.length);
    return [sorted[outlying], sorted[sorted.length - 1 - outlying]];
  });
  const bulk = { west, south, east, north };
  // A few things tell less surely than many where the map ends.
  const reach = Math.max(...sizeInMetres(bulk)) * (0.25 + 20 / voters.length);
  const fence = grownByMetres(bulk, Math.max(LEAST_REACH_M, reach));
  const near: Points = [];
  for (const degrees of voters) {
    for (let i = 0; i < degrees.length; i += 2) {
      if (holds(fence, degrees[i], degrees[i + 1])) near.push(degrees[i], degrees[i + 1]);
    }
  }
  return atLeastWalkable(boxOf(near));
}

function atLeastWalkable(box: Box): Box {
  return grownByMetres(box, Math.max(BORDER_M, (LEAST_SIDE_M - Math.min(...sizeInMetres(box))) / 2));
}
