/** Whether the names in a condition or an action stand for anything. `check` and running scripts both ask. */
import type { Episode } from '../episode.ts';
import type { Actions, Conditions } from '../schema/staging.ts';
import { propertyOf, SETTABLE } from './properties.ts';

export type Names = Pick<Episode, 'layout' | 'marks' | 'regions' | 'state'> & {
  content: Pick<Episode['content'], 'plan'>;
};

const unless = (isKnown: boolean, name: string, sort: string) =>
  isKnown ? [] : [`There is no ${sort} called "${name}".`];
const isBody = ({ layout }: Names, name: string) =>
  name === 'player' || name === 'creature' || layout.things.has(name);
const isPlace = (names: Names, name: string) =>
  isBody(names, name) || names.layout.doors.has(name) || names.marks.has(name);
const who = (names: Names, name: string) =>
  unless(isBody(names, name) || name === 'roamers' || name === 'anyone', name, 'thing or group');
const sector = ({ layout }: Names, name: string) => unless(layout.sectors.has(name), name, 'sector');
const mark = ({ marks }: Names, name: string) => unless(marks.has(name), name, 'mark');
const item = ({ content }: Names, name: string) =>
  unless(
    content.plan.items.some(({ id }) => id === name),
    name,
    'item',
  );
const property = (names: Names, of: string, name: string) =>
  unless(propertyOf(names, of, name) !== undefined, name, `property of "${of}"`);

export const faultsOfPlace = (names: Names, name: string): string[] =>
  unless(isPlace(names, name), name, 'thing, door or mark');

type Checks<Verbs> = { [Verb in keyof Verbs]?: (argument: Verbs[Verb], names: Names) => string[] };

const CONDITIONS: Checks<Conditions> = {
  inside: (it, names) => [
    ...who(names, it.who),
    ...unless(names.regions.has(it.area) || names.layout.sectors.has(it.area), it.area, 'sector or region'),
  ],
  sees: (it, names) => [
    ...who(names, it.who),
    ...(names.layout.sectors.has(it.what) ? [] : faultsOfPlace(names, it.what)),
  ],
  property: ({ of, name }, names) => property(names, of, name),
};

const ACTIONS: Checks<Actions> = {
  sound: ({ at }, names) => faultsOfPlace(names, at),
  show: (id, { layout }) => unless(layout.things.has(id), id, 'thing'),
  hide: (id, { layout }) => unless(id === 'creature' || layout.things.has(id), id, 'thing'),
  give: (id, names) => item(names, id),
  take: (id, names) => item(names, id),
  spawn: (it, names) => [...unless(isBody(names, it.who), it.who, 'thing'), ...mark(names, it.at)],
  creature: ({ marks }, names) => marks.flatMap((id) => mark(names, id)),
  cinematic: (id, { content }) =>
    unless(
      content.plan.cinematics.some((it) => it.id === id),
      id,
      'cinematic',
    ),
  setProperty({ of, name, to }, names) {
    if (!SETTABLE.includes(name)) return [`Only these properties can be set: ${SETTABLE.join(', ')}.`];
    const now = propertyOf(names, of, name);
    return now === undefined || typeof now === typeof to
      ? property(names, of, name)
      : [`"${name}" must be set to a ${typeof now}.`];
  },
  light: ({ of }, { layout }) =>
    unless(
      [...layout.lamps.values()].some((it) => [it.id, it.circuit, it.sector].includes(of)),
      of,
      'lamp, circuit or lit sector',
    ),
  door: ({ id }, { layout }) => unless(layout.doors.has(id), id, 'door'),
  swap: (id, names) => sector(names, id),
  carry: ({ from, to }, names) => [...sector(names, from), ...sector(names, to)],
};

function faultsBy(checks: object, clause: object, names: Names): string[] {
  const [[verb, argument]] = Object.entries(clause) as [string, unknown][];
  return (
    (checks as Record<string, ((argument: unknown, names: Names) => string[]) | undefined>)[verb]?.(
      argument,
      names,
    ) ?? []
  );
}

export const faultsOfAction = (action: object, names: Names): string[] => faultsBy(ACTIONS, action, names);

export function faultsOfCondition(condition: object, names: Names): string[] {
  const [[verb, argument]] = Object.entries(condition) as [string, object][];
  const parts = ['all', 'any'].includes(verb)
    ? (argument as object[])
    : ['not', 'becomes'].includes(verb)
      ? [argument]
      : ['held', 'since', 'times'].includes(verb)
        ? [(argument as { of: object }).of]
        : [];
  return [
    ...parts.flatMap((part) => faultsOfCondition(part, names)),
    ...faultsBy(CONDITIONS, condition, names),
  ];
}
