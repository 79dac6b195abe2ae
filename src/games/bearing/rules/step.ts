import { distance, length } from '../../../kit/sim/exact-math.ts';
import { simplify } from '../../../world/format/plane.ts';
import { newWalker, STEP_SECONDS, walk, type WalkCommand, type Walker } from '../../../world/ground/walk.ts';
import { runCap } from './jobs/running.ts';
import type { Field, Player, Track } from './player.ts';
import { carry } from './transport/riding.ts';
import { runBoost } from './views/boost.ts';

const TRACK_SPACING_M = 4;
const MOST_TRACK_POINTS = 2000;

/** What a step can bring about, besides movement. */
export type StepEvent = 'short-of-breath' | 'blacked-out' | 'left-ring';

/** The part of a step that touches only the body, which a client replays over the server's answer. */
export function move(field: Field, player: Player, command: WalkCommand): StepEvent | undefined {
  const { walker, progress } = player;
  const { breath } = field.tuning.body;
  const before = walker.breath;
  player.clock++;
  if (carry(field, player)) return undefined;
  walk(walker, command, field.solids, runCap(field.tuning, progress) + runBoost(field.tuning, player));
  if (walker.breath <= breath.wakeAt) {
    const { x, y, z, heading } = progress.wakeAt;
    Object.assign(walker, newWalker(x, y, z, heading));
    return 'blacked-out';
  }
  const warningsDue = (left: number) => Math.floor((breath.warnAt - left) / breath.warnEvery);
  return walker.breath <= breath.warnAt && warningsDue(walker.breath) > warningsDue(before)
    ? 'short-of-breath'
    : undefined;
}

export function step(field: Field, player: Player, command: WalkCommand): StepEvent | undefined {
  const { walker, progress, track } = player;
  const { x, y } = walker;
  const event = move(field, player, command);
  if (progress.attempt && event !== 'blacked-out')
    extendTrack(track, walker, length(walker.x - x, walker.y - y));
  if (progress.firstSighting && distance(progress.firstSighting.from, walker) > field.tuning.survey.ringM) {
    progress.firstSighting = null;
    return event ?? 'left-ring';
  }
  return event;
}

function extendTrack(track: Track, { x, y }: Walker, strideM: number): void {
  if (strideM === 0) return;
  track.lengthM += strideM;
  track.seconds += STEP_SECONDS;
  const last = track.points.length - 2;
  if (last >= 0 && length(x - track.points[last], y - track.points[last + 1]) < TRACK_SPACING_M) return;
  track.points.push(Math.round(x), Math.round(y));
  if (track.points.length <= 2 * MOST_TRACK_POINTS) return;
  for (let tolerance = 1; track.points.length > MOST_TRACK_POINTS; tolerance *= 2) {
    track.points = simplify(track.points, tolerance);
  }
}
