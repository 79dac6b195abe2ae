import type { Tiling } from '../../world/format/tile.ts';
import type { BuiltTerrain, BuiltThings } from './build-chunk.ts';
import { ChunkTree, type Chunk } from './chunk-tree.ts';
import { surroundingKeys, topKey } from './chunk.ts';
import { inView, terrainNeed, thingsNeed, type Outlook } from './detail.ts';

/** Two quadtrees: one of terrain with its plants, and one of structures and props, which needs fewer levels. */
export class SceneChunks<Terrain extends BuiltTerrain, Things extends BuiltThings> {
  readonly terrain: ChunkTree<Terrain>;
  readonly things: ChunkTree<Things>;

  constructor(tiling: Tiling, release: (content: Terrain | Things) => void) {
    this.terrain = new ChunkTree<Terrain>(tiling, surroundingKeys(tiling), release);
    this.things = new ChunkTree<Things>(tiling, [topKey(tiling)], release);
  }

  /** Whether the last selection found everything built. */
  get complete(): boolean {
    return this.terrain.missing.length + this.things.missing.length === 0;
  }

  select(outlook: Outlook): void {
    this.terrain.select((chunk, { bounds, interest }) => terrainNeed(outlook, chunk, bounds, interest));
    this.things.select((chunk, { bounds, final }) => (final ? 0 : thingsNeed(outlook, chunk, bounds)));
  }

  /** Marks the most urgent of the missing chunks as being built. */
  takeNext(outlook: Outlook) {
    const rank = (chunk?: Chunk<unknown>) =>
      chunk ? chunk.urgency * (inView(outlook, chunk.box) ? 2 : 1) : 0;
    const first = <Content>({ missing }: ChunkTree<Content>) =>
      missing.reduce<Chunk<Content> | undefined>(
        (best, chunk) => (chunk.state === 'wanted' && rank(chunk) > rank(best) ? chunk : best),
        undefined,
      );
    const [terrain, things] = [first(this.terrain), first(this.things)];
    const next =
      things && rank(things) > rank(terrain)
        ? ({ kind: 'things', chunk: things } as const)
        : terrain && ({ kind: 'terrain', chunk: terrain } as const);
    if (next) next.chunk.state = 'building';
    return next;
  }

  dispose(): void {
    this.terrain.dispose();
    this.things.dispose();
  }
}
