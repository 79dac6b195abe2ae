import type { Structure, StructureKind } from '../../../../../../world/format/features.ts';
import { hashUnit } from '../../../../../../kit/sim/random.ts';
import { STRUCTURE_TYPES } from '../../../../../../world/ground/structures/catalogue.ts';
import type { PRESET_NAMES } from '../../../../rules/authored.ts';

/** The groups of places that a kind of structure has, and how many each instance draws from each. */
export interface Preset {
  /** Out of doors: tucked against a corner, behind the back wall, or along a side wall. */
  corner: number;
  behind: number;
  flank: number;
  /** Within: in a corner of the ground floor, of each floor above, or at the head of a tower's stair. */
  inside: number;
  upstairs: number;
  top: number;
}

const NONE: Preset = { corner: 0, behind: 0, flank: 0, inside: 0, upstairs: 0, top: 0 };
const HOME: Preset = { ...NONE, corner: 3, behind: 1, flank: 2, inside: 2, upstairs: 2 };
const LARGE: Preset = { ...NONE, corner: 5, behind: 2, flank: 3, inside: 3, upstairs: 3, top: 1 };
const HALL: Preset = { ...NONE, corner: 4, behind: 1, flank: 2, inside: 3 };
const TOWER: Preset = { ...NONE, behind: 1, flank: 3, inside: 1, top: 1 };
const WALLED: Preset = { ...NONE, corner: 4, behind: 1, flank: 2, inside: 3 };
const OBJECT: Preset = { ...NONE, flank: 4 };

export const NAMED_PRESETS: Record<(typeof PRESET_NAMES)[number], Preset> = {
  home: HOME,
  large: LARGE,
  hall: HALL,
  tower: TOWER,
  walled: WALLED,
  object: OBJECT,
  none: NONE,
};

const kinds = (preset: Preset, ...names: StructureKind[]) => names.map((name) => [name, preset] as const);
const PRESETS = new Map([
  ...kinds(
    LARGE,
    'building',
    'school',
    'town-hall',
    'hotel',
    'customs-house',
    'monastery',
    'castle',
    'church',
  ),
  ...kinds(HALL, 'barn', 'shed', 'warehouse', 'hangar', 'boathouse', 'olive-press', 'winery', 'greenhouse'),
  ...kinds(HALL, 'dovecote', 'bunker', 'chapel', 'domed-church', 'mosque', 'mausoleum', 'bathhouse'),
  ...kinds(
    TOWER,
    'bell-tower',
    'windmill',
    'lighthouse',
    'watchtower',
    'control-tower',
    'clock-tower',
    'minaret',
  ),
  ...kinds(TOWER, 'nuraghe', 'observatory'),
  ...kinds(WALLED, 'ruin', 'temple', 'market-hall', 'wash-house'),
  ...kinds({ ...OBJECT, inside: 2 }, 'sheepfold', 'amphitheatre', 'stone-circle', 'bandstand'),
  // There are dozens alike side by side, or the camp is not a place to hide things.
  ...kinds(NONE, 'solar-panel', 'tent', 'flagpole'),
]);

export function presetOf({ kind }: Structure): Preset {
  return PRESETS.get(kind) ?? (STRUCTURE_TYPES[kind].building ? HOME : OBJECT);
}

/** This instance's own draw from one of its kind's groups. */
export function drawnBy<T>({ id }: Structure, group: T[], count: number): T[] {
  return group
    .map((item, i) => ({ item, luck: hashUnit(id, i, group.length) }))
    .sort((a, b) => a.luck - b.luck)
    .slice(0, count)
    .map(({ item }) => item);
}
