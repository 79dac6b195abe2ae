import { length, lerp } from '../../../../../kit/sim/exact-math.ts';
import type { LineKind, Structure } from '../../../../../world/format/features.ts';
import { boxAround } from '../../../../../world/format/plane.ts';
import { owns, tilesIn, type Tile } from '../../../../../world/format/tile.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { STRUCTURE_TYPES } from '../../../../../world/ground/structures/catalogue.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { crossCountry } from '../../../../../world/routes/cross-country.ts';

const LINE_POINTS_EVERY_M = 5;
const LINES_SEEN: LineKind[] = [
  'main-road',
  'road',
  'track',
  'path',
  'railway',
  'stream',
  'wall',
  'fence',
  'hedge',
];

/** Something that the map shows. Things with the same `symbol` look alike on it. */
export interface Feature extends MapPoint {
  symbol: string;
  /** A line is a row of such points. */
  shape: 'structure' | 'spot' | 'line';
  structure?: Structure;
}

/** The printed map. It answers for any place that it is asked about, and knows nothing of who asks. */
export class Chart {
  private readonly features = new WeakMap<Tile, Feature[]>();

  constructor(private readonly ground: Ground) {}

  near({ x, y }: MapPoint, radiusM: number): Feature[] {
    const { header, tiles } = this.ground;
    return tilesIn(header, 0, boxAround(x, y, radiusM)).flatMap(({ column, row }) => {
      const tile = tiles.tile(0, column, row)!;
      if (!this.features.has(tile)) this.features.set(tile, featuresOf(tile));
      return this.features.get(tile)!.filter((it) => length(it.x - x, it.y - y) <= radiusM);
    });
  }

  /** A route choice, by slope, cover and ways. */
  route(from: MapPoint, to: MapPoint): MapPoint[] {
    return [...crossCountry(this.ground, from, to), to];
  }
}

function featuresOf(tile: Tile): Feature[] {
  const features: Feature[] = [];
  for (const structure of tile.structures) {
    const { x, y, kind } = structure;
    features.push({
      x,
      y,
      symbol: STRUCTURE_TYPES[kind].landmark ? kind : 'building',
      shape: 'structure',
      structure,
    });
  }
  for (const { x, y, kind } of tile.spots) features.push({ x, y, symbol: kind, shape: 'spot' });
  for (const { kind, points, span } of tile.lines) {
    if (span === 'tunnel' || !LINES_SEEN.includes(kind)) continue;
    for (let i = 2; i < points.length; i += 2) {
      const [fromX, fromY, toX, toY] = points.slice(i - 2, i + 2);
      const count = Math.ceil(length(toX - fromX, toY - fromY) / LINE_POINTS_EVERY_M);
      for (let k = 0; k < count; k++)
        features.push({
          x: lerp(fromX, toX, k / count),
          y: lerp(fromY, toY, k / count),
          symbol: kind,
          shape: 'line',
        });
    }
  }
  return features.filter(({ x, y }) => owns(tile, x, y));
}
