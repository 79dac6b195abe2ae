import { Alarms } from './alarms.ts';
import { signal, type Rule } from './compile.ts';
import type { Clause, Group } from './content.ts';
import { SLACK_SECONDS, type Ledger } from './ledger.ts';
import { Listeners } from './listeners.ts';
import { Reading } from './reading.ts';
import { holds, type GameEvent } from './vocabulary.ts';

/** More firings than this in one call, beyond one for each trigger, are a loop in the content. */
const MOST_FIRINGS = 100_000;
/** What a trigger cannot keep across a spell in which it was not looking. */
const NEEDS_WATCHING = /^(held|becomes)|holding$/;
/** What tells an edge from a level, and so outlasts a firing. */
const EDGES = /^becomes|holding$/;

export type Act = (
  actions: readonly Clause[] | undefined,
  id: string,
  count: number,
  event?: GameEvent,
) => void;

/** Wakes the triggers that something concerns, and fires them. Only live triggers listen. */
export class Engine<World> {
  private readonly listeners = new Listeners<Rule<World>>();
  private readonly alarms = new Alarms<Rule<World> | Group>();
  /** Triggers to look at, each with what woke it. */
  private woken = new Map<Rule<World>, string>();
  private isBusy = false;
  private firings = 0;
  private tickEnd = 0;

  constructor(
    private readonly ledger: Ledger<World>,
    private readonly act: Act,
    private readonly onWave: (group: Group) => void,
  ) {
    for (const rule of ledger.compiled.rules) this.wake(rule, 'the start');
    for (const [id, group] of ledger.compiled.groups)
      this.alarms.set(group, ledger.state.groups[id]?.due ?? Infinity);
  }

  wake(rule: Rule<World>, cause: string): void {
    if (!this.woken.has(rule)) this.woken.set(rule, cause);
  }

  send(name: string, cause: string): void {
    for (const rule of this.listeners.of(name)) this.wake(rule, cause);
    for (const rule of this.ledger.compiled.gated.get(name) ?? []) this.wake(rule, cause);
  }

  callWave(group: Group, time: number): void {
    this.alarms.set(group, time);
  }

  /** Time stops at each alarm on the way, so that one long tick equals many short ones. */
  tick(seconds: number): void {
    const { state } = this.ledger;
    if (this.isBusy) throw new Error('tick cannot be called from an action.');
    const end = (this.tickEnd = state.time + seconds);
    if (this.woken.size > 0) this.settle();
    while (this.alarms.next <= end + SLACK_SECONDS) {
      state.time = Math.max(state.time, this.alarms.next);
      this.settle();
    }
    state.time = Math.max(state.time, end);
  }

  /** Makes a change, and follows up all that comes of it. From an action, that waits until it has ended. */
  settle(change?: () => void): void {
    if (this.isBusy) return change?.();
    const { ledger, alarms } = this;
    this.isBusy = true;
    this.firings = 0;
    try {
      if (change) this.lookAtWoken();
      change?.();
      for (;;) {
        this.lookAtWoken();
        if (ledger.events.length > 0) this.announce(ledger.events[0]);
        else if (ledger.hasCome(alarms.next)) this.ring();
        else break;
      }
    } finally {
      this.isBusy = false;
    }
  }

  private ring(): void {
    const groups: Group[] = [];
    while (this.ledger.hasCome(this.alarms.next)) {
      const due = this.alarms.pop();
      if ('root' in due) this.wake(due, 'time');
      else groups.push(due);
    }
    for (const group of groups.sort((a, b) => (a.id < b.id ? -1 : 1))) this.onWave(group);
  }

  private lookAtWoken(): void {
    while (this.woken.size > 0) {
      const { woken } = this;
      for (const rule of [...woken.keys()].sort(inOrder)) {
        const cause = woken.get(rule)!;
        woken.delete(rule);
        this.look(rule, cause);
      }
    }
  }

  /** Only those already listening hear an event, so one event never also ends the task that it begins. */
  private announce(event: GameEvent): void {
    const { state, compiled, events } = this.ledger;
    if (compiled.noted.has(event.name) && !state.happened[event.name]) {
      state.happened[event.name] = true;
      this.ledger.revision++;
    }
    try {
      const hearers = [...this.listeners.of(event.name)].sort(inOrder);
      for (const rule of hearers) this.look(rule, `the event "${event.name}"`, event);
    } finally {
      events.shift();
    }
    this.tellIfOver([event.name]);
  }

  private look(rule: Rule<World>, cause: string, event?: GameEvent): void {
    const { ledger } = this;
    const { trigger } = rule;
    while (ledger.hasCome(ledger.read(rule).due?.[0] ?? Infinity)) {
      const record = ledger.write(rule);
      record.due!.shift();
      if (record.due!.length === 0) delete record.due;
      this.fire(rule);
    }
    const isLive = ledger.status(rule) === 'live';
    const hasStopped = this.listeners.set(rule, isLive) && !isLive;
    if (hasStopped && !ledger.read(rule).never) this.forget(rule, (slot) => NEEDS_WATCHING.test(slot));
    let wakeAt = Infinity;
    if (isLive) wakeAt = this.judge(rule, cause, event);
    else if (!ledger.read(rule).never && trigger.needs?.some((id) => ledger.fired(id) === 'never'))
      this.giveUp(rule);
    this.alarms.set(rule, Math.min(wakeAt, ledger.read(rule).due?.[0] ?? Infinity));
  }

  /** Returns when to look again. */
  private judge(rule: Rule<World>, cause: string, event?: GameEvent): number {
    const { ledger } = this;
    const { every, delay } = rule.trigger;
    const reading = new Reading(ledger, rule, event);
    const truth = reading.of(rule.root);
    const { spent, memory } = ledger.read(rule);
    const restsUntil = every ? (memory?.every ?? -Infinity) + every : -Infinity;
    if (reading.pulsed) this.wake(rule, cause);
    if (truth === 'never') this.giveUp(rule);
    else if (!holds(truth)) {
      if (spent) delete ledger.write(rule).spent;
    } else if (!ledger.hasCome(restsUntil)) reading.wakeAt = Math.min(reading.wakeAt, restsUntil);
    else if (!spent || every) {
      this.forget(rule, (slot) => !EDGES.test(slot));
      const record = Object.assign(ledger.write(rule), { cause, spent: true });
      if (every) (record.memory ??= {}).every = ledger.state.time;
      this.wake(rule, cause);
      if (delay) record.due = [...(record.due ?? []), ledger.timeAfter(delay)].sort((a, b) => a - b);
      else this.fire(rule, event);
    }
    // Polls keep to a grid, and a long tick makes one, since the world moves only between ticks.
    const { pollSeconds } = reading;
    const now = Math.max(ledger.state.time, this.tickEnd) + 2 * SLACK_SECONDS;
    return Math.min(reading.wakeAt, (Math.floor(now / pollSeconds) + 1) * pollSeconds);
  }

  private fire(rule: Rule<World>, event?: GameEvent): void {
    const { id, do: actions } = rule.trigger;
    const record = this.ledger.write(rule);
    this.countFiring(rule);
    record.fired = (record.fired ?? 0) + 1;
    record.firedAt = this.ledger.state.time;
    if (record.fired >= rule.most) {
      delete record.memory;
      delete record.spent;
    }
    this.send(signal.trigger(id), `the trigger "${id}"`);
    this.act(actions, id, record.fired, event);
    this.tellIfOver(rule.sourceOf);
  }

  private giveUp(rule: Rule<World>): void {
    const { id, ifNever } = rule.trigger;
    this.countFiring(rule);
    this.ledger.write(rule).never = true;
    this.wake(rule, 'its end');
    this.send(signal.trigger(id), `the end of "${id}"`);
    if (this.ledger.status(rule) === 'never') this.act(ifNever, id, 0);
    this.tellIfOver(rule.sourceOf);
  }

  private tellIfOver(names: string[]): void {
    for (const name of names) if (this.ledger.isOver(name)) this.send(name, 'the end of what it waited for');
  }

  private countFiring({ trigger }: Rule<World>): void {
    if (++this.firings <= MOST_FIRINGS + this.ledger.compiled.rules.length) return;
    this.woken.clear();
    this.ledger.events.length = 0;
    throw new RangeError(`The trigger "${trigger.id}" is in a loop that takes no time. Give it a delay.`);
  }

  private forget(rule: Rule<World>, isForgotten: (slot: string) => boolean): void {
    const slots = Object.keys(this.ledger.read(rule).memory ?? {}).filter(isForgotten);
    for (const slot of slots) delete this.ledger.write(rule).memory![slot];
  }
}

const inOrder = (a: { index: number }, b: { index: number }) => a.index - b.index;
