import type { Say } from '../../loader/messages.ts';
import type { Structure } from '../format/features.ts';
import { boxAround, boxesTouch, distanceToLine, distanceToRings, insideRings } from '../format/plane.ts';
import { owns, type Tile, type TileSource } from '../format/tile.ts';
import { smoothHeight } from '../ground/stored-height.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { northLineSpacing, WALKING, type Detail } from './detail.ts';
import { inked } from './draw-lines.ts';
import { gather, landBox, structuresShown } from './draw-map.ts';
import { mappedFootprint } from './draw-structures.ts';
import { symbolKey, type SymbolId } from './drawing.ts';
import { isIndex, reliefOf } from './relief.ts';
import { shows } from './symbol-groups.ts';

export interface MapSymbol {
  /** The message that names this kind of symbol. */
  key: string;
  /** What a club calls its own symbol. It takes the message's place. */
  label?: string;
  /** A proper name, such as a street's. */
  name?: string;
  /** A contour's height. */
  heightM?: number;
  /** Where the thing stands, or the point asked about if it is a line or an area. */
  x: number;
  y: number;
}

/** How near the pointer must come, in symbol millimetres. Fine lines must leave room to point between them. */
const REACH = { spot: 0.8, building: 0.2, line: 0.45, contour: 0.2 };

/** The topmost symbol that a map of this detail shows at a point. Undefined beyond the land. */
export function symbolAt(source: TileSource, x: number, y: number, detail: Detail): MapSymbol | undefined {
  const { unitM } = detail;
  const { seaLevel } = source.header;
  const { tiles, spots, icons } = gather(source, boxAround(x, y, unitM), detail);
  const tile = tiles.find((each) => owns(each, x, y));
  if (!tile || !owns({ box: landBox(source.header) }, x, y)) return undefined;
  const here = (symbol: SymbolId, more?: Partial<MapSymbol>) => ({ key: symbolKey(symbol), x, y, ...more });
  const named = (it: Structure) => here(`structure.${it.kind}`, { name: it.name, x: it.x, y: it.y });
  const away = (to: { x: number; y: number }) => Math.hypot(to.x - x, to.y - y);

  const icon = nearest(icons, 0, ({ structure, sizeM }) => away(structure) - 0.55 * sizeM);
  if (icon) return named(icon.structure);
  const spot = nearest(spots, REACH.spot * unitM, away);
  if (spot) return here(`spot.${spot.kind}`, { x: spot.x, y: spot.y });

  const gapToStructure = (structure: Structure) => {
    if (detail.step > WALKING && !STRUCTURE_TYPES[structure.kind].building) return Infinity;
    const rings = mappedFootprint(structure, detail);
    return insideRings(rings, x, y) ? 0 : distanceToRings(rings, x, y);
  };
  const structure = nearest(structuresShown(tile, detail), REACH.building * unitM, gapToStructure);
  if (structure) return named(structure);

  const lines = tile.lines.flatMap((line) => inked(line, detail) ?? []);
  const line = nearest(
    lines,
    REACH.line * unitM,
    (it) => distanceToLine(it.line.points, x, y) - it.widthM / 2,
  )?.line;
  if (line) return here(line.span ?? `line.${line.kind}`, { name: line.name });

  const cover = tile.areas.findLast(({ rings }) => insideRings(rings, x, y))?.cover ?? 'rough';
  const spacingM = northLineSpacing(detail);
  const isOnNorthLine = Math.abs(x - Math.round(x / spacingM) * spacingM) <= REACH.contour * unitM;
  if (isOnNorthLine && shows(detail, 'north-line')) return here('north-line');
  if (seaLevel !== null && smoothHeight(tile, x, y) < seaLevel) return here('sea');
  const hasContours = shows(detail, 'contour') && !(cover === 'water' && shows(detail, 'cover.water'));
  const heightM = hasContours ? contourNear(tile, x, y, detail, seaLevel) : undefined;
  if (heightM === undefined) return shows(detail, `cover.${cover}`) ? here(`cover.${cover}`) : undefined;
  return here(isIndex(heightM, detail) ? 'index-contour' : 'contour', { heightM });
}

function contourNear(tile: Tile, x: number, y: number, detail: Detail, seaLevel: number | null) {
  const reachM = REACH.contour * detail.unitM;
  const contours = reliefOf(tile, detail)
    .contours(detail.contourM, seaLevel)
    .filter(({ box }) => boxesTouch(box, boxAround(x, y, reachM)));
  return nearest(contours, reachM, ({ points }) => distanceToLine(points, x, y))?.heightM;
}

function nearest<T>(things: T[], reachM: number, gapTo: (thing: T) => number): T | undefined {
  let found: T | undefined;
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap <= reachM) [found, reachM] = [thing, gap];
  }
  return found;
}

/** Such as "Windmill", "Rue Grimaldi (Road)" or "Contour, 85 m". */
export function describeSymbol({ key, label, name, heightM }: MapSymbol, say: Say): string {
  const symbol = label || say(key);
  if (heightM !== undefined) return say('map.with-height', { symbol, height: heightM });
  return name ? say('map.with-name', { symbol, name }) : symbol;
}
