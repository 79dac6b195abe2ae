/** A mission as its file gives it. */
import { z } from 'zod';
import { idOf, messageKey, referenceTo } from '../../../../loader/content-kind.ts';
import { triggerSchemas } from '../../../../loader/trigger-schema.ts';
import { DEFAULT_THROTTLE } from '../flight/controls.ts';
import { TEAMS } from '../sky/teams.ts';

/** The name, in any mission, of all who fly in the players' flights. */
export const PLAYERS = 'players';

const id = z.string().regex(/^[a-z][a-z\d-]*$/, 'Use small letters, digits and hyphens');
const force = z
  .string()
  .meta({ suggests: 'force' })
  .describe(`A wing's or a target's id, or \`${PLAYERS}\`.`);
const metres = z.number().min(-20_000).max(40_000);
const spot = z.tuple([metres, metres]).meta({ isPlace: true });
const point = z.tuple([metres, metres, z.number().min(0).max(4000)]).meta({ isPlace: true });
const degrees = z.number().min(-360).max(360);
const skill = z.number().min(1).max(10).default(5).describe('From 1 to 10.');
const toughness = z.number().positive().default(1);
const count = z.int().min(1);
const counted = z.union([force, z.strictObject({ of: force, count }).meta({ label: 'Some of them' })], {
  error: "Expected a wing's or a target's id, or { of, count }",
});

const TASK = z
  .union(
    [
      z.literal('dogfight'),
      z.strictObject({
        waypoints: z.array(point).min(1).describe('East, north and up, in metres.'),
        loops: z.boolean().optional().describe('It starts again at the first.'),
        speed: z.number().min(20).max(150).optional().describe('In metres a second.'),
      }),
      z.strictObject({ patrol: point, radiusM: z.number().min(200).default(1200) }),
      z.strictObject({ strike: force }),
      z.strictObject({ escort: force }),
    ],
    { error: 'Expected dogfight, or one of { waypoints }, { patrol }, { strike } and { escort }' },
  )
  .describe(
    '`dogfight`, `{ waypoints, loops, speed }`, `{ patrol, radiusM }`, `{ strike }` or `{ escort }`.',
  );

export const CONDITIONS = {
  arrived: counted.describe('One of them, or `count`, has come.'),
  departed: counted.describe('One of them, or `count`, has flown away.'),
  destroyed: counted.describe('All of them, in every wave, or `count`, are destroyed.'),
  finished: counted.describe('One of them, or `count`, has come to the end of its path.'),
  damaged: z
    .strictObject({ of: force, share: z.number().gt(0).max(1) })
    .describe('One of them has lost this share of its health.'),
  reached: z
    .strictObject({ of: force, waypoint: count })
    .describe('One of them has reached this waypoint. The first is 1.'),
  near: z
    .strictObject({ of: force.default(PLAYERS), at: spot, withinM: z.number().positive() })
    .describe('One of them is over this place.'),
};

export const ACTIONS = {
  radio: messageKey('dogfight.radio.*').describe('Says a message under `dogfight.radio`.'),
  assign: z.strictObject({ of: force, task: TASK }).describe('Gives a wing a new task.'),
  depart: force.describe('Has a wing break off and fly away. No more of its waves come.'),
};

const { condition, trigger, group, fields } = triggerSchemas({ conditions: CONDITIONS, actions: ACTIONS });

const arrival = {
  id: id.meta({ names: 'force' }).describe('What conditions, tasks and objectives call it.'),
  team: z.enum(TEAMS).default('enemy').describe('`hostile` fights everybody.'),
  when: condition.optional().describe('It comes once this holds. Without it, at the start.'),
  delay: fields.delay.describe('Seconds before it comes, or the least and the most.'),
  do: fields.do.describe('What happens as it comes, with each wave.'),
};

const place = z
  .union(
    [
      point,
      z
        .strictObject({
          from: force.default(PLAYERS),
          distanceM: z.number().min(100).max(10_000),
          bearing: degrees
            .optional()
            .describe('Clockwise from the way that they fly. By default, anywhere ahead.'),
          aboveM: z.number().min(-1000).max(1000).default(0),
        })
        .meta({ label: 'Near others' }),
    ],
    { error: 'Expected [east, north, up], or { distanceM, from, bearing, aboveM }' },
  )
  .describe('A point, or `{ distanceM, from, bearing, aboveM }`. `from` is the players unless given.');

const wing = z
  .strictObject({
    ...arrival,
    aircraft: referenceTo('aircraft').describe('What they fly.'),
    paint: z
      .int()
      .min(0)
      .optional()
      .describe("Which of the aircraft's paints, from 0. By default, their team's."),
    callsign: z.string().min(1).max(16).describe('The second of its third wave is "CALLSIGN 3-2".'),
    size: count.max(64).default(1).describe('Aircraft in each wave.'),
    waves: count.max(100).default(1).describe('How many waves come.'),
    threshold: group.shape.threshold,
    waveDelay: group.shape.delay,
    skill,
    toughness: toughness.describe('Multiplies their hit points.'),
    armed: z.boolean().default(true).describe('If false, they never shoot.'),
    throttle: z.number().min(0).max(1).default(DEFAULT_THROTTLE).describe('As they come.'),
    at: place,
    heading: degrees.optional().describe('By default, towards their task.'),
    task: TASK.default('dogfight'),
  })
  .meta({ title: 'Wing' });

const target = z
  .strictObject({
    ...arrival,
    type: referenceTo('target type').describe('What they are.'),
    at: z.array(spot).min(1).max(32).describe('Where each stands: east and north, in metres.'),
    path: z.array(spot).optional().describe('The way of the first. The others keep their places beside it.'),
    speed: z.number().positive().default(6).describe('Along the path, in metres a second.'),
  })
  .meta({ title: 'Targets' });

const flight = z
  .strictObject({
    id: messageKey('dogfight.match.teams.*').describe('Its name in the lobby.'),
    callsign: z.string().min(1).max(16).describe('Its second seat is "CALLSIGN 2".'),
    seats: count.max(16).describe('For people, or AI wingmen.'),
    aircraft: referenceTo('aircraft').describe('What its AI pilots fly, and what people are offered first.'),
    skill,
    toughness: toughness.describe("Multiplies its AI pilots' hit points."),
    at: point.describe('Where it starts: east, north and up, in metres.'),
    heading: degrees.default(0).describe('Clockwise from north.'),
  })
  .meta({ title: 'Flight' });

const objective = z
  .strictObject({
    id: id
      .meta({ names: 'trigger' })
      .describe('Its text is `dogfight.missions.MISSION.objectives.ID`. `fired: ID` holds once it is done.'),
    from: condition.optional().describe('It is set once this holds. Without it, at the start.'),
    victory: condition.optional().describe('It is done once this holds, and failed once this never can.'),
    defeat: condition.optional().describe('It is failed once this holds.'),
    bonus: z.boolean().default(false).describe('The mission does not depend on it.'),
    marks: z.array(force).default([]).describe('What the HUD points to and counts.'),
    at: point.optional().describe('A place for the HUD to point to.'),
    do: fields.do.describe('What happens when it is done.'),
  })
  .meta({ title: 'Objective' });

export const MISSION = z.strictObject({
  id: idOf('mission', {
    messages: [
      'dogfight.match.scenarios.*.title',
      'dogfight.match.scenarios.*.text',
      'dogfight.missions.*.story',
    ],
  }).describe('What `sim --scenario` calls it.'),
  group: messageKey('dogfight.match.groups.*').default('sorties').describe('Its heading in the catalogue.'),
  order: z.number().default(1000).describe('Lower comes first in the catalogue.'),
  limitMinutes: z.number().positive().max(60).default(15).describe('It is lost if it is undecided by then.'),
  spares: z.int().min(0).default(2).describe('Fresh aircraft for each person who is shot down.'),
  wingmen: z
    .boolean()
    .default(true)
    .describe('Whether AI pilots may take the free seats. The host can turn them off.'),
  killsToWin: count
    .optional()
    .describe('Makes it a free-for-all: all are hostile, and spares never run out.'),
  flights: z.array(flight).min(1).max(4).describe("The players' seats."),
  wings: z.array(wing).default([]).describe('All other aircraft.'),
  targets: z.array(target).default([]).describe('What is on the land and the sea.'),
  objectives: z
    .array(objective)
    .default([])
    .describe('It is won once all that have a `victory` are done, and lost once any fails. Bonuses aside.'),
  triggers: z.array(trigger).default([]).describe('Whatever else happens.'),
});

type Arguments<Verbs extends Record<string, z.ZodType>> = { [Verb in keyof Verbs]: z.output<Verbs[Verb]> };

export type MissionPlan = z.infer<typeof MISSION>;
export type WingPlan = z.infer<typeof wing>;
export type TargetPlan = z.infer<typeof target>;
export type TaskPlan = z.infer<typeof TASK>;
export type Counted = z.infer<typeof counted>;
export type Conditions = Arguments<typeof CONDITIONS>;
export type Actions = Arguments<typeof ACTIONS>;
