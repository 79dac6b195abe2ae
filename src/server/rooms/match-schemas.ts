import { z, type ZodType } from 'zod';
import { START_RULES, type Field, type Scenario } from '../../kit/net/lobby/scenario.ts';
import type { Wish } from '../../kit/net/match-protocol.ts';
import type { MatchInput } from '../../kit/net/match-run.ts';

const MOST_SEATS = 64;
const HOUR = 3600;

export const ID = z.string().min(1).max(200);
const VALUE = z.union([ID, z.number(), z.boolean()]);
const VALUES = z.array(VALUE).min(1);
const PICKS = z.record(ID, VALUE);
const SEAT = z.int().min(0).lt(MOST_SEATS);

function hasEveryList({ values, by }: Field, index: number, fields: Field[]): boolean {
  if (Array.isArray(values)) return by === undefined;
  const parent = fields.slice(0, index).find(({ name }) => name === by);
  const keys = parent && Object.values(parent.values).flat();
  return keys?.every((key) => Object.hasOwn(values, String(key))) ?? false;
}

const FIELDS = z
  .array(
    z.strictObject({
      name: ID,
      values: z.union([VALUES, z.record(ID, VALUES)]),
      by: ID.optional(),
      initial: VALUE.optional(),
    }),
  )
  .refine(
    (fields) => fields.every(hasEveryList),
    '"by" needs an earlier field, and a list for each of its values.',
  )
  .default([]);

/** A scenario as a game or its content gives it. */
export const SCENARIO = z.strictObject({
  id: ID,
  group: ID.optional(),
  title: ID.optional(),
  teams: z
    .array(z.strictObject({ id: ID, seats: z.int().min(1) }))
    .min(1)
    .refine((teams) => new Set(teams.map(({ id }) => id)).size === teams.length, 'Two teams have one id.')
    .refine(
      (teams) => teams.reduce((sum, { seats }) => sum + seats, 0) <= MOST_SEATS,
      `A match has at most ${MOST_SEATS} seats.`,
    ),
  choices: FIELDS,
  options: FIELDS,
  start: z.array(z.enum(START_RULES)).min(1).default(['all-ready', 'alone']),
  hasAi: z.union([z.boolean(), ID]).default(false),
  dropIn: z.boolean().default(false),
  evenTeams: z.boolean().default(false),
  countdownSeconds: z.number().min(0).max(60).default(5),
  holdSeconds: z.number().min(0).max(HOUR).default(120),
  limitSeconds: z
    .number()
    .positive()
    .max(6 * HOUR)
    .default(2 * HOUR),
}) satisfies ZodType<Scenario>;

export type ScenarioGiven = z.input<typeof SCENARIO>;

export const WISH: ZodType<Wish> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), isReady: z.boolean() }),
  z.object({ type: z.literal('choose'), name: ID, value: VALUE }),
  z.object({ type: z.literal('sit'), seat: SEAT }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('option'), name: ID, value: VALUE }),
  z.object({ type: z.literal('remove'), number: z.int() }),
  z.object({ type: z.literal('scenario'), id: ID }),
]);

const PERSON = z.object({ number: z.int(), name: ID.nullable(), choices: PICKS });
const PLACES = z.array(z.object({ team: ID, person: PERSON.optional() })).max(MOST_SEATS);

/** What an input of a recorded match must look like: the `input` of a game's `GameSim`. */
export function matchInput<Command>(command: ZodType<Command>): ZodType<MatchInput<Command>> {
  return z.union([
    z.tuple([z.literal('step')]),
    z.tuple([z.literal('command'), SEAT, command]),
    z.tuple([z.literal('seat'), SEAT, PERSON.nullable()]),
    z.tuple([z.literal('begin'), z.object({ options: PICKS, places: PLACES })]),
  ]) as ZodType<MatchInput<Command>>;
}
