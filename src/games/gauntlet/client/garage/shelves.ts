import { unlockedParts } from '../../rules/parts/armoury.ts';
import type { Part } from '../../rules/parts/schema.ts';
import type { GarageProps } from './props.ts';

export const SHELVES = [
  'chassis',
  'cockpit',
  'engine',
  'generator',
  'sink',
  'weapon',
  'armour',
  'structure',
  'gadget',
] as const;
export type Shelf = (typeof SHELVES)[number];

export const shelfOf = ({ kind }: Part): Shelf => (kind === 'capacitor' ? 'generator' : kind);

/** What is on a shelf: all that the player has, then all that experience will bring. */
export function stockOf({ outfit, tokenParts }: GarageProps, shelf: Shelf): Part[] {
  return unlockedParts(outfit.armoury.parts, Infinity, tokenParts)
    .filter((part) => shelfOf(part) === shelf)
    .sort((a, b) => a.xp - b.xp);
}

/** The shelf that holds the cure for each fault. */
export const CURES: Record<string, Shelf> = {
  noCockpit: 'cockpit',
  noEngine: 'engine',
  sluggish: 'engine',
  noGenerator: 'generator',
  weakGenerator: 'generator',
  shortPower: 'generator',
  noStore: 'generator',
  noSink: 'sink',
  cooks: 'sink',
  shortHeat: 'sink',
  noWeapon: 'weapon',
  overloaded: 'chassis',
};
