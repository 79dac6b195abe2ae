import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import { PACKAGE_FOLDER } from '../../../../loader/content-folder.ts';
import type { ServedWorld } from '../../../../server/game-server.ts';
import { Refusal } from '../../../../server/http/refusal.ts';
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
const LONGEST_JOB_MS = 180_000;
const IDLE_MS = 120_000;
const EXTENSION = extname(import.meta.url);

/** Does one heavy job at a time in a child process, which ends when it has been idle and takes its memory along. */
export class Workshop {
  private child?: { process: ChildProcess; worldId?: string };
  private lastInLine: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private timer?: NodeJS.Timeout;

  async order<Job extends keyof Jobs>(
    world: ServedWorld,
    job: Job,
    given: Parameters<Jobs[Job]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    if (this.waiting >= MOST_WAITING) throw new Refusal(503, 'too-busy');
    this.waiting++;
    const outcome = this.lastInLine.then(() => this.work(world, { job, given }));
    this.lastInLine = outcome;
    const { made, cause, fault } = await outcome;
    this.waiting--;
    if (fault) throw fault;
    if (cause) throw new Refusal(422, 'because', { cause });
    return made as Awaited<ReturnType<Jobs[Job]>>;
  }

  private work({ id, world: { header, tiles, clubMap } }: ServedWorld, order: Order): Promise<Outcome> {
    const child = (this.child ??= { process: this.start() });
    const land = child.worldId === id ? undefined : { header, tiles, clubMap };
    child.worldId = id;
    this.endIn(LONGEST_JOB_MS);
    return new Promise((resolve) => {
      const settle = (outcome: Outcome) => {
        child.process.off('message', settle).off('exit', fail);
        this.endIn(IDLE_MS).unref();
        resolve(outcome);
      };
      const fail = () => settle({ fault: new Error(`The job "${order.job}" ran out of time or memory.`) });
      child.process.on('message', settle).on('exit', fail);
      child.process.send({ ...order, land }, (error) => error && fail());
    });
  }

  private start(): ChildProcess {
    const child = fork(new URL(`workshop-process${EXTENSION}`, import.meta.url), {
      cwd: PACKAGE_FOLDER,
      execArgv: EXTENSION === '.ts' ? ['--import', 'tsx'] : [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = () => this.child?.process === child && (this.child = undefined);
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    return child;
  }

  private endIn(ms: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    return (this.timer = setTimeout(() => {
      this.child?.process.kill();
      this.child = undefined;
    }, ms));
  }
}
