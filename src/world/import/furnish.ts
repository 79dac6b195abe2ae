/** Turns what is mapped into a land's features, and shapes the heights to suit them. */
import type { Features, Place } from '../format/features.ts';
import type { Elevation } from './elevation/elevation.ts';
import { findBarriers, type LooseLine } from './features/barriers.ts';
import { raiseBridges } from './features/bridges.ts';
import { builtUpAreas } from './features/built-up.ts';
import { findCovers, isQuay, type TaggedArea } from './features/covers.ts';
import { findFootprints } from './features/footprints.ts';
import { findPlaces } from './features/place-names.ts';
import { PolygonIndex } from './features/polygon-index.ts';
import { SegmentIndex } from './features/segment-index.ts';
import { findSpots } from './features/spots.ts';
import { findStructures } from './features/structures.ts';
import { findWays, type Way } from './features/ways.ts';
import { stitch } from './osm/chains.ts';
import type { Site } from './osm/site.ts';
import { mappedShore, SEA_LEVEL, shapeCoast, type Shore } from './terrain/coast.ts';
import { heightAt, nearestOn } from './terrain/grid.ts';
import { levelWaters } from './terrain/lakes.ts';
import { findStreams, gradeBeds } from './terrain/streams.ts';

export interface Furnishing extends Features {
  seaLevel: number | null;
  places: Place[];
}

/** A model's flat zero is low land, not sea, if more than this share of the roads and buildings are on it. */
const MOST_DROWNED_SHARE = 0.05;

/** For a land with nothing mapped. */
export function leaveBare(elevation: Elevation): Furnishing {
  const wet = elevation.wet?.includes(1) ? elevation.wet : undefined;
  if (wet) shapeCoast(elevation, { wet });
  return { seaLevel: wet ? SEA_LEVEL : null, areas: [], lines: [], spots: [], structures: [], places: [] };
}

export function furnish(site: Site, elevation: Elevation): Furnishing {
  const { grid } = elevation;
  const { areas: mapped, jetties } = findCovers(site);
  const shore = findShore(site, elevation, mapped);
  const seaLevel = shore ? SEA_LEVEL : null;
  const streams = findStreams(site, elevation);
  gradeBeds(elevation, streams.courses);
  const waters = levelWaters(
    elevation,
    mapped.filter(({ cover }) => cover === 'water'),
    streams.courses,
    shore?.wet,
  );
  if (shore) shapeCoast(elevation, shore);
  const covers = mapped.filter((area) => area.cover !== 'water' || waters.has(area));
  const lakes = new PolygonIndex([...waters]);
  const isWater = (x: number, y: number) =>
    lakes.at(x, y).length > 0 || heightAt(grid, x, y) < (seaLevel ?? -Infinity);

  const ways = findWays(site, jetties, grid, seaLevel);
  raiseBridges(ways, isWater);
  const onGround = new SegmentIndex(ways.filter(({ span }) => !span));
  const streets = new SegmentIndex(
    ways.filter(({ span, kind }) => !span && kind !== 'railway' && kind !== 'runway'),
  );
  const barriers = findBarriers(site, onGround);
  const footprints = findFootprints(site, streets);
  if (footprints.length === 0) site.tally.note('No buildings are mapped in this area.');
  const buildings = new PolygonIndex(footprints);
  const structures = findStructures(site, footprints, buildings, { grid, seaLevel, covers, streets });
  const spots = findSpots(site, (x, y) => {
    const way = onGround.nearest(x, y, 20);
    return !isWater(x, y) && buildings.at(x, y).length === 0 && !(way && way.distance < way.line.width / 2);
  });
  const places = findPlaces(site, buildings);
  site.leaveOutTheRest();

  return {
    seaLevel,
    areas: [
      ...builtUpAreas(structures, site.box),
      ...covers.map(({ cover, rings, angle }) => ({ cover, rings, angle })),
    ],
    lines: [...streams.lines, ...ways.map(lineOf), ...barriers].map((line, id) => ({ ...line, id })),
    spots,
    structures: structures.map((structure, id) => ({ ...structure, id })),
    places,
  };
}

function lineOf({ kind, points, width, heights, span, name }: Way): LooseLine {
  return { kind, points, width, heights: span === 'tunnel' ? undefined : heights, span, name };
}

/** The mapped coastline, or failing that the sea that the model shows. */
function findShore(site: Site, elevation: Elevation, covers: TaggedArea[]): Shore | undefined {
  const coastlines = site.lines.filter(({ tags }) => tags.natural === 'coastline');
  const quays = covers.filter(({ tags }) => isQuay(tags)).map(({ rings }) => rings);
  const shore = coastlines.length > 0 ? mappedShore(elevation, stitch(coastlines, false), quays) : undefined;
  if (shore) {
    for (const coastline of coastlines) site.use('stretches of coastline', coastline);
    return shore;
  }
  const { wet, grid } = elevation;
  if (!wet?.includes(1)) return undefined;
  const built = site.lines.filter(({ tags }) => tags.building ?? tags.highway);
  const drowned = built.filter(({ points }) => wet[nearestOn(grid, points[0], points[1])]);
  return drowned.length > MOST_DROWNED_SHARE * built.length ? undefined : { wet };
}
