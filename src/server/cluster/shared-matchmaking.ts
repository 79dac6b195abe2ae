import { generateId, matchMaker, type IRoomCache } from '@colyseus/core';
import { decode, encode } from '@msgpack/msgpack';
import type { Account } from '../../kit/net/protocol.ts';
import { Refusal } from '../http/refusal.ts';
import type { Capacity } from '../rooms/capacity.ts';
import type { NewMatch } from '../rooms/match-hosting.ts';
import { Matchmaking, type Reservation } from '../rooms/matchmaking.ts';
import type { Place } from '../rooms/world-room.ts';
import type { Call } from './calls.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './members.ts';
import { unreachable } from './redis.ts';

const LINKS_KEPT_SECONDS = 7 * 86_400;
/** Well past the time for which a lobby keeps a seat, and enough for every process to restart. */
const PARKED_SECONDS = 300;
const PARKED_FORMAT = 1;

const TAKE_OVER = `
  local newest = redis.call('get', KEYS[1])
  if ARGV[2] == 'true' and newest and newest ~= ARGV[1] then return 0 end
  redis.call('set', KEYS[1], ARGV[1], 'EX', ${LINKS_KEPT_SECONDS})
  return 1`;

/** Keys come in pairs: a process, and the rooms promised to it. One step, so that a burst cannot pick the same. */
const CLAIM_LEAST_LOADED = `
  local best, least = nil, math.huge
  for i = 1, #KEYS, 2 do
    local member = redis.call('get', KEYS[i])
    local rooms = member and cjson.decode(member).rooms + redis.call('scard', KEYS[i + 1])
    if rooms and rooms < least then best, least = i, rooms end
  end
  if not best then return -1 end
  redis.call('sadd', KEYS[best + 1], ARGV[1])
  redis.call('expire', KEYS[best + 1], 15)
  return (best - 1) / 2`;

interface Order {
  roomId: string;
  name: string;
  options: Place | NewMatch;
}

interface Booking {
  room: IRoomCache;
  place: Place;
  account: Account;
}

/** Puts each new room on the process that has fewest, and finds rooms on any. */
export class SharedMatchmaking extends Matchmaking {
  private readonly hosting: Call<Order, IRoomCache>;
  private readonly seating: Call<Booking, Reservation | undefined>;

  /** `prepare` loads what a room needs, which another process may have been the first to have. */
  constructor(
    private readonly cluster: Cluster,
    private readonly prepare: (where: Order['options']) => Promise<void>,
  ) {
    super();
    const { presence, listings, calls, options } = cluster;
    Object.assign(this.settings, { presence, driver: listings, publicAddress: options.address });
    this.hosting = calls.offer('host', (order: Order) => this.host(order));
    this.seating = calls.offer('seat', (booking: Booking) => this.seat(booking));
    listings.onRemoved = (roomId) => this.forget(roomId);
  }

  /** Full processes are given no new rooms or newcomers, so only a match that is already on one need be refused. */
  override requireRoom(_own: Capacity, accountId: string, _wants: unknown, room?: IRoomCache): void {
    const host = this.cluster.members.live.find(({ id }) => id === room?.processId);
    const accounts = (room?.metadata as { accounts?: string[] } | undefined)?.accounts;
    if (host?.state === 'full' && !accounts?.includes(accountId)) throw new Refusal(503, 'server-full');
  }

  override get processCount(): number {
    return this.cluster.members.live.length;
  }

  override async takeOver(accountId: string, link: string, isRejoin: boolean): Promise<boolean> {
    const key = `link:${accountId}`;
    return (
      (await this.cluster.redis.run((redis) => redis.eval(TAKE_OVER, 1, key, link, String(isRejoin)))) === 1
    );
  }

  /** A full process keeps some places for those who were playing on it. */
  override async seatAt(name: string, place: Place, account: Account): Promise<Reservation> {
    try {
      return await super.seatAt(name, place, account);
    } catch (error) {
      if ((error as Refusal).error !== 'server-full') throw error;
      for (const room of await this.roomsAt(name, place)) {
        const seat = await this.reserve(room, place, account);
        if (seat) return seat;
      }
      throw error;
    }
  }

  override create(name: string, options: Order['options']): Promise<IRoomCache> {
    const attempt = () => this.place({ roomId: generateId(), name, options });
    // The process that was chosen may have stopped that very moment.
    return attempt().catch((error: Refusal) =>
      error.error === 'unreachable' ? attempt() : Promise.reject(error),
    );
  }

  override async list(name: string): Promise<IRoomCache[]> {
    const { members } = this.cluster;
    const [rooms] = await Promise.all([super.list(name), members.refresh()]);
    return rooms.filter(({ processId }) => members.has(processId));
  }

  /** It refuses, for now, where it cannot be sure that a room has ended. */
  override async find(id: string): Promise<IRoomCache | undefined> {
    const { redis, members } = this.cluster;
    const room = (await super.find(id)) ?? (await redis.alone(`room ${id}`, () => this.unpark(id)));
    await members.refresh();
    if (room ? !members.has(room.processId) : redis.isSettling) throw unreachable();
    return room;
  }

  /** Keeps a lobby in Redis. The first of its players to come back has it made again, under the same id. */
  async park(roomId: string, name: string, empty: () => Promise<NewMatch | undefined>): Promise<void> {
    const { redis } = this.cluster;
    await redis.alone(`room ${roomId}`, async () => {
      const options = await empty();
      // The room is unlisted by the time that this is answered.
      await this.cluster.listings.findByIds([roomId]);
      if (!options) return;
      const bytes = Buffer.from(encode({ format: PARKED_FORMAT, name, options }, { ignoreUndefined: true }));
      await redis.run((redis) => redis.set(`parked:${roomId}`, bytes, 'EX', PARKED_SECONDS));
    });
  }

  protected override async roomAt(name: string, place: Place): Promise<IRoomCache | undefined> {
    await this.cluster.members.refresh();
    const hosts = new Set(this.hosts().map(({ id }) => id));
    return (await this.roomsAt(name, place)).find(({ processId }) => hosts.has(processId));
  }

  /** Only a room's own process knows, in a rush, whether it is full. */
  protected override reserve(
    room: IRoomCache,
    place: Place,
    account: Account,
  ): Promise<Reservation | undefined> {
    return this.seating.ask(room.processId, { room, place, account }).catch(() => undefined);
  }

  protected override open(name: string, place: Place, key: string): Promise<IRoomCache> {
    const found = async () => (await this.roomAt(name, place)) ?? this.create(name, place);
    return this.cluster.redis.alone(`place ${key}`, found);
  }

  private async place(order: Order): Promise<IRoomCache> {
    const { redis, members } = this.cluster;
    await members.refresh();
    const hosts = this.hosts();
    const keys = hosts.flatMap(({ id }) => [`member:${id}`, `claims:${id}`]);
    const chosen = await redis.run((redis) =>
      redis.eval(CLAIM_LEAST_LOADED, keys.length, ...keys, order.roomId),
    );
    if (chosen === -1) throw this.noHost();
    return this.hosting.ask(hosts[chosen as number].id, order);
  }

  /** Those of this version if there are any, since the page that asks has most likely come from one. */
  private hosts(): Member[] {
    const { live, self } = this.cluster.members;
    const open = live.filter(({ state }) => state === 'open');
    const alike = open.filter(({ version }) => version === self().version);
    return alike.length > 0 ? alike : open;
  }

  private noHost(): Refusal {
    const isFull = this.cluster.members.live.some(({ state }) => state === 'full');
    return isFull ? new Refusal(503, 'server-full') : unreachable();
  }

  private async unpark(roomId: string): Promise<IRoomCache | undefined> {
    const { redis } = this.cluster;
    const key = `parked:${roomId}`;
    const [room, bytes] = await Promise.all([super.find(roomId), redis.run((redis) => redis.getBuffer(key))]);
    if (room || !bytes) return room;
    const { format, name, options } = decode(bytes) as Order & { format: number };
    if (format !== PARKED_FORMAT) return undefined;
    const made = await this.place({ roomId, name, options }).catch((error: Refusal) => {
      // A release that cannot load the lobby's content never will.
      if (error.error !== 'broken') throw error;
      return undefined;
    });
    await redis.run((redis) => redis.del(key));
    return made;
  }

  private async host({ roomId, name, options }: Order): Promise<IRoomCache> {
    const { members, ownRooms } = this.cluster;
    ownRooms.add(roomId);
    try {
      await members.announce(roomId);
      await this.prepare(options);
      return await matchMaker.handleCreateRoom(name, options, undefined, roomId).catch(() => {
        // The room has logged its own fault, unless this process is stopping.
        throw this.cluster.state === 'draining' ? unreachable() : new Refusal(503, 'broken');
      });
    } catch (error) {
      this.forget(roomId);
      throw error;
    }
  }

  private async seat({ room, place, account }: Booking): Promise<Reservation | undefined> {
    const { capacity, members, ownRooms, state } = this.cluster;
    if (state !== 'open' || !ownRooms.has(room.roomId)) return undefined;
    try {
      capacity?.require(account.id, 'seat');
    } catch {
      await members.announce();
      return undefined;
    }
    return super.reserve(room, place, account);
  }

  private forget(roomId: string): void {
    if (this.cluster.ownRooms.delete(roomId)) this.cluster.members.announce().catch(() => {});
  }
}
