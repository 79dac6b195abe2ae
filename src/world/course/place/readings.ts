/** The ways in which a file's positions could lie on a land, and which of them to believe. */
import { fromPaper, toPaper } from '../../club-map/placement.ts';
import { georeference, transformPoints, type Transform } from '../../format/georeference.ts';
import type { CourseFile, FileCourse } from '../course-file.ts';
import { areDegrees, positionsOf, type Reading } from './metres.ts';
import { isOn, paperOf, PlacingError, type Site } from './site.ts';

/** A coordinate system that the file's eastings and northings may be in. */
export interface NamedGrid {
  name: string;
  /** A PROJ string. */
  definition: string;
}

export interface ReadingOptions {
  /** Which of the file's positions to go by, where it has both. */
  by?: 'ground' | 'paper';
  /** The one that a person named, or all that are used where the land lies. */
  grids?: NamedGrid[];
}

type Noted = Reading & { note?: string };

/** Grids that agree this well are as good as one. */
const SAME_M = 3;
const figure = (value: number) => Math.round(value).toLocaleString('en');

/** The reading that is chosen may still lie off the land, if the file is plainly for another place. */
export function chooseReading(
  file: CourseFile,
  course: FileCourse,
  site: Site,
  { by, grids = [] }: ReadingOptions,
): Noted {
  const ground = by === 'paper' ? undefined : positionsOf(course, 'ground');
  const paper = by === 'ground' ? undefined : positionsOf(course, 'paper');
  const byGround = ground && groundReading(ground, site, grids);
  if (byGround) return byGround;

  const { scale, toLand } = paperOf(site);
  if (paper && !file.isInPixels && (site.clubMap || file.mapId === site.hash)) {
    if (file.scale && Math.abs(file.scale / scale - 1) > 0.001 && !by) {
      const scales = `a map at 1:${figure(file.scale)}, and this one is at 1:${figure(scale)}`;
      throw new PlacingError(
        'ambiguous',
        `The course was set on ${scales}, so its millimetres may be those of another map.`,
      );
    }
    const note =
      by || file.mapId === site.hash
        ? undefined
        : 'The course is placed by its millimetres on the map, which is right only if it was set on this same map file.';
    return { from: 'paper', transform: toLand, note };
  }
  if (ground && !site.projection) {
    throw new PlacingError(
      'untied',
      'The course has positions on the Earth, but this world has no place on it.',
    );
  }
  if (ground) {
    const example = `${Math.round(ground[0])}, ${Math.round(ground[1])}`;
    const cause =
      grids.length === 1
        ? `do not lie on the map in ${grids[0].name}`
        : `are in a grid that the file does not name${grids.length > 0 ? ', and no grid used here puts them on the map' : ''}`;
    throw new PlacingError('ambiguous', `The course's positions, such as ${example}, ${cause}.`);
  }
  if (!paper) throw new PlacingError('untied', `The course has no positions on the ${by ?? 'ground'}.`);
  const cause = file.isInPixels
    ? 'the pixels of a picture'
    : "millimetres on a club's map, and this world was not made from one";
  throw new PlacingError('untied', `The course's positions are ${cause}.`);
}

function groundReading(points: number[], site: Site, grids: NamedGrid[]): Noted | undefined {
  const { projection, clubMap } = site;
  const lands = ({ transform }: Reading) => {
    const placed = transformPoints(points, transform);
    return (
      2 * placed.filter((x, i) => i % 2 === 0 && isOn(site, x, placed[i + 1])).length >= points.length / 2
    );
  };
  // Some grids list the northing first, and some programs mix up the two fields.
  const orSwapped = (reading: Noted): Noted => {
    const note =
      `${reading.note ?? ''} The file has north and east the wrong way round, so they are swapped.`.trim();
    const swapped: Noted = { from: 'ground', transform: (x, y) => reading.transform(y, x), note };
    return !lands(reading) && lands(swapped) ? swapped : reading;
  };
  const toLand = projection ? georeference(projection).toLand : undefined;
  if (areDegrees(points)) return toLand && orSwapped({ from: 'ground', transform: toLand });

  let onClubGrid: Noted | undefined;
  if (clubMap?.onGrid) {
    const [onPaper, onLand] = [toPaper(clubMap.onGrid), fromPaper(clubMap.placement)];
    onClubGrid = orSwapped({ from: 'ground', transform: (x, y) => onLand(...onPaper(x, y)) });
    if (lands(onClubGrid) && grids.length !== 1) return onClubGrid;
  }
  const fitting = (toLand ? grids : [])
    .map(({ name, definition }) => {
      const { toDegrees } = georeference(definition);
      const transform: Transform = (x, y) => toLand!(...toDegrees(x, y));
      const note =
        grids.length > 1
          ? `The course's positions are taken to be in ${name}, which puts them on the map.`
          : undefined;
      return { name, ...orSwapped({ from: 'ground', transform, note }) };
    })
    .filter(lands);
  const firstOf = ({ transform }: Reading) => transform(points[0], points[1]);
  const distinct = fitting.filter((each, index) => {
    const [x, y] = firstOf(each);
    return fitting
      .slice(0, index)
      .map(firstOf)
      .every(([east, north]) => Math.hypot(east - x, north - y) > SAME_M);
  });
  if (distinct.length > 1) {
    const names = distinct
      .slice(0, 5)
      .map(({ name }) => name)
      .join(' or ');
    throw new PlacingError(
      'ambiguous',
      `The course's grid could be ${names}, which put it in different places.`,
    );
  }
  return distinct[0] ?? onClubGrid;
}
