import type { Tiling } from '../../world/format/tile.ts';
import type { BuiltTerrain, BuiltThings } from './build-chunk.ts';
import { ChunkTree, type Chunk, type Need } from './chunk-tree.ts';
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

  /** Whether it found all built for the later outlooks too. */
  get isStocked(): boolean {
    return this.complete && this.terrain.awaited.length + this.things.awaited.length === 0;
  }

  select(outlook: Outlook, later: Outlook[] = []): void {
    const terrain =
      (from: Outlook): Need<Terrain> =>
      (chunk, { bounds, interest }) =>
        terrainNeed(from, chunk, bounds, interest);
    const things =
      (from: Outlook): Need<Things> =>
      (chunk, { bounds, final }) =>
        final ? 0 : thingsNeed(from, chunk, bounds);
    this.terrain.select(terrain(outlook), greatest(later.map(terrain)));
    this.things.select(things(outlook), greatest(later.map(things)));
  }

  /** Marks the most urgent of the missing chunks as being built. Those for later wait until none is missing. */
  takeNext(outlook: Outlook) {
    const rank = (chunk?: Chunk<unknown>) =>
      chunk ? chunk.urgency * (inView(outlook, chunk.box) ? 2 : 1) : 0;
    const first = <Content>({ missing, awaited }: ChunkTree<Content>) =>
      (this.complete ? awaited : missing).reduce<Chunk<Content> | undefined>(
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

function greatest<Content>(needs: Need<Content>[]): Need<Content> {
  return (chunk, content) => needs.reduce((most, need) => Math.max(most, need(chunk, content)), 0);
}
