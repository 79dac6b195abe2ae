import type { Place, PlaceKind } from '../../format/features.ts';
import { clipRing, ringArea } from '../../format/plane.ts';
import { holds } from '../degrees.ts';
import type { Site, SitePoint } from '../osm/site.ts';
import { nameOf, tagRules } from '../osm/tags.ts';
import type { Footprint } from './footprints.ts';
import { innerPoint, type PolygonIndex } from './polygon-index.ts';

/** With a rank, of which the lowest names the land. */
const typeOf = tagRules<[kind: PlaceKind, rank: number]>([
  [['town', 0], 'place=city'],
  [['town', 1], 'place=town'],
  [['village', 2], 'place=village'],
  [['village', 3], 'place=suburb|borough|quarter'],
  [['hamlet', 4], 'place=hamlet'],
  [['farm', 5], 'place=farm|isolated_dwelling'],
  [['peak', 6], 'natural=peak|volcano|hill'],
  [['cape', 7], 'natural=cape|peninsula'],
  [['water', 8], 'natural=water|bay|strait landuse=reservoir leisure=marina'],
  [
    ['locality', 9],
    'place=locality|neighbourhood|island|islet natural=saddle|valley|ridge|beach|wood|wetland landuse=forest leisure=park',
  ],
]);
/** A smaller area's name would be larger than the area on any map. */
const LEAST_NAMED_M2 = 5000;
const SETTLEMENT_M = 400;
const SAME_PLACE_M = 1500;

/** The most important come first. */
export function findPlaces(site: Site, buildings: PolygonIndex<Footprint>): Place[] {
  const areas = site.areas.flatMap(({ tags, polygons }): SitePoint[] => {
    if (!typeOf(tags) || tags.water === 'river') return [];
    const rings = polygons[0].map((ring) => clipRing(ring, site.box));
    if (Math.abs(ringArea(rings[0])) < LEAST_NAMED_M2) return [];
    const [x, y] = innerPoint(rings);
    return [{ x, y, tags }];
  });
  const byName = new Map<string, Place[]>();
  const ranked = [...site.points.values(), ...areas].flatMap((point) => {
    const { x, y, tags } = point;
    const type = typeOf(tags);
    const name = type && nameOf(tags);
    if (!name || !holds(site.box, x, y)) return [];
    // A place is often mapped twice, as a point and as an area.
    const namesakes = byName.get(name) ?? [];
    if (namesakes.some((other) => Math.hypot(other.x - x, other.y - y) < SAME_PLACE_M)) return [];
    const place = { kind: type[0], name, x, y };
    byName.set(name, [...namesakes, place]);
    site.use('place names', point);
    const houses = buildings.nearest(x, y, Infinity, SETTLEMENT_M).length;
    return [{ place, rank: type[1], people: Number(tags.population) || 0, houses }];
  });
  return ranked
    .toSorted((a, b) => a.rank - b.rank || b.people - a.people || b.houses - a.houses)
    .map(({ place }) => place);
}
