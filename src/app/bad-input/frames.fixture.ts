import { Protocol } from '@colyseus/core';

const { ROOM_DATA, ROOM_REQUEST, ROOM_DATA_BYTES, ROOM_INPUT_RELIABLE, ROOM_INPUT_UNRELIABLE } = Protocol;
const TIMED = 0x80;

const times = (count: number, bytes: number[]) => Array(count).fill(bytes).flat();
const text = (name: string) => [0xd9, name.length, ...Buffer.from(name)];

export const message = (name: string, payload: number[]) =>
  Uint8Array.from([ROOM_DATA, ...text(name), ...payload]);

/** What no page would send to a room that has a command called `name`. Each must end its link. */
export const badFrames = (name: string): Record<string, Uint8Array | string> => ({
  empty: new Uint8Array(),
  text: '{"type":"hello"}',
  'unknown code': Uint8Array.of(3, 1, 2),
  'no name': Uint8Array.of(ROOM_DATA),
  'cut in its number': Uint8Array.of(ROOM_REQUEST, 0xcb, 1),
  'unknown name': message('nothing', [0]),
  'inherited name': message('__proto__', [0]),
  'long name': message('n'.repeat(200), [0]),
  'name of 4 GB': Uint8Array.of(ROOM_DATA, 0xdb, 255, 255, 255, 255),
  'bare bytes': Uint8Array.from([ROOM_DATA_BYTES, ...text(name), 1, 2, 3]),
  'cut payload': message(name, [0x93, 1]),
  'text of 4 GB': message(name, [0xdb, 255, 255, 255, 255]),
  'lists of 30 million': message(name, times(10_000, [0xdd, 0x01, 0xc9, 0xc3, 0x80])),
  'lists of 60,000': message(name, times(20_000, [0xdc, 0xea, 0x60])),
  '60,000 wrong items': message(name, [0xdc, 0xea, 0x60, ...times(60_000, [0xc0])]),
  '60,000 deep': message(name, [...times(60_000, [0x91]), 0]),
  'list that holds itself': message(name, [0xd6, 0x69, 0, 0, 0, 1, 0x91, 0xd6, 0x70, 0, 0, 0, 1]),
  'huge integer': message(name, [0xc8, 0xea, 0x60, 0x42, ...times(60_000, [0x7f])]),
  'many kinds of object': message(name, [
    0xdc,
    0x1f,
    0x40,
    ...times(8000, [0xd4, 0x72, 0x40, 0x91, 0xa1, 97, 0]),
  ]),
  'too long': message(name, [0xc6, 0, 1, 0x10, 0, ...times(0x11000, [0])]),
  'long input': Uint8Array.from([ROOM_INPUT_RELIABLE, ...times(60_000, [0x80])]),
  'four billion inputs': Uint8Array.of(ROOM_INPUT_UNRELIABLE | TIMED, 0xce, 255, 255, 255, 255, 0, 0, 0, 0),
});
