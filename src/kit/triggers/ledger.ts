import { Random } from '../sim/random.ts';
import { signal, type Compiled, type Rule } from './compile.ts';
import type { Delay, Group, Value } from './content.ts';
import type { TriggerRecord, TriggerState } from './state.ts';
import type { GameEvent, Truth } from './vocabulary.ts';

/** Forgives rounding, so that thirty ticks of a thirtieth are a second. */
export const SLACK_SECONDS = 1e-6;

export type Status =
  /** Listening. */
  | 'live'
  /** Some of its `needs` have not fired. */
  | 'blocked'
  /** None of its regions is live. */
  | 'asleep'
  | 'off'
  /** Its last firing waits out the delay. */
  | 'delayed'
  /** It has fired, and will not again. */
  | 'done'
  /** It has not fired, and no longer can. */
  | 'never';

const NOTHING: Readonly<TriggerRecord> = {};

/** One run's state, and the questions that it answers. */
export class Ledger<World> {
  revision = 0;
  /** Raised, and not yet heard. */
  readonly events: GameEvent[] = [];
  regions: Set<string>;

  constructor(
    readonly compiled: Compiled<World>,
    readonly state: TriggerState,
    readonly world: World,
  ) {
    this.regions = new Set(state.regions);
  }

  read({ trigger }: Rule<World>): Readonly<TriggerRecord> {
    return this.state.triggers[trigger.id] ?? NOTHING;
  }

  write({ trigger }: Rule<World>): TriggerRecord {
    this.revision++;
    return (this.state.triggers[trigger.id] ??= {});
  }

  rule(id: string): Rule<World> {
    const rule = this.compiled.byId.get(id);
    if (!rule) throw new RangeError(`id must name a trigger, but there is no trigger "${id}".`);
    return rule;
  }

  group(id: string): Group {
    const group = this.compiled.groups.get(id);
    if (!group) throw new RangeError(`id must name a group, but there is no group "${id}".`);
    return group;
  }

  hasCome(time: number): boolean {
    return time <= this.state.time + SLACK_SECONDS;
  }

  timeAfter(delay: Delay = 0): number {
    if (typeof delay === 'number') return this.state.time + delay;
    const random = new Random(this.state.random);
    const seconds = random.between(...delay);
    this.state.random = random.state;
    return this.state.time + seconds;
  }

  variable(name: string): Value | undefined {
    return this.state.variables[name] ?? this.compiled.variables.get(name);
  }

  status(rule: Rule<World>): Status {
    const { fired = 0, due, never, on } = this.read(rule);
    const { off, needs, regions } = rule.trigger;
    if (never || fired + (due?.length ?? 0) >= rule.most) return due ? 'delayed' : fired ? 'done' : 'never';
    if (!(on ?? !off)) return 'off';
    if (needs?.some((id) => !this.state.triggers[id]?.fired)) return 'blocked';
    return on || !regions || regions.some((name) => this.regions.has(name)) ? 'live' : 'asleep';
  }

  fired(id: string): Truth {
    const rule = this.rule(id);
    const fired = Boolean(this.read(rule).fired);
    if (rule.resettable) return fired;
    return fired ? 'always' : this.status(rule) === 'never' && 'never';
  }

  /** Whether an event, or a group's start, can no longer come. */
  isOver(name: string): boolean {
    const isSpent = (rule: Rule<World>) => !rule.resettable && ['done', 'never'].includes(this.status(rule));
    // From the end, since triggers tend to be spent in the order in which they are written.
    const sources = this.compiled.sources.get(name);
    const isClosed =
      this.state.closed[name] ?? (sources !== undefined && !sources.findLast((rule) => !isSpent(rule)));
    return isClosed && !this.events.some((event) => event.name === name);
  }

  cleared(id: string): Truth {
    const group = this.state.groups[id];
    return group ? Boolean(group.cleared) && 'always' : this.isOver(signal.group(id)) && 'never';
  }
}
