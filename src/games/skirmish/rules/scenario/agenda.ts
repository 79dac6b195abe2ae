import type { Battle } from '../battle.ts';
import type { Board, Objective } from '../board.ts';
import type { Actions } from './schema.ts';

/** An objective stays on the board for this long once it is done. */
const LINGER_S = 4;

const keyOf = (name: string): string => `skirmish.objectives.${name}`;

/** The objectives and the clock that a scenario shows. */
export class Agenda {
  private readonly objectives = new Map<string, Objective & { doneAtS: number }>();
  private clock: { key: string; endsAtS: number } | undefined;

  constructor(private readonly battle: Battle) {}

  set({ key: name, ...rest }: Actions['objective']): void {
    const key = keyOf(name);
    const isNew = !this.objectives.has(key);
    this.objectives.set(key, { ...rest, key, isDone: false, doneAtS: Infinity });
    if (isNew) this.battle.tell({ kind: 'objective', key, isDone: false });
  }

  tickOff(name: string): void {
    const objective = this.objectives.get(keyOf(name));
    if (!objective || objective.isDone) return;
    objective.isDone = true;
    objective.doneAtS = this.battle.seconds;
    this.battle.tell({ kind: 'objective', key: objective.key, isDone: true });
  }

  countDown(name: string, seconds: number): void {
    this.clock = { key: keyOf(name), endsAtS: this.battle.seconds + seconds };
  }

  shown(): Pick<Board, 'objectives' | 'countdown'> {
    const { clock } = this;
    const { seconds } = this.battle;
    return {
      objectives: [...this.objectives.values()].flatMap(({ doneAtS, ...objective }) =>
        seconds < doneAtS + LINGER_S ? objective : [],
      ),
      ...(clock &&
        clock.endsAtS > seconds && { countdown: { key: clock.key, leftS: clock.endsAtS - seconds } }),
    };
  }
}
