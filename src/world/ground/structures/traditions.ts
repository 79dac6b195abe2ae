/** The ways of building that set a district apart. A structure's id says which it follows. */

export interface Palette {
  walls: readonly number[];
  roofs: readonly number[];
  woodwork: readonly number[];
  stones: readonly number[];
  /** The least and most rise of a roof for each metre across. */
  pitch: readonly [number, number];
  roofing: 'tiles' | 'shingles' | 'plaster';
  render: 'plaster' | 'stone';
}

/** What each changes in its climate's palette. Their order is part of the world format: add to the end. */
const TRADITIONS = {
  ochre: {
    walls: [0xe8c383, 0xe2ad74, 0xe6bb62, 0xdca45c, 0xf0dcb0, 0xd9985c],
    woodwork: [0x4f7f5a, 0x6b4630, 0x3f6446, 0x8a4a35],
  },
  whitewash: {
    walls: [0xf8f5ec, 0xf6f3ea, 0xfaf7f0],
    roofs: [0x2f6fb0, 0x3d7fbd, 0xe9e5da, 0xefebe0],
    woodwork: [0x2f6ea5, 0x2d5f8f, 0x3b8fc0],
    stones: [0xd8d2c2, 0xcfc8b8],
    pitch: [0.24, 0.32],
    roofing: 'plaster',
  },
  slate: {
    walls: [0xa8a294, 0xb3ab99, 0x9c988e, 0xbab09a],
    roofs: [0x555c66, 0x626a72, 0x4c525c],
    woodwork: [0x8a3630, 0x6b4630, 0xa2452f],
    stones: [0xa39d90, 0x9a968c, 0xaea592],
    pitch: [0.6, 0.8],
    roofing: 'shingles',
    render: 'stone',
  },
  pastel: {
    walls: [0xe9b7a2, 0xf0d68e, 0xbccfb4, 0xb6c9d2, 0xdc947a, 0xf0c496, 0xf0dfc6],
    roofs: [0xba6a48, 0xc67a54, 0xad6248],
    woodwork: [0x2f6a4c, 0x3f7d5a, 0xe9e4d6],
  },
  limestone: {
    walls: [0xf4eee0, 0xefe6d2, 0xf6f0e2],
    roofs: [0xa59f90, 0x9a968c, 0xb3ab98],
    woodwork: [0x8aa37c, 0x6f9468, 0x96744f],
    stones: [0xd9d0ba, 0xd0c7b2],
    roofing: 'shingles',
  },
  adobe: {
    walls: [0xcf8a62, 0xd69a70, 0xc47c58, 0xdba982],
    roofs: [0x3f8a72, 0x4a9478, 0x38806e],
    woodwork: [0x2f8f96, 0x3b7fa8, 0x5a3c28],
    stones: [0xc79670, 0xbf8c66],
    pitch: [0.3, 0.38],
  },
} satisfies Record<string, Partial<Palette>>;
export type Tradition = keyof typeof TRADITIONS;

const NAMES = Object.keys(TRADITIONS) as Tradition[];
/** Ids come in blocks. The first block, and those past the last tradition's, follow the climate alone. */
const BLOCK = 1 << 24;

export function idIn(tradition: Tradition, number: number): number {
  return (NAMES.indexOf(tradition) + 1) * BLOCK + number;
}

export function traditionOf(id: number): Tradition | undefined {
  return NAMES[Math.floor(id / BLOCK) - 1];
}

export function paletteOf(id: number, climate: Palette): Palette {
  const tradition = traditionOf(id);
  return tradition ? { ...climate, ...TRADITIONS[tradition] } : climate;
}
