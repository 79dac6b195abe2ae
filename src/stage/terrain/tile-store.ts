import type { LandHeader } from '../../world/format/land.ts';
import { decodeTile } from '../../world/format/tile-codec.ts';
import {
  tileIndex,
  type Tile,
  type TileKey,
  type TileSource,
  type WorldManifest,
} from '../../world/format/tile.ts';
import { fetchAsset } from '../net/own-server.ts';

const TILES_KEPT = 700;

/** Fetches a world's tiles on demand, on the page or in a worker, and forgets those long unused. */
export class TileStore implements TileSource {
  readonly header: LandHeader;
  private readonly held = new Map<number, { tile: Tile; usedAt: number }>();
  private readonly loading = new Map<number, Promise<Tile>>();
  private uses = 0;

  constructor(readonly manifest: WorldManifest) {
    this.header = manifest.header;
  }

  tile(level: number, column: number, row: number): Tile | undefined {
    const entry = this.held.get(tileIndex(this.header, level, column, row));
    if (entry) entry.usedAt = ++this.uses;
    return entry?.tile;
  }

  /** Keeps trying while the server is away. The key must name a tile of this world. */
  async load(key: TileKey): Promise<Tile> {
    const held = this.tile(key.level, key.column, key.row);
    if (held) return held;
    const index = tileIndex(this.header, key.level, key.column, key.row);
    if (index < 0) throw new RangeError(`This world has no tile ${key.level}/${key.column}/${key.row}.`);
    if (!this.loading.has(index)) this.loading.set(index, this.fetchTile(index, key));
    return this.loading.get(index)!;
  }

  private async fetchTile(index: number, key: TileKey): Promise<Tile> {
    const tile = decodeTile(await fetchAsset(this.manifest.tiles[index]), this.header, key);
    this.loading.delete(index);
    this.held.set(index, { tile, usedAt: ++this.uses });
    if (this.held.size > TILES_KEPT) {
      const stalest = [...this.held].sort((a, b) => a[1].usedAt - b[1].usedAt).slice(0, TILES_KEPT / 10);
      for (const [stale] of stalest) this.held.delete(stale);
    }
    return tile;
  }
}
