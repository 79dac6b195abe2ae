import { TAU } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';

export const SPRAY_TEXELS = 256;

/** A spray is made of sprigs, each a fan of leaves. Lengths are shares of its width; `ragged` cuts bays in its rim. */
export const LEAF_KINDS = {
  broad: { sprigs: 85, leaves: 4, long: 0.032, slim: 0.5, fan: 2.4, ragged: 0.15 },
  narrow: { sprigs: 95, leaves: 5, long: 0.04, slim: 0.22, fan: 1.2, ragged: 0.15 },
  needles: { sprigs: 44, leaves: 12, long: 0.055, slim: 0.1, fan: 1.1, ragged: 0.6 },
};
export type LeafKind = keyof typeof LEAF_KINDS;
export const leafLayer = (kind: LeafKind) => Object.keys(LEAF_KINDS).indexOf(kind);

/** A layer for each kind of leaf. Red is brightness, multiplied by alpha so that it filters cleanly. */
export function paintSprays(): Uint8Array {
  const kinds = Object.values(LEAF_KINDS);
  const bytes = new Uint8Array(4 * SPRAY_TEXELS ** 2 * kinds.length);
  const random = new Random(1, 'spray');
  for (const [layer, { sprigs, leaves, long, slim, fan, ragged }] of kinds.entries()) {
    const picture = bytes.subarray(4 * SPRAY_TEXELS ** 2 * layer);
    for (let sprig = 0; sprig < sprigs; sprig++) {
      const around = 2.4 * sprig + random.between(0, TAU / 8);
      const twig = 1 - ragged * Math.sin(2.5 * around + Math.sin(around)) ** 2;
      const out = twig * (0.49 - 2.6 * long) * (1 - sprig / sprigs) ** 0.6 * random.between(0.8, 1);
      const brightness = random.between(160, 225);
      for (let leaf = 0; leaf < leaves; leaf++) {
        const turn = around + fan * ((2 * (leaf + random.next())) / leaves - 1);
        const stalk = long * random.between(0.7, 1.55);
        const x = 0.5 + out * Math.cos(around) + stalk * Math.cos(turn);
        const y = 0.5 + out * Math.sin(around) + stalk * Math.sin(turn);
        paintLeaf(picture, { x, y, turn, long, slim }, brightness + random.between(-25, 30));
      }
    }
  }
  return bytes;
}

function paintLeaf(
  picture: Uint8Array,
  leaf: Record<'x' | 'y' | 'turn' | 'long' | 'slim', number>,
  brightness: number,
) {
  const [x, y, long] = [leaf.x * SPRAY_TEXELS, leaf.y * SPRAY_TEXELS, leaf.long * SPRAY_TEXELS];
  const [cos, sin] = [Math.cos(leaf.turn), Math.sin(leaf.turn)];
  for (let row = Math.ceil(y - long); row < y + long; row++) {
    for (let column = Math.ceil(x - long); column < x + long; column++) {
      const along = ((column - x) * cos + (row - y) * sin) / long;
      const across = ((row - y) * cos - (column - x) * sin) / long;
      if (Math.abs(across) > leaf.slim * (1 - along * along)) continue;
      picture[4 * (row * SPRAY_TEXELS + column)] = brightness * (0.92 + 0.08 * along);
      picture[4 * (row * SPRAY_TEXELS + column) + 3] = 255;
    }
  }
}
