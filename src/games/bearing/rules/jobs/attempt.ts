import type { Random } from '../../../../kit/sim/random.ts';
import type { Guide } from '../guides/state.ts';
import type { Position } from '../layer.ts';
import { drawMarkers } from './draw.ts';
import type { Job, MarkerPlace } from './layer.ts';
import { newTrack, type Field, type Player, type Track } from '../player.ts';
import { canTouch, type Gaze } from '../reach.ts';
import { runCap } from './running.ts';

/** Orienteering's control codes start at 31, so that none is mistaken for a place in the order. */
const MARKER_NUMBERS = Array.from({ length: 69 }, (_, i) => 31 + i);

export interface Marker extends MarkerPlace {
  number: number;
  cleared: boolean;
}

/** What a Guide tells of a job before it is taken. */
export interface Offer extends Pick<Job, 'id' | 'brief' | 'tourM'> {
  markerCount: number;
}

export interface Attempt extends Pick<Job, 'guide' | 'brief' | 'area' | 'tourM'> {
  job: number;
  /** Where the Guide stands. */
  start: Position;
  markers: Marker[];
  wrongNumbers: number;
}

export interface Report {
  attempt: Attempt;
  track: Track;
  points: { markers: number; wrongNumbers: number; route: number; total: number };
  earlierBest: number | null;
  runCap: number;
}

export type PunchOutcome = 'cleared' | 'wrong-number' | 'no-marker';

export function offerOf({ id, brief, tourM, markerCount }: Job): Offer {
  return { id, brief, tourM, markerCount };
}

export function startJob(player: Player, job: Job, { x, y, z }: Guide, random: Random): void {
  const numbers = random.shuffled(MARKER_NUMBERS);
  const { places, tourM } = drawMarkers(job, { x, y, z }, random);
  const markers = places
    .map((place, i) => ({ ...place, number: numbers[i], cleared: false }))
    .sort((a, b) => a.number - b.number);
  const { id, guide, brief, area } = job;
  player.progress.attempt = {
    job: id,
    guide,
    brief,
    area,
    tourM,
    start: { x, y, z },
    markers,
    wrongNumbers: 0,
  };
  player.track = newTrack();
}

export function abandonJob(player: Player): void {
  player.progress.attempt = null;
  player.track = newTrack();
}

export function markerInReach(field: Field, { walker, progress }: Player, gaze: Gaze): Marker | undefined {
  return progress.attempt?.markers.find((marker) => !marker.cleared && canTouch(field, walker, gaze, marker));
}

export function punch(field: Field, player: Player, gaze: Gaze, number: number): PunchOutcome {
  const marker = markerInReach(field, player, gaze);
  if (!marker) return 'no-marker';
  if (marker.number === number) marker.cleared = true;
  else player.progress.attempt!.wrongNumbers++;
  return marker.cleared ? 'cleared' : 'wrong-number';
}

export function markersLeft({ markers }: Attempt): number {
  return markers.filter(({ cleared }) => !cleared).length;
}

/** Scores and ends the attempt, if it is this Guide's and every marker is cleared. */
export function reportTo({ tuning }: Field, player: Player, guide: Guide): Report | null {
  const { progress, track } = player;
  const { attempt } = progress;
  if (attempt?.guide !== guide.id || markersLeft(attempt) > 0) return null;
  const { score } = tuning.jobs;
  const markers = attempt.markers.length * score.marker;
  const wrongNumbers = Math.min(markers, attempt.wrongNumbers * score.wrongNumber);
  const route = Math.round(
    score.route * Math.min(1, (score.fairDetour * attempt.tourM) / Math.max(1, track.lengthM)),
  );
  const total = markers - wrongNumbers + route;
  const earlierBest = progress.bestScores[attempt.job] ?? null;
  progress.bestScores[attempt.job] = Math.max(total, earlierBest ?? 0);
  abandonJob(player);
  return {
    attempt,
    track,
    points: { markers, wrongNumbers, route, total },
    earlierBest,
    runCap: runCap(tuning, progress),
  };
}
