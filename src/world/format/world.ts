import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LruCache } from '../../kit/lru-cache.ts';
import type { HeldMap } from '../club-map/placement.ts';
import type { Features } from './features.ts';
import type { LandHeader } from './land.ts';
import { decodeTile } from './tile-codec.ts';
import { tileIndex, type Tile, type TileSource } from './tile.ts';

export interface StoredTile {
  /** Of the bytes before compression, so that it does not depend on the compressor. */
  hash: string;
  gzip: Uint8Array;
}

/** What one game has put on the land. It is versioned apart from the land and from other layers. */
export interface Layer<Secret = unknown> {
  version: number;
  /** Features that everyone sees, walks into and finds on the map. Structure ids start at `FIRST_ADDED_ID`. */
  additions: Features;
  /** What `world info` reports, such as the number of Guides. */
  counts: Record<string, number>;
  /** Never leaves the server. */
  secret: Secret;
}

export interface World {
  header: LandHeader;
  /** In the order of `tileIndex`. */
  tiles: StoredTile[];
  layers: Record<string, Layer>;
  /** The club's own map, for a world that was made from one. */
  clubMap?: HeldMap & StoredTile;
}

export function shortHash(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

export function storeTile(bytes: Uint8Array): StoredTile {
  return { hash: shortHash(bytes), gzip: gzipSync(bytes) };
}

const DECODED_TILES_KEPT = 4096;

/** Unpacks a world's tiles as they are asked for. */
export function openTiles({ header, tiles }: Pick<World, 'header' | 'tiles'>): TileSource {
  const decoded = new LruCache<number, Tile>(DECODED_TILES_KEPT);
  return {
    header,
    tile(level, column, row) {
      const index = tileIndex(header, level, column, row);
      if (index < 0) return undefined;
      return (
        decoded.get(index) ??
        decoded.set(index, decodeTile(gunzipSync(tiles[index].gzip), header, { level, column, row }))
      );
    },
  };
}
