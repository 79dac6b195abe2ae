import { z } from 'zod';
import type { Action, Condition, Group, Trigger } from '../kit/triggers/index.ts';

type Verbs = Record<string, z.ZodType>;
type Arguments<Own extends Verbs> = { [Verb in keyof Own]: z.output<Own[Verb]> };

const name = z.string().min(1);
const nameOf = (sort: string) => name.meta({ suggests: sort });
const seconds = z.number().min(0);
const count = z.int().min(1);
const value = z.union([z.number(), z.string(), z.boolean()], {
  error: 'Expected a number, text, true or false',
});
const values = z.record(nameOf('variable'), value);
const event = z.union([nameOf('event'), z.strictObject({ name: nameOf('event'), with: values.optional() })], {
  error: "Expected an event's name, or { name, with }",
});
const delay = z.union(
  [
    seconds,
    z.tuple([seconds, seconds]).refine(([least, most]) => least <= most, 'The least must come first'),
  ],
  { error: 'Expected seconds, or [least, most]' },
);

/** An object with exactly one of these keys. Unlike a union, it reports a fault in the verb that was meant. */
function oneVerb(kind: string, verbs: Verbs): z.ZodType {
  return z
    .strictObject(verbs)
    .partial()
    .refine((clause) => Object.keys(clause).length === 1, {
      error: `Each ${kind} has exactly one verb`,
      when: ({ issues }) => issues.length === 0,
    })
    .meta({ title: kind, minProperties: 1, maxProperties: 1 });
}

/**
 * Schemas for triggers in content, given the schema of each argument of a game's own verbs. Pieces can be used
 * apart: `z.strictObject({ ...fields, title })` makes a trigger with more fields.
 */
export function triggerSchemas<C extends Verbs, A extends Verbs>(own: { conditions: C; actions: A }) {
  const part = z.lazy((): z.ZodType => condition);
  const condition = oneVerb('condition', {
    all: z.array(part).min(1).describe('Every one holds.'),
    any: z.array(part).min(1).describe('At least one holds.'),
    not: part.describe('It does not hold.'),
    becomes: part.describe('The instant at which it turns true.'),
    held: z.strictObject({ seconds, of: part }).describe('It has held without a break for so long.'),
    since: z.strictObject({ seconds, of: part }).describe('It first held at least so long ago.'),
    times: z.strictObject({ count, of: part }).describe('It has turned true so many times.'),
    after: seconds.describe('Seconds have passed since the trigger went live or last fired.'),
    event: event.describe('The instant at which an event is raised.'),
    happened: nameOf('event').describe('An event has ever been raised.'),
    fired: nameOf('trigger').describe('A trigger has fired.'),
    variable: z
      .strictObject({
        name: nameOf('variable'),
        is: value.optional(),
        atLeast: z.number().optional(),
        atMost: z.number().optional(),
      })
      .describe('A variable compares so. With only a name, it is not 0, false or empty.'),
    cleared: nameOf('group').describe("A group's last wave has come and gone."),
    ...own.conditions,
  }) as z.ZodType<Condition<Arguments<C>>>;

  const action = oneVerb('action', {
    raise: event.describe('Raises an event.'),
    set: values.describe('Sets variables.'),
    add: z.record(nameOf('variable'), z.number()).describe('Adds to variables.'),
    switchOn: nameOf('trigger').describe('Makes a trigger live, whatever its regions.'),
    switchOff: nameOf('trigger').describe('Stops a trigger, and drops its delayed firings.'),
    reset: nameOf('trigger').describe('Has a trigger start afresh.'),
    startGroup: nameOf('group').describe("Brings a group's first wave."),
    ...own.actions,
  }) as z.ZodType<Action<Arguments<A>>>;

  const actions = z.array(action);
  const fields = {
    id: name.meta({ names: 'trigger' }).describe('Saves know it by this.'),
    needs: z
      .array(nameOf('trigger'))
      .optional()
      .describe('Triggers that must all have fired before it listens.'),
    when: condition.optional().describe('Without it, it fires as soon as it is live.'),
    do: actions.optional().describe('What happens when it fires.'),
    ifNever: actions.optional().describe('What happens if it can no longer fire.'),
    delay: delay.optional().describe('Seconds before it fires, or the least and the most.'),
    repeat: z
      .union([z.boolean(), count], { error: 'Expected true or a count' })
      .optional()
      .describe('The most times that it fires, or true for no limit.'),
    every: z.number().positive().optional().describe('Seconds between firings while its condition holds.'),
    regions: z.array(nameOf('region')).min(1).optional().describe('It is live only while one of these is.'),
    off: z.boolean().optional().describe('It waits to be switched on.'),
    goal: z.boolean().optional().describe('The content cannot be finished unless it can fire.'),
  };
  const trigger = z.strictObject(fields).meta({ title: 'trigger' }) satisfies z.ZodType<
    Trigger<Arguments<C>, Arguments<A>>
  >;
  const group = z
    .strictObject({
      id: fields.id.meta({ names: 'group' }),
      size: count.optional().describe('Members that each wave brings.'),
      waves: count.optional().describe('How many waves come.'),
      threshold: z
        .int()
        .min(0)
        .optional()
        .describe('The next wave is called when no more than this many are left.'),
      delay: delay.optional().describe('Seconds from the call to the wave, or the least and the most.'),
      do: actions.optional().describe('What happens for each wave.'),
    })
    .meta({ title: 'group' }) satisfies z.ZodType<Group<Arguments<A>>>;
  const content = z.strictObject({
    triggers: z.array(trigger),
    groups: z.array(group).optional(),
    variables: values.optional().describe('First values.'),
  });
  return { condition, action, fields, trigger, group, content };
}
