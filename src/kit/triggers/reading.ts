import type { Node, Rule } from './compile.ts';
import { compares, patternOf } from './content.ts';
import { SLACK_SECONDS, type Ledger } from './ledger.ts';
import { holds, matches, type GameEvent, type Truth } from './vocabulary.ts';

const opposite = (truth: Truth): Truth =>
  truth === 'never' ? 'always' : truth === 'always' ? 'never' : !truth;

/** One look at a trigger's condition. Every part is always read, so that no edge or "never" is missed. */
export class Reading<World> {
  /** When the answer may change by time alone. */
  wakeAt = Infinity;
  pollSeconds = Infinity;
  /** Whether some part held for this instant only, so that the next look may differ. */
  pulsed = false;

  /** With `seen`, nothing is remembered, and each part's truth is noted there. */
  constructor(
    private readonly ledger: Ledger<World>,
    private readonly rule: Rule<World>,
    private readonly event?: GameEvent,
    private readonly seen?: Map<Node<World>, Truth>,
  ) {}

  of(node: Node<World>): Truth {
    const truth = node.own ? this.ofOwn(node) : this.ofBuiltIn(node);
    this.seen?.set(node, truth);
    return truth;
  }

  private ofOwn({ own, said }: Node<World>): Truth {
    this.pollSeconds = Math.min(this.pollSeconds, own!.pollSeconds ?? Infinity);
    if (this.event) this.pulsed = true;
    return own!.test(said[1], this.ledger.world, this.event);
  }

  private ofBuiltIn({ said, parts, slot }: Node<World>): Truth {
    const { ledger, event } = this;
    switch (said[0]) {
      case 'all':
        return this.ofAll(parts, false);
      case 'any':
        return opposite(this.ofAll(parts, true));
      case 'not':
        return opposite(this.of(parts[0]));
      case 'becomes': {
        const truth = this.of(parts[0]);
        const rose = this.recall(slot) === 0 && holds(truth);
        this.remember(slot, Number(holds(truth)));
        this.pulsed ||= rose;
        return rose || (typeof truth === 'string' && 'never');
      }
      case 'held': {
        const truth = this.of(parts[0]);
        if (holds(truth)) return this.hasRun(slot, said[1].seconds) && truth;
        this.remember(slot, undefined);
        return truth;
      }
      case 'since': {
        const truth = this.of(parts[0]);
        if (!holds(truth) && this.recall(slot) === undefined) return truth;
        return this.hasRun(slot, said[1].seconds) && 'always';
      }
      case 'times': {
        const truth = this.of(parts[0]);
        const rose = holds(truth) && !this.recall(`${slot}.holding`);
        const count = Math.min(said[1].count, (this.recall(slot) ?? 0) + Number(rose));
        this.remember(`${slot}.holding`, holds(truth) ? 1 : undefined);
        this.remember(slot, count || undefined);
        return count === said[1].count ? 'always' : typeof truth === 'string' && 'never';
      }
      case 'after':
        return this.hasRun(slot, said[1]) && 'always';
      case 'event': {
        const pattern = patternOf(said[1]);
        if (event?.name === pattern.name && matches(event.data, pattern.with)) return (this.pulsed = true);
        return ledger.isOver(pattern.name) && 'never';
      }
      case 'happened':
        return ledger.state.happened[said[1]] ? 'always' : ledger.isOver(said[1]) && 'never';
      case 'fired':
        return ledger.fired(said[1]);
      case 'variable':
        return compares(ledger.variable(said[1].name), said[1]);
      case 'cleared':
        return ledger.cleared(said[1]);
    }
  }

  private ofAll(parts: Node<World>[], isNegated: boolean): Truth {
    let all: Truth = 'always';
    for (const part of parts) {
      const truth = isNegated ? opposite(this.of(part)) : this.of(part);
      if (truth === 'never' || (all !== 'never' && truth !== 'always' && all)) all = truth;
    }
    return all;
  }

  /** Starts a clock if it is not running, and tells whether it has run so long. */
  private hasRun(slot: string, seconds: number): boolean {
    const { time } = this.ledger.state;
    const start = this.recall(slot) ?? time;
    this.remember(slot, start);
    if (start + seconds <= time + SLACK_SECONDS) return true;
    this.wakeAt = Math.min(this.wakeAt, start + seconds);
    return false;
  }

  private recall(slot: string): number | undefined {
    return this.ledger.read(this.rule).memory?.[slot];
  }

  private remember(slot: string, value: number | undefined): void {
    if (this.seen || this.recall(slot) === value) return;
    const memory = (this.ledger.write(this.rule).memory ??= {});
    if (value === undefined) delete memory[slot];
    else memory[slot] = value;
  }
}
