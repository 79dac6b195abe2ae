import { distance } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../../kit/sim/random.ts';
import { placed } from '../../../../../stage/models/people/placing.ts';
import { Cast, type Prop } from '../../../../../stage/view/cast.ts';
import type { Landscape } from '../../../../../stage/view/landscape.ts';
import type { Say } from '../../../../../loader/messages.ts';
import type { Position } from '../../../../../world/course/course.ts';
import { footingAt } from '../../../../../world/ground/walk.ts';
import type { RunSession } from '../session.ts';
import { ORANGE } from './painted.ts';
import { crossingGate, rangingPole, Stand, streamer, tape } from './stands.ts';
import { spansOf, type Span } from './tapes.ts';

const FLAGS_SHOWN_M = 260;
const TAPE = { shownM: 60, most: 40 };
/** The start flag stands ahead of the runners, and a little to their right. */
const START = { aheadM: 4.5, turn: 0.3 };

/** All that an event adds to the land. */
export class Furniture {
  private readonly stands: Cast<Stand>;
  private readonly props: Cast<Prop>;
  private readonly spans: Span[];
  private readonly shown = new Map<number, Stand>();
  private time = 0;

  constructor(
    landscape: Landscape,
    private readonly session: RunSession,
    private readonly say: Say,
    lifetime: AbortSignal,
  ) {
    this.stands = new Cast(landscape, lifetime);
    this.props = new Cast(landscape, lifetime);
    this.spans = spansOf(session.layout.course);
  }

  flash(flag: number): void {
    this.shown.get(flag)?.flash();
  }

  update(seconds: number, isCalm: boolean): void {
    const { layout, runner, solids } = this.session;
    const { walker } = runner;
    const isNear = (at: Position, withinM: number) =>
      distance(at, walker) < withinM && solids.ground.isReady(at.x, at.y);
    const grounded = ({ x, y }: Position) => ({ x, y, z: footingAt(solids, x, y) });
    this.time += seconds;
    this.shown.clear();
    for (const [index, flag] of layout.flags.entries()) {
      if (distance(flag, walker) > FLAGS_SHOWN_M) continue;
      const stand = this.stands.get(index, () => {
        if (flag.kind === 'control') return placed(new Stand(flag.code), flag, 6 * hashUnit(index, 0, 0));
        const text = this.say('orienteering.run.finish');
        const last = layout.course.stops.at(-2)!;
        const gate = new Stand(text).withBanner(text, '#a626a4', -1.8).withBanner(text, '#a626a4', 1.8);
        return placed(gate, flag, Math.atan2(flag.x - last.x, flag.y - last.y));
      });
      this.shown.set(index, stand);
    }
    const { start, drops } = layout;
    const drop = drops.at(runner.round.number);
    const bearing = (drop ?? start).heading + START.turn;
    const ahead = ({ x, y }: Position, metres: number) => ({
      x: x + metres * Math.sin(bearing),
      y: y + metres * Math.cos(bearing),
    });
    if (drop) {
      if (isNear(drop, FLAGS_SHOWN_M))
        this.props.get(`drop ${drop.x}`, () => placed(rangingPole(), grounded(ahead(drop, 1.5)), 0));
    } else if (isNear(ahead(start, START.aheadM), FLAGS_SHOWN_M)) {
      const kite = () => new Stand().withBanner(this.say('orienteering.run.start'), ORANGE, 0.9);
      this.shown.set(
        -1,
        this.stands.get(-1, () => placed(kite(), grounded(ahead(start, START.aheadM)), start.heading)),
      );
    }
    let taped = 0;
    for (const [index, { from, to, isWay }] of this.spans.entries()) {
      if (!isNear(from, TAPE.shownM) || taped++ >= TAPE.most) continue;
      const made = () => (isWay ? streamer() : tape(grounded(from), grounded(to)));
      this.props.get(index, () => placed(made(), grounded(from), isWay ? index : 0));
    }
    for (const [index, stop] of layout.course.stops.entries()) {
      if (stop.kind !== 'crossing' || drop || !isNear(stop, FLAGS_SHOWN_M)) continue;
      const [before, after] = [layout.course.stops[index - 1], layout.course.stops[index + 1]];
      const through = Math.atan2(after.x - before.x, after.y - before.y);
      const made = () => crossingGate(this.say('orienteering.run.crossing'));
      this.props.get(`crossing ${index}`, () => placed(made(), grounded(stop), through));
    }
    for (const stand of this.shown.values()) stand.update(seconds, this.time, isCalm);
    for (const cast of [this.stands, this.props]) cast.endFrame();
  }
}
