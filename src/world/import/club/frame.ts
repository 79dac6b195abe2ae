/** Settles where a club map's land lies: on the Earth if the map says, and otherwise square to its paper. */
import { InputError } from '../../../kit/input-error.ts';
import type { ClubMap } from '../../club-map/club-map.ts';
import { onEarth, placedIn, type OnEarth } from '../../club-map/on-earth.ts';
import { fromPaper, onGrid, toPaper, upright, type Placement } from '../../club-map/placement.ts';
import type { Box } from '../../format/features.ts';
import {
  landAround,
  outlineOf,
  transformBox,
  transformPoints,
  type Transform,
} from '../../format/georeference.ts';
import { boxesTouch, grownBox } from '../../format/plane.ts';
import { isOnEarth } from '../degrees.ts';
import { parseCrs, resolveCrs } from '../elevation/crs.ts';
import type { Dem } from '../elevation/dem.ts';
import type { GridShape } from '../elevation/resample.ts';
import { kilometres, type Tally } from '../report.ts';

export interface Frame {
  widthM: number;
  heightM: number;
  projection: string | null;
  placement: Placement;
  /** Where it lies in degrees, with a projection. */
  degrees?: Box;
  /** From the land to the map's own eastings and northings, if it has any. */
  toGrid?: Transform;
}

const MARGIN_M = 30;
const LIMITS = { sideM: 20_000, km2: 150 };
/** Up to this size heights are 2 m apart, and the ground between them is shaped every half metre. */
const FINEST_KM2 = 2;

/** `paper` is the mapped part of the paper. */
export function frameOf(
  map: ClubMap,
  paper: Box,
  label: string,
  crs: string | undefined,
  dems: Dem[],
  tally: Tally,
): Frame {
  const metresPerMm = map.scale / 1000;
  const box = grownBox(paper, MARGIN_M / metresPerMm);
  const [widthM, heightM] = [box.east - box.west, box.north - box.south].map((mm) =>
    Math.ceil(mm * metresPerMm),
  );
  if (Math.max(widthM, heightM) > LIMITS.sideM || widthM * heightM > LIMITS.km2 * 1e6) {
    throw new InputError(
      `${label} covers ${kilometres(widthM)} by ${kilometres(heightM)} km, and the limit for a map is ${LIMITS.km2} km² and ${LIMITS.sideM / 1000} km a side. Check its scale, or cut out a part.`,
    );
  }
  const earth = earthOf(map, box, label, crs, dems, tally);
  let frame: Frame = { widthM, heightM, projection: null, placement: upright(map, box.west, box.south) };
  if (earth) {
    const land = landAround(transformPoints(outlineOf(box), earth.toDegrees));
    frame = {
      ...land,
      placement: placedIn(land.projection, map, earth),
      degrees: transformBox(box, earth.toDegrees),
    };
  }
  const [onPaper, fromPaperToGrid] = [toPaper(frame.placement), fromPaper(onGrid(map))];
  return map.grid ? { ...frame, toGrid: (x, y) => fromPaperToGrid(...onPaper(x, y)) } : frame;
}

function earthOf(
  map: ClubMap,
  box: Box,
  label: string,
  crs: string | undefined,
  dems: Dem[],
  tally: Tally,
): OnEarth | undefined {
  const given = crs === undefined ? undefined : parseCrs(crs);
  if (!map.grid) {
    tally.note(
      `${label} has no georeference, so the land has no latitude or longitude, and its north is the map's.`,
    );
    return undefined;
  }
  const stated = map.grid.crs;
  const own = stated && resolveCrs(stated);
  const isKnown = own?.unitM !== undefined;
  if (isKnown && given && given.definition !== own!.definition) {
    tally.note(`${label} names its own coordinate system, so --crs was not applied to it.`);
  }
  if (!isKnown && given && given.unitM === undefined) {
    throw new InputError(
      `${label} is drawn on a grid, and ${crs} is in degrees. Name the map's own grid with --crs EPSG:N.`,
    );
  }
  if (isKnown || given) {
    const earth = onEarth(map, isKnown ? undefined : given)!;
    const degrees = transformBox(box, earth.toDegrees);
    if (isOnEarth(degrees)) {
      const { area } = isKnown ? own! : given!;
      if (area && !boxesTouch(degrees, grownBox(area, 2)))
        tally.note(`${label} lies outside the area of its coordinate system. Check the system.`);
      return earth;
    }
    if (!isKnown)
      throw new InputError(`${label} is not on Earth in ${crs}. Name the right system with --crs EPSG:N.`);
  }
  // A club's elevation is as a rule on the same national grid as its map.
  for (const dem of dems) {
    const theirs = dem.projection ? resolveCrs({ definition: dem.projection }) : undefined;
    const earth = theirs?.unitM === undefined ? undefined : onEarth(map, theirs);
    if (!earth || !boxesTouch(transformBox(box, earth.toDegrees), dem.box)) continue;
    tally.note(`${label} names no known coordinate system, and was taken to be in that of ${dem.label}.`);
    return earth;
  }
  tally.note(
    `${label} has grid offsets but no known coordinate system, so the land has no latitude or longitude. --crs EPSG:N can name it.`,
  );
  return undefined;
}

export function shapeOf({ widthM, heightM }: Frame): GridShape {
  const cellM = widthM * heightM <= FINEST_KM2 * 1e6 ? 2 : 4;
  return { columns: Math.ceil(widthM / cellM) + 1, rows: Math.ceil(heightM / cellM) + 1, cellM };
}
