/** The outlines of buildings, with what their parts say about them. */
import type { Points } from '../../format/features.ts';
import { ringArea } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import type { Site, SiteArea } from '../osm/site.ts';
import { isSet, layerOf } from '../osm/tags.ts';
import { tidyOutline } from './outline.ts';
import { innerPoint, PolygonIndex } from './polygon-index.ts';
import type { SegmentIndex } from './segment-index.ts';
import { taggedHeight } from './structure-kinds.ts';
import type { Way } from './ways.ts';

export interface Footprint {
  area: SiteArea;
  rings: Points[];
  sizeM2: number;
  height: number | undefined;
}

export const BUILDINGS = 'buildings';
const LEAST_M2 = 1;
/** Parts set a building's height only when they make up this much of it. */
const TELLING_SHARE = 0.5;

export function footprintsOf(area: SiteArea): Footprint[] {
  return area.polygons
    .map(tidyOutline)
    .map((rings) => ({ area, rings, sizeM2: ringArea(rings[0]), height: taggedHeight(area.tags) }))
    .filter(({ sizeM2 }) => sizeM2 >= LEAST_M2);
}

export function findFootprints(site: Site, ways: SegmentIndex<Way>): Footprint[] {
  const inBox = site.areas.filter(({ isInBox }) => isInBox);
  const footprints = inBox.flatMap((area) => {
    if (!isSet(area.tags.building)) return [];
    const own = footprintsOf(area);
    const fault = faultOf(area, own, ways);
    if (fault) site.leaveOut(fault, area);
    else site.use(BUILDINGS, area);
    return fault ? [] : own;
  });

  const index = new PolygonIndex(footprints);
  const partsOf = new Map<Footprint, Footprint[]>();
  for (const part of inBox
    .filter(({ tags }) => isSet(tags['building:part']) && !isSet(tags.building))
    .flatMap(footprintsOf)) {
    site.leaveOut('parts of buildings', part.area);
    const [whole] = index.at(...innerPoint(part.rings));
    if (whole && part.height && !whole.height) partsOf.set(whole, [...(partsOf.get(whole) ?? []), part]);
  }
  for (const [whole, parts] of partsOf) {
    let covered = 0;
    const tallestFirst = parts.toSorted((a, b) => b.height! - a.height!);
    whole.height = tallestFirst.find(
      ({ sizeM2 }) => (covered += sizeM2) >= TELLING_SHARE * whole.sizeM2,
    )?.height;
  }
  return footprints;
}

function faultOf({ tags }: SiteArea, own: Footprint[], ways: SegmentIndex<Way>): string | undefined {
  if (own.length === 0) return 'buildings of no size';
  // A negative layer alone may only mean that a bridge passes over, so it takes a second sign.
  const isLow = layerOf(tags) < 0 && taggedHeight(tags) === undefined;
  const isSunk = isLow && (layerOf(tags) < -1 || tags.parking === 'underground');
  if (isSunk || tags.location === 'underground') return 'underground buildings';
  // A roof on posts would get walls, and block the way under it.
  const edge = closedLine(own[0].rings[0]);
  const coversWay = () =>
    edge.some((_, i) => i % 2 === 0 && i + 2 < edge.length && ways.crossings(edge, i / 2).length > 0);
  return (tags.building === 'roof' || tags.building === 'bridge') && coversWay()
    ? 'roofs over roads'
    : undefined;
}
