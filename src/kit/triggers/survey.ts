/** Walks content, and finds what is malformed or names something that is not there. */
import {
  splitAction,
  splitCondition,
  type Clause,
  type Delay,
  type Group,
  type Trigger,
  type TriggerContent,
} from './content.ts';
import type { AnyVocabulary } from './vocabulary.ts';

export type Path = readonly (string | number)[];

export interface Finding {
  severity: 'fault' | 'warning';
  /** Where in the content, such as `['triggers', 3, 'when', 'all', 0]`. */
  path: Path;
  cause: string;
}

export interface Place {
  clause: Clause;
  path: Path;
}

export const CONDITION_VERBS =
  'all any not becomes held since times after event happened fired variable cleared'.split(' ');
export const ACTION_VERBS = 'raise set add switchOn switchOff reset startGroup'.split(' ');

const isClause = (clause: unknown): clause is Clause =>
  typeof clause === 'object' && clause !== null && Object.keys(clause).length === 1;

export function partsOf({ clause, path }: Place): Place[] {
  if (!isClause(clause)) return [];
  const [verb, argument] = splitCondition(clause);
  switch (verb) {
    case 'all':
    case 'any':
      return Array.from(argument ?? [], (part, i) => ({ clause: part, path: [...path, verb, i] }));
    case 'not':
    case 'becomes':
      return [{ clause: argument, path: [...path, verb] }];
    case 'held':
    case 'since':
    case 'times':
      return [{ clause: argument?.of, path: [...path, verb, 'of'] }];
    default:
      return [];
  }
}

const withParts = (place: Place): Place[] => [place, ...partsOf(place).flatMap(withParts)];

export const conditionsOf = ({ when }: Trigger, path: Path = []): Place[] =>
  when === undefined ? [] : withParts({ clause: when, path: [...path, 'when'] });

export const actionsOf = (owner: Trigger | Group, path: Path = []): Place[] =>
  (['do', 'ifNever'] as const).flatMap((list) =>
    ((owner as Trigger)[list] ?? []).map((clause, i) => ({ clause, path: [...path, list, i] })),
  );

const isSeconds = (value: unknown) => typeof value === 'number' && value >= 0 && value < Infinity;
const isCount = (value: unknown, least: number) => Number.isInteger(value) && (value as number) >= least;
const isDelay = (delay: Delay = 0) =>
  typeof delay === 'object' ? isSeconds(delay[0]) && isSeconds(delay[1] - delay[0]) : isSeconds(delay);

export function structuralFaults(content: TriggerContent, vocabulary: AnyVocabulary): Finding[] {
  const faults: Finding[] = [];
  const expect = (isSound: boolean, path: Path, cause: string): boolean => {
    if (!isSound) faults.push({ severity: 'fault', path, cause });
    return isSound;
  };
  const ids = { trigger: new Set<string>(), group: new Set<string>() };
  const refer = (kind: keyof typeof ids, id: string, path: Path) =>
    expect(ids[kind].has(id), path, `There is no ${kind} "${id}".`);
  const isKnown = ({ clause, path }: Place, kind: string, builtIn: string[], own: object = {}) => {
    if (!expect(isClause(clause), path, `Each ${kind} must be an object with one key, its verb.`))
      return false;
    const [verb] = Object.keys(clause);
    return expect(builtIn.includes(verb) || Object.hasOwn(own, verb), path, `There is no ${kind} "${verb}".`);
  };

  const checkOwner = (owner: Trigger | Group, path: Path) => {
    expect(isDelay(owner.delay), [...path, 'delay'], 'A delay must be seconds, or [least, most], 0 or more.');
    for (const place of actionsOf(owner, path)) {
      if (!isKnown(place, 'action', ACTION_VERBS, vocabulary.actions)) continue;
      const [verb, id] = splitAction(place.clause);
      if (verb === 'startGroup') refer('group', id, place.path);
      if (verb === 'switchOn' || verb === 'switchOff' || verb === 'reset') refer('trigger', id, place.path);
    }
  };
  const checkCondition = (place: Place) => {
    if (!isKnown(place, 'condition', CONDITION_VERBS, vocabulary.conditions)) return;
    const [verb, argument] = splitCondition(place.clause);
    const seconds = (value: unknown) =>
      expect(isSeconds(value), place.path, `${verb} needs seconds, 0 or more.`);
    if (verb === 'fired') refer('trigger', argument, place.path);
    if (verb === 'cleared') refer('group', argument, place.path);
    if (verb === 'after') seconds(argument);
    if (verb === 'held' || verb === 'since') seconds(argument?.seconds);
    if (verb === 'times') expect(isCount(argument?.count, 1), place.path, 'times needs a count, 1 or more.');
  };

  for (const [kind, list] of [
    ['trigger', content.triggers],
    ['group', content.groups ?? []],
  ] as const) {
    list.forEach(({ id }, i) => {
      const path = [`${kind}s`, i, 'id'];
      expect(typeof id === 'string' && id !== '', path, `Each ${kind} needs an id.`);
      expect(!ids[kind].has(id), path, `There is already a ${kind} "${id}".`);
      ids[kind].add(id);
    });
  }
  content.triggers.forEach((trigger, i) => {
    const path = ['triggers', i];
    const { needs, repeat = false, every = 1 } = trigger;
    needs?.forEach((id, n) => refer('trigger', id, [...path, 'needs', n]));
    expect(
      typeof repeat === 'boolean' || isCount(repeat, 1),
      [...path, 'repeat'],
      'repeat must be true or a count.',
    );
    expect(isSeconds(every) && every > 0, [...path, 'every'], 'every must be seconds above 0.');
    conditionsOf(trigger, path).forEach(checkCondition);
    checkOwner(trigger, path);
  });
  content.groups?.forEach((group, i) => {
    for (const [key, least] of [
      ['size', 1],
      ['waves', 1],
      ['threshold', 0],
    ] as const) {
      expect(
        isCount(group[key] ?? least, least),
        ['groups', i, key],
        `${key} must be a whole number, ${least} or more.`,
      );
    }
    checkOwner(group, ['groups', i]);
  });
  return faults;
}
