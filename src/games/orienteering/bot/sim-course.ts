import { InputError } from '../../../kit/input-error.ts';
import type { Course, Stop } from '../../../world/course/course.ts';
import type { CourseSetter } from '../rules/setting/set-course.ts';

const LENGTHS_M = [4200, 2000, 1000, 500];

/** A course for any land: as long a one as the setter can lay, in as many laps as fill `leastSeconds`. */
export function simCourse(
  setter: CourseSetter,
  seed: number,
  format: Course['format'],
  leastSeconds: number,
): Course {
  const course = longest(setter, seed, format);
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

function longest(setter: CourseSetter, seed: number, format: Course['format']): Course {
  const { landKm2 } = setter.finder.tiles.header;
  for (const lengthM of LENGTHS_M.filter((each) => each <= Math.max(500, 6000 * Math.sqrt(landKm2)))) {
    try {
      return setter.set({ name: `Seed ${seed}`, seed, lengthM, difficulty: 'medium', format });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  throw new InputError('This world has too little open ground to run a course on.');
}
