import { z } from 'zod';
import { idOf, messageKey, referenceTo } from '../../../../loader/content-kind.ts';
import { triggerSchemas } from '../../../../loader/trigger-schema.ts';
import { DIFFICULTIES } from '../rulebook.ts';
import { CATEGORIES } from '../tables.ts';
import { TEAMS } from '../teams.ts';

export const MOST_UNITS = 60_000;
/** In place of a unit's name, it stands for the players' squads. */
export const PLAYERS = 'players';

const name = z.string().min(1);
const [region, unit, force] = ['region', 'unit', 'force'].map((sort) => name.meta({ suggests: sort }));
const point = z.strictObject({ x: z.number(), y: z.number() }).meta({ title: 'point' });
const team = z.enum(TEAMS);
const side = z.enum(['blue', 'red']);
const states = z.array(referenceTo('state'));
const heading = z.number().default(0).describe('Degrees clockwise from north.');
const term = (about: string) => z.number().min(-MOST_UNITS).max(MOST_UNITS).default(0).describe(about);
const objective = messageKey('skirmish.objectives.*');
const ending = messageKey('skirmish.endings.*');

const REGION = z
  .strictObject({
    id: name.describe('Its name in this scenario.'),
    at: point.describe('Its centre.'),
    radiusM: z.number().positive().max(500).describe('Its size.'),
    states: states.default([]).describe('Given each second to units within it.'),
    only: team.optional().describe('The one team that gets its states.'),
  })
  .meta({ title: 'region' });

const DUTY = {
  route: z.array(point).optional().describe('Points to march through, fighting whatever they meet.'),
  attacks: force.optional().describe('A unit to make for after the route, or `players`.'),
  patrols: z.boolean().optional().describe('They walk the route round and round.'),
  leashM: z
    .number()
    .positive()
    .optional()
    .describe('How far they leave their post, until they are attacked.'),
};

const SPAWNER = z
  .strictObject({
    id: name.describe('Its name in this scenario, and the name of the group that it brings.'),
    at: point.describe('Where they appear. With no route, they guard this place.'),
    heading,
    team: team.default('monsters').describe('Whose they are.'),
    units: z
      .array(
        z
          .strictObject({
            class: referenceTo('class').describe('What they are.'),
            base: term('The count is (base + each term for each player) x difficulty, and never below 0.'),
            perAlly: term('For each player on their side. It may be negative.'),
            perEnemy: term('For each player against them. It may be negative.'),
            isOneOff: z.boolean().optional().describe('Exactly one comes, and only the first time.'),
          })
          .meta({ title: 'spawned units' }),
      )
      .min(1)
      .describe('Who comes each time.'),
    perHostilePlayer: referenceTo('state').optional().describe('They get a stack for each hostile player.'),
    isThereAtStart: z.boolean().optional().describe('It spawns once as the battle begins.'),
    ...DUTY,
  })
  .meta({ title: 'spawner' });

const UNIT = z
  .strictObject({
    id: name.describe('Its name in this scenario.'),
    class: referenceTo('class').describe('What it is.'),
    team: team.default('neutral').describe('Nobody attacks what is neutral.'),
    at: point.describe('Where it stands.'),
    heading,
    interaction: referenceTo('interaction').optional().describe('What a commander can do to it.'),
    isLocked: z.boolean().optional().describe('Its interaction waits for `unlock`.'),
    isWatched: z
      .boolean()
      .optional()
      .describe('Its health is shown to its side, and once it is hurt, to all.'),
    isControlPoint: z.boolean().optional().describe('It scores for the team that holds it.'),
    isLater: z.boolean().optional().describe('It waits for `spawn`.'),
  })
  .meta({ title: 'named unit' });

const CONDITIONS = {
  inside: region.describe('A commander is in this region.'),
  onCell: point.describe('A commander is on the cell at this point.'),
  used: unit.describe('This unit has been used.'),
  dead: force.describe('This unit, or all that this spawner has brought so far, are dead.'),
  healthBelow: z
    .strictObject({ of: unit, share: z.number().min(0).max(1) })
    .describe('This unit has less than a share of its health.'),
  difficulty: z.array(z.enum(DIFFICULTIES)).min(1).describe('The difficulty is one of these.'),
};

const ACTIONS = {
  spawn: force.describe('Has a spawner bring its units, or brings a unit that was for later.'),
  remove: force.describe('Takes a unit, or all of a spawner, off the field.'),
  unlock: unit.describe("Opens a unit's interaction."),
  send: z.strictObject({ of: force, ...DUTY }).describe("Gives a unit, or a spawner's units, a new duty."),
  give: z
    .strictObject({ to: force, states })
    .describe("Gives states to a unit, a spawner's units or `players`."),
  fell: z.literal(PLAYERS).describe('Downs every commander.'),
  reinforce: z.literal(PLAYERS).describe('Brings back every fallen soldier, and fills resolve.'),
  startAt: z
    .strictObject({ team: side, at: point })
    .describe("Moves the place where a team's squads appear."),
  say: messageKey('skirmish.story.*').describe('Shows a line to everyone.'),
  objective: z
    .strictObject({
      key: objective,
      at: point.optional(),
      teaches: z
        .enum(['move', 'attack', 'interact', 'ability', 'formation', 'revive', ...CATEGORIES])
        .optional(),
    })
    .describe('Sets an objective, with its place and the control that it teaches.'),
  done: objective.describe('Ticks an objective off.'),
  countdown: z.strictObject({ key: objective, seconds: z.number().positive() }).describe('Shows a clock.'),
  win: z.strictObject({ team, reason: ending }).describe('Ends the battle. If `monsters` win, all lose.'),
};

const points = (about: string) => z.int().min(0).default(0).describe(about);

export const SCENARIO_PLAN = z.strictObject({
  id: idOf('scenario', {
    messages: ['skirmish.match.scenarios.*.title', 'skirmish.match.scenarios.*.text'],
  }).describe('Its name in links and on the command line.'),
  order: z.number().default(100).describe('Its place in the catalogue.'),
  map: referenceTo('map').describe('The map that it is played on.'),
  limitMinutes: z.number().positive().max(300).default(30).describe('When time is up.'),
  hasDifficulty: z.boolean().default(true).describe('The host chooses a difficulty.'),
  hasAi: z.boolean().default(false).describe('The host may have AI commanders fill the free seats.'),
  teams: z
    .array(
      z
        .strictObject({
          id: side.describe('Which team.'),
          seats: z.int().min(1).max(16).describe('The most players.'),
          at: point.describe('Where its squads appear.'),
          heading,
        })
        .meta({ title: 'team' }),
    )
    .min(1)
    .max(2)
    .describe('The teams of players.'),
  respawnSeconds: z.number().min(0).optional().describe('Without it, a wiped squad is out for good.'),
  soldierSeconds: z
    .number()
    .positive()
    .optional()
    .describe(
      "A squad near its team's start, or a control point that it holds, regains a soldier this often.",
    ),
  scoring: z
    .strictObject({
      toWin: z.int().min(1).describe('The first team to this wins.'),
      holdSeconds: z.number().positive().describe('How often control points score.'),
      hold: points('For each control point held.'),
      capture: points('For taking a control point.'),
      down: points('For downing a commander.'),
      wipe: points('For wiping a squad out.'),
      kills: z.record(referenceTo('class'), z.int().min(0)).default({}).describe('For a kill, by class.'),
    })
    .meta({ title: 'scoring' })
    .optional()
    .describe('Makes it a battle for points.'),
  mostUnits: z.int().min(200).max(MOST_UNITS).default(2000).describe('Spawners stop short of this many.'),
  regions: z.array(REGION).default([]).describe('Places that triggers watch, or that give states.'),
  spawners: z.array(SPAWNER).default([]).describe('Where groups come from.'),
  units: z.array(UNIT).default([]).describe('One-off units with names: towers, banners, prisoners, chiefs.'),
  ...triggerSchemas({ conditions: CONDITIONS, actions: ACTIONS }).content.shape,
});

type Arguments<Verbs extends Record<string, z.ZodType>> = { [Verb in keyof Verbs]: z.output<Verbs[Verb]> };

export type ScenarioPlan = z.infer<typeof SCENARIO_PLAN>;
export type Spawner = z.infer<typeof SPAWNER>;
export type NamedUnit = z.infer<typeof UNIT>;
export type Region = z.infer<typeof REGION>;
export type Duty = Pick<Spawner, keyof typeof DUTY>;
export type Conditions = Arguments<typeof CONDITIONS>;
export type Actions = Arguments<typeof ACTIONS>;
