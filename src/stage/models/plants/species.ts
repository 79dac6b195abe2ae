import type { Cover } from '../../../world/format/features.ts';
import type { Climate } from '../../../world/ground/structures/blueprint.ts';
import type { LeafKind } from './spray-pictures.ts';

/** Lengths are shares of the plant's height. */
export interface Species {
  /** `round` crowns are heaps of lobes, `spire`s taper from the ground, and `flame`s bulge and then taper. */
  form: 'round' | 'spire' | 'flame';
  /** The crown's radius, the height of its middle, and half its own height. */
  spread: number;
  crown: number;
  depth: number;
  /** Clumps of leaves, the sprays in each, and a spray's radius. */
  lobes: number;
  sprays: number;
  spray: number;
  /** Whether its lobes are flat plates that stand apart, each on its own bough. */
  tiered?: boolean;
  /** The trunk's radius, or 0 for none, and how far it wanders. */
  trunk: number;
  bend: number;
  leaves: LeafKind;
  /** sRGB. */
  leaf: number;
  bark: number;
  /** The colour of its flowers, and the share of plants that are in flower. */
  bloom?: [colour: number, share: number];
}

const tree = {
  form: 'round',
  leaves: 'broad',
  lobes: 9,
  sprays: 9,
  trunk: 0.022,
  bend: 0.03,
  bark: 0x807160,
} as const;
const shrub = { ...tree, lobes: 4, sprays: 4, spray: 0.36, crown: 0.42, depth: 0.5, trunk: 0 };

const BY_NAME = {
  olive: {
    ...tree,
    spread: 0.56,
    crown: 0.64,
    depth: 0.33,
    spray: 0.16,
    trunk: 0.055,
    bend: 0.08,
    leaves: 'narrow',
    leaf: 0x8e9c7e,
  },
  stonePine: {
    ...tree,
    spread: 0.42,
    crown: 0.83,
    depth: 0.14,
    spray: 0.105,
    lobes: 12,
    leaves: 'needles',
    leaf: 0x5f7546,
    bark: 0x8f7560,
  },
  aleppoPine: {
    ...tree,
    spread: 0.31,
    crown: 0.69,
    depth: 0.3,
    spray: 0.078,
    lobes: 11,
    tiered: true,
    trunk: 0.017,
    bend: 0.05,
    leaves: 'needles',
    leaf: 0x788a56,
    bark: 0x8c7a68,
  },
  holmOak: { ...tree, spread: 0.4, crown: 0.61, depth: 0.37, spray: 0.13, trunk: 0.027, leaf: 0x63734c },
  cypress: {
    ...tree,
    form: 'flame',
    spread: 0.11,
    crown: 0.53,
    depth: 0.47,
    spray: 0.06,
    lobes: 16,
    sprays: 5,
    bend: 0,
    leaves: 'narrow',
    leaf: 0x445a40,
  },
  beech: { ...tree, spread: 0.34, crown: 0.62, depth: 0.37, spray: 0.12, leaf: 0x6c8f4a, bark: 0x80796a },
  birch: {
    ...tree,
    spread: 0.22,
    crown: 0.64,
    depth: 0.35,
    spray: 0.085,
    trunk: 0.013,
    leaf: 0x8ba65a,
    bark: 0xd5d0c0,
  },
  spruce: {
    ...tree,
    form: 'spire',
    spread: 0.22,
    crown: 0.57,
    depth: 0.43,
    spray: 0.095,
    lobes: 14,
    sprays: 7,
    trunk: 0.016,
    bend: 0,
    leaves: 'needles',
    leaf: 0x4a6a4c,
  },
  thicket: {
    ...shrub,
    spread: 0.55,
    lobes: 7,
    sprays: 6,
    spray: 0.22,
    crown: 0.5,
    trunk: 0.02,
    leaf: 0x667550,
  },
  bush: { ...shrub, spread: 0.62, lobes: 5, sprays: 5, spray: 0.3, leaf: 0x6b7a50, bloom: [0xe8c23c, 0.14] },
  sage: {
    ...shrub,
    spread: 0.85,
    lobes: 3,
    spray: 0.45,
    crown: 0.35,
    leaves: 'narrow',
    leaf: 0x909a7c,
    bloom: [0xa088d0, 0.35],
  },
  oleander: {
    ...shrub,
    spread: 0.55,
    lobes: 6,
    sprays: 5,
    spray: 0.28,
    leaves: 'narrow',
    leaf: 0x5c7650,
    bloom: [0xe8679a, 0.8],
  },
  vine: {
    ...shrub,
    spread: 0.5,
    lobes: 3,
    sprays: 3,
    crown: 0.56,
    depth: 0.36,
    trunk: 0.028,
    leaf: 0x8a9a58,
  },
} satisfies Record<string, Species>;

export type SpeciesName = keyof typeof BY_NAME;
export const SPECIES: Species[] = Object.values(BY_NAME);
export const SPECIES_NUMBERS = Object.fromEntries(Object.keys(BY_NAME).map((name, i) => [name, i])) as Record<
  SpeciesName,
  number
>;

/** A name is listed more than once to make it commoner. `lone` is for mapped trees and any other cover. */
type Mixes = Partial<Record<Cover, SpeciesName[]>> & { lone: SpeciesName[] };

const MIXES: Record<Climate, Mixes> = {
  mediterranean: {
    lone: ['stonePine', 'holmOak', 'cypress'],
    orchard: ['olive'],
    town: ['cypress', 'olive', 'holmOak'],
    parkland: ['holmOak', 'stonePine', 'holmOak', 'olive'],
    forest: ['holmOak', 'holmOak', 'holmOak', 'aleppoPine'],
    pines: ['aleppoPine', 'aleppoPine', 'stonePine'],
    'light-green': ['holmOak', 'aleppoPine', 'thicket'],
    'middle-green': ['thicket', 'thicket', 'holmOak'],
    'dark-green': ['thicket'],
  },
  temperate: {
    lone: ['beech', 'holmOak', 'beech', 'birch'],
    orchard: ['holmOak'],
    forest: ['beech', 'beech', 'beech', 'birch', 'spruce', 'holmOak'],
    pines: ['spruce', 'spruce', 'spruce', 'aleppoPine'],
    'light-green': ['beech', 'birch', 'spruce', 'thicket'],
    'middle-green': ['thicket', 'spruce', 'thicket'],
    'dark-green': ['thicket'],
  },
};

export function speciesOf(climate: Climate, cover: Cover | undefined, variety: number): number {
  const mix = (cover && MIXES[climate][cover]) ?? MIXES[climate].lone;
  // The variety's leading digits set the height, so later ones are used here.
  return SPECIES_NUMBERS[mix[Math.floor(variety * 4099) % mix.length]];
}
