/** What placing and exporting need to know of a world. A browser knows all of it too. */
import { InputError } from '../../../kit/input-error.ts';
import { fromPaper, toPaper, upright, type HeldMap } from '../../club-map/placement.ts';
import { georeference, type Georeference, type Transform } from '../../format/georeference.ts';
import type { LandHeader } from '../../format/land.ts';
import { directionOf, DIRECTIONS } from '../description.ts';

export interface Site extends Pick<LandHeader, 'hash' | 'widthM' | 'heightM' | 'projection'> {
  clubMap?: Pick<HeldMap, 'scale' | 'placement' | 'onGrid'>;
}

/** Each of these can be answered by pins. The page words the cause in the player's language by its `reason`. */
export class PlacingError extends InputError {
  constructor(
    readonly reason: 'off-the-map' | 'ambiguous' | 'untied',
    message: string,
  ) {
    super(message);
  }
}

/** Files that can hold only degrees get them as if the land's south-west corner lay at 0° N, 0° E. */
const NOWHERE = '+proj=tmerc +lat_0=0 +lon_0=0 +k=1 +datum=WGS84 +units=m';
const OWN_SCALE = 10_000;

export const degreesOf = ({ projection }: Site): Georeference => georeference(projection ?? NOWHERE);

/** The club's paper, or else our own map at 1:10,000 from the land's south-west corner. */
export function paperOf({ clubMap }: Site): { scale: number; toLand: Transform; toPaper: Transform } {
  const placement = clubMap?.placement ?? upright({ scale: OWN_SCALE });
  return { scale: clubMap?.scale ?? OWN_SCALE, toLand: fromPaper(placement), toPaper: toPaper(placement) };
}

export const isOn = ({ widthM, heightM }: Site, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x <= widthM && y <= heightM;

const WINDS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Such as "2.4 km north-east of the map". */
export function sayHowFarOff({ widthM, heightM }: Site, x: number, y: number): string {
  const [east, north] = [x - Math.max(0, Math.min(widthM, x)), y - Math.max(0, Math.min(heightM, y))];
  const metres = Math.hypot(east, north);
  // A land's own projection is no measure of the far side of the Earth.
  if (!(metres < 2e6)) return 'thousands of kilometres from the map';
  const distance = metres < 1000 ? `${Math.ceil(metres)} m` : `${Number((metres / 1000).toPrecision(2))} km`;
  return `${distance} ${WINDS[DIRECTIONS.indexOf(directionOf(Math.atan2(east, north)))]} of the map`;
}
