import { InputError } from '../../../../kit/input-error.ts';
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Course, Position, Stop } from '../../../../world/course/course.ts';
import type { LandHeader } from '../../../../world/format/land.ts';
import { tileSize, type TileSource } from '../../../../world/format/tile.ts';
import { storedHeight } from '../../../../world/ground/stored-height.ts';
import { RouteFinder } from '../../../../world/routes/route-finder.ts';
import type { Brief, Candidate } from './brief.ts';
import { compassCourse } from './compass-course.ts';
import { FIRST_CODE, isUsableCode } from './draft.ts';
import { DIFFICULTIES, LEVELS, type Difficulty } from './levels.ts';
import { CHOICES_NEEDED, layLoop } from './line-course.ts';
import { ControlPlaces } from './places.ts';
import { pointsFor, scatter } from './score-course.ts';

export const COURSE_LENGTHS_M = { least: 500, most: 30_000 };

export interface CourseRequest {
  name: string;
  seed: number;
  /** Along its straight lines. For a score course, of a tour of every control. */
  lengthM: number;
  difficulty: Difficulty;
  format?: Course['format'];
  /** Where to start, roughly. By default the seed chooses. */
  near?: Position;
}

const ATTEMPTS = { strict: 5, all: 11 };
/** Short courses are drafted more than once, until `compared` legs have been laid. */
const LEGS = { least: 6, most: 30, mostOnSmallLand: 60, compared: 36 };
/** A further draft is begun only below this much routing, which does not depend on the machine. */
const WORK_FOR_DRAFTS = 250_000;
const STARTS_COMPARED = 4;
const START_AREA_M = 300;

/** Sets courses on one land, whose tiles must all be at hand. The same request always gives the same course. */
export class CourseSetter {
  readonly places: ControlPlaces;
  readonly finder: RouteFinder;

  constructor(private readonly tiles: TileSource) {
    this.places = new ControlPlaces(tiles);
    this.finder = new RouteFinder(tiles);
  }

  set(request: CourseRequest): Course {
    check(request, this.tiles.header);
    const { name, lengthM, format = 'line', near } = request;
    const brief = this.briefFor(request);
    const picks = this.bestDraft(request, brief)?.map(({ place }) => place);
    // A score course finishes at its start, so it needs no place for a finish.
    const byCompass = () => compassCourse(brief, near)?.slice(0, format === 'score' ? -1 : undefined);
    const places = picks ?? (this.isFeatureless() ? byCompass() : undefined);
    if (places) return { name, format, stops: stopsOf(places, format, brief.random) };
    const km = Math.round(lengthM / 100) / 10;
    throw new InputError(
      `This land has too few mapped features${near ? ' near that start' : ''} for a course of ${km} km. Try another length, or set one by hand.`,
    );
  }

  /** Not even the shortest course can be set on its features. */
  private isFeatureless(): boolean {
    const shortest = { name: '', seed: 1, lengthM: COURSE_LENGTHS_M.least, difficulty: 'medium' } as const;
    return !this.bestDraft(shortest, this.briefFor(shortest));
  }

  private briefFor({ seed, lengthM, difficulty, format = 'line' }: CourseRequest): Brief {
    const { places, finder } = this;
    const level = LEVELS[difficulty];
    const random = new Random(seed, `course ${format} ${difficulty}`);
    const roomM = 1000 * Math.sqrt(this.tiles.header.landKm2);
    const suitedM = clamp(level.usualLegM, lengthM / LEGS.most, lengthM / LEGS.least);
    const usualLegM = Math.max(
      Math.min(suitedM, (roomM * level.usualLegM) / 1200),
      lengthM / LEGS.mostOnSmallLand,
    );
    return { places, finder, random, level, lengthM, usualLegM, isLenient: false };
  }

  private bestDraft({ format = 'line', near }: CourseRequest, strict: Brief): Candidate[] | undefined {
    const { finder, level, lengthM, usualLegM } = strict;
    const wanted = format === 'score' ? 1 : clamp(Math.floor((LEGS.compared * usualLegM) / lengthM), 1, 3);
    const workBefore = finder.work;
    const drafts: Candidate[][] = [];
    for (let attempt = 0; attempt < ATTEMPTS.all; attempt++) {
      const isDull = format === 'line' && level.linesWorth <= 0 && !drafts.some(hasChoices);
      if (drafts.length >= wanted && !isDull) break;
      const isLenient = attempt >= ATTEMPTS.strict;
      if (drafts.length > 0 && (isLenient || finder.work - workBefore > (isDull ? 3 : 1) * WORK_FOR_DRAFTS))
        break;
      // Where features are few, so must controls be.
      const sparseness = 1 + 0.25 * Math.max(0, attempt - ATTEMPTS.strict);
      const brief = { ...strict, usualLegM: sparseness * usualLegM, isLenient };
      const start = this.chooseStart(brief, near, START_AREA_M * (1 + attempt / 2));
      const picks = start && (format === 'score' ? scatter(brief, start) : layLoop(brief, start));
      if (picks) drafts.push(picks);
    }
    return drafts.sort((a, b) => worthOf(b) - worthOf(a)).at(0);
  }

  /** An obvious feature by a line, in the best of a few neighbourhoods. */
  private chooseStart(brief: Brief, near: Position | undefined, withinM: number): Candidate | undefined {
    const { places, random, level } = brief;
    const starts: Candidate[] = [];
    for (let tries = 0; tries < (near ? 1 : 40) && starts.length < STARTS_COMPARED; tries++) {
      const centre = near ?? this.dryPlace(random);
      const about = places.featuresNear(centre, withinM);
      const kinds = new Set(about.map(({ kind }) => kind)).size;
      const groundWorth = Math.min(kinds, 12) / 3 + level.linesWorth * this.lineShareAbout(centre);
      const [best] = random
        .shuffled(about)
        .slice(0, near ? 80 : 20)
        .flatMap((feature) => {
          const place = places.placeAt(feature);
          if (!place) return [];
          const isWay = feature.kind === 'path' || feature.kind === 'road';
          const worth =
            (isWay ? 1 : 0) - places.handrailM(place, 60) / 30 - (near ? distance(near, place) / 60 : 0);
          return { feature, place, worth: groundWorth + worth };
        })
        .sort((a, b) => b.worth - a.worth);
      if (best) starts.push(best);
    }
    return starts.sort((a, b) => b.worth - a.worth)[0];
  }

  private lineShareAbout({ x, y }: Position): number {
    const offsets = [-300, -150, 0, 150, 300];
    const points = offsets.flatMap((east) => offsets.map((north) => ({ x: x + east, y: y + north })));
    return points.filter((point) => this.places.handrailM(point, 40) < 40).length / points.length;
  }

  private dryPlace(random: Random): Position {
    const { header } = this.tiles;
    const level = Math.max(0, header.levels - 3);
    const size = tileSize(header, level);
    for (let tries = 0; ; tries++) {
      const [x, y] = [
        header.widthM * random.between(0.05, 0.95),
        header.heightM * random.between(0.05, 0.95),
      ];
      const tile = this.tiles.tile(level, Math.floor(x / size), Math.floor(y / size))!;
      if (tries === 100 || storedHeight(tile, x, y) > (header.seaLevel ?? -Infinity)) return { x, y };
    }
  }
}

const hasChoices = (picks: Candidate[]) =>
  picks.filter(({ hasChoice }) => hasChoice).length >= CHOICES_NEEDED * (picks.length - 1);

const worthOf = (picks: Candidate[]) =>
  (hasChoices(picks) ? 1 : 0) +
  picks.slice(1).reduce((sum, { worth }) => sum + worth, 0) / (picks.length - 1);

function check(
  { seed, lengthM, difficulty, format = 'line', near }: CourseRequest,
  { widthM, heightM }: LandHeader,
): void {
  if (near && !(near.x >= 0 && near.y >= 0 && near.x <= widthM && near.y <= heightM)) {
    throw new InputError('The start that was asked for is off the land.');
  }
  const { least, most } = COURSE_LENGTHS_M;
  if (!Number.isInteger(seed)) throw new InputError(`A course's seed must be a whole number, not ${seed}.`);
  if (!(lengthM >= least && lengthM <= most)) {
    throw new InputError(`A course can be from ${least} m to ${most / 1000} km long, not ${lengthM} m.`);
  }
  if (!DIFFICULTIES.includes(difficulty)) {
    throw new InputError(`A course's difficulty is one of ${DIFFICULTIES.join(', ')}, not "${difficulty}".`);
  }
  if (format !== 'line' && format !== 'score') {
    throw new InputError(`A course's format is line or score, not "${String(format)}".`);
  }
}

function stopsOf(placed: Position[], format: Course['format'], random: Random): Stop[] {
  const isScore = format === 'score';
  const controls = placed.slice(1, isScore ? undefined : -1);
  const inOrder = Array.from({ length: Math.max(69, controls.length + 9) }, (_, i) => String(FIRST_CODE + i));
  const usable = inOrder.filter(isUsableCode);
  const codes = isScore ? usable : random.shuffled(usable);
  const points = isScore ? pointsFor(placed) : undefined;
  const { x, y } = placed.at(isScore ? 0 : -1)!;
  return [
    { ...placed[0], kind: 'start', code: 'S1' },
    ...controls.map((control, i): Stop => ({
      ...control,
      kind: 'control',
      code: codes[i],
      ...(points && { points: points[i] }),
    })),
    { x, y, kind: 'finish', code: 'F1' },
  ];
}
