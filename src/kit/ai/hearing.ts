import type { DebugShape, Point } from '../debug-shapes.ts';
import {
  requireFinite,
  requireList,
  requireNotNegative,
  requireObject,
  requireWhole,
} from '../sim/arguments.ts';
import { apart, requirePlace, type Point3 } from './arguments.ts';
import { Frontier } from './frontier.ts';

export type Room = string | number;

/** A door, window or other way for sound between two rooms. */
export interface Portal {
  rooms: readonly [Room, Room];
  at: Point3;
  /** Infinity lets nothing through. */
  lossDb: number;
}

export interface Listener {
  room: Room;
  at: Point3;
  /** Anything fainter is not heard. 0 unless given. */
  thresholdDb?: number;
}

export interface Noise {
  room: Room;
  at: Point3;
  /** At one unit's distance. It falls by 6 dB each time that the distance doubles. */
  db: number;
}

export interface Heard {
  db: number;
  /** Along the way that it came. */
  distance: number;
  /** Where it seems to come from: the last portal, or the noise itself. */
  from: Point3;
  /** The numbers of the portals that it came through, in order. */
  portals: number[];
}

interface Wave {
  room: Room;
  at: Point3;
  distance: number;
  lossDb: number;
  portal?: number;
  before?: Wave;
  hasArrived?: true;
}

/** Sound that travels from room to room through portals, by the loudest way. */
export class Hearing {
  private readonly portals: Portal[] = [];
  private readonly exits = new Map<Room, Set<number>>();

  /** A portal's number is its place in the list. */
  constructor(options: { portals: readonly Portal[] }) {
    const { portals } = { ...options };
    requireList('portals', portals);
    for (const [i, portal] of portals.entries()) this.put(i, portal, `portals[${i}]`);
  }

  /** Returns the new portal's number. */
  add(portal: Portal): number {
    this.put(this.portals.length, portal, 'portal');
    return this.portals.length - 1;
  }

  /** Opens or shuts a door, moves it, or has it lead somewhere else. */
  change(portal: number, changes: Partial<Portal>): void {
    requireWhole('portal', portal, 0, this.portals.length - 1);
    requireObject('changes', changes);
    this.put(portal, { ...this.portals[portal], ...changes }, 'changes');
  }

  /** Null if it is too faint. Only the rooms in which it could still be heard are visited. */
  hear(noise: Noise, listener: Listener): Heard | null {
    requireSpot('noise', noise);
    requireFinite('noise.db', noise.db);
    requireSpot('listener', listener);
    const { thresholdDb = 0 } = listener;
    requireFinite('listener.thresholdDb', thresholdDb);

    // Loss by distance is not a sum over the legs, so each portal keeps every wave that no other beats twice.
    const passed = new Map<number, Wave[]>();
    const frontier = new Frontier<Wave>();
    const send = (wave: Wave) => {
      if (noise.db - faded(wave) >= thresholdDb) frontier.push(wave, faded(wave));
    };
    send({ room: noise.room, at: noise.at, distance: 0, lossDb: 0 });
    for (let wave = frontier.pop(); wave; wave = frontier.pop()) {
      const { room, at, distance, lossDb, portal } = wave;
      if (wave.hasArrived) return heardOf(noise, wave);
      if (portal !== undefined) {
        const side = 2 * portal + Number(this.portals[portal].rooms[0] === room);
        const earlier = passed.get(side) ?? [];
        if (earlier.some((other) => other.distance <= distance && other.lossDb <= lossDb)) continue;
        passed.set(side, [...earlier, wave]);
      }
      if (room === listener.room)
        send({ ...wave, distance: distance + apart(at, listener.at), hasArrived: true });
      for (const next of this.exits.get(room) ?? []) {
        const exit = this.portals[next];
        if (next === portal || exit.lossDb === Infinity) continue;
        send({
          room: exit.rooms[exit.rooms[0] === room ? 1 : 0],
          at: exit.at,
          distance: distance + apart(at, exit.at),
          lossDb: lossDb + exit.lossDb,
          portal: next,
          before: wave,
        });
      }
    }
    return null;
  }

  /** The portals, and the way by which a noise is heard. */
  debugShapes(noise?: Noise, listener?: Listener): DebugShape[] {
    const flat = ({ at }: { at: Point3 }): Point => [at[0], at[1]];
    const heard = noise && listener && this.hear(noise, listener);
    const lines = heard ? [[noise, ...heard.portals.map((i) => this.portals[i]), listener].map(flat)] : [];
    return [
      { kind: 'lines', role: 'route', lines },
      { kind: 'points', role: 'obstacle', points: this.portals.map(flat) },
    ];
  }

  private put(number: number, portal: Portal, name: string): void {
    requireObject(name, portal);
    const { rooms, at, lossDb } = portal;
    requireList(`${name}.rooms`, rooms);
    if (rooms.length !== 2 || !rooms.every(isRoom))
      throw new RangeError(`${name}.rooms must be two names or numbers.`);
    requirePlace(`${name}.at`, at);
    if (lossDb !== Infinity) requireNotNegative(`${name}.lossDb`, lossDb);
    for (const room of this.portals[number]?.rooms ?? []) this.exits.get(room)!.delete(number);
    for (const room of rooms) this.exits.set(room, (this.exits.get(room) ?? new Set<number>()).add(number));
    this.portals[number] = { rooms: [...rooms], at: [...at], lossDb };
  }
}

const isRoom = (room: unknown) => typeof room === 'string' || Number.isFinite(room);

function requireSpot(name: string, spot: Noise | Listener): void {
  requireObject(name, spot);
  if (!isRoom(spot.room)) throw new TypeError(`${name}.room must be a name or a number.`);
  requirePlace(`${name}.at`, spot.at);
}

function heardOf(noise: Noise, last: Wave): Heard {
  const portals: number[] = [];
  for (let wave = last; wave.before; wave = wave.before) portals.unshift(wave.portal!);
  return { db: noise.db - faded(last), distance: last.distance, from: [...last.at], portals };
}

function faded({ distance, lossDb }: Wave): number {
  return lossDb + (20 / Math.LN10) * logarithm(Math.max(1, distance));
}

/** For values of 1 or more, with the same bits on every engine, which `Math.log` does not promise. */
function logarithm(value: number): number {
  let halvings = 0;
  for (; value > Math.SQRT2 && halvings < 1100; halvings++) value /= 2;
  const t = (value - 1) / (value + 1);
  let sum = 0;
  for (let n = 17; n > 0; n -= 2) sum = 1 / n + sum * t * t;
  return halvings * Math.LN2 + 2 * t * sum;
}
