import { channelOf, type RedisLine } from './redis.ts';

/** A process that says nothing for this long is given up, with its rooms. */
const LOST_AFTER_MS = 15_000;

/** What a process tells the others about itself. */
export interface Member {
  id: string;
  /** Where pages reach it, as `host:port/path`. */
  address: string;
  /** The same for processes that run the same release on the same default world. */
  version: string;
  /** `starting` and `draining` processes are given no new rooms. */
  state: 'starting' | 'open' | 'full' | 'draining';
  rooms: number;
}

/** The processes that are running. */
export class Members {
  /** As of the last `refresh`. One that has been killed is gone at once, as its socket to Redis has closed. */
  live: Member[] = [];
  /** Theirs, with spaces between. None is dropped while Redis may yet hear from it again. */
  addresses = '';
  private refreshing: Promise<unknown> = Promise.resolve();
  private next?: Promise<Member[]>;

  constructor(
    private readonly redis: RedisLine,
    readonly self: () => Member,
    private readonly onLost: (id: string) => Promise<void>,
  ) {}

  get others(): Member[] {
    const { id } = this.self();
    return this.live.filter((member) => member.id !== id);
  }

  has(id: string): boolean {
    return this.live.some((member) => member.id === id);
  }

  /** `claim` names a room that was promised to this process, and is now in its own count. */
  async announce(claim = ''): Promise<void> {
    const self = this.self();
    await this.redis.run((redis) =>
      redis
        .multi()
        .set(`member:${self.id}`, JSON.stringify(self), 'PX', LOST_AFTER_MS)
        .sadd('members', self.id)
        .srem(`claims:${self.id}`, claim)
        .exec(),
    );
  }

  /** Those who ask during one reading share the next. */
  refresh(): Promise<Member[]> {
    this.next ??= this.refreshing.then(() => {
      this.next = undefined;
      return this.read();
    });
    this.refreshing = this.next.catch(() => {});
    return this.next;
  }

  async leave(): Promise<void> {
    const { id } = this.self();
    await this.redis.run((redis) => redis.multi().del(`member:${id}`).srem('members', id).exec());
  }

  private async read(): Promise<Member[]> {
    const ids = await this.redis.run((redis) => redis.smembers('members'));
    if (ids.length === 0) return (this.live = []);
    const [told, listening] = await this.redis.run((redis) =>
      Promise.all([
        redis.mget(ids.map((id) => `member:${id}`)),
        redis.pubsub('NUMSUB', ...ids.map(channelOf)),
      ]),
    );
    this.live = told.flatMap((text, i) => (text && listening[2 * i + 1] ? (JSON.parse(text) as Member) : []));
    const earlier = this.redis.isSettling ? this.addresses.split(' ') : [];
    this.addresses = [...new Set([...earlier, ...this.live.map(({ address }) => address)])].sort().join(' ');
    for (const id of ids.filter((_, i) => !told[i])) {
      await this.onLost(id);
      await this.redis.run((redis) => redis.srem('members', id));
    }
    return this.live;
  }
}
