import type { Random } from '../../../../kit/sim/random.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Guide } from '../guides/state.ts';
import type { Position } from '../layer.ts';
import type { Field } from '../player.ts';
import type { MapPoint } from '../survey.ts';
import type { Tuning } from '../tuning.ts';
import { drawMarkers } from './draw.ts';
import type { Stand } from './finder.ts';
import { lanesAt, latticeAbout, type Lanes, type Lattice } from './lattice.ts';
import type { Job, MarkerPlace } from './layer.ts';
import { CALL_SIGNS } from './meter.ts';

/** Orienteering's control codes start at 31, so that none is mistaken for a place in the order. */
const MARKER_NUMBERS = Array.from({ length: 69 }, (_, i) => 31 + i);
const LIMIT_ROUNDING_SECONDS = 30;

export interface Marker extends MarkerPlace {
  number: number;
  cleared: boolean;
}

/** What the player is told of a marker whose place is secret. */
export interface Signal extends Omit<MarkerPlace, keyof Position> {
  /** Null until it is earned. */
  number: number | null;
  cleared: boolean;
  /** For the receiver: what it reads at the marker, in whole lanes. */
  lanes?: Lanes;
  /** For the finder: where the player's own bearings crossed. */
  fix?: MapPoint;
}

export interface Attempt extends Pick<Job, 'guide' | 'brief' | 'area' | 'tourM' | 'handset' | 'hazard'> {
  job: number;
  /** Where the Guide stands. */
  start: Position;
  /** The map handset has markers. The others have signals in their place. */
  markers: Marker[];
  signals: Signal[];
  stands: Stand[];
  lattice: Lattice | null;
  /** On the player's clock. */
  startedAt: number;
  limitSeconds: number | null;
  wrongNumbers: number;
  falseFixes: number;
}

export type PunchOutcome = 'cleared' | 'wrong-number' | 'no-marker';

export function limitOf({ jobs }: Tuning, job: Job, tourM: number): number | null {
  if (!job.isTimed) return null;
  const { metresPerSecond, secondsPerMarker } = jobs.limit;
  const seconds =
    jobs.searching[job.handset] * (tourM / metresPerSecond + job.markerCount * secondsPerMarker);
  return Math.ceil(seconds / LIMIT_ROUNDING_SECONDS) * LIMIT_ROUNDING_SECONDS;
}

/** `hidden` holds the markers that the attempt's signals stand for. */
export function newAttempt(
  { solids, tuning }: Field,
  job: Job,
  { x, y, z }: Guide,
  random: Random,
  clock: number,
): { attempt: Attempt; hidden: Marker[] } {
  const { id, guide, brief, area, handset, hazard } = job;
  const { places, tourM } = drawMarkers(solids, job, { x, y, z }, random);
  const isPipped = handset === 'meter' && places.length <= CALL_SIGNS.length;
  const numbers = random.shuffled(isPipped ? CALL_SIGNS : MARKER_NUMBERS);
  const markers = places.map((place, i) => ({ ...place, number: numbers[i], cleared: false }));
  // A list in order of number would hint at numbers that are still to be earned.
  if (handset === 'map' || handset === 'lattice') markers.sort((a, b) => a.number - b.number);
  const hidden = handset === 'map' ? [] : markers;
  const lattice = handset === 'lattice' ? latticeAbout(area, tuning.jobs.lattice.laneM, random) : null;
  const attempt = {
    job: id,
    guide,
    brief,
    area,
    handset,
    hazard,
    tourM,
    start: { x, y, z },
    markers: handset === 'map' ? markers : [],
    signals: hidden.map((marker) => signalOf(marker, lattice)),
    stands: [],
    lattice,
    startedAt: clock,
    limitSeconds: limitOf(tuning, job, tourM),
    wrongNumbers: 0,
    falseFixes: 0,
  };
  return { attempt, hidden };
}

function signalOf({ x, y, z: _z, number, ...described }: Marker, lattice: Lattice | null): Signal {
  if (!lattice) return { ...described, number: null };
  return { ...described, number, lanes: lanesAt(lattice, { x, y }).map(Math.round) };
}

/** A line for each marker, whichever the handset. */
export function cardOf({ handset, markers, signals }: Attempt): Signal[] {
  return handset === 'map' ? markers : signals;
}

export function markersLeft(attempt: Attempt): number {
  return cardOf(attempt).filter(({ cleared }) => !cleared).length;
}

/** Negative once the limit is missed, and null if there is none. */
export function secondsLeft({ limitSeconds, startedAt }: Attempt, clock: number): number | null {
  return limitSeconds === null ? null : limitSeconds - (clock - startedAt) * STEP_SECONDS;
}
