import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import { PACKAGE_FOLDER } from '../loader/content-folder.ts';

/** `.ts` when run from source, and `.js` when built. */
const EXTENSION = extname(import.meta.url);

const running = new Set<ChildProcess>();
// One with a job in hand would go on, and then crash into the log for want of anyone to answer.
process.once('exit', () => running.forEach((child) => child.kill()));

export interface SideProcessOptions {
  /** Its program's path, without an extension. It answers each message with one, but for the greeting. */
  program: URL;
  /** Sent first, whenever it starts. */
  greeting?: object;
  longestJobMs: number;
  idleMs: number;
}

/** Does heavy jobs in turn in a child process, which ends when it has been idle and takes its memory along. */
export class SideProcess<Job extends object, Answer> {
  /** How many jobs are in hand. */
  load = 0;
  private child?: ChildProcess;
  private lastInLine: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(private readonly options: SideProcessOptions) {}

  /** A job that builds on the one before is a function, which is told in its turn whether the process is new. */
  ask(job: Job | ((isFresh: boolean) => Job)): Promise<Answer> {
    this.load++;
    const answer = this.lastInLine
      .then(() => this.work(typeof job === 'function' ? job(!this.child) : job))
      .finally(() => this.load--);
    this.lastInLine = answer.catch(() => undefined);
    return answer;
  }

  private work(job: Job): Promise<Answer> {
    const child = (this.child ??= this.start());
    this.endIn(this.options.longestJobMs);
    return new Promise((resolve, reject) => {
      const finish = () => {
        child.off('message', answer).off('exit', fail);
        this.endIn(this.options.idleMs).unref();
      };
      const answer = (message: Answer) => (finish(), resolve(message));
      const fail = () => (finish(), reject(new Error('A job failed, or ran out of time or memory.')));
      child.on('message', answer).on('exit', fail);
      child.send(job, (error) => error && fail());
    });
  }

  private start(): ChildProcess {
    const { program, greeting } = this.options;
    const child = fork(new URL(program.href + EXTENSION), {
      cwd: PACKAGE_FOLDER,
      execArgv: EXTENSION === '.ts' ? ['--import', 'tsx'] : [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    running.add(child);
    const forget = () => running.delete(child) && this.child === child && (this.child = undefined);
    // With its channel closed it has nothing to wait for, so it ends when this process does.
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    if (greeting) child.send(greeting);
    return child;
  }

  private endIn(ms: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    return (this.timer = setTimeout(() => {
      this.child?.kill();
      this.child = undefined;
    }, ms));
  }
}
