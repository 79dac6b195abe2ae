import { distance } from '../../kit/sim/exact-math.ts';
import { boxAround } from '../../world/format/plane.ts';
import { tileBox, tilesIn, type TileKey } from '../../world/format/tile.ts';
import type { TileStore } from './tile-store.ts';

const WALKING_RADIUS_M = 160;

/** Keeps the finest tiles at hand about someone on foot, the nearest first. */
export class GroundFetcher {
  private fetched = { x: Infinity, y: 0, radiusM: 0 };

  constructor(private readonly tiles: TileStore) {}

  follow({ x, y }: { x: number; y: number }, radiusM = WALKING_RADIUS_M): void {
    if (radiusM === this.fetched.radiusM && distance(this.fetched, { x, y }) < WALKING_RADIUS_M / 4) return;
    this.fetched = { x, y, radiusM };
    const { header } = this.tiles;
    const away = (key: TileKey) => {
      const { west, south, east, north } = tileBox(header, key);
      return Math.hypot(Math.max(0, west - x, x - east), Math.max(0, south - y, y - north));
    };
    const keys = tilesIn(header, 0, boxAround(x, y, radiusM)).filter((key) => away(key) <= radiusM);
    for (const key of keys.sort((a, b) => away(a) - away(b))) void this.tiles.load(key);
  }
}
