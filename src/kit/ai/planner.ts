import {
  requireFunction,
  requireList,
  requireName,
  requireNotNegative,
  requireObject,
  requireWhole,
} from '../sim/arguments.ts';
import { Frontier } from './frontier.ts';

/** What an agent believes. A fact that is left out counts as false. */
export type Facts = Readonly<Record<string, boolean | number | string>>;

export type ActionStatus = 'running' | 'done' | 'failed';

export interface Action<Agent> {
  name: string;
  /** The facts that must hold first. */
  needs?: Facts;
  /** The facts that hold afterwards. */
  gives: Facts;
  /** 1 unless given. Infinity rules the action out for now. */
  cost?: number | ((agent: Agent) => number);
  /** If false, it runs to its end whatever goal comes up. */
  interruptible?: boolean;
  start?(agent: Agent): void;
  run: (agent: Agent, seconds: number) => ActionStatus;
  /** It was interrupted. */
  abort?(agent: Agent): void;
}

export interface PlannerOptions<Agent> {
  actions: readonly Action<Agent>[];
  /** A search that reaches more sets of facts than this throws. 10,000 unless given. */
  mostStates?: number;
}

interface Node<Agent> {
  facts: Facts;
  key: string;
  cost: number;
  action?: Action<Agent>;
  before?: Node<Agent>;
}

function holds(wanted: Facts, facts: Facts): boolean {
  for (const name in wanted) if ((facts[name] ?? false) !== wanted[name]) return false;
  return true;
}

/** Finds the cheapest list of actions that makes some facts hold. Any number of agents may share one. */
export class Planner<Agent> {
  readonly actions: readonly Action<Agent>[];
  private readonly mostStates: number;
  /** Only these facts tell one state of a search from another. */
  private readonly changing: string[];

  constructor(options: PlannerOptions<Agent>) {
    const { actions, mostStates = 10_000 } = { ...options };
    requireList('actions', actions);
    requireWhole('mostStates', mostStates, 1, 10_000_000);
    for (const [i, action] of actions.entries()) {
      requireObject(`actions[${i}]`, action);
      requireName(`actions[${i}].name`, action.name);
      requireObject(`actions[${i}].gives`, action.gives);
      if (action.needs !== undefined) requireObject(`actions[${i}].needs`, action.needs);
      requireFunction(`actions[${i}].run`, action.run);
      if (typeof action.cost !== 'function') requireCost(`actions[${i}].cost`, action.cost ?? 1);
    }
    this.actions = [...actions];
    this.mostStates = mostStates;
    this.changing = [...new Set(actions.flatMap(({ gives }) => Object.keys(gives)))];
  }

  /** Empty if the facts hold already, and null if no actions can make them. `agent` is passed to costs. */
  plan(facts: Facts, wants: Facts, agent: Agent): Action<Agent>[] | null {
    requireObject('facts', facts);
    requireObject('wants', wants);
    const costs = this.actions.map(({ name, cost = 1 }) =>
      typeof cost === 'number' ? cost : requireCost(`The cost of ${name}`, cost(agent)),
    );
    const cheapest = new Map([[this.keyOf(facts), 0]]);
    const frontier = new Frontier<Node<Agent>>();
    frontier.push({ facts, key: this.keyOf(facts), cost: 0 }, 0);
    for (let node = frontier.pop(); node; node = frontier.pop()) {
      if (node.cost > cheapest.get(node.key)!) continue;
      if (holds(wants, node.facts)) return actionsTo(node);
      for (const [i, action] of this.actions.entries()) {
        if (costs[i] === Infinity || (action.needs && !holds(action.needs, node.facts))) continue;
        const after = { ...node.facts, ...action.gives };
        const [key, cost] = [this.keyOf(after), node.cost + costs[i]];
        if (cost >= (cheapest.get(key) ?? Infinity)) continue;
        cheapest.set(key, cost);
        frontier.push({ facts: after, key, cost, action, before: node }, cost);
      }
      if (cheapest.size > this.mostStates)
        throw new RangeError(
          `Planning for ${JSON.stringify(wants)} passed mostStates, which is ${this.mostStates}.`,
        );
    }
    return null;
  }

  private keyOf(facts: Facts): string {
    return JSON.stringify(this.changing.map((name) => facts[name] ?? false));
  }
}

function requireCost(name: string, cost: number): number {
  if (cost !== Infinity) requireNotNegative(name, cost);
  return cost;
}

function actionsTo<Agent>(last: Node<Agent>): Action<Agent>[] {
  const actions: Action<Agent>[] = [];
  for (let node = last; node.action; node = node.before!) actions.push(node.action);
  return actions.reverse();
}
