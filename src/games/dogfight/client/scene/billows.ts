import { Data3DTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { Random } from '../../../../kit/sim/random.ts';

const SIZE = 48;
const BUBBLES = 150;
const BUBBLE_TEXELS = 10;

let bytes: Uint8Array | undefined;

/** Packed bubbles: which way each faces in red, green and blue, and how deep within one a place is in alpha. */
function blow(): Uint8Array {
  const random = new Random(3, 'billows');
  const sums = new Float32Array(4 * SIZE ** 3);
  const weights = new Float32Array(SIZE ** 3);
  const wrap = (value: number) => (value + SIZE) % SIZE;
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const [x, y, z] = [0, 0, 0].map(() => random.below(SIZE));
    for (let c = -BUBBLE_TEXELS; c <= BUBBLE_TEXELS; c++) {
      for (let b = -BUBBLE_TEXELS; b <= BUBBLE_TEXELS; b++) {
        for (let a = -BUBBLE_TEXELS; a <= BUBBLE_TEXELS; a++) {
          const depth = 1 - (a * a + b * b + c * c) / BUBBLE_TEXELS ** 2;
          if (depth <= 0) continue;
          const at = wrap(x + a) + SIZE * (wrap(y + b) + SIZE * wrap(z + c));
          // The nearest bubble all but wins, which leaves a soft crease between two.
          const weight = (depth * depth * depth) ** 4;
          weights[at] += weight;
          sums[4 * at] += weight * a;
          sums[4 * at + 1] += weight * b;
          sums[4 * at + 2] += weight * c;
          sums[4 * at + 3] += weight * depth * depth;
        }
      }
    }
  }
  const texels = new Uint8ClampedArray(sums.length);
  for (let i = 0; i < texels.length; i++) {
    const mean = sums[i] / (weights[i >> 2] || 1);
    texels[i] = i % 4 === 3 ? 255 * mean : 128 + (200 * mean) / BUBBLE_TEXELS;
  }
  return new Uint8Array(texels.buffer);
}

/** A solid pattern that repeats, so a cloud keeps its lumps from whichever side it is seen. */
export function billows(): Data3DTexture {
  const texture = new Data3DTexture((bytes ??= blow()), SIZE, SIZE, SIZE);
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  return Object.assign(texture, {
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
