import { requireNotNegative } from '../sim/arguments.ts';
import { signal, type Compiled } from './compile.ts';
import { patternOf, splitAction, type Action, type Clause, type EventData, type Value } from './content.ts';
import { Engine } from './engine.ts';
import { explain, type Explanation } from './explain.ts';
import { Ledger, type Status } from './ledger.ts';
import { copyOf, type GroupRecord, type TriggerState } from './state.ts';
import type { GameEvent } from './vocabulary.ts';
import { Waves } from './waves.ts';

function requireName(argument: string, value: string): void {
  if (typeof value !== 'string' || !value)
    throw new TypeError(`${argument} must be a name, but it is ${JSON.stringify(value)}.`);
}

/** One playing of some triggers. Each method returns once all that follows from it has happened. */
export class TriggerRun<World> {
  private readonly ledger: Ledger<World>;
  private readonly engine: Engine<World>;
  private readonly waves: Waves<World>;

  /** Made by `Triggers.start`. */
  constructor(compiled: Compiled<World>, state: TriggerState, world: World) {
    this.ledger = new Ledger(compiled, state, world);
    const act = this.perform.bind(this);
    this.engine = new Engine(this.ledger, act, (group) => this.waves.bring(group));
    this.waves = new Waves(this.ledger, this.engine, act);
  }

  /** Of all its triggers, in the content's order. */
  get ids(): string[] {
    return [...this.ledger.compiled.byId.keys()];
  }

  /** Seconds ticked so far. */
  get time(): number {
    return this.ledger.state.time;
  }

  /** Grows whenever anything but the time changes, and so tells when to save. */
  get revision(): number {
    return this.ledger.revision;
  }

  tick(seconds: number): void {
    requireNotNegative('seconds', seconds);
    this.engine.tick(seconds);
  }

  raise(name: string, data: EventData = {}): void {
    requireName('name', name);
    this.engine.settle(() => this.ledger.events.push({ name, data }));
  }

  /** Says that a fact has changed, which wakes the conditions that name it in `wakes`. */
  changed(fact: string): void {
    requireName('fact', fact);
    this.engine.settle(() => this.engine.send(fact, fact));
  }

  /** Says that an event will not come again, which turns "not yet" into "never". */
  close(name: string): void {
    requireName('name', name);
    this.change(name, `the last "${name}"`, (state) => (state.closed[name] = true));
  }

  /** Makes these regions live, and no others. */
  setRegions(regions: readonly string[]): void {
    if (!Array.isArray(regions)) throw new TypeError('regions must be an array of names.');
    const { ledger, engine } = this;
    const now = new Set<string>(regions);
    const changed = [...now, ...ledger.regions].filter((name) => now.has(name) !== ledger.regions.has(name));
    if (changed.length === 0) return;
    // Before the first look, so that a resumed run never wakes in regions that it has left.
    ledger.regions = now;
    ledger.state.regions = [...now];
    ledger.revision++;
    for (const name of changed) engine.send(signal.region(name), `the region "${name}"`);
    engine.settle();
  }

  /** On makes it live whatever its regions. Off also drops its delayed firings. `undefined` undoes both. */
  switch(id: string, on: boolean | undefined): void {
    const rule = this.ledger.rule(id);
    this.engine.settle(() => {
      const record = this.ledger.write(rule);
      if (on === undefined) delete record.on;
      else record.on = on;
      if (on === false) delete record.due;
      this.engine.wake(rule, 'being switched');
    });
  }

  /** Has a trigger forget all, as though it had not yet started. */
  reset(id: string): void {
    const rule = this.ledger.rule(id);
    this.change(signal.trigger(id), `the reset of "${id}"`, (state) => {
      delete state.triggers[id];
      this.engine.wake(rule, 'its reset');
    });
  }

  get(name: string): Value | undefined {
    return this.ledger.variable(name);
  }

  set(name: string, value: Value): void {
    requireName('name', name);
    if (!['string', 'boolean'].includes(typeof value) && !Number.isFinite(value)) {
      throw new TypeError(
        `value must be a finite number, text or a boolean, but for "${name}" it is ${value}.`,
      );
    }
    if (this.get(name) === value) return;
    this.change(signal.variable(name), `the variable "${name}"`, (state) => (state.variables[name] = value));
  }

  /** Brings a group's first wave, unless it has come already. */
  startGroup(id: string): void {
    const group = this.ledger.group(id);
    this.engine.settle(() => this.ledger.state.groups[id] ?? this.waves.bring(group));
  }

  /** Counts members into a group that has started and is not cleared. */
  join(id: string, count = 1): void {
    this.engine.settle(() => this.waves.recount(this.ledger.group(id), count, 1));
  }

  /** Counts members out, whether they were destroyed or went away. */
  leave(id: string, count = 1): void {
    this.engine.settle(() => this.waves.recount(this.ledger.group(id), count, -1));
  }

  group(id: string): GroupRecord {
    return { ...(this.ledger.state.groups[this.ledger.group(id).id] ?? { wave: 0, members: 0 }) };
  }

  status(id: string): Status {
    return this.ledger.status(this.ledger.rule(id));
  }

  timesFired(id: string): number {
    return this.ledger.read(this.ledger.rule(id)).fired ?? 0;
  }

  /** Why a trigger has or has not fired. Changes nothing. */
  explain(id: string): Explanation {
    return explain(this.ledger, this.ledger.rule(id));
  }

  /** Runs actions from outside any trigger: a choice in a conversation, a script, a console. */
  act<A>(actions: readonly Action<A>[], id = ''): void {
    this.engine.settle(() => this.perform(actions, id, 1));
  }

  /** A copy, as plain JSON, to give to `Triggers.start`. */
  save(): TriggerState {
    return copyOf(this.ledger.state);
  }

  private change(name: string, cause: string, edit: (state: TriggerState) => unknown): void {
    this.engine.settle(() => {
      edit(this.ledger.state);
      this.ledger.revision++;
      this.engine.send(name, cause);
    });
  }

  private perform(
    actions: readonly Clause[] | undefined,
    id: string,
    count: number,
    event?: GameEvent,
  ): void {
    for (const action of actions ?? []) {
      const [verb, argument] = splitAction(action);
      if (verb === 'raise') this.raise(patternOf(argument).name, patternOf(argument).with);
      else if (verb === 'switchOn' || verb === 'switchOff') this.switch(argument, verb === 'switchOn');
      else if (verb === 'reset') this.reset(argument);
      else if (verb === 'startGroup') this.startGroup(argument);
      else if (verb === 'set') for (const [name, value] of Object.entries(argument)) this.set(name, value);
      else if (verb === 'add') {
        for (const [name, more] of Object.entries(argument))
          this.set(name, Number(this.get(name) ?? 0) + more);
      } else {
        const own = this.ledger.compiled.vocabulary.actions?.[verb];
        if (!own?.run)
          throw new RangeError(`actions must be known, but there is no action "${String(verb)}".`);
        own.run(argument, this.ledger.world, { run: this, id, count, event });
      }
    }
  }
}
