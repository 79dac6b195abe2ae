import type { Node, Rule } from './compile.ts';
import type { Ledger, Status } from './ledger.ts';
import { Reading } from './reading.ts';
import { holds, type Truth } from './vocabulary.ts';

export interface ConditionReport {
  /** The verb and its argument, such as `times 3`. */
  text: string;
  truth: Truth;
  /** How far a count or a clock has come. */
  progress?: { done: number; of: number };
  parts: ConditionReport[];
}

export interface Explanation {
  id: string;
  status: Status;
  /** One sentence, for makers rather than players. */
  reason: string;
  fired: number;
  /** Each part of the condition as it stands now. */
  when: ConditionReport;
}

const figure = (value: number) => Math.round(value * 100) / 100;
const quoted = (names: readonly string[]) => names.map((name) => `"${name}"`).join(', ');

/** A verb with its argument, short of any conditions inside it. */
export function wordsOf([verb, argument]: Node<never>['said']): string {
  if (verb === 'all' || verb === 'any' || verb === 'not' || verb === 'becomes') return verb;
  if (verb === 'times') return `times ${argument.count}`;
  if (verb === 'held' || verb === 'since') return `${verb} ${argument.seconds} s`;
  return verb === 'after' ? `after ${argument} s` : `${verb} ${JSON.stringify(argument)}`;
}

/** The parts that keep a condition from holding, or that have ended its chances. */
function obstacles({ text, truth, parts, progress }: ConditionReport, isOver: boolean): string {
  const blocking = parts.filter((part) => (isOver ? part.truth === 'never' : !holds(part.truth)));
  const within = (list: ConditionReport[], joint: string) =>
    list.map((part) => obstacles(part, isOver)).join(joint);
  if (text === 'all' || text === 'any') {
    const list = holds(truth) || blocking.length === 0 ? parts : blocking;
    const words = within(list, text === 'all' ? ' and ' : ' or ');
    return list.length > 1 ? `(${words})` : words;
  }
  const far = progress ? ` (${figure(progress.done)} so far)` : '';
  return `${text}${far}${parts.length > 0 ? `${progress ? ' of' : ''} ${within(parts, '')}` : ''}`;
}

export function explain<World>(ledger: Ledger<World>, rule: Rule<World>): Explanation {
  const { id, needs = [], regions = [] } = rule.trigger;
  const { fired = 0, firedAt = 0, cause, due, memory = {} } = ledger.read(rule);
  const { time } = ledger.state;
  const seen = new Map<Node<World>, Truth>();
  new Reading(ledger, rule, undefined, seen).of(rule.root);

  const progressOf = ({ said: [verb, argument], slot }: Node<World>): ConditionReport['progress'] => {
    if (verb === 'times') return { done: memory[slot] ?? 0, of: argument.count };
    const of =
      verb === 'after' ? argument : verb === 'held' || verb === 'since' ? argument.seconds : undefined;
    return of === undefined ? of : { done: Math.min(of, time - (memory[slot] ?? time)), of };
  };
  const reportOf = (node: Node<World>): ConditionReport => {
    const progress = progressOf(node);
    return {
      text: wordsOf(node.said),
      truth: seen.get(node)!,
      ...(progress && { progress }),
      parts: node.parts.map(reportOf),
    };
  };
  const when = reportOf(rule.root);
  const status = ledger.status(rule);
  const lost = needs.filter((need) => ledger.fired(need) === 'never');
  const history = `It fired ${fired > 1 ? `${fired} times, last ` : ''}at ${figure(firedAt)} s, woken by ${cause}`;
  const reasons: Record<Status, () => string> = {
    done: () => history,
    delayed: () => `It was woken by ${cause}, and fires in ${figure(due![0] - time)} s`,
    never: () =>
      `It can never fire, because of ${lost.length > 0 ? `the end of ${quoted(lost)}` : obstacles(when, true)}`,
    off: () => 'It is switched off',
    blocked: () => `It needs ${quoted(needs.filter((need) => !holds(ledger.fired(need))))} to fire first`,
    asleep: () => `It sleeps until one of its regions is live: ${quoted(regions)}`,
    live: () => {
      const waits = holds(when.truth) ? 'its condition holds' : `it waits for ${obstacles(when, false)}`;
      return fired ? `${history}, and ${waits}` : `It has not fired: ${waits}`;
    },
  };
  return { id, status, reason: `${reasons[status]()}.`, fired, when };
}
