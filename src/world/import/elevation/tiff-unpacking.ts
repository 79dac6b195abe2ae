/** Stands in for two of geotiff.js's decoders. Its LZW never ends on a damaged block, and neither has a limit. */
import { inflateSync } from 'node:zlib';
import { addDecoder, BaseDecoder } from 'geotiff';

const [LZW, DEFLATE] = [5, [8, 32946]];
const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];
const MOST_BLOCK_BYTES = 1_500_000_000;

/** Each code names a run of what has been written already. Anything past `mostBytes` is left out. */
export function unpackLzw(packed: Uint8Array, mostBytes: number): Uint8Array<ArrayBuffer> {
  let out = new Uint8Array(Math.min(mostBytes, 4 * packed.length) + CODES);
  const [starts, lengths] = [new Uint32Array(CODES), new Uint16Array(CODES)];
  let [size, free, width, lastLength] = [0, FIRST_FREE, 9, 0];
  for (let bit = 0; bit + width <= 8 * packed.length && size < mostBytes;) {
    const at = Math.floor(bit / 8);
    const window = (packed[at] << 16) | (packed[at + 1] << 8) | (packed[at + 2] ?? 0);
    const code = (window >> (24 - width - (bit % 8))) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      [free, width, lastLength] = [FIRST_FREE, 9, 0];
      continue;
    }
    if (lastLength > 0 && free < CODES) {
      starts[free] = size - lastLength;
      lengths[free++] = lastLength + 1;
      if (free + 1 === 1 << width && width < 12) width++;
    }
    if (code >= free) throw new Error('a packed block makes no sense');
    if (size + CODES > out.length) {
      const wider = new Uint8Array(Math.min(mostBytes, 2 * out.length) + CODES);
      wider.set(out);
      out = wider;
    }
    lastLength = code < CLEAR ? 1 : lengths[code];
    if (code < CLEAR) out[size++] = code;
    else for (let i = 0; i < lastLength; i++) out[size++] = out[starts[code] + i];
  }
  return out.slice(0, Math.min(size, mostBytes));
}

function decoderOf(unpack: (packed: Uint8Array, mostBytes: number) => Uint8Array<ArrayBuffer>) {
  return async () =>
    class extends BaseDecoder {
      override decodeBlock(packed: ArrayBufferLike): ArrayBuffer {
        const { tileWidth, tileHeight, bitsPerSample } = this.parameters;
        const bits =
          typeof bitsPerSample === 'number' ? bitsPerSample : [...bitsPerSample].reduce((a, b) => a + b);
        const blockBytes = Math.ceil((Number(tileWidth) * bits) / 8) * Number(tileHeight);
        return unpack(new Uint8Array(packed), Math.min(blockBytes, MOST_BLOCK_BYTES)).buffer;
      }
    };
}

addDecoder(LZW, decoderOf(unpackLzw));
addDecoder(
  DEFLATE,
  // Some writers pad a block.
  decoderOf((packed, mostBytes) => new Uint8Array(inflateSync(packed, { maxOutputLength: mostBytes + 1e6 }))),
);
