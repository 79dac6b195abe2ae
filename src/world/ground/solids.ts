import { LruCache } from '../../kit/lru-cache.ts';
import { clamp, cos, sin } from '../../kit/sim/exact-math.ts';
import type { Box, Points, Structure } from '../format/features.ts';
import { boxAround, boxesTouch, boxOf, grownBox } from '../format/plane.ts';
import { owns } from '../format/tile.ts';
import { bodyColliders, type Collider } from './collider.ts';
import type { Ground, Patch } from './ground.ts';
import {
  barrierColliders,
  BARRIER_PIECE_M,
  BARRIER_SIZES,
  boulderColliders,
  deckColliders,
  isDeck,
  trunkCollider,
} from './obstacles.ts';
import { Silhouette } from './seeing/silhouette.ts';
import { blueprintOf } from './structures/blueprint.ts';
import { boundingRadius } from './structures/footprint.ts';
import { isBody } from './structures/shapes.ts';
import { treesIn, type Tree } from './trees.ts';

export const CELL_M = 8;
/** A cell lists all that comes this near it. */
const CELL_REACH_M = 1.5;
/** A mapped cliff's face lies within this distance of its line. */
export const CLIFF_REACH_M = 4;
/** Steps, porches and eaves stand out from a footprint by up to this much. */
const OVERHANG_M = 6;
const HANG_M = 0.4;
const CELLS_KEPT = 32_768;
const STRUCTURES_KEPT = 2048;
const SILHOUETTES_KEPT = 8192;

/** Where a climber hangs on a ladder, and the direction in which they face. */
export interface Climb {
  x: number;
  y: number;
  bottom: number;
  top: number;
  aheadX: number;
  aheadY: number;
}

export interface StructureSolids {
  colliders: Collider[];
  climbs: Climb[];
}

export interface Cell extends StructureSolids {
  /** Those of the colliders that are not part of a structure, and those of them that are bridges and piers. */
  scenery: Collider[];
  decks: Collider[];
  cliffs: Points[];
}

const NOTHING: Cell = { colliders: [], climbs: [], scenery: [], decks: [], cliffs: [] };

/** All that stops feet and sight, made when first asked for. Land that has not been fetched holds nothing. */
export class Solids {
  private readonly cells = new LruCache<number, Cell>(CELLS_KEPT);
  private readonly structures = new LruCache<number, StructureSolids>(STRUCTURES_KEPT);
  private readonly silhouettes = new LruCache<number, Silhouette>(SILHOUETTES_KEPT);
  private readonly columns: number;
  private readonly rows: number;
  private lastKey = -1;
  private lastCell = NOTHING;

  constructor(readonly ground: Ground) {
    this.columns = Math.ceil(ground.header.widthM / CELL_M);
    this.rows = Math.ceil(ground.header.heightM / CELL_M);
  }

  /** Everything within `CELL_REACH_M` of a point, and some more. */
  near(x: number, y: number): Cell {
    const column = clamp(Math.floor(x / CELL_M), 0, this.columns - 1);
    const row = clamp(Math.floor(y / CELL_M), 0, this.rows - 1);
    const key = row * this.columns + column;
    if (key === this.lastKey) return this.lastCell;
    const cell = this.cells.get(key) ?? this.gather(key, column * CELL_M, row * CELL_M);
    if (cell === undefined) return NOTHING;
    this.lastKey = key;
    return (this.lastCell = cell);
  }

  /** A structure in full, with its rooms. */
  of(structure: Structure): StructureSolids {
    const known = this.structures.get(structure.id);
    if (known) return known;
    const { x, y, z } = structure;
    const { shapes, ladders } = blueprintOf(structure, this.ground.header.climate, 'inside');
    return this.structures.set(structure.id, {
      colliders: shapes.filter(isBody).flatMap((body) => bodyColliders([x, y, z], body)),
      climbs: ladders.map((ladder) => ({
        x: x + ladder.x - HANG_M * sin(ladder.facing),
        y: y + ladder.y - HANG_M * cos(ladder.facing),
        bottom: z + ladder.bottom,
        top: z + ladder.top,
        aheadX: sin(ladder.facing),
        aheadY: cos(ladder.facing),
      })),
    });
  }

  /** A structure as it looks from afar. */
  silhouetteOf(structure: Structure): Silhouette {
    return (
      this.silhouettes.get(structure.id) ??
      this.silhouettes.set(structure.id, new Silhouette(structure, this.ground.header.climate))
    );
  }

  private gather(key: number, west: number, south: number): Cell | undefined {
    const { ground } = this;
    // What stands across a tile's edge rests on the ground of the tile on that side, so that must be here too.
    if (!ground.isReady(west + CELL_M / 2, south + CELL_M / 2, CELL_M + BARRIER_PIECE_M)) return undefined;
    const tile = ground.patchAt(west, south)!.tile;
    const box = grownBox({ west, south, east: west + CELL_M, north: south + CELL_M }, CELL_REACH_M);
    const touchesBox = (collider: Collider) => boxesTouch(box, collider);
    const [decks, barriers, cliffs]: [Collider[], Collider[], Points[]] = [[], [], []];
    for (const line of tile.lines) {
      const matters = line.kind in BARRIER_SIZES || line.kind === 'cliff' || isDeck(line);
      if (!matters || !boxesTouch(boxOf(line.points), grownBox(box, line.width + CLIFF_REACH_M))) continue;
      if (isDeck(line)) decks.push(...deckColliders(ground, line).filter(touchesBox));
      if (line.kind === 'cliff') cliffs.push(line.points);
      barriers.push(...barrierColliders(ground, line, box));
    }
    const all = decks.concat(barriers);
    for (const tree of this.treesIn(grownBox(box, 1))) all.push(trunkCollider(ground, tree));
    for (const spot of tile.spots) {
      if (spot.kind === 'boulder' && boxesTouch(box, boxAround(spot.x, spot.y, spot.size)))
        all.push(...boulderColliders(ground, spot));
    }
    const scenery = all.filter(touchesBox);
    let [colliders, climbs] = [scenery, NOTHING.climbs];
    for (const it of tile.structures) {
      if (!boxesTouch(box, boxAround(it.x, it.y, boundingRadius(it) + OVERHANG_M))) continue;
      const own = this.of(it);
      colliders = colliders.concat(own.colliders.filter(touchesBox));
      climbs = climbs.concat(own.climbs.filter(({ x, y }) => owns({ box }, x, y)));
    }
    const isEmpty = colliders.length + climbs.length + cliffs.length === 0;
    return this.cells.set(key, isEmpty ? NOTHING : { colliders, climbs, scenery, decks, cliffs });
  }

  private treesIn(box: Box): Tree[] {
    const { ground } = this;
    const [patches, trees, bounds]: [Patch[], Tree[], { box: Box }] = [[], [], { box }];
    for (let corner = 0; corner < 4; corner++) {
      const patch = ground.patchAt(corner < 2 ? box.west : box.east, corner % 2 ? box.north : box.south);
      if (!patch || patches.includes(patch)) continue;
      patches.push(patch);
      patch.trees ??= treesIn(ground.header, patch.tile, patch, patch.box);
      for (const tree of patch.trees) if (owns(bounds, tree.x, tree.y)) trees.push(tree);
    }
    return trees;
  }
}
