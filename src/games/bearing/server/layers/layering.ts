import { LruCache } from '../../../../kit/lru-cache.ts';
import { SideProcess } from '../../../../server/side-process.ts';
import { shortHash, type Layer, type World } from '../../../../world/format/world.ts';
import type { AuthoredLayer } from '../../rules/authored.ts';
import type { Rulebook } from '../../rules/play.ts';
import type { Refused } from '../../rules/sheet.ts';

const MINUTE_MS = 60_000;
/** What the editor has just shown is often tried, and then published. */
const OUTCOMES_KEPT = 3;

export interface LayerJob {
  /** Left out if it is the one from the job before. */
  world?: World;
  rulebook: Rulebook;
  layers: { file: string; value: AuthoredLayer }[];
}

/** There is a layer unless something is refused. */
export interface Outcome {
  layer?: Layer;
  notes: string[];
  refused: Refused[];
}

/** Lays authors' layers over the worlds that are served, in a process of its own. */
export class Layering {
  private readonly process = new SideProcess<LayerJob, Outcome>({
    program: new URL('layer-process', import.meta.url),
    longestJobMs: 10 * MINUTE_MS,
    idleMs: 5 * MINUTE_MS,
  });
  private readonly outcomes = new LruCache<string, Outcome>(OUTCOMES_KEPT);
  private lastSent: World | undefined;

  async apply(world: World, layers: LayerJob['layers'], rulebook: Rulebook): Promise<Outcome> {
    const key = shortHash(JSON.stringify([world.header.hash, layers, rulebook]));
    const job = (isFresh: boolean): LayerJob => {
      const isKnown = !isFresh && this.lastSent === world;
      this.lastSent = world;
      return { layers, rulebook, ...(!isKnown && { world }) };
    };
    return this.outcomes.get(key) ?? this.outcomes.set(key, await this.process.ask(job));
  }
}
