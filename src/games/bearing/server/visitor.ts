import { Fog } from '../../../kit/fog/index.ts';
import type { Seat } from '../../../server/rooms/world-room.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { unpack, type PackedCommand } from '../rules/commands.ts';
import type { Field, Player } from '../rules/player.ts';
import { MOST_SECONDS_BEHIND, type BearingProtocol, type Walked } from '../rules/protocol.ts';
import { step } from '../rules/step.ts';

export const SAVE_FORMAT = 1;
/** A step costs a little less time than it takes, since a client's clock may run fast. */
const STEP_COST_MS = (1000 * STEP_SECONDS) / 1.05;

/** A save's parts. Each is written only when it has changed. */
interface Saved extends Pick<Player, 'progress' | 'track' | 'pencil'> {
  format: number;
  position: Walked & { paidUntilMs: number };
  fog: Uint8Array;
}
type Part = keyof Saved;

/** A player in a room: their state, how much of it is still to be saved, and how fast they may walk. */
export class Visitor {
  readonly player: Player;
  step = 0;
  /** Walking spends real time. This is how far it has been spent, and it may never pass the present. */
  private paidUntilMs = 0;
  private readonly unsaved = new Set<Part>();

  constructor(
    readonly seat: Seat<BearingProtocol>,
    newcomer: () => Player,
  ) {
    if (!('format' in seat.save.parts)) {
      this.player = newcomer();
      this.changed('format', 'position', 'progress', 'fog', 'track', 'pencil');
      return;
    }
    const { format, position, progress, fog, track, pencil } = seat.save.parts as unknown as Saved;
    if (format > SAVE_FORMAT)
      throw new Error(`This save has format ${format}, which needs a newer Trigpoint.`);
    this.player = { walker: position.walker, progress, fog: Fog.fromBytes(fog), track, pencil };
    this.step = position.step;
    this.paidUntilMs = position.paidUntilMs;
  }

  /** Commands that come faster than time passes are dropped, and the next `walked` puts the client right. */
  walk(field: Field, first: number, commands: PackedCommand[], nowMs: number): void {
    const { progress } = this.player;
    const hadSighting = progress.firstSighting;
    this.paidUntilMs = Math.min(nowMs, Math.max(this.paidUntilMs, nowMs - 1000 * MOST_SECONDS_BEHIND));
    for (const command of commands.slice(Math.max(0, this.step - first))) {
      if (this.paidUntilMs + STEP_COST_MS > nowMs) break;
      this.paidUntilMs += STEP_COST_MS;
      step(field, this.player, unpack(command));
    }
    this.step = Math.max(this.step, first + commands.length);
    this.changed('position');
    if (progress.attempt) this.changed('track');
    if (hadSighting !== progress.firstSighting) this.changed('progress');
  }

  changed(...parts: Part[]): void {
    for (const part of parts) this.unsaved.add(part);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Resolves once all that has changed is on the disk. What fails to be written is kept for the next try. */
  async save(): Promise<void> {
    const parts = [...this.unsaved];
    this.unsaved.clear();
    const walked = { step: this.step, walker: { ...this.player.walker } };
    try {
      await this.seat.save.write(Object.fromEntries(parts.map((part) => [part, this.stored(part, walked)])));
    } catch (error) {
      this.changed(...parts);
      throw error;
    }
    if (parts.includes('position')) this.seat.send('walked', walked);
  }

  /** For saves that confirm nothing. The store logs a failure. */
  saveQuietly(): void {
    if (this.hasUnsaved) this.save().catch(() => {});
  }

  private stored(part: Part, walked: Walked): Saved[Part] {
    if (part === 'format') return SAVE_FORMAT;
    if (part === 'position') return { ...walked, paidUntilMs: this.paidUntilMs };
    return part === 'fog' ? this.player.fog.toBytes() : this.player[part];
  }
}
