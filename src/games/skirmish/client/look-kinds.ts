/** How units look, as content. This file needs no renderer, so a server can check it. */
import { z } from 'zod';
import type { ContentKind } from '../../../loader/content-kind.ts';
import { effectsKind } from '../../../stage/effects/schema.ts';
import type { Captured } from './figures/moves.ts';

const colour = z.string().regex(/^#[\da-f]{6}$/i, 'It must be a colour, such as "#ffb347".');
const FIGURES = ['person', 'goblin', 'ogre', 'wolf', 'boulders', 'whirlwind'] as const;
const FIXTURES = ['tower', 'banner', 'gate', 'cage', 'beacon', 'totem'] as const;
export const STANCES = ['blade', 'pike', 'bow', 'staff', 'sling', 'fists', 'keg'] as const;
const HEADS = ['bare', 'crest', 'helm', 'kettle', 'hood', 'wizard', 'horns', 'cap', 'skull'] as const;
const HELD = [
  'sword',
  'axe',
  'dagger',
  'club',
  'spear',
  'pike',
  'bow',
  'staff',
  'crook',
  'sling',
  'keg',
  'buckler',
  'shield',
] as const;
const WORN = ['cape', 'banner', 'quiver', 'robe', 'pauldrons', 'mail', 'pelt', 'beard'] as const;
const ICONS = [
  'sword',
  'shield',
  'pike',
  'bow',
  'axe',
  'cross',
  'flame',
  'star',
  'flag',
  'skull',
  'tower',
] as const;

export const LOOK = z
  .strictObject({
    body: z
      .enum([...FIGURES, ...FIXTURES])
      .default('person')
      .describe('Its shape. From `tower` on, it stands still and only `scale`, `glow` and `icon` apply.'),
    scale: z.number().min(0.2).max(6).default(1).describe('Multiplies its size.'),
    stance: z.enum(STANCES).default('blade').describe('How it stands and strikes.'),
    head: z.enum(HEADS).default('bare').describe('What it has on its head.'),
    right: z.enum(HELD).optional().describe('What is in its right hand.'),
    left: z.enum(HELD).optional().describe('What is in its left hand.'),
    wears: z.array(z.enum(WORN)).default([]).describe("Over a tunic in its team's colour."),
    skin: colour.default('#e3b088').describe('Skin, fur or stone.'),
    cloth: colour.default('#6b5a44').describe('Sleeves, legs, hood and robe.'),
    glow: colour.default('#ffb347').describe('Its magic, and its bolts.'),
    icon: z.enum(ICONS).default('sword').describe('Its sign on the screens.'),
  })
  .meta({ title: 'Look' });

export type Look = z.infer<typeof LOOK> & {
  /** The page adds these once they have arrived. */
  captured?: Captured;
};
export type Looks = Record<string, Look>;

export const LOOKS_KIND: ContentKind<Looks> = {
  name: 'looks',
  about: 'How each class looks, by its id. A class with no look is a plain swordsman.',
  files: 'looks/*.yaml',
  schema: z.record(z.string(), LOOK),
};

export const EFFECTS_KIND = effectsKind();
