import { LruCache } from '../../../kit/lru-cache.ts';
import type { Level } from '../rules/levels/level.ts';
import { makeOrdered, type Order } from '../rules/levels/make.ts';
import type { Atlas } from '../rules/levels/schema.ts';
import { groundworks, type Groundwork } from './scenery/groundwork.ts';

/** The next level of the run, and the test ground or the arena. */
const LEVELS_KEPT = 2;

/** Has levels made in a worker. Ask for one early, and it is ready when it is wanted. */
export class RoadCrew {
  private readonly worker = new Worker(new URL('./road-crew.worker.ts', import.meta.url), { type: 'module' });
  private readonly levels = new LruCache<string, Promise<Level>>(LEVELS_KEPT);
  private readonly open: { order: Order; resolve: (level: Level) => void }[] = [];
  private hasFailed = false;

  constructor(private readonly atlas: Atlas) {
    this.worker.postMessage(atlas);
    this.worker.addEventListener('message', ({ data }: MessageEvent<[Level, Groundwork]>) => {
      groundworks.set(...data);
      this.open.shift()?.resolve(data[0]);
    });
    // Its script may be lost with the link, and the page can do the work itself.
    this.worker.addEventListener('error', () => {
      this.hasFailed = true;
      for (const { order, resolve } of this.open.splice(0)) resolve(makeOrdered(atlas, order));
    });
  }

  level(order: Order): Promise<Level> {
    const key = JSON.stringify(order);
    return this.levels.get(key) ?? this.levels.set(key, this.make(order));
  }

  private async make(order: Order): Promise<Level> {
    if (this.hasFailed) return makeOrdered(this.atlas, order);
    this.worker.postMessage([order]);
    return new Promise((resolve) => this.open.push({ order, resolve }));
  }
}
