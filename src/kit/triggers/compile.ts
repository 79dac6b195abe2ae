import {
  mostFirings,
  patternOf,
  splitAction,
  splitCondition,
  WAVE,
  type BuiltInConditions,
  type Clause,
  type Group,
  type Split,
  type Trigger,
  type TriggerContent,
  type Value,
} from './content.ts';
import { ACTION_VERBS, actionsOf, CONDITION_VERBS, partsOf, structuralFaults } from './survey.ts';
import { namesOf, type AnyVocabulary, type ConditionVerb } from './vocabulary.ts';

/** What wakes a trigger is a signal: an event's or a fact's name, or one of these, which no name can be. */
export const signal = {
  trigger: (id: string) => `\0t${id}`,
  group: (id: string) => `\0g${id}`,
  variable: (name: string) => `\0v${name}`,
  region: (name: string) => `\0r${name}`,
};

export interface Node<World> {
  said: Split<BuiltInConditions>;
  parts: Node<World>[];
  /** Its key in the trigger's memory. */
  slot: string;
  /** Set for one of the game's own conditions. */
  own?: ConditionVerb<World, unknown>;
}

export interface Rule<World> {
  index: number;
  trigger: Trigger;
  root: Node<World>;
  most: number;
  /** What it listens for while live. */
  signals: string[];
  /** Its entries in `sources`. */
  sourceOf: string[];
  /** Whether some action can reset it, so that nothing about it is for good. */
  resettable: boolean;
}

/** All that the runs of one content share. */
export interface Compiled<World> {
  vocabulary: AnyVocabulary<World>;
  rules: Rule<World>[];
  byId: Map<string, Rule<World>>;
  groups: Map<string, Group>;
  variables: Map<string, Value>;
  /** The rules that a signal may bring to life, or put to sleep. */
  gated: Map<string, Rule<World>[]>;
  /** For an event, or a group's signal, that only triggers bring about: those triggers. */
  sources: Map<string, Rule<World>[]>;
  /** The events that some `happened` asks about. */
  noted: Set<string>;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function checkVocabulary({ conditions = {}, actions = {} }: AnyVocabulary): void {
  const refuse = (name: string, cause: string) => {
    throw new TypeError(`vocabulary.${name} ${cause}.`);
  };
  for (const [verb, own] of Object.entries(conditions)) {
    const name = `conditions.${verb}`;
    if (CONDITION_VERBS.includes(verb)) refuse(name, 'has the name of a built-in condition');
    if (typeof own?.test !== 'function') refuse(name, 'needs a test function');
    if (!own.wakes && !(Number(own.pollSeconds) > 0)) refuse(name, 'needs wakes, or pollSeconds above 0');
  }
  for (const [verb, own] of Object.entries(actions)) {
    if (ACTION_VERBS.includes(verb)) refuse(`actions.${verb}`, 'has the name of a built-in action');
    if (typeof own?.run !== 'function') refuse(`actions.${verb}`, 'needs a run function');
  }
}

/** What an action can bring about, as events' names and groups' signals. */
function broughtAbout(clause: Clause): readonly string[] {
  const [verb, argument] = splitAction(clause);
  if (verb === 'raise') return [patternOf(argument).name];
  return verb === 'startGroup' ? [signal.group(argument)] : [];
}

function findSources<World>(compiled: Compiled<World>): void {
  const { vocabulary, rules, groups, sources, byId } = compiled;
  const open = new Set([WAVE, ...(vocabulary.events ?? [])]);
  const owners = [
    ...rules.map((rule) => [rule.trigger, rule] as const),
    ...Array.from(groups.values(), (group) => [group] as const),
  ];
  for (const [owner, rule] of owners) {
    for (const { clause } of actionsOf(owner)) {
      const [verb, argument] = splitAction(clause);
      if (verb === 'reset') byId.get(argument)!.resettable = true;
      for (const name of namesOf(vocabulary.actions?.[verb]?.provides, argument)) open.add(name);
      for (const name of broughtAbout(clause)) {
        if (rule && (vocabulary.events || verb === 'startGroup')) addTo(sources, name, rule);
        else open.add(name);
      }
    }
  }
  for (const name of open) sources.delete(name);
  for (const [name, list] of sources) for (const rule of list) rule.sourceOf.push(name);
}

function compileRule<World>(rule: Rule<World>, compiled: Compiled<World>): void {
  const signals = new Set<string>();
  const counts = new Map<string, number>();
  const listenTo = (name: string) => signals.add(name);
  const nodeOf = (clause: Clause): Node<World> => {
    const said = splitCondition(clause);
    const [verb, argument] = said;
    const count = counts.get(verb) ?? 0;
    counts.set(verb, count + 1);
    const own = CONDITION_VERBS.includes(verb) ? undefined : compiled.vocabulary.conditions![verb];
    if (own) namesOf(own.wakes, argument).forEach(listenTo);
    if (verb === 'event' || verb === 'happened') listenTo(patternOf(argument).name);
    if (verb === 'happened') compiled.noted.add(argument);
    if (verb === 'fired') listenTo(signal.trigger(argument));
    if (verb === 'cleared') listenTo(signal.group(argument));
    if (verb === 'variable') listenTo(signal.variable(argument.name));
    const parts = partsOf({ clause, path: [] }).map((part) => nodeOf(part.clause));
    return { said, parts, slot: verb + count, own };
  };
  const { when = { all: [] }, needs = [], regions = [] } = rule.trigger;
  rule.root = nodeOf(when);
  rule.signals = [...signals];
  for (const gate of [...needs.map(signal.trigger), ...regions.map(signal.region)])
    addTo(compiled.gated, gate, rule);
}

export function compile<World>(content: TriggerContent, vocabulary: AnyVocabulary<World>): Compiled<World> {
  if (!Array.isArray(content?.triggers)) throw new TypeError('content.triggers must be an array.');
  checkVocabulary(vocabulary);
  const [fault] = structuralFaults(content, vocabulary);
  if (fault) throw new RangeError(`content.${fault.path.join('.')}: ${fault.cause}`);
  const rules = content.triggers.map(
    (trigger: Trigger, index) =>
      ({
        index,
        trigger,
        most: mostFirings(trigger),
        sourceOf: [] as string[],
        resettable: false,
      }) as Rule<World>,
  );
  const compiled: Compiled<World> = {
    vocabulary,
    rules,
    byId: new Map(rules.map((rule) => [rule.trigger.id, rule])),
    groups: new Map(content.groups?.map((group) => [group.id, group])),
    variables: new Map(Object.entries(content.variables ?? {})),
    gated: new Map(),
    sources: new Map(),
    noted: new Set(),
  };
  findSources(compiled);
  for (const rule of rules) compileRule(rule, compiled);
  return compiled;
}
