/** The rows of the spreadsheets in `tables/`. Times are in seconds, and distances in metres. */
import { z } from 'zod';
import { idOf, referenceTo } from '../../../loader/content-kind.ts';

export const CATEGORIES = ['charge', 'advance', 'retreat', 'hold', 'reform'] as const;
export type Category = (typeof CATEGORIES)[number];

export const PHASES = ['wind-up', 'start', 'movement', 'finish'] as const;
export type Phase = (typeof PHASES)[number];

const named = (sort: string, heading: string) =>
  idOf(sort, { messages: [`skirmish.${heading}.*.name`] }).describe('Its name in other tables.');
const amount = (about: string, usually = 0) => z.number().min(0).default(usually).describe(about);
const change = (about: string) => z.number().min(-1).default(0).describe(about);
const flag = (about: string) => z.boolean().default(false).describe(about);
const several = (sort: string, about: string) => z.array(referenceTo(sort)).default([]).describe(about);
const level = z.int().min(1).default(1).describe('The level at which a commander may choose it.');

export const CLASS = z.strictObject({
  id: named('class', 'classes'),
  role: z
    .enum(['commander', 'soldier', 'ally', 'monster', 'structure'])
    .describe('Players choose among commanders and soldiers. A structure never moves.'),
  level,
  health: amount('With none, it cannot be attacked.'),
  armour: z.number().min(0).max(0.9).default(0).describe('The share of a blow that it shrugs off.'),
  speedMps: amount('Its walking speed.'),
  radiusM: z.number().positive().max(8).describe('The room that it takes.'),
  leewayM: amount('How far it may stray from its slot.', 1),
  fightM: amount('The gap that it likes between itself and its enemy.'),
  threat: amount('What its aura spreads. Enemies attack the highest threat that they can reach.', 1),
  weight: z.number().positive().default(1).describe('Knock-backs are divided by this.'),
  abilities: several('ability', 'What it uses by itself, best first.'),
  orders: several('ability', "What is on a commander's action bar."),
  states: several('state', 'States that it always has.'),
  aura: several('state', 'Passive states: buffs spread to its friends, and debuffs to its enemies.'),
  lastAct: referenceTo('ability').optional().describe('What it lets off as it dies.'),
  isSolid: flag('A structure that closes the cells under it, as a gate does.'),
  bounty: amount('The experience for killing it.'),
});

export const ABILITY = z.strictObject({
  id: named('ability', 'abilities'),
  kind: z
    .enum(['melee', 'ranged', 'special'])
    .describe('Melee needs ground between the two, and ranged a line of flight. Special needs neither.'),
  aim: z
    .enum(['enemy', 'structure', 'friend', 'around', 'rally'])
    .default('enemy')
    .describe('An enemy, a hostile structure, the most hurt friend, or the enemies or friends around it.'),
  rangeM: amount('From edge to edge.'),
  areaM: amount('It strikes everyone within this of where it lands.'),
  windUpS: amount('From the start of the swing to the blow.', 0.3),
  cooldownS: z.number().positive().describe('From one use to the next.'),
  flightMps: amount('The speed of its missile, if it has one.'),
  damage: amount('Before armour.'),
  heals: amount('Health given back.'),
  knockBackM: amount('How far it throws a unit of weight 1.'),
  states: several('state', 'Given to those whom it strikes.'),
  isFatal: flag('Its user dies of it.'),
});

export const STATE = z.strictObject({
  id: named('state', 'states'),
  kind: z.enum(['buff', 'debuff']).describe('Whether it helps its holder.'),
  seconds: amount('How long it lasts. With none, until it is taken away.'),
  stacks: z
    .int()
    .min(1)
    .max(255)
    .default(1)
    .describe('How often it can be held at once. Its figures add up.'),
  pace: change('Added to the speed, as a share: 0.5 is half as fast again.'),
  power: change('Added to the damage dealt and the healing given, as a share.'),
  haste: change('Added to the rate of attack, as a share.'),
  armour: change('Added to armour. All armour together stops at 0.9.'),
  vigour: change('Added to full health, as a share.'),
  threat: change('Added to threat, as a share.'),
  weight: change('Added to weight, as a share.'),
  damagePerS: amount('It ignores armour.'),
  healsPerS: amount('Health given back.'),
  stuns: flag('Its holder cannot move or act, and any channel breaks.'),
  grants: referenceTo('ability').optional().describe('An ability that its holder has meanwhile.'),
  isExclusive: flag('It leaves its last holder when its giver gives it to another.'),
  isShown: flag('Players see it on units. At most 32 states can be shown.'),
});

export const INTERACTION = z.strictObject({
  id: named('interaction', 'interactions'),
  effect: z
    .enum(['use', 'join', 'revive'])
    .describe('`join` has a unit join the commander: a soldier their squad, and a structure their side.'),
  rangeM: amount('From edge to edge.', 2),
  channelS: amount('How long its user must keep at it.'),
  breaksOnDamage: flag('Any damage breaks the channel. A stun or a knock-back always does.'),
  states: several('state', 'Given to its user at the end.'),
  isRepeatable: flag('It can be done more than once to one unit.'),
});

export const MANOEUVRE = z.strictObject({
  id: named('manoeuvre', 'manoeuvres'),
  category: z.enum(CATEGORIES).describe('The first of a category is known to all. Skills teach the others.'),
  cost: amount('In resolve.'),
  cooldownS: amount('From the order to the next of its category.'),
  windUpS: amount('A channel, which breaks if the commander is stunned, thrown or downed.'),
  rangeM: amount('The furthest that it goes.'),
  seconds: z.number().positive().describe('The longest that it moves, or how long it holds.'),
  windUpStates: several('state', 'The squad has these during the wind-up.'),
  states: several('state', 'The squad has these from the start to the finish.'),
  finishStates: several('state', 'Given to the squad at the finish.'),
});

export const HOOK = z.strictObject({
  class: referenceTo('class').describe('Who acts.'),
  category: z.enum(CATEGORIES).describe('In every manoeuvre of this category.'),
  phase: z.enum(PHASES).describe('Once, or during `movement` as often as its cooldown allows.'),
  ability: referenceTo('ability').describe('What it does.'),
});

export const SKILL = z.strictObject({
  id: named('skill', 'skills'),
  level,
  class: referenceTo('class').optional().describe('Only for commanders of this class.'),
  needs: referenceTo('skill').optional().describe('A skill that comes first.'),
  states: several('state', 'The commander always has these.'),
  squadStates: several('state', 'The whole squad always has these.'),
  order: referenceTo('ability').optional().describe('Added to the action bar.'),
  manoeuvre: referenceTo('manoeuvre').optional().describe('Takes the place of the one of its category.'),
});

export const LEVEL = z.strictObject({
  experience: amount('What a commander or a soldier needs for it. The first row is level 1.'),
  soldiers: z.int().min(1).max(15).describe("The size of a commander's squad."),
  skills: z.int().min(0).describe('How many skills a commander has.'),
  bonus: amount('Added to health and damage, as a share.'),
});

export type UnitClass = z.infer<typeof CLASS>;
export type Ability = z.infer<typeof ABILITY>;
export type State = z.infer<typeof STATE>;
export type Interaction = z.infer<typeof INTERACTION>;
export type Manoeuvre = z.infer<typeof MANOEUVRE>;
export type Hook = z.infer<typeof HOOK>;
export type Skill = z.infer<typeof SKILL>;
export type Level = z.infer<typeof LEVEL>;

/** Plain JSON, and public. In typed arrays, a class, an ability or a state is its row's index. */
export interface Tables {
  classes: UnitClass[];
  abilities: Ability[];
  states: State[];
  interactions: Interaction[];
  manoeuvres: Manoeuvre[];
  hooks: Hook[];
  skills: Skill[];
  levels: Level[];
}

/** Of those that are shown, and of those that auras spread: each is a bit of a mask. */
export const MOST_MASKED_STATES = 32;

/** The states that players see on units: the first is bit 0 of a unit's `shown`. */
export const shownStates = ({ states }: Pick<Tables, 'states'>): State[] =>
  states.filter(({ isShown }) => isShown);
