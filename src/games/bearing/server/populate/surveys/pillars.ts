/** Trig pillars, for land whose own landmarks are too few to survey by. */
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { COVERS } from '../../../../../world/format/features.ts';
import { boxAround } from '../../../../../world/format/plane.ts';
import { owns, TILE_CELLS, tilesIn, type Tile, type TileSource } from '../../../../../world/format/tile.ts';
import { KEPT_CLEAR, paintCover } from '../../../../../world/ground/cover-raster.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import { canSee } from '../../../../../world/ground/sight.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { storedHeight } from '../../../../../world/ground/stored-height.ts';
import type { Position } from '../../../rules/layer.ts';
import { crossing, firstOfGoodPair, GOOD_CROSSING, landmarksInSight } from '../../../rules/sights.ts';
import { ring } from '../camp-site.ts';

/** Land is looked over in squares of this size, and each that holds no structure gets a pillar. */
const SQUARE_M = 512;
/** The coarsest tiles that still list every structure. */
const OVERVIEW_CELL_M = 32;

/** Makes sure that two landmarks whose sight lines cross well, both on the map, can be seen from a place. */
export function pillarsFor(
  solids: Solids,
  station: Position,
  isMapped = (_at: Position) => true,
): Position[] {
  const { ground } = solids;
  const { widthM, heightM } = ground.header;
  const sights: Position[] = landmarksInSight(solids, station).filter(isMapped);
  if (firstOfGoodPair(station, sights)) return [];
  const candidates = [45, 70, 100, 130, 160]
    .flatMap((radiusM) => ring(station, radiusM, 24))
    .map(({ x, y }) => ({ x, y, z: ground.heightAt(x, y) }))
    .filter(
      ({ x, y, z }) => x > 5 && y > 5 && x < widthM - 5 && y < heightM - 5 && z > ground.waterAt(x, y) + 0.5,
    )
    .filter(isMapped)
    .filter(({ x, y }) => !(ground.flagsAt(x, y) & KEPT_CLEAR))
    .filter(({ x, y, z }) => canSee(solids, [station.x, station.y, station.z + 1.5], [x, y, z + 1.5]))
    .sort((a, b) => b.z + distance(b, station) / 20 - a.z - distance(a, station) / 20);
  const partnerOf = (sight: Position) =>
    candidates.find((place) => crossing(station, sight, place) > GOOD_CROSSING + 0.1);
  const first = [...sights, ...candidates].find(partnerOf);
  if (!first) return candidates.slice(0, 1);
  return sights.includes(first) ? [partnerOf(first)!] : [first, partnerOf(first)!];
}

export function pillarsForEmptyLand(tiles: TileSource, taken: Position[]): Position[] {
  const { header } = tiles;
  let level = 0;
  while (level + 1 < header.levels && header.cellM * (2 << level) <= OVERVIEW_CELL_M) level++;
  const land = { west: 0, south: 0, east: header.widthM, north: header.heightM };
  return tilesIn(header, level, land).flatMap(({ column, row }) => {
    const tile = tiles.tile(level, column, row)!;
    const marked = [...tile.structures, ...taken.filter(({ x, y }) => owns(tile, x, y))];
    return summits(tile, header.seaLevel ?? -Infinity, { box: land }).filter((summit) => {
      const square = boxAround(...middleOfSquare(summit), SQUARE_M / 2);
      return !marked.some((it) => owns({ box: square }, it.x, it.y) || distance(it, summit) < SQUARE_M / 3);
    });
  });
}

function middleOfSquare({ x, y }: Position): [x: number, y: number] {
  return [(Math.floor(x / SQUARE_M) + 0.5) * SQUARE_M, (Math.floor(y / SQUARE_M) + 0.5) * SQUARE_M];
}

/** The highest free place in each square, where trees count against height, since they would hide a pillar. */
function summits(tile: Tile, seaLevel: number, land: Pick<Tile, 'box'>): Position[] {
  const { west, south } = tile.box;
  const { cover, flags } = paintCover(tile, { west, south, stepM: tile.cellM, samples: TILE_CELLS });
  const best = new Map<number, Position & { rank: number }>();
  for (let sample = 0; sample < cover.length; sample++) {
    const x = west + (sample % TILE_CELLS) * tile.cellM;
    const y = south + Math.floor(sample / TILE_CELLS) * tile.cellM;
    const z = storedHeight(tile, x, y);
    const kind = COVERS[cover[sample]];
    const [middleX, middleY] = middleOfSquare({ x, y, z });
    // Keeping to the middle of each square stops two pillars from sharing one hilltop.
    const offMiddle = Math.max(Math.abs(x - middleX), Math.abs(y - middleY));
    if (
      z < seaLevel + 2 ||
      kind === 'water' ||
      flags[sample] ||
      offMiddle > SQUARE_M / 3 ||
      !owns(land, x + 10, y + 10)
    )
      continue;
    const rank = z - 3 * COVER_TYPES[kind].canopyM - offMiddle / 100;
    const square = middleY * 1e5 + middleX;
    if (rank > (best.get(square)?.rank ?? -Infinity)) best.set(square, { x, y, z, rank });
  }
  return [...best.values()].map(({ x, y, z }) => ({ x, y, z }));
}
