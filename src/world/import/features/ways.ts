/** Roads, paths, railways, runways and piers. */
import type { Line, LineKind } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { densified, isClosed, reversed, type Chain } from '../osm/chains.ts';
import type { Site, SiteLine } from '../osm/site.ts';
import { isSet, layerOf, metresWithin, nameOf, tagRules, type Tags } from '../osm/tags.ts';
import { heightsAlong } from '../terrain/grid.ts';

export interface Way extends Chain, Pick<Line, 'kind' | 'width' | 'span' | 'name'> {
  heights: number[];
  layer: number;
  /** The slope of a ramp that it may climb to reach a bridge. */
  grade: number;
}

export const ROADS = 'roads and paths';
/** A way that runs out over the sea is this far above it. */
export const QUAY_M = 1.5;
const LANE_M = 3.2;
const HEIGHT_STEP_M = 12;
const LANDING_M = 5;

const typeOf = tagRules<[kind: LineKind, width: number, grade: number]>([
  [['pier', 3, 0.15], 'man_made=pier|breakwater|groyne'],
  [['main-road', 8, 0.06], 'highway=motorway|trunk|primary'],
  [['main-road', 6.5, 0.08], 'highway=secondary'],
  [
    ['road', 5.5, 0.08],
    'highway=motorway_link|trunk_link|primary_link|secondary_link|tertiary|tertiary_link|raceway',
  ],
  [['road', 4.8, 0.1], 'highway=residential|unclassified|living_street|road|busway|bus_guideway|pedestrian'],
  [['road', 3.2, 0.12], 'highway=service|escape|services|rest_area'],
  [['track', 2.8, 0.12], 'highway=track|construction'],
  [['path', 1.6, 0.6], 'highway=steps|elevator'],
  [['path', 1.4, 0.18], 'highway=*'],
  [
    ['railway', 3.2, 0.03],
    'railway=rail|light_rail|narrow_gauge|tram|subway|funicular|monorail|preserved|disused',
  ],
  [['runway', 30, 0.02], 'aeroway=runway'],
  [['runway', 12, 0.02], 'aeroway=taxiway'],
]);
const isUnbuilt = tagRules([[true, 'highway=proposed|planned|abandoned|razed|dismantled']]);
const isUnpaved = tagRules([
  [true, 'surface=unpaved|gravel|fine_gravel|compacted|dirt|earth|ground|grass|sand'],
]);

/** A closed way that means the ground within it, such as a square. */
export function isSurface(tags: Tags): boolean {
  return (
    tags.area === 'yes' ||
    tags.man_made !== undefined ||
    tags.highway === 'services' ||
    tags.highway === 'rest_area'
  );
}

export function spanOf(tags: Tags): Line['span'] {
  if (isSet(tags.bridge)) return 'bridge';
  const isHidden =
    isSet(tags.tunnel) ||
    isSet(tags.indoor) ||
    tags.highway === 'corridor' ||
    tags.location === 'underground';
  return isHidden || (layerOf(tags) < 0 && isSet(tags.covered)) ? 'tunnel' : undefined;
}

/** Each way lies on the ground, with a height often enough to follow it. */
export function findWays(site: Site, jetties: SiteLine[], grid: HeightGrid, seaLevel: number | null): Way[] {
  const lowest = seaLevel === null ? -Infinity : seaLevel + QUAY_M;
  const surfaces = new Set(site.areas.map(({ tags }) => tags).filter(isSurface));
  const lines = site.lines.filter(
    (line) => !surfaces.has(line.tags) && !(isClosed(line) && isSurface(line.tags)),
  );
  return [...lines, ...jetties].flatMap((line) => {
    const { tags } = line;
    const type = typeOf(tags);
    if (!type) return [];
    if (isUnbuilt(tags)) {
      site.leaveOut('roads that are planned or gone', line);
      return [];
    }
    const kind = type[0] === 'road' && isUnpaved(tags) ? 'track' : type[0];
    const span = kind === 'pier' ? undefined : spanOf(tags);
    count(site, line, kind, span);
    const lanes = kind === 'main-road' ? Number(tags.lanes) * LANE_M : NaN;
    const width = metresWithin(tags.width, 1, 4 * type[1]) ?? (lanes > 4 && lanes < 30 ? lanes : type[1]);
    const drawn = kind === 'pier' ? reversed(reachingLand(reversed(reachingLand(line, grid)), grid)) : line;
    const { nodes, points } =
      span === 'tunnel' ? drawn : densified(drawn, Math.max(HEIGHT_STEP_M, grid.cellM));
    const heights = heightsAlong(grid, points).map((height) => Math.max(height, lowest));
    const layer = layerOf(tags) || (span === 'bridge' ? 1 : 0);
    return [{ nodes, points, kind, width, span, name: nameOf(tags), heights, layer, grade: type[2] }];
  });
}

/** A pier is mapped to the waterline, but its deck must run on to where the shore has risen to it. */
function reachingLand({ nodes, points }: Chain, grid: HeightGrid): Chain {
  const [fromX, fromY, x, y] = points.slice(-4);
  const scale = LANDING_M / Math.hypot(x - fromX, y - fromY);
  const onward = [x + scale * (x - fromX), y + scale * (y - fromY)];
  const [end, beyond] = heightsAlong(grid, [x, y, ...onward]);
  return end < QUAY_M && beyond > Math.max(0, end)
    ? { nodes: [...nodes, NaN], points: [...points, ...onward] }
    : { nodes, points };
}

function count(site: Site, line: SiteLine, kind: LineKind, span: Line['span']): void {
  site.use(isSet(line.tags.highway) ? ROADS : `${kind}s`, line);
  if (span) site.use(`${span}s`, line);
}
