import { performance } from 'node:perf_hooks';
import type { Room } from '@colyseus/core';
import { LruCache } from '../../kit/lru-cache.ts';
import { Refusal } from '../http/refusal.ts';

const USUAL_MOST_PLAYERS = 1200;
/** Someone who was playing this lately may come back to a full server, into this share of extra places. */
const HELD = { ms: 120_000, share: 0.1 };
const ACCOUNTS_REMEMBERED = 20_000;
const STRAIN = { busy: 0.85, seconds: 5, ownBusy: 0.7, crowd: 50 };

export interface CapacityOptions {
  mostPlayers?: number;
  /** Reads the load of the last second. Without it, only players are counted. */
  gauge?: () => Load;
}

/** Shares of a second: for which the event loop had work, and for which the process had a processor. */
export interface Load {
  busy: number;
  ownBusy: number;
}

export function loadGauge(): () => Load {
  let [loop, cpu] = [performance.eventLoopUtilization(), process.cpuUsage()];
  return () => {
    const { active, idle, utilization } = performance.eventLoopUtilization(loop);
    const { user, system } = process.cpuUsage(cpu);
    [loop, cpu] = [performance.eventLoopUtilization(), process.cpuUsage()];
    return { busy: utilization, ownBusy: (user + system) / 1000 / (active + idle) };
  };
}

/** Whether this process has room for one more player, of any game: by their count, and by how hard it is working. */
export class Capacity {
  readonly mostPlayers: number;
  readonly rooms = new Set<Room>();
  turnedAway = 0;
  private readonly leftAtMs = new LruCache<string, number>(ACCOUNTS_REMEMBERED);
  private readonly loads: Load[] = [];
  private readonly timer?: NodeJS.Timeout;

  constructor({ mostPlayers = USUAL_MOST_PLAYERS, gauge }: CapacityOptions = {}) {
    this.mostPlayers = mostPlayers;
    if (!gauge) return;
    const read = () => this.loads.push(gauge()) > STRAIN.seconds && this.loads.shift();
    this.timer = setInterval(read, 1000).unref();
  }

  /** With those who have been promised a seat and are on their way. */
  get players(): number {
    let count = 0;
    for (const room of this.rooms) count += room['_listing'].clients;
    return count;
  }

  /** A few players on a machine that is busy with other things are no reason to turn one more away. */
  get isStrained(): boolean {
    const mean = (of: keyof Load) => this.loads.reduce((sum, load) => sum + load[of], 0) / STRAIN.seconds;
    const { players } = this;
    return (
      players > 0 &&
      mean('busy') > STRAIN.busy &&
      (players >= STRAIN.crowd || mean('ownBusy') > STRAIN.ownBusy)
    );
  }

  get isFull(): boolean {
    return this.players >= this.mostPlayers || this.isStrained;
  }

  /** Throws if this account must wait. A new match is new work, whoever asks for it. */
  require(accountId: string, wants: 'seat' | 'match'): void {
    if (!this.isFull) return;
    const hasPlace =
      this.players < Math.ceil(this.mostPlayers * (1 + HELD.share)) && this.wasPlaying(accountId);
    if (hasPlace && (wants === 'seat' || !this.isStrained)) return;
    this.turnedAway++;
    throw new Refusal(503, 'server-full');
  }

  noteLeaving(accountId: string): void {
    this.leftAtMs.set(accountId, Date.now());
  }

  close(): void {
    clearInterval(this.timer);
  }

  private wasPlaying(accountId: string): boolean {
    if (Date.now() - (this.leftAtMs.get(accountId) ?? 0) < HELD.ms) return true;
    return [...this.rooms].some(({ clients }) =>
      clients.some(({ auth }) => (auth as { id: string }).id === accountId),
    );
  }
}
