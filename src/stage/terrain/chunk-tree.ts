import { smoothstep } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import { owns, type Tiling } from '../../world/format/tile.ts';
import { childKeys, chunkBox, type ChunkKey } from './chunk.ts';

export interface Chunk<Content> {
  readonly key: ChunkKey;
  readonly box: Box;
  readonly parent?: Chunk<Content>;
  state: 'wanted' | 'building' | 'built' | 'dropped';
  content?: Content;
  children?: Chunk<Content>[];
  /** Whether its children are shown in its place. */
  open: boolean;
  /** How much its parent needs it. The most urgent is built first. */
  urgency: number;
}

/** How much a built chunk needs its children. At 1 or more it gives way to them. */
export type Need<Content> = (chunk: Chunk<Content>, content: Content) => number;

/** An open chunk stays open a little longer, so that pacing to and fro does not make it flicker. */
const STAY_OPEN = 0.88;
const KEEP_CHILDREN = 0.7;
const ROOT_URGENCY = 1e9;
const FULLY_OPEN = 1.2;

/** How far a shown chunk has turned from its parent's looks to its own. It comes and goes at 0. */
export function ownShare({ urgency }: Chunk<unknown>): number {
  return smoothstep(1, FULLY_OPEN, urgency);
}

/**
 * A quadtree that is built from the top down. A chunk is shown until all four of its children are built,
 * and is kept while they are, so the shown chunks always cover the roots exactly once.
 */
export class ChunkTree<Content> {
  readonly shown: Chunk<Content>[] = [];
  /** Needed, and not built yet. */
  readonly missing: Chunk<Content>[] = [];
  /** Needed only by an eye that is to come, and not built yet. */
  readonly awaited: Chunk<Content>[] = [];
  private readonly roots: Chunk<Content>[];

  constructor(
    private readonly tiling: Tiling,
    roots: ChunkKey[],
    private readonly release: (content: Content) => void,
  ) {
    this.roots = roots.map((key) => this.sprout(key));
  }

  /** What `later` needs is built and kept too, but not shown. */
  select(need: Need<Content>, later: Need<Content> = () => 0): void {
    this.shown.length = 0;
    this.awaited.length = 0;
    this.missing.length = 0;
    for (const root of this.roots) {
      if (root.state === 'built') this.visit(root, need, later);
      else this.missing.push(root);
    }
  }

  /** The content shown at a point. */
  at(x: number, y: number): Content | undefined {
    let chunks = this.roots;
    for (;;) {
      const chunk = chunks.find((it) => owns(it, x, y));
      if (!chunk?.open) return chunk?.content;
      chunks = chunk.children!;
    }
  }

  dispose(): void {
    for (const root of this.roots) this.drop(root);
    this.shown.length = 0;
    this.missing.length = 0;
  }

  private visit(chunk: Chunk<Content>, need: Need<Content>, later: Need<Content>): void {
    const urgency = need(chunk, chunk.content!);
    const wasOpen = chunk.open;
    chunk.open = urgency >= (wasOpen ? STAY_OPEN : 1);
    if (chunk.open) {
      chunk.children ??= childKeys(chunk.key).map((key) => this.sprout(key, chunk));
      for (const child of chunk.children) {
        child.urgency = urgency;
        if (child.state === 'built') continue;
        this.missing.push(child);
        chunk.open = false;
      }
    }
    if (chunk.open) for (const child of chunk.children!) this.visit(child, need, later);
    else {
      this.shown.push(chunk);
      this.stock(chunk, urgency, need, later);
    }
  }

  private stock(chunk: Chunk<Content>, urgency: number, need: Need<Content>, later: Need<Content>): void {
    const laterUrgency = later(chunk, chunk.content!);
    if (Math.max(urgency, laterUrgency) < KEEP_CHILDREN) this.dropChildren(chunk);
    if (laterUrgency < 1) return;
    chunk.children ??= childKeys(chunk.key).map((key) => this.sprout(key, chunk));
    for (const child of chunk.children) {
      if (child.state === 'built') this.stock(child, need(child, child.content!), need, later);
      else this.awaited.push(child);
    }
  }

  private sprout(key: ChunkKey, parent?: Chunk<Content>): Chunk<Content> {
    return {
      key,
      parent,
      box: chunkBox(this.tiling, key),
      state: 'wanted',
      open: false,
      urgency: ROOT_URGENCY,
    };
  }

  private drop(chunk: Chunk<Content>): void {
    this.dropChildren(chunk);
    if (chunk.state === 'built') this.release(chunk.content!);
    chunk.state = 'dropped';
    chunk.content = undefined;
    chunk.open = false;
  }

  private dropChildren(chunk: Chunk<Content>): void {
    chunk.children?.forEach((child) => this.drop(child));
    chunk.children = undefined;
  }
}
