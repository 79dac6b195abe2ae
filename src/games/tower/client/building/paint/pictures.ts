export const SPRITE_TEXELS = 96;
export const SPRITE_FRAMES = 16;
export const LETTERING_TEXELS = [384, 192] as const;

/** Every texture of the building, as the worker paints them. */
export interface Pictures {
  /** Along each side of a layer of `textures` and `decals`. */
  size: number;
  textures: Uint8Array;
  decals: Uint8Array;
  wear: Uint8Array;
  sprites: Uint8Array;
}
