import type { Point } from '../../../kit/debug-shapes.ts';
import type { Battle } from '../rules/battle.ts';
import type { Board } from '../rules/board.ts';
import type { News } from '../rules/events.ts';
import type { Plan, Skirmish } from '../rules/protocol.ts';
import { patchBetween } from '../rules/wire/patch.ts';
import type { Reporter } from '../rules/wire/reporter.ts';

const FRAMES_A_BOARD = 2;
/** Of a path's points, one in so many is enough to draw it. */
const PATH_THINNING = 3;

const rounded = (value: number) => Math.round(100 * value) / 100;

/** A copy that later steps cannot change, with no more digits than a screen shows. */
const copied = <Value>(value: Value): Value =>
  JSON.parse(
    JSON.stringify(value, (_, part: unknown) => (typeof part === 'number' ? rounded(part) : part)),
  ) as Value;

/** What one player has been told besides the units, so that they are sent only what is new, and theirs to know. */
export class Outlook {
  private board: Board;
  private plan = 'null';
  private frames = 0;

  constructor(
    private readonly battle: Battle,
    private readonly seat: number,
    readonly reporter: Reporter,
  ) {
    this.board = copied(battle.board(seat));
  }

  opening(): Skirmish['events']['opening'] {
    const { battle, seat, board } = this;
    return {
      seat,
      team: battle.teamOf(seat),
      capacity: battle.units.capacity,
      frame: this.reporter.whole(),
      board,
    };
  }

  /** `bytes` is the frame of this player's team. */
  frame(bytes: Uint8Array): Skirmish['events']['frame'] {
    const frame: Skirmish['events']['frame'] = { bytes };
    const news = this.battle.news.filter((item) => this.mayHear(item));
    if (news.length > 0) frame.news = news;
    const plan = copied(this.planNow());
    if (JSON.stringify(plan) !== this.plan) this.plan = JSON.stringify((frame.plan = plan));
    if (++this.frames % FRAMES_A_BOARD === 0 || news.length > 0) {
      const board = copied(this.battle.board(this.seat));
      const patch = patchBetween(this.board, board);
      if (patch) frame.board = patch;
      this.board = board;
    }
    return frame;
  }

  private mayHear(news: News): boolean {
    const { battle, seat } = this;
    if (news.kind === 'refused') return news.seat === seat;
    if (news.kind !== 'manoeuvre' || battle.teamOf(news.seat) === battle.teamOf(seat)) return true;
    return battle.squadOf(news.seat)?.members.some((unit) => this.reporter.knows(unit)) ?? false;
  }

  private planNow(): Plan | null {
    const formation = this.battle.squadOf(this.seat)?.formation;
    if (!formation) return null;
    const { x, y, heading, remaining } = formation;
    const path: Point[] = remaining > 0 ? formation.path() : [];
    return {
      x,
      y,
      heading,
      path: path.filter((_, i) => i === 0 || (path.length - 1 - i) % PATH_THINNING === 0),
      slots: formation.endSlots(),
    };
  }
}
