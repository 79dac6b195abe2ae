/** What the report calls each thing. */
import type { ClubMap } from '../../club-map/club-map.ts';
import type { Tally } from '../report.ts';
import type { Item } from './items.ts';
import type { Role } from './symbols/standards.ts';

export const CONTOURS = 'contours and form lines';
export const BUILDINGS = 'buildings';
export const WAYS = 'roads and paths';

/** The first that matches a role has it. */
const USED: [RegExp, string][] = [
  [/contour|form-line|slope-line/, CONTOURS],
  [/knoll|hummock|depression|pit|waterhole|broken/, 'knolls, pits and depressions'],
  [/earth|gully/, 'earth banks, earth walls and gullies'],
  [/cliff|crag/, 'cliffs'],
  [/boulder|stone$/, 'boulders and stones'],
  [/stony|sand|bare-rock/, 'areas of rock, stones and sand'],
  [/water|marsh/, 'lakes, ponds and marshes'],
  [/stream|ditch|spring|well/, 'streams, springs and wells'],
  [/^(tree|bush)/, 'trees and bushes'],
  [/wall|fence|hedge|crossing|pillar/, 'walls, fences and hedges'],
  [/road|track|path|ride|railway/, WAYS],
  [/paving/, 'paved areas'],
  [/power-line/, 'power lines'],
  [/building/, BUILDINGS],
  [/canopy/, 'canopies and passages'],
  [/ruin|tower|cairn/, 'ruins, towers and cairns'],
  [/private|out-of-bounds|uncrossable/, 'forbidden areas'],
  [/./, 'areas of vegetation'],
];
const LEFT_OUT: Partial<Record<Role, string>> = {
  layout: 'texts, north lines and graphics',
  course: 'course symbols',
  edge: 'outlines and kerbs',
  bridge: 'bridge and tunnel signs',
  special: 'special features, whose kind a map does not say',
  unknown: 'objects of unknown symbols',
};
const MOST_NAMED = 5;

export const isOfTheLand = ({ role }: Item): boolean => !(role in LEFT_OUT);

/** Counts each of the map's objects once. `kept` are those that became land. */
export function countObjects(
  map: ClubMap,
  items: Item[],
  kept: Item[],
  hasModel: boolean,
  tally: Tally,
): void {
  const land = new Set(kept);
  const labels = new Map<Role, string>();
  for (const item of items) {
    const { role } = item;
    if (!labels.has(role)) labels.set(role, USED.find(([roles]) => roles.test(role))![1]);
    if (!land.has(item)) tally.leaveOut(LEFT_OUT[role] ?? 'legends, logos and frames drawn with map symbols');
    else if (hasModel && labels.get(role) === CONTOURS)
      tally.leaveOut('contours, as the elevation gives the heights');
    else tally.use(labels.get(role)!);
  }
  tally.leaveOut('hidden objects', map.objects.length - items.length);
  const unknown = [...new Set(items.filter(({ role }) => role === 'unknown').map(({ symbol }) => symbol))];
  if (unknown.length === 0) return;
  const named = unknown
    .slice(0, MOST_NAMED)
    .map(({ code, name }) => JSON.stringify(`${code} ${name}`.trim().slice(0, 50)));
  tally.note(
    `These symbols are not known, and show only on the map: ${named.join(', ')}${unknown.length > MOST_NAMED ? ' and others' : ''}.`,
  );
}
