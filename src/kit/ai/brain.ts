import type { DebugShape, Point } from '../debug-shapes.ts';
import {
  requireFunction,
  requireList,
  requireName,
  requireNotNegative,
  requireObject,
} from '../sim/arguments.ts';
import type { Action, Facts, Planner } from './planner.ts';

export type GoalOutcome = 'met' | 'interrupted' | 'failed';

export interface Goal<Agent> {
  name: string;
  wants: Facts;
  /** It is asked at every thought. The highest wins, and 0 or less is not wanted at all. */
  priority: (agent: Agent) => number;
  /** It has a plan, whose first action is about to start. */
  start?(agent: Agent): void;
  end?(agent: Agent, outcome: GoalOutcome): void;
}

export interface BrainOptions<Agent> {
  planner: Planner<Agent>;
  goals: readonly Goal<Agent>[];
  /** What is so now. It is asked only when a goal needs a plan. */
  facts: (agent: Agent, goal: Goal<Agent>) => Facts;
  /** How long a goal is passed over after it fails or has no plan. 1 unless given. */
  retrySeconds?: number;
}

/** One agent's goal and plan. It follows the most pressing goal that has a plan. */
export class Brain<Agent> {
  private current: Goal<Agent> | undefined;
  private steps: Action<Agent>[] = [];
  private isUnderWay = false;
  private isStale = false;
  private seconds = 0;
  private readonly options: Required<BrainOptions<Agent>>;
  /** For each goal, when it may be tried again. */
  private readonly retryAt: number[];

  constructor(
    private readonly agent: Agent,
    options: BrainOptions<Agent>,
  ) {
    const { planner, goals, facts, retrySeconds = 1 } = { ...options };
    requireFunction('planner.plan', (planner as { plan?: unknown } | undefined)?.plan);
    requireList('goals', goals);
    for (const [i, goal] of goals.entries()) {
      requireObject(`goals[${i}]`, goal);
      requireName(`goals[${i}].name`, goal.name);
      requireObject(`goals[${i}].wants`, goal.wants);
      requireFunction(`goals[${i}].priority`, goal.priority);
    }
    requireFunction('facts', facts);
    requireNotNegative('retrySeconds', retrySeconds);
    this.options = { planner, goals: [...goals], facts, retrySeconds };
    this.retryAt = goals.map(() => 0);
  }

  get goal(): Goal<Agent> | undefined {
    return this.current;
  }

  /** The action that is running, or that runs next. */
  get action(): Action<Agent> | undefined {
    return this.steps[0];
  }

  /** What is left of the plan. */
  get plan(): Action<Agent>[] {
    return [...this.steps];
  }

  /** Has the goal in hand start again with a new plan, as soon as its action allows. */
  restart(): void {
    this.isStale = true;
  }

  /** Chooses a goal, unless the action in hand forbids it, and runs one action once. */
  think(seconds: number): void {
    requireNotNegative('seconds', seconds);
    this.seconds += seconds;
    if (!this.isUnderWay || this.steps[0].interruptible !== false) this.choose();
    const action = this.steps[0];
    if (!action) return;
    if (!this.isUnderWay) action.start?.(this.agent);
    const status = action.run(this.agent, seconds);
    this.isUnderWay = status === 'running';
    if (status === 'failed') this.end('failed');
    else if (status === 'done') {
      this.steps.shift();
      if (this.steps.length === 0) this.end('met');
    } else if (status !== 'running')
      throw new TypeError(
        `${action.name} must return running, done or failed, but it returned ${String(status)}.`,
      );
  }

  /** The goal and the plan, as a label. */
  debugShapes(at: Point): DebugShape[] {
    const text = `${this.current?.name ?? 'no goal'}: ${this.steps.map(({ name }) => name).join(', ')}`;
    return [{ kind: 'text', role: 'edge', at, text }];
  }

  private choose(): void {
    const { planner, facts } = this.options;
    let passed: Goal<Agent>[] | undefined;
    for (let goal = this.mostPressing(); goal; goal = this.mostPressing(passed)) {
      if (goal === this.current && !this.isStale) return;
      const plan = planner.plan(facts(this.agent, goal), goal.wants, this.agent);
      if (plan?.length) {
        this.end('interrupted');
        [this.current, this.steps] = [goal, plan];
        return goal.start?.(this.agent);
      }
      if (goal === this.current) this.end(plan ? 'met' : 'failed');
      else if (!plan) this.putOff(goal);
      (passed ??= []).push(goal);
    }
    this.end('interrupted');
  }

  /** Of equals, the goal in hand wins, and then the first. */
  private mostPressing(passed?: Goal<Agent>[]): Goal<Agent> | undefined {
    const { goals } = this.options;
    let best: Goal<Agent> | undefined;
    let highest = 0;
    for (let i = 0; i < goals.length; i++) {
      const goal = goals[i];
      if (this.retryAt[i] > this.seconds || passed?.includes(goal)) continue;
      const priority = goal.priority(this.agent);
      if (typeof priority !== 'number' || Number.isNaN(priority))
        throw new TypeError(`The priority of ${goal.name} must be a number, but it is ${priority}.`);
      if (priority < highest || (priority === highest && (!best || goal !== this.current))) continue;
      best = goal;
      highest = priority;
    }
    return best;
  }

  private end(outcome: GoalOutcome): void {
    const { current, isUnderWay, steps } = this;
    [this.current, this.steps, this.isUnderWay, this.isStale] = [undefined, [], false, false];
    if (isUnderWay) steps[0].abort?.(this.agent);
    if (current && outcome === 'failed') this.putOff(current);
    current?.end?.(this.agent, outcome);
  }

  private putOff(goal: Goal<Agent>): void {
    this.retryAt[this.options.goals.indexOf(goal)] = this.seconds + this.options.retrySeconds;
  }
}
