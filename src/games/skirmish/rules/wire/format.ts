/**
 * A frame is whole numbers of seven bits to a byte: the step; for each unit that has changed, how far its index is past
 * the last one's, its `CHANGE` bits and what they name; a 0; and then blows to the end.
 */
import { BLOW } from '../events.ts';

export const CHANGE = {
  moved: 1,
  turned: 2,
  health: 4,
  activity: 8,
  states: 16,
  allegiance: 32,
  /** Its class follows, and the rest is told as changes from all zeros. */
  arrived: 64,
  gone: 128,
} as const;

export const UNITS_A_METRE = 32;
export const UNITS_A_TURN = 128;
export const FULL_HEALTH = 127;
export const AMOUNT_SCALE = 50;
/** Added to an activity. */
export const THROWN = 16;

/** The other blows happen where their target is. */
export const hasPlace = (kind: number): boolean =>
  kind !== BLOW.swing && kind !== BLOW.hit && kind !== BLOW.heal;

export class ByteWriter {
  private bytes = new Uint8Array(1024);
  private length = 0;

  /** From 0 to 2^32 - 1. */
  whole(value: number): void {
    if (this.length + 5 > this.bytes.length) {
      const bytes = new Uint8Array(2 * this.bytes.length);
      bytes.set(this.bytes);
      this.bytes = bytes;
    }
    for (; value >= 128; value >>>= 7) this.bytes[this.length++] = (value & 127) | 128;
    this.bytes[this.length++] = value;
  }

  signed(value: number): void {
    this.whole(((value << 1) ^ (value >> 31)) >>> 0);
  }

  /** Gives what has been written, and starts again. */
  take(): Uint8Array {
    const written = this.bytes.slice(0, this.length);
    this.length = 0;
    return written;
  }
}

export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  whole(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (!(byte >= 128)) return value >>> 0;
    }
  }

  signed(): number {
    const value = this.whole();
    return (value >>> 1) ^ -(value & 1);
  }
}
