import { matchMaker, type IRoomCache, type ServerOptions } from '@colyseus/core';
import { LruCache } from '../../kit/lru-cache.ts';
import type { Account } from '../../kit/net/protocol.ts';
import { Refusal } from '../http/refusal.ts';
import type { Capacity } from './capacity.ts';
import type { NewMatch } from './match-hosting.ts';
import type { Place } from './world-room.ts';

const ACCOUNTS_REMEMBERED = 100_000;
/** In a rush, each room that fills sends those behind it on to the next. */
const MOST_ROOMS_TRIED = 20;

export type Reservation = matchMaker.ISeatReservation;

/** Finds, makes and fills rooms, all in this process. With Redis, `SharedMatchmaking` stands in for it. */
export class Matchmaking {
  readonly settings: Pick<ServerOptions, 'presence' | 'driver' | 'publicAddress'> = {};
  private readonly newestLinks = new LruCache<string, string>(ACCOUNTS_REMEMBERED);
  private readonly opening = new Map<string, Promise<IRoomCache>>();

  /** Throws if there is no room for an account just now: at a place, in a new match, or in a match that is given. */
  requireRoom(capacity: Capacity, accountId: string, wants: 'seat' | 'match', _in?: IRoomCache): void {
    capacity.require(accountId, wants);
  }

  get processCount(): number {
    return 1;
  }

  /** Makes a link its account's newest. False for a rejoin that comes after another link has taken over. */
  async takeOver(accountId: string, link: string, isRejoin: boolean): Promise<boolean> {
    if (isRejoin && (this.newestLinks.get(accountId) ?? link) !== link) return false;
    this.newestLinks.set(accountId, link);
    return true;
  }

  /** A seat with the others at a place. Colyseus's `joinOrCreate` would give a rush many rooms of one player. */
  async seatAt(name: string, place: Place, account: Account): Promise<Reservation> {
    for (let tried = 0; tried < MOST_ROOMS_TRIED; tried++) {
      const room = (await this.roomAt(name, place)) ?? (await this.openOnce(name, place));
      const seat = await this.reserve(room, place, account);
      if (seat) return seat;
    }
    throw new Refusal(503, 'busy');
  }

  create(name: string, options: Place | NewMatch): Promise<IRoomCache> {
    return matchMaker.handleCreateRoom(name, options);
  }

  list(name: string): Promise<IRoomCache[]> {
    return matchMaker.query({ name });
  }

  async find(id: string): Promise<IRoomCache | undefined> {
    return matchMaker.getRoomById(id);
  }

  /** Those that have a seat free. */
  protected roomsAt(name: string, { world, edition }: Place): Promise<IRoomCache[]> {
    return matchMaker.query({ name, world, edition, locked: false });
  }

  protected async roomAt(name: string, place: Place): Promise<IRoomCache | undefined> {
    return (await this.roomsAt(name, place))[0];
  }

  /** Undefined if the room has filled or ended meanwhile. */
  protected reserve(room: IRoomCache, place: Place, account: Account): Promise<Reservation | undefined> {
    return matchMaker.reserveSeatFor(room, place, account).catch(() => undefined);
  }

  protected open(name: string, place: Place, _key: string): Promise<IRoomCache> {
    return this.create(name, place);
  }

  private openOnce(name: string, place: Place): Promise<IRoomCache> {
    const key = `${name} ${place.world} ${place.edition}`;
    const room = this.opening.get(key) ?? this.open(name, place, key).finally(() => this.opening.delete(key));
    this.opening.set(key, room);
    return room;
  }
}
