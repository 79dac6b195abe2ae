/** Looks over a client's frame before Colyseus decodes it, as its decoders believe the lengths that they are told. */
import { Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';

const CODE_BITS = 0x1f;
const MOST_NAME_BYTES = 64;
const MOST_INPUT_BYTES = 64;
/** Of MessagePack's extensions, a page sends only these two: `undefined`, and the keys of a kind of object. */
const [UNDEFINED, RECORD] = [0x00, 0x72];
/** The decoder compiles each. */
const MOST_RECORDS = 256;

/** How many bytes follow each token that has a fixed size. */
const FIXED = new Map([
  ...[0xc0, 0xc2, 0xc3].map((token) => [token, 0] as const),
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((size, i) => [0xca + i, size] as const),
]);
/** How wide the length is, after each token for bytes or text, and for a list or a map. */
const BYTES = new Map([
  [0xc4, 1],
  [0xc5, 2],
  [0xc6, 4],
  [0xd9, 1],
  [0xda, 2],
  [0xdb, 4],
]);
const ITEMS = new Map([
  [0xdc, 2],
  [0xdd, 4],
  [0xde, 2],
  [0xdf, 4],
]);

/** It may throw for a frame that is cut off. */
export function isSoundFrame(frame: Buffer): boolean {
  const code = frame[0] & CODE_BITS;
  if (code === Protocol.ROOM_INPUT_RELIABLE) return frame.length <= MOST_INPUT_BYTES;
  if (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM || code === Protocol.PING) return true;
  if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_REQUEST) return false;
  const at = { offset: 1 };
  if (code === Protocol.ROOM_REQUEST && !Number.isInteger(decode.number(frame, at))) return false;
  // The refusal of an unknown name quotes it in the socket's closing frame, which holds 123 bytes.
  if (!decode.stringCheck(frame, at) || Buffer.byteLength(decode.string(frame, at)) > MOST_NAME_BYTES)
    return false;
  return isSoundPayload(frame, at.offset);
}

/** Whether MessagePack is plain data, whose lists together claim no more items than there are bytes. */
function isSoundPayload(bytes: Buffer, at: number): boolean {
  let [items, records] = [0, 0];
  while (at < bytes.length) {
    const token = bytes[at++];
    if (token < 0xa0 || token >= 0xe0) continue;
    if (token < 0xc0) at += token - 0xa0;
    else if (FIXED.has(token)) at += FIXED.get(token)!;
    else if (BYTES.has(token)) at += BYTES.get(token)! + bytes.readUIntBE(at, BYTES.get(token)!);
    else if (ITEMS.has(token)) {
      items += bytes.readUIntBE(at, ITEMS.get(token)!);
      at += ITEMS.get(token)!;
    } else if (token === 0xd4 && bytes[at] === UNDEFINED) at += 2;
    else if (token === 0xd4 && bytes[at] === RECORD && ++records <= MOST_RECORDS) at += 2;
    else return false;
  }
  return at === bytes.length && items <= bytes.length;
}
