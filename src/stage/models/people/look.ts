import { Random } from '../../../kit/sim/random.ts';

export type Outfit = 'guide' | 'surveyor';
/** What somebody may have earned, and wears over or in place of their own clothes. */
export type Clothing = 'hat' | 'jacket' | 'boots';

export const CREAM = 0xf4eedd;
export const LEATHER = 0x4a3222;
export const BRASS = 0xd9ae4c;

const OILSKIN = 0xf2c018;
const OXBLOOD = 0x8c2a1e;
const SKINS = [0xf6d2b4, 0xeebb96, 0xdfa479, 0xc68a5e, 0xa56c45, 0x8e5a3e, 0x774c38];
const DARK_HAIRS = [0x241c1c, 0x3a281f, 0x523422, 0xd8d4cc];
const HAIRS = [...DARK_HAIRS, 0x7a4a28, 0xa9532a, 0xd3a85c, 0x8d8a86];
const SHIRTS = [0xf1e9d6, 0x8fb5c9, 0x3f8f8a, 0xe2b549, 0xc25a45, 0x87a06a, 0x4d6894, 0xd99a9a, 0x8a6a9c];
const GUIDE_SHIRTS = [0xf6f1e4, 0xe9dcba, 0xbcd5df, 0x3d5a74, 0x5d7a5a];
const TROUSERS = [0x3e4c63, 0x6b6a48, 0xb59d70, 0x5a4636, 0x44484c, 0x59788c];
const ACCENTS = [0xc9412f, 0x1f7f86, 0xe8b93c, 0x35548c, 0x7d3f6b, 0x4e7d45];
const BOOTS = [0x5b3a24, 0x3a2c24, 0x8a5c34];
const HAIR_STYLES = ['short', 'swept', 'curls', 'bob', 'ponytail', 'bun', 'plaits'] as const;
const HATS = [undefined, undefined, undefined, 'straw', 'cap', 'beanie', 'bucket', 'beret'] as const;
const GUIDE_HATS = [undefined, 'straw', 'straw', 'ranger', 'ranger', 'bucket', 'beret'] as const;

/** Everything that tells one person from another. Colours are sRGB, as 0xrrggbb. */
export type Look = ReturnType<typeof lookOf>;

export function lookOf(seed: number, outfit?: Outfit, clothes: readonly Clothing[] = []) {
  const own = ownLook(seed, outfit);
  const hasJacket = clothes.includes('jacket');
  return {
    ...own,
    ...(hasJacket && { shirt: OILSKIN, hasStripes: false, hasLongSleeves: true }),
    hat: clothes.includes('hat') ? ('helmet' as const) : own.hat,
    hasJacket,
    hasTallBoots: clothes.includes('boots'),
    boots: clothes.includes('boots') ? OXBLOOD : own.boots,
  };
}

function ownLook(seed: number, outfit?: Outfit) {
  const random = new Random(seed, 'look');
  const tone = random.below(SKINS.length);
  const hairStyle: (typeof HAIR_STYLES)[number] | 'bald' = random.chance(0.07)
    ? 'bald'
    : random.pick(HAIR_STYLES);
  const mayBeBearded = ['short', 'swept', 'curls', 'bald'].includes(hairStyle);
  return {
    outfit,
    skin: SKINS[tone],
    hair: random.pick(tone < 3 ? HAIRS : DARK_HAIRS),
    hairStyle,
    whiskers: mayBeBearded ? random.pick([undefined, undefined, 'moustache', 'beard'] as const) : undefined,
    hasGlasses: random.chance(0.25),
    nose: random.between(0.8, 1.3),
    browTilt: random.between(-0.1, 0.28),
    hat: random.pick<(typeof HATS | typeof GUIDE_HATS)[number]>(outfit === 'guide' ? GUIDE_HATS : HATS),
    shirt: random.pick(outfit === 'guide' ? GUIDE_SHIRTS : SHIRTS),
    hasStripes: random.chance(0.25),
    hasLongSleeves: random.chance(0.45),
    trousers: random.pick(TROUSERS),
    hasShorts: random.chance(0.45),
    boots: random.pick(BOOTS),
    accent: random.pick(ACCENTS),
    hasScarf: random.chance(0.4),
    /** How far the middle swells, from 0 to 1. */
    girth: random.next() * random.next(),
    stature: random.between(0.95, 1.03),
  };
}
