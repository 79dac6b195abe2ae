/** Trees, boulders and other small features. */
import type { Spot, SpotKind } from '../../format/features.ts';
import { holds } from '../degrees.ts';
import { densified } from '../osm/chains.ts';
import type { Site, SitePoint } from '../osm/site.ts';
import { metresWithin, tagRules } from '../osm/tags.ts';

const typeOf = tagRules<[kind: SpotKind, sizeM: number]>([
  [['tree', 10], 'natural=tree|tree_row'],
  [['bush', 2], 'natural=shrub|bush'],
  [['boulder', 2], 'natural=stone|rock|boulder'],
  [['spring', 2], 'natural=spring'],
  [['depression', 10], 'natural=sinkhole'],
  [['knoll', 12], 'archaeological_site=tumulus site_type=tumulus'],
]);
const ROW_SPACING_M = 9;

/** `isFree` says where there is dry ground that no building or road takes up. */
export function findSpots(site: Site, isFree: (x: number, y: number) => boolean): Spot[] {
  const rows = site.lines
    .filter(({ tags }) => tags.natural === 'tree_row')
    .flatMap((row) => {
      const { nodes, points } = densified(row, ROW_SPACING_M);
      return nodes.map((_, i): SitePoint => ({ x: points[2 * i], y: points[2 * i + 1], tags: row.tags }));
    });
  return [...site.points.values(), ...rows].flatMap((point) => {
    const { x, y, tags } = point;
    const type = typeOf(tags);
    if (!type || !holds(site.box, x, y)) return [];
    if (!isFree(x, y)) {
      if (tags.natural !== 'tree_row')
        site.leaveOut('trees and boulders in buildings, roads or water', point);
      return [];
    }
    site.use('trees, boulders and springs', point);
    const [kind, usual] = type;
    const hasHeight = kind === 'tree' || kind === 'bush' || kind === 'boulder';
    return [{ kind, x, y, size: (hasHeight && metresWithin(tags.height, usual / 4, usual * 5)) || usual }];
  });
}
