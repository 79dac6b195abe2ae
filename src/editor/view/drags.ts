/** What dragging each part of a thing does. */
import type { Pair } from '../../stage/map/viewpoint.ts';
import { selectionShifter } from '../commands.ts';
import type { LevelState } from '../level-state.ts';
import type { Spot } from '../plugin.ts';
import type { Hit } from './hits.ts';
import { between, headingTo } from './pen.ts';
import type { Projection } from './projection.ts';

const TURN_STEP = 15;

/** One press of a button, from the first movement to letting go. */
export interface Drag {
  /** The step of undo that it makes, if it changes content. */
  step?: string;
  /** Shift keeps a move to one axis, and a turn to whole steps. What it gives is shown beside the pointer. */
  move(pixel: Pair, isShifted: boolean): string | void;
  end?(pixel: Pair): void;
}

export function dragOf({ part, line, point }: Hit, from: Pair, state: LevelState, view: Projection): Drag {
  const thing = () => state.selected.peek()[0]?.thing;
  const lineOf = () => thing()?.lines?.[line!];
  const under = (pixel: Pair, { z }: Spot) =>
    z === undefined ? view.groundAt(pixel) : view.levelAt(pixel, z);
  const travel = (about: Spot) => {
    const start = under(from, about);
    return (pixel: Pair, isStraight: boolean) => {
      const now = under(pixel, about);
      const [x, y] = [now.x - start.x, now.y - start.y];
      return !isStraight ? { x, y } : Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
    };
  };
  const { at } = thing();

  if (part === 'turn')
    return {
      step: 'turn',
      move(pixel, isStepped) {
        const free = headingTo(at!, view.levelAt(pixel, view.placed(at!).z));
        const heading = isStepped ? (Math.round(free / TURN_STEP) * TURN_STEP) % 360 : free;
        thing()?.turn?.(heading);
        return `${heading}°`;
      },
    };

  if (part === 'resize')
    return {
      step: 'resize',
      move(pixel) {
        const edge = under(pixel, at!);
        const radiusM = state.round(Math.hypot(edge.x - at!.x, edge.y - at!.y));
        if (radiusM > 0) thing()?.resize?.(radiusM);
        return `${thing()?.radiusM} m`;
      },
    };

  if (part === 'raise') {
    const start = line === undefined ? at! : lineOf()!.points[point!];
    const metresPerPixel = view.metresPerPixelAt(start) / Math.max(0.3, Math.cos(view.aim.pitch));
    return {
      step: 'raise',
      move([, py]) {
        const to = { ...start, z: state.round(start.z! + (from[1] - py) * metresPerPixel) };
        if (line === undefined) thing()?.move?.(to);
        else lineOf()?.move?.(point!, to);
        return `${to.z} m`;
      },
    };
  }

  if (part === 'point' || part === 'gap') {
    const { points, from: origin } = lineOf()!;
    const start =
      part === 'point'
        ? points[point!]
        : between(points[point! - 1] ?? origin ?? points.at(-1), points[point!], 0.5);
    const by = travel(start);
    let isThere = part === 'point';
    return {
      step: isThere ? 'move' : 'add-point',
      move(pixel, isStraight) {
        const { x, y } = by(pixel, isStraight);
        const to = state.snap({ x: start.x + x, y: start.y + y, z: start.z && state.round(start.z) });
        lineOf()?.[isThere ? 'move' : 'insert']?.(point!, to);
        state.point.value = { line: line!, point: point! };
        isThere = true;
      },
    };
  }

  const by = travel(at ?? thing().lines?.[0]?.points[0] ?? { x: 0, y: 0 });
  const shift = selectionShifter(state);
  return { step: 'move', move: (pixel, isStraight) => shift(by(pixel, isStraight)) };
}
