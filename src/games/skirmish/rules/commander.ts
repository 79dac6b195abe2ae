/** What persists of a commander and their squad, and how it grows. */
import { z } from 'zod';
import { FORMATIONS, MOST_SOLDIERS, PRESETS, presetSlots, SLOTS } from './formations.ts';
import type { Skill, Tables, UnitClass } from './tables.ts';

const ID = z.string().min(1).max(100);
const EXPERIENCE = z.int().min(0);

/** What a player chooses between battles. */
export const LOADOUT = z.strictObject({
  name: z.string().trim().min(1).max(24),
  class: ID,
  skills: z.array(ID).max(64),
  /** Each soldier's class. Soldier `i` stands in slot `i + 1`. */
  soldiers: z.array(ID).max(MOST_SOLDIERS),
  /** One for each of `PRESETS`, which name them. */
  formations: z.array(SLOTS).length(FORMATIONS),
});

export const COMMANDER = LOADOUT.extend({
  experience: EXPERIENCE,
  /** By soldier. It stays with a soldier who changes class. */
  soldierExperience: z.array(EXPERIENCE).max(MOST_SOLDIERS),
});

export type Loadout = z.infer<typeof LOADOUT>;
export type Commander = z.infer<typeof COMMANDER>;

/** What a battle gave a commander. */
export interface Spoils {
  experience: number;
  soldierExperience: number[];
  /** As they were left, since they can be edited in battle. */
  formations: Commander['formations'];
}

type Progression = Pick<Tables, 'levels' | 'classes' | 'skills'>;

/** From 1. */
export const levelOf = ({ levels }: Pick<Tables, 'levels'>, experience: number): number =>
  Math.max(1, levels.filter((level) => level.experience <= experience).length);

/** The classes of a role that are open at a level. */
export const classesAt = ({ classes }: Progression, role: UnitClass['role'], level: number): UnitClass[] =>
  classes.filter((row) => row.role === role && row.level <= level);

/** Why a commander cannot add a skill to those that they have, if they cannot. */
export function barToSkill(
  tables: Progression,
  commander: Pick<Commander, 'class' | 'experience' | 'skills'>,
  skill: Skill,
): 'known' | 'class' | 'level' | 'needs' | 'points' | undefined {
  const level = levelOf(tables, commander.experience);
  if (commander.skills.includes(skill.id)) return 'known';
  if (skill.class && skill.class !== commander.class) return 'class';
  if (skill.level > level) return 'level';
  if (skill.needs && !commander.skills.includes(skill.needs)) return 'needs';
  return commander.skills.length >= tables.levels[level - 1].skills ? 'points' : undefined;
}

/**
 * The nearest commander that the tables allow: what is locked or unknown is dropped, and the squad is brought
 * up to strength. So a save outlives any edit of the tables, and no choice from a page needs to be trusted.
 */
export function settle(tables: Progression, given: Commander): Commander {
  const level = levelOf(tables, given.experience);
  const allowed = (role: UnitClass['role'], wanted: string | undefined, turn: number) => {
    const open = classesAt(tables, role, level);
    const first = classesAt(tables, role, 1);
    return (open.find(({ id }) => id === wanted) ?? first[turn % first.length]).id;
  };
  const places = Array.from({ length: tables.levels[level - 1].soldiers }, (_, i) => i);
  const commander = {
    ...given,
    class: allowed('commander', given.class, 0),
    skills: [] as string[],
    // Recruits come in pairs, so that a formation stays even.
    soldiers: places.map((i) => allowed('soldier', given.soldiers[i], i >> 1)),
    soldierExperience: places.map((i) => given.soldierExperience[i] ?? 0),
  };
  for (const id of given.skills) {
    const skill = tables.skills.find((row) => row.id === id);
    if (skill && !barToSkill(tables, commander, skill)) commander.skills.push(id);
  }
  return commander;
}

export const newCommander = (tables: Progression, name: string, ofClass = ''): Commander =>
  settle(tables, {
    name,
    class: ofClass,
    skills: [],
    soldiers: [],
    formations: PRESETS.map(presetSlots),
    experience: 0,
    soldierExperience: [],
  });

export const refit = (tables: Progression, commander: Commander, loadout: Partial<Loadout>): Commander =>
  settle(tables, { ...commander, ...loadout });

export const reward = (tables: Progression, commander: Commander, spoils: Spoils): Commander =>
  settle(tables, {
    ...commander,
    formations: spoils.formations,
    experience: commander.experience + spoils.experience,
    soldierExperience: commander.soldierExperience.map((had, i) => had + (spoils.soldierExperience[i] ?? 0)),
  });

/** The same commander and squad with so much experience, and the first skills that it allows. */
export const veteran = (tables: Progression, commander: Commander, experience: number): Commander =>
  settle(tables, {
    ...commander,
    experience,
    skills: tables.skills.map(({ id }) => id),
    soldierExperience: Array.from({ length: MOST_SOLDIERS }, () => experience),
  });
