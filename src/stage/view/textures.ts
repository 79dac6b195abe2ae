import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  type Texture,
} from 'three';

/** Makes a texture of bytes smooth at any distance. `anisotropy` keeps it sharp at a glancing angle;
 * at 0, even the blend between mip levels is dropped, which halves its cost in software. */
export function filtered<T extends Texture>(texture: T, anisotropy = 1): T {
  return Object.assign(texture, {
    magFilter: LinearFilter,
    minFilter: anisotropy > 0 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter,
    generateMipmaps: true,
    anisotropy: Math.max(1, anisotropy),
    needsUpdate: true,
  });
}

/** A square texture, from four bytes to a texel. */
export function squareTexture(bytes: Uint8Array | Uint8ClampedArray, anisotropy?: number): DataTexture {
  const size = Math.sqrt(bytes.length / 4);
  return filtered(new DataTexture(new Uint8Array(bytes.buffer), size, size), anisotropy);
}

export function repeatingTexture(bytes: Uint8Array, anisotropy: number): DataTexture {
  return Object.assign(squareTexture(bytes, anisotropy), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}
