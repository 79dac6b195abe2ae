import { decode, encode } from '@msgpack/msgpack';
import type { Logger } from 'pino';
import { Refusal } from '../http/refusal.ts';
import type { Members } from './members.ts';
import { channelOf, unreachable, type RedisLine } from './redis.ts';

/** Long enough to read a large world, or to make a game's island. */
const PATIENCE_MS = 120_000;

type Question = { from: string; number: number; name: string; given: unknown };
type Answer = { number: number; value?: unknown; refused?: [number, string, Refusal['values']] };

/** One thing that processes ask of each other. */
export interface Call<Given, Result> {
  ask(id: string, given: Given, withinMs?: number): Promise<Result>;
  /** By process, leaving out those that fail to answer. */
  askOthers(given: Given, withinMs?: number): Promise<Map<string, Result>>;
}

/** Questions between processes. Colyseus's own carry only JSON, and cannot tell a slow process from a dead one. */
export class Calls {
  private readonly answerers = new Map<string, (given: never) => unknown>();
  private readonly waiting = new Map<number, { id: string; settle(answer?: Answer): void }>();
  private asked = 0;

  constructor(
    private readonly redis: RedisLine,
    private readonly members: Members,
    private readonly log: Logger,
  ) {}

  async listen(): Promise<void> {
    const ear = this.redis.patient({ isListener: true }).on('messageBuffer', (_channel, bytes) => {
      this.hear(bytes).catch((err: unknown) => this.log.info({ err }, 'Another process was not answered.'));
    });
    await ear.subscribe(channelOf(this.members.self().id));
  }

  /** During an upgrade, the other end may be the last release: add to a call's shape, and never change it. */
  offer<Given = null, Result = unknown>(
    name: string,
    answer: (given: Given) => Result,
  ): Call<Given, Awaited<Result>> {
    this.answerers.set(name, answer);
    const ask = (id: string, given: Given, withinMs = PATIENCE_MS) =>
      this.ask(id, name, given, withinMs) as Promise<Awaited<Result>>;
    const askOthers = async (given: Given, withinMs?: number) => {
      await this.members.refresh().catch(() => {});
      const answers = new Map<string, Awaited<Result>>();
      await Promise.allSettled(
        this.members.others.map(async ({ id }) => answers.set(id, await ask(id, given, withinMs))),
      );
      return answers;
    };
    return { ask, askOthers };
  }

  /** Stops waiting for answers that cannot come. */
  giveUpLost(): void {
    for (const call of this.waiting.values())
      if (!this.redis.isUp || !this.members.has(call.id)) call.settle();
  }

  private ask(id: string, name: string, given: unknown, withinMs: number): Promise<unknown> {
    const number = ++this.asked;
    return new Promise((resolve, reject) => {
      const settle = (answer?: Answer) => {
        clearTimeout(timer);
        this.waiting.delete(number);
        if (!answer) reject(unreachable());
        else if (answer.refused) reject(new Refusal(...answer.refused));
        else resolve(answer.value);
      };
      const timer = setTimeout(settle, withinMs).unref();
      this.waiting.set(number, { id, settle });
      this.send(id, { from: this.members.self().id, number, name, given }).then(
        (listeners) => listeners === 0 && settle(),
        () => settle(),
      );
    });
  }

  private async hear(bytes: Buffer): Promise<void> {
    const message = decode(bytes) as Question | Answer;
    const { number } = message;
    if (!('name' in message)) return this.waiting.get(number)?.settle(message);
    const answer: Answer = { number };
    try {
      const answerer = this.answerers.get(message.name);
      if (!answerer) throw unreachable();
      answer.value = await answerer(message.given as never);
    } catch (err) {
      if (!(err instanceof Refusal))
        this.log.error({ err, call: message.name }, "Another process's call failed.");
      answer.refused =
        err instanceof Refusal ? [err.status, err.error, err.values ?? {}] : [500, 'failed', {}];
    }
    await this.send(message.from, answer);
  }

  private send(id: string, message: Question | Answer): Promise<number> {
    const bytes = Buffer.from(encode(message, { ignoreUndefined: true }));
    return this.redis.run((redis) => redis.publish(channelOf(id), bytes));
  }
}
