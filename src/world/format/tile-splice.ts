/** Adds features to a tile's bytes without unpacking it, which a server does for hundreds of tiles at each start. */

/** The bytes that follow each tag from 0xc0, which is nil, to 0xd3. */
const AFTER_TAG = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8];

/** Steps over MessagePack values, of the kinds that a tile holds. */
class Cursor {
  at = 0;

  constructor(private readonly bytes: Buffer) {}

  /** Steps into a list or a map, or over anything else. Gives the number of values within. */
  enter(): number {
    const tag = this.bytes[this.at++];
    if (tag < 0x80 || tag >= 0xe0) return 0;
    if (tag < 0x90) return 2 * (tag - 0x80);
    if (tag < 0xa0) return tag - 0x90;
    if (tag >= 0xdc) return this.length(tag & 1 ? 4 : 2) * (tag >= 0xde ? 2 : 1);
    const size =
      tag < 0xc0 ? tag - 0xa0 : tag >= 0xd9 ? this.length(1 << (tag - 0xd9)) : AFTER_TAG[tag - 0xc0];
    this.at += size;
    return 0;
  }

  /** The bytes of the next so many values. */
  take(count: number): Buffer {
    const from = this.at;
    while (count > 0) count += this.enter() - 1;
    return this.bytes.subarray(from, this.at);
  }

  private length(size: number): number {
    this.at += size;
    return this.bytes.readUIntBE(this.at - size, size);
  }
}

function listHead(length: number): Uint8Array {
  if (length < 16) return Uint8Array.of(0x90 + length);
  if (length < 0x10000) return Uint8Array.of(0xdc, length >> 8, length);
  return Uint8Array.of(0xdd, length >> 24, length >> 16, length >> 8, length);
}

/** Each is a map of lists, with the same keys in the same order. Gives each list followed by its namesake. */
export function spliced(first: Buffer, second: Buffer): Buffer {
  const [a, b] = [new Cursor(first), new Cursor(second)];
  const lists = a.enter() / 2;
  b.enter();
  const parts: Uint8Array[] = [first.subarray(0, a.at)];
  for (let i = 0; i < lists; i++) {
    parts.push(a.take(1));
    b.take(1);
    const [own, more] = [a.enter(), b.enter()];
    parts.push(listHead(own + more), a.take(own), b.take(more));
  }
  return Buffer.concat(parts);
}
