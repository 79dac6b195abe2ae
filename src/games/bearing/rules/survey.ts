import { atan2, clamp, distance, lerp, sin } from '../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../world/format/features.ts';
import { structureInSight } from '../../../world/ground/sight.ts';
import { boundingRadius } from '../../../world/ground/structures/footprint.ts';
import type { Position } from './layer.ts';
import type { Field, Player } from './player.ts';
import { eyeOf } from './reach.ts';
import type { Tuning } from './tuning.ts';

export interface MapPoint {
  x: number;
  y: number;
}

/** One structure, and where the player marked it. */
export interface Sighting {
  structure: Pick<Structure, 'id' | 'kind' | 'x' | 'y' | 'z'> & { name: string | null };
  from: Position;
  mark: MapPoint;
  accuracy: number;
}

export interface Survey {
  sightings: [Sighting, Sighting];
  at: Position;
  /** How far the player stood above the two structures' mean. */
  aboveM: number;
  heightBonus: number;
  /** Between the sight lines, from 0 to π. */
  angle: number;
  angleBonus: number;
  radiusM: number;
  gainedM2: number;
}

export type SurveyRefusal = 'standing-in-fog' | 'too-far' | 'structure-in-fog' | 'out-of-sight' | 'too-close';

export type MarkOutcome = { refused: SurveyRefusal | 'missed' } | { first: Sighting } | { survey: Survey };

export function accuracyOf(structure: Structure, mark: MapPoint, { survey }: Tuning): number {
  return clamp(1 - (distance(structure, mark) - boundingRadius(structure)) / survey.falloffM, 0, 1);
}

export function whyNotSurvey(
  { solids, tuning }: Field,
  player: Player,
  structure: Structure,
): SurveyRefusal | undefined {
  const { walker, fog, progress } = player;
  if (!fog.isRevealed(walker.x, walker.y)) return 'standing-in-fog';
  if (distance(walker, structure) > tuning.survey.rangeM) return 'too-far';
  if (!fog.isRevealed(structure.x, structure.y)) return 'structure-in-fog';
  if (!structureInSight(solids, eyeOf(walker), structure)) return 'out-of-sight';
  const first = progress.firstSighting?.structure;
  if (first && distance(first, structure) < tuning.survey.leastSeparationM) return 'too-close';
  return undefined;
}

/** Takes either mark of a survey. A mark that fails leaves an earlier one standing. */
export function markStructure(
  field: Field,
  player: Player,
  structure: Structure,
  mark: MapPoint,
): MarkOutcome {
  const refused = whyNotSurvey(field, player, structure);
  if (refused) return { refused };
  const accuracy = accuracyOf(structure, mark, field.tuning);
  if (accuracy === 0) return { refused: 'missed' };

  const { walker, progress, fog } = player;
  const { id, kind, x, y, z, name = null } = structure;
  const from = { x: walker.x, y: walker.y, z: walker.z };
  const sighting = { structure: { id, kind, x, y, z, name }, from, mark, accuracy };
  if (!progress.firstSighting) return { first: (progress.firstSighting = sighting) };

  const survey = triangulate([progress.firstSighting, sighting], from, field.tuning);
  progress.firstSighting = null;
  progress.surveysDone++;
  return { survey: { ...survey, gainedM2: fog.reveal(from.x, from.y, survey.radiusM) } };
}

function triangulate(
  sightings: [Sighting, Sighting],
  at: Position,
  { survey }: Tuning,
): Omit<Survey, 'gainedM2'> {
  const [a, b] = sightings.map(({ structure }) => ({
    x: structure.x - at.x,
    y: structure.y - at.y,
    z: structure.z - at.z,
  }));
  const aboveM = -(a.z + b.z) / 2;
  const heightBonus = lerp(1, survey.heightBonus.most, clamp(aboveM / survey.heightBonus.atM, 0, 1));
  const angle = atan2(Math.abs(a.x * b.y - a.y * b.x), a.x * b.x + a.y * b.y);
  const angleBonus = lerp(1, survey.angleBonus.most, clamp(sin(angle), 0, 1));
  const accuracy = (sightings[0].accuracy + sightings[1].accuracy) / 2;
  const radiusM = survey.baseRadiusM * accuracy * heightBonus * angleBonus;
  return { sightings, at, aboveM, heightBonus, angle, angleBonus, radiusM };
}
