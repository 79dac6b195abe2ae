/** Land use and water as areas of cover. */
import type { Area, Cover, Points } from '../../format/features.ts';
import { clipRing, grownBox, ringArea } from '../../format/plane.ts';
import type { Site, SiteLine } from '../osm/site.ts';
import { isSet, tagRules, type Tags } from '../osm/tags.ts';
import { asJetty } from './jetties.ts';
import { mainDirection } from './outline.ts';
import { isSurface, ROADS, spanOf } from './ways.ts';

export type TaggedArea = Area & { tags: Tags };

const coverOf = tagRules<Cover>([
  [
    'water',
    'natural=water waterway=riverbank|dock landuse=reservoir|basin leisure=swimming_pool amenity=swimming_pool',
  ],
  [
    'paved',
    'man_made=pier|breakwater|groyne|quay amenity=parking|marketplace aeroway=apron|helipad place=square area:highway=*',
  ],
  ['salt', 'landuse=salt_pond wetland=saltern natural=glacier'],
  ['marsh', 'natural=wetland|marsh|mud'],
  ['sand', 'natural=beach|sand|dune golf=bunker'],
  ['rock', 'natural=bare_rock|rock'],
  ['stony', 'natural=scree|shingle|blockfield landuse=quarry|railway|landfill'],
  ['forest', 'landuse=forest natural=wood landcover=trees'],
  ['middle-green', 'natural=shrubbery'],
  ['light-green', 'landuse=plant_nursery'],
  ['scrub', 'natural=scrub'],
  ['orchard', 'landuse=orchard'],
  ['vineyard', 'landuse=vineyard'],
  ['field', 'landuse=farmland|farm|greenhouse_horticulture|flowerbed'],
  ['parkland', 'leisure=park|garden landuse=cemetery amenity=grave_yard tourism=camp_site'],
  [
    'meadow',
    'landuse=meadow|grass|village_green|recreation_ground|greenfield leisure=pitch|golf_course|playground|common|track landcover=grass',
  ],
  ['rough', 'natural=heath|grassland|fell|moor landuse=brownfield|construction'],
  [
    'town',
    'landuse=residential|farmyard|allotments|commercial|retail|industrial|garages|religious|education amenity=school|hospital|university',
  ],
]);
const isHardCourt = tagRules([[true, 'surface=asphalt|concrete|paved|paving_stones|tartan|clay|acrylic']]);
const isConifer = tagRules([[true, 'leaf_type=needleleaved wood=coniferous']]);
const isOffGround = tagRules([
  [true, 'location=roof|rooftop|indoor parking=underground|rooftop|multi-storey'],
]);
const isPool = tagRules([[true, 'leisure=swimming_pool amenity=swimming_pool|fountain']]);
export const isQuay = tagRules([[true, 'man_made=pier|breakwater|groyne|quay']]);

const ROWED: Cover[] = ['field', 'orchard', 'vineyard'];
const OVERRUN_M = 24;
const LEAST_POOL_M2 = 150;

/** The areas are in the order of painting: small over large, then water, then the piers that stand in it. */
export function findCovers(site: Site): { areas: TaggedArea[]; jetties: SiteLine[] } {
  const jetties: SiteLine[] = [];
  const areas = site.areas.flatMap((area) => {
    const { tags } = area;
    const isSquare = isSet(tags.highway) && (isSurface(tags) || tags.type === 'multipolygon');
    const cover = isSquare ? 'paved' : refined(coverOf(tags), tags);
    if (!cover || (isSet(tags.building) && !isSquare)) return [];
    return area.polygons.flatMap((polygon) => {
      const rings = polygon
        .map((ring) => clipRing(ring, grownBox(site.box, OVERRUN_M)))
        .filter((ring) => sizeOf(ring) > 0);
      if (rings.length === 0 || sizeOf(clipRing(polygon[0], site.box)) === 0) return [];
      const jetty = tags.man_made === 'pier' && !isSquare && asJetty(rings[0]);
      if (jetty) {
        const { points, width } = jetty;
        tags.width = width.toFixed(1);
        jetties.push({ tags, points, nodes: Array.from({ length: points.length / 2 }, () => NaN) });
        return [];
      }
      const size = sizeOf(polygon[0]);
      const unfit = spanOf(tags) === 'tunnel' || isOffGround(tags);
      if (unfit || (cover === 'water' && isPool(tags) && size < LEAST_POOL_M2)) {
        site.leaveOut(unfit ? 'areas above or below the ground' : 'small pools', area);
        return [];
      }
      site.use(
        isSquare && !tags.type ? ROADS : cover === 'water' ? 'lakes and rivers' : 'areas of land use',
        area,
      );
      const angle = ROWED.includes(cover) ? mainDirection(polygon[0]) : undefined;
      return [{ cover, rings, angle, tags, size }];
    });
  });
  const rank = ({ cover, tags }: TaggedArea) => (isQuay(tags) ? 2 : cover === 'water' ? 1 : 0);
  return { areas: areas.toSorted((a, b) => rank(a) - rank(b) || b.size - a.size), jetties };
}

const sizeOf = (ring: Points) => Math.abs(ringArea(ring));

function refined(cover: Cover | undefined, tags: Tags): Cover | undefined {
  if (cover === 'forest' && isConifer(tags)) return 'pines';
  if (cover === 'meadow' && isHardCourt(tags)) return 'paved';
  if (cover === 'water' && (tags.intermittent === 'yes' || tags.basin === 'detention')) return 'marsh';
  return cover;
}
