import { InputError } from '../../../kit/input-error.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Course, Stop } from '../../../world/course/course.ts';
import { FORBIDDEN } from '../../../world/ground/cover-raster.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { standingPlaceNear } from '../../../world/ground/walk.ts';
import type { CourseSetter } from '../rules/setting/set-course.ts';

const LENGTHS_M = [4200, 2000, 1000, 500];
const SCATTERED = { controls: 6, tries: 400, legM: 300 };

/** A course for any land: as long a one as the setter can lay, in as many laps as fill `leastSeconds`. */
export function simCourse(
  setter: CourseSetter,
  solids: Solids,
  seed: number,
  format: Course['format'],
  leastSeconds: number,
): Course {
  const course = longest(setter, seed, format) ?? scattered(setter, solids, seed, format);
  if (format === 'score') return course;
  const { stops } = course;
  const [start, finish, controls] = [stops[0], stops.at(-1)!, stops.slice(1, -1)];
  const secondsOf = (run: Stop[]) =>
    setter.finder.legs({ stops: run }, { count: 1 }).reduce((sum, [best]) => sum + (best?.seconds ?? 0), 0);
  let seconds = secondsOf(stops);
  const run = [...controls];
  const legSeconds: number[] = [];
  for (let i = 0; seconds < leastSeconds; i = (i + 1) % controls.length) {
    seconds += legSeconds[i] ??= Math.max(1, secondsOf([run.at(-1)!, controls[i]]));
    run.push(controls[i]);
  }
  return { ...course, stops: [start, ...run, finish] };
}

function longest(setter: CourseSetter, seed: number, format: Course['format']): Course | undefined {
  const { landKm2 } = setter.finder.tiles.header;
  for (const lengthM of LENGTHS_M.filter((each) => each <= Math.max(500, 6000 * Math.sqrt(landKm2)))) {
    try {
      return setter.set({ name: `Seed ${seed}`, seed, lengthM, difficulty: 'medium', format });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** On a land with next to nothing mapped, flags stand wherever they can be run to. */
function scattered({ finder }: CourseSetter, solids: Solids, seed: number, format: Course['format']): Course {
  const { widthM, heightM } = solids.ground.header;
  const random = new Random(seed, 'scattered');
  let places: { x: number; y: number }[] = [];
  for (let tries = 1; tries <= SCATTERED.tries && places.length <= SCATTERED.controls; tries++) {
    if (tries % 80 === 0) places = [];
    const last = places.at(-1);
    const within = (middle: number | undefined, sideM: number) =>
      middle === undefined
        ? random.between(0, sideM)
        : random.between(Math.max(0, middle - SCATTERED.legM), Math.min(sideM, middle + SCATTERED.legM));
    const place = standingPlaceNear(solids, within(last?.x, widthM), within(last?.y, heightM));
    if (!place || solids.ground.flagsAt(place.x, place.y) & FORBIDDEN) continue;
    const [route] = finder.routes(last ?? place, place, { count: 1 });
    if (!last || (route?.swimM === 0 && route.lengthM > 10)) places.push({ x: place.x, y: place.y });
  }
  if (places.length < 3) throw new InputError('This world has too little open ground to run a course on.');
  const controls = places
    .slice(1)
    .map((place, i): Stop => ({ ...place, kind: 'control', code: `${31 + i}` }));
  const stops: Stop[] = [
    { ...places[0], kind: 'start', code: 'S1' },
    ...controls,
    { ...places[0], kind: 'finish', code: 'F1' },
  ];
  return { name: `Seed ${seed}`, format, stops };
}
