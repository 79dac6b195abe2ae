import { computed, signal, type Signal } from '@preact/signals';
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Clip, Points } from '../../mocap/clip.ts';
import { cutOf, LEADS, SHORTEST_S, type Cue, type Cut } from '../../mocap/cut/cut.ts';
import type { Span } from '../../mocap/cut/finding.ts';
import { nameOf, partsOf, playedPart, type Moves } from '../../mocap/play/moves.ts';

/** A fitted take, or a clip that was read from a file and has no points. */
export interface Footage {
  file: string;
  clip: Clip;
  source?: Points;
  report?: { meanErrorM: number; notes: string[] };
}

export type Mark = 'fromS' | 'hitS' | 'toS';

/** The timeline shows this much on each side of a cue. */
const MARGIN_S = 1;

/** One clip on the cutting table: a part of some footage, and what the game is to play it as. */
export class Piece {
  /** Empty until it is chosen. */
  readonly move = signal('');
  readonly who = signal('');
  readonly cut: Signal<Cut>;
  readonly name = computed(() => nameOf({ move: this.move.value, who: this.who.value }));
  /** What the timeline shows. */
  readonly span: Span;
  readonly isChanged = signal(false);
  /** There if it is a file of the game. */
  saved?: { name: string; version: string };

  constructor(
    readonly footage: Footage,
    private readonly moves: Moves['moves'],
    name: string,
    private readonly cue?: Cue,
  ) {
    const { clip } = footage;
    const { move, who = '' } = partsOf(name);
    const isKnown = Object.hasOwn(moves, move);
    if (isKnown) [this.move.value, this.who.value] = [move, who];
    const whole = { fromS: 0, toS: clip.seconds };
    const within = (time: number) => clamp(time, 0, clip.seconds);
    this.span = cue ? { fromS: within(cue.fromS - MARGIN_S), toS: within(cue.toS + MARGIN_S) } : whole;
    const cut = cue ? cutOf(clip, cue) : isKnown ? playedPart(clip, moves[move]) : whole;
    this.cut = signal(cut);
    this.span = { fromS: Math.min(this.span.fromS, cut.fromS), toS: Math.max(this.span.toS, cut.toS) };
  }

  /** A move of another sort is looked for within the cut as it stands, so a maker can first narrow it down. */
  playAs(move: string): void {
    const { sort, hitAtS } = this.moves[move];
    const { fromS, toS, hitS, loop } = this.cut.peek();
    const was = hitS !== undefined ? 'blow' : loop ? 'gait' : 'gesture';
    this.move.value = move;
    this.isChanged.value = true;
    if (sort === was) return;
    const { clip } = this.footage;
    const marked = clip.hitSeconds! > fromS && clip.hitSeconds! < toS ? clip.hitSeconds : undefined;
    this.change(cutOf(clip, { ...LEADS, ...this.cue, fromS, toS, sort, hitAtS }, marked));
  }

  playBy(who: string): void {
    this.who.value = who;
    this.isChanged.value = true;
  }

  /** The marks keep their order, so one that is moved pushes the others before it. Gives where it now is. */
  mark(which: Mark, time: number): number {
    const cut = { ...this.cut.peek() };
    const marks: Mark[] = cut.hitS === undefined ? ['fromS', 'toS'] : ['fromS', 'hitS', 'toS'];
    const place = marks.indexOf(which);
    const latest = this.footage.clip.seconds - SHORTEST_S * (marks.length - 1 - place);
    time = clamp(time, SHORTEST_S * place, latest);
    for (const [i, mark] of marks.entries()) {
      const edge = time + SHORTEST_S * (i - place);
      cut[mark] = i === place ? time : Math.max(0, (i < place ? Math.min : Math.max)(cut[mark]!, edge));
    }
    this.change(cut);
    return time;
  }

  landAt(hitAtS: number): void {
    this.change({ ...this.cut.peek(), hitAtS: clamp(hitAtS, SHORTEST_S, 10) });
  }

  private change(cut: Cut): void {
    this.cut.value = cut;
    this.isChanged.value = true;
  }
}
