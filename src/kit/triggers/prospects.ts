import { clash } from './clash.ts';
import { addTo } from './compile.ts';
import {
  compares,
  mostFirings,
  patternOf,
  splitAction,
  splitCondition,
  WAVE,
  type Clause,
  type Comparison,
  type EventData,
  type Trigger,
  type TriggerContent,
  type Value,
} from './content.ts';
import { actionsOf, conditionsOf, partsOf, type Path, type Place } from './survey.ts';
import { matches, namesOf, type AnyVocabulary } from './vocabulary.ts';

export interface Obstacle {
  path: Path;
  cause: string;
  /** Another trigger whose own obstacle is the deeper cause. */
  trigger?: string;
}

/** One way in which something comes about: a value set, a sum added, an event's data. */
interface Outcome {
  by?: string;
  value?: Value;
  sum?: number;
  data?: EventData;
  /** How many times it can happen. */
  most: number;
}

/**
 * Grows the set of all that could happen, from the start outwards, until nothing more can. Things are keyed as
 * `trigger:ID`, `on:ID`, `group:ID`, `variable:NAME`, and `name:NAME` for events and what actions provide.
 */
export class Prospects {
  private readonly possible = new Map<string, Outcome[]>();
  /** All that any action mentions, whether or not it can run. */
  private readonly named = new Map<string, Outcome[]>();
  private readonly waiting = new Map<string, Trigger[]>();
  private readonly queue: Set<Trigger>;
  private readonly resettable = new Set<string>();
  private asker?: Trigger;

  constructor(
    private readonly content: TriggerContent,
    private readonly vocabulary: AnyVocabulary,
  ) {
    const { triggers, groups = [] } = content;
    this.queue = new Set(triggers);
    for (const owner of [...triggers, ...groups]) {
      const by = this.queue.has(owner) ? owner.id : undefined;
      for (const { clause } of actionsOf(owner)) {
        for (const [key, outcome] of this.outcomesOf(clause))
          addTo(this.named, key, { ...outcome, by, most: 1 });
        if ('reset' in clause) this.resettable.add(clause.reset as string);
      }
    }
    for (const name of vocabulary.provided ?? []) this.allow(`name:${name}`, { most: Infinity });
    for (const { id } of groups) if (!this.isNamed(`group:${id}`)) this.allow(`group:${id}`, { most: 1 });
    const mostOf = (trigger: Trigger) => (this.resettable.has(trigger.id) ? Infinity : mostFirings(trigger));
    for (const trigger of triggers) this.run(trigger.ifNever, mostOf(trigger));
    for (const trigger of this.queue) {
      this.queue.delete(trigger);
      this.asker = trigger;
      if (this.possible.has(`trigger:${trigger.id}`) || this.obstacleOf(trigger)) continue;
      this.allow(`trigger:${trigger.id}`, { most: 1 });
      this.run(trigger.do, mostOf(trigger));
    }
    this.asker = undefined;
  }

  isNamed(key: string): boolean {
    return this.named.has(key);
  }

  obstacleOf({ id, needs = [], off, when }: Trigger): Obstacle | undefined {
    const need = needs.findIndex((other) => !this.ask(`trigger:${other}`).length);
    if (need >= 0) return this.waitsOn(needs[need], ['needs', need]);
    // With no action to switch it on, the game may do so by hand.
    if (off && this.isNamed(`on:${id}`) && !this.ask(`on:${id}`).length) {
      return this.lacks(`on:${id}`, ['off'], 'switches it on');
    }
    return when && this.obstacleTo({ clause: when, path: ['when'] });
  }

  neverRaised(trigger: Trigger): Obstacle[] {
    return conditionsOf(trigger).flatMap((place) => {
      const isEvent = 'event' in place.clause || 'happened' in place.clause;
      const obstacle = isEvent ? this.obstacleTo(place) : undefined;
      return obstacle && !obstacle.trigger ? [obstacle] : [];
    });
  }

  private obstacleTo(place: Place): Obstacle | undefined {
    const { path } = place;
    const [verb, argument] = splitCondition(place.clause);
    const parts = partsOf(place);
    const inParts = parts.map((part) => this.obstacleTo(part));
    switch (verb) {
      case 'all':
        return inParts.find(Boolean) ?? clash(parts, path);
      case 'any':
        return inParts.every(Boolean) ? (inParts[0] ?? { path, cause: 'its "any" is empty' }) : undefined;
      case 'not':
      case 'after':
        return undefined;
      case 'held':
        if (argument.seconds === 0 || !isPulse(argument.of)) return inParts[0];
        return { path, cause: 'an event or an edge lasts an instant, and cannot be held' };
      case 'times': {
        const [inner, event] = splitCondition(argument.of);
        const most = inner === 'event' ? this.mostRaisings(patternOf(event)) : Infinity;
        if (inParts[0] || most >= argument.count) return inParts[0];
        return { path, cause: `it counts to ${argument.count}, but its event can come only ${most} times` };
      }
      case 'becomes':
      case 'since':
        return inParts[0];
      case 'event':
      case 'happened': {
        const pattern = patternOf(argument);
        if (this.mostRaisings(pattern) > 0) return undefined;
        const data = pattern.with ? ` with ${JSON.stringify(pattern.with)}` : '';
        const lack = this.lacking(this.vocabulary.eventRequires?.(pattern.name, pattern.with ?? {}), path);
        return (
          lack ??
          this.lacks(`name:${pattern.name}`, path, `raises the event "${pattern.name}"${data}`, pattern.with)
        );
      }
      case 'fired':
        return this.ask(`trigger:${argument}`).length ? undefined : this.waitsOn(argument, path);
      case 'cleared':
        if (this.ask(`group:${argument}`).length) return undefined;
        return this.lacks(`group:${argument}`, path, `starts the group "${argument}"`);
      case 'variable':
        if (this.canCompare(argument)) return undefined;
        return this.lacks(this.keyOf(argument), path, `gives "${argument.name}" such a value`);
      default:
        return this.lacking(namesOf(this.vocabulary.conditions![verb].requires, argument), path);
    }
  }

  private mostRaisings({ name, with: data }: { name: string; with?: EventData }): number {
    const { events, eventRequires } = this.vocabulary;
    const isGames = name === WAVE || (events?.includes(name) ?? true);
    if (isGames && !this.lacking(eventRequires?.(name, data ?? {}), [])) return Infinity;
    const raisings = this.ask(`name:${name}`).filter((each) => !each.data || matches(each.data, data));
    return raisings.reduce((sum, { most, data: known }) => sum + (known ? most : Infinity), 0);
  }

  /** A test for one value, of a variable that is only ever set, need wait for nothing else. */
  private keyOf({ name, is }: Comparison): string {
    return is && !this.isNamed(`sum:${name}`) ? valueKey(name, is) : `variable:${name}`;
  }

  private canCompare(comparison: Comparison): boolean {
    const { name, is, atLeast = -Infinity, atMost = Infinity } = comparison;
    const outcomes = this.ask(this.keyOf(comparison));
    const [least, most] =
      typeof is === 'number' ? [Math.max(is, atLeast), Math.min(is, atMost)] : [atLeast, atMost];
    if (least > most) return false;
    if (this.vocabulary.variables?.includes(name)) return true;
    const sums = (sign: number) =>
      outcomes.reduce((total, { sum = 0, most: times }) => (sum * sign > 0 ? total + sum * times : total), 0);
    const [down, up] = [sums(-1), sums(1)];
    const { variables = {} } = this.content;
    const first = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return [first, ...outcomes.flatMap(({ value }) => value ?? [])].some((value) => {
      const from = Number(value ?? 0);
      return compares(value, comparison) || (down < up && from + up >= least && from + down <= most);
    });
  }

  private lacking(names: readonly string[] = [], path: Path): Obstacle | undefined {
    const name = names.find((each) => !this.ask(`name:${each}`).length);
    return name === undefined ? name : this.lacks(`name:${name}`, path, `provides "${name}"`);
  }

  private lacks(key: string, path: Path, doing: string, wanted?: EventData): Obstacle {
    const ways = this.named.get(key)?.filter(({ data }) => !data || matches(data, wanted));
    const trigger = ways?.find(({ by }) => by && !this.possible.has(`trigger:${by}`))?.by;
    if (!trigger) return { path, cause: `nothing ${doing}` };
    return { path, trigger, cause: `it waits until "${trigger}" ${doing}, and that waits on it in turn` };
  }

  private waitsOn(trigger: string, path: Path): Obstacle {
    return { path, trigger, cause: `it waits for "${trigger}", which waits on it in turn` };
  }

  private ask(key: string): Outcome[] {
    if (this.asker) addTo(this.waiting, key, this.asker);
    return this.possible.get(key) ?? [];
  }

  private allow(key: string, outcome: Outcome): void {
    const isNew = !this.possible.has(key);
    addTo(this.possible, key, outcome);
    for (const trigger of this.waiting.get(key) ?? []) this.queue.add(trigger);
    this.waiting.delete(key);
    const group =
      isNew && key.startsWith('group:') && this.content.groups?.find(({ id }) => key === `group:${id}`);
    if (group) this.run(group.do, group.waves ?? 1);
  }

  private run(actions: readonly Clause[] = [], most: number): void {
    for (const action of actions) {
      for (const [key, outcome] of this.outcomesOf(action)) this.allow(key, { ...outcome, most });
    }
  }

  private outcomesOf(action: Clause): [string, Partial<Outcome>][] {
    const [verb, argument] = splitAction(action);
    if (verb === 'raise')
      return [[`name:${patternOf(argument).name}`, { data: patternOf(argument).with ?? {} }]];
    if (verb === 'set' || verb === 'add') {
      return Object.entries(argument).flatMap(([name, value]: [string, Value]) => {
        const outcome = verb === 'set' ? { value } : { sum: value as number };
        const keys = [`variable:${name}`, verb === 'set' ? valueKey(name, value) : `sum:${name}`];
        return keys.map((key): [string, Partial<Outcome>] => [key, outcome]);
      });
    }
    if (verb === 'switchOn') return [[`on:${argument}`, {}]];
    if (verb === 'startGroup') return [[`group:${argument}`, {}]];
    return namesOf(this.vocabulary.actions?.[verb]?.provides, argument).map((name) => [`name:${name}`, {}]);
  }
}

const valueKey = (name: string, value: Value) => `value:${JSON.stringify([name, value])}`;
const isPulse = (clause: Clause) => 'event' in clause || 'becomes' in clause;
