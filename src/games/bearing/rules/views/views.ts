import { distance } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import { seatTarget } from '../guides/chair.ts';
import type { Happening } from '../happenings.ts';
import { withId } from '../ids.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { canTouch, type Gaze } from '../reach.ts';
import type { MapPoint } from '../survey.ts';
import type { Bench, View } from './state.ts';

/** Whoever gets this far from where they sat down has got up. */
const FIDGET_M = 2;

export class Views implements Mechanic {
  /** A rest that has not yet earned its boost. It is not saved: leaving the game is getting up. */
  private rest: { bench: number; at: MapPoint; until: number } | undefined;

  constructor(private readonly play: Play) {}

  enter(): void {
    this.play.player.progress.benches = {};
    this.chart();
  }

  step(): void {
    const { play, rest } = this;
    const { clock, walker, progress } = play.player;
    const { boost } = play.field.tuning.views;
    if (!rest) return;
    if (distance(rest.at, walker) > FIDGET_M) this.getUp();
    else if (clock >= rest.until) {
      this.rest = undefined;
      progress.boostUntil = clock + Math.round((60 * boost.minutes) / STEP_SECONDS);
      play.happen({ type: 'rested', bench: rest.bench });
    }
  }

  hear({ type }: Happening): void {
    if (type === 'surveyed' || type === 'source-repaired') this.chart();
  }

  isTimed(): boolean {
    return this.rest !== undefined;
  }

  nearby(): Bench[] {
    const { field, layer, player } = this.play;
    return layer.views.benches
      .filter((bench) => distance(bench, player.walker) < field.tuning.views.bench.showM)
      .map(({ id, x, y, z, heading }) => ({ id, x, y, z, heading }));
  }

  sit(id: number, gaze: Gaze): View[] | null {
    const { field, layer, player } = this.play;
    const bench = withId(layer.views.benches, id);
    if (!bench || !canTouch(field, player.walker, gaze, seatTarget(bench))) return null;
    const { x, y } = player.walker;
    const until = player.clock + Math.round(field.tuning.views.bench.restSeconds / STEP_SECONDS);
    this.rest = { bench: id, at: { x, y }, until };
    this.play.happen({ type: 'sat-on-bench', bench: id });
    return bench.views;
  }

  getUp(): void {
    this.rest = undefined;
  }

  /** Only on surveyed land, since one that appeared as the player passed it would show where they are. */
  private chart(): void {
    const { progress, fog } = this.play.player;
    for (const { id, x, y, z } of this.play.layer.views.benches)
      if (fog.isRevealed(x, y)) progress.benches[id] = { x, y, z };
  }
}
