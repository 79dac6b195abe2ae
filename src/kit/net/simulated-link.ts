import { requireFinite, requireNotNegative } from '../sim/arguments.ts';
import { Random } from '../sim/random.ts';

export interface LinkConditions {
  /** The least time that a message takes, one way. */
  delayMs: number;
  /** Each message takes up to this much longer. */
  jitterMs?: number;
  /** The mean time from the end of one stall to the start of the next. With 0 there are none. */
  stallEveryMs?: number;
  /** How long a stall lasts. What would arrive during it arrives together at its end. */
  stallMs?: number;
  seed?: number;
}

/** One direction of a poor connection. Like TCP it loses nothing and keeps order. The caller owns the clock. */
export class SimulatedLink<Message = unknown> {
  private readonly conditions: Required<Omit<LinkConditions, 'seed'>>;
  private readonly jitters: Random;
  private readonly stalls: Random;
  private readonly inFlight: { message: Message; dueMs: number }[] = [];
  private lastDueMs = -Infinity;
  private stallStartMs: number | undefined;

  constructor({ delayMs, jitterMs = 0, stallEveryMs = 0, stallMs = 0, seed = 1 }: LinkConditions) {
    this.conditions = { delayMs, jitterMs, stallEveryMs, stallMs };
    for (const [name, value] of Object.entries(this.conditions)) requireNotNegative(name, value);
    requireFinite('seed', seed);
    this.jitters = new Random(seed, 'jitter');
    this.stalls = new Random(seed, 'stalls');
  }

  /** When the next message arrives, or undefined if none is on its way. */
  get nextDueMs(): number | undefined {
    return this.inFlight[0]?.dueMs;
  }

  /** Puts a message on its way, and returns when it will arrive. */
  send(message: Message, nowMs: number): number {
    requireFinite('nowMs', nowMs);
    const { delayMs, jitterMs } = this.conditions;
    const unhinderedMs = nowMs + delayMs + jitterMs * this.jitters.next();
    this.lastDueMs = this.afterAnyStall(Math.max(this.lastDueMs, unhinderedMs));
    this.inFlight.push({ message, dueMs: this.lastDueMs });
    return this.lastDueMs;
  }

  /** Takes the messages that have arrived by now, in the order in which they were sent. */
  receive(nowMs: number): Message[] {
    requireFinite('nowMs', nowMs);
    const firstLate = this.inFlight.findIndex(({ dueMs }) => dueMs > nowMs);
    return this.inFlight.splice(0, firstLate < 0 ? Infinity : firstLate).map(({ message }) => message);
  }

  private afterAnyStall(atMs: number): number {
    const { stallEveryMs, stallMs } = this.conditions;
    if (stallEveryMs === 0 || stallMs === 0) return atMs;
    const calmMs = () => stallEveryMs * this.stalls.between(0.5, 1.5);
    this.stallStartMs ??= atMs + calmMs();
    while (this.stallStartMs + stallMs <= atMs) this.stallStartMs += stallMs + calmMs();
    return atMs < this.stallStartMs ? atMs : this.stallStartMs + stallMs;
  }
}
