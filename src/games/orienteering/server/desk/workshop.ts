import type { ServedWorld } from '../../../../server/game-server.ts';
import { Refusal } from '../../../../server/http/refusal.ts';
import { SideProcess } from '../../../../server/side-process.ts';
import type { BareLand, Jobs } from './jobs.ts';

export interface Order {
  /** Left out if it is that of the last order. */
  land?: BareLand;
  job: keyof Jobs;
  given: unknown;
}

export interface Outcome {
  made?: unknown;
  /** What was wrong with the order. */
  cause?: string;
  fault?: Error;
}

const MOST_WAITING = 40;

/** Sets, prints and routes courses, off the server's own thread. */
export class Workshop {
  private readonly process = new SideProcess<Order, Outcome>({
    program: new URL('workshop-process', import.meta.url),
    longestJobMs: 180_000,
    idleMs: 120_000,
  });
  private lastWorldId?: string;

  async order<Job extends keyof Jobs>(
    world: ServedWorld,
    job: Job,
    given: Parameters<Jobs[Job]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    if (this.process.load >= MOST_WAITING) throw new Refusal(503, 'too-busy');
    const { header, tiles, clubMap } = world.world;
    const { made, cause, fault } = await this.process.ask((isFresh) => {
      const land = isFresh || world.id !== this.lastWorldId ? { header, tiles, clubMap } : undefined;
      this.lastWorldId = world.id;
      return { land, job, given };
    });
    if (fault) throw fault;
    if (cause) throw new Refusal(422, 'because', { cause });
    return made as Awaited<ReturnType<Jobs[Job]>>;
  }
}
