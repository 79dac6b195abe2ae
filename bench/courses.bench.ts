import { courseThrough, REAL } from '../src/world/course/course.fixture.ts';
import { layOutCourse } from '../src/world/course/draw/overprint.ts';
import { placeCourse } from '../src/world/course/place/place-course.ts';
import { placeTrack } from '../src/world/course/place/place-track.ts';
import { readCourses } from '../src/world/course/read/read-courses.ts';
import { readGpx } from '../src/world/course/read/read-gpx.ts';
import { writeCourses } from '../src/world/course/write/write-courses.ts';
import { writeGpx } from '../src/world/course/write/write-gpx.ts';
import { writeResults } from '../src/world/course/write/write-results.ts';
import { measure } from '../src/world/map/sheet/node-kit.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const EVENT = { name: 'Benchmark', createdAt: 0 };

/** Points that wander over the whole land, and cross their own path. */
const wander = (count: number) =>
  Array.from({ length: count }, (_, i) => [1000 + 900 * Math.sin(0.47 * i), 1000 + 900 * Math.cos(0.31 * i)]);

function rowsAt(times: number): Row[] {
  const row = (name: string, budget: number, work: () => unknown): Row => {
    work();
    return { name, value: cpuMs(work), unit: 'ms', budget: budget * times };
  };
  const course = courseThrough(wander(27));
  const forks = Array.from({ length: 100 * times }, (_, fork) => ({ ...course, fork: String(fork) }));
  const bytes = Buffer.from(writeCourses(EVENT, forks, REAL));
  const long = courseThrough(wander(25 * times + 2));
  const seconds = Array.from({ length: 7200 * times }, (_, second) => second);
  const track = { name: 'Run', startedAt: 0, seconds, points: wander(seconds.length).flat() };
  const gpx = Buffer.from(writeGpx(track, REAL));
  const punches = course.stops.slice(1, -1).map(({ code }, index) => ({ code, seconds: 90 * index }));
  const runs = forks.map((_, index) => ({
    runner: `Runner ${index}`,
    startedAt: 0,
    seconds: 3000 + index,
    punches,
  }));
  return [
    row(`Read ${forks.length} courses, and place one`, 100, () => {
      const file = readCourses(bytes, 'relay.xml');
      placeCourse(file, file.courses[0], REAL);
    }),
    row(`Lay out a course of ${25 * times} controls`, 100, () =>
      layOutCourse(long, { toPage: [0.1, 0, 0, -0.1, 0, 0], unit: 1.5, measure }),
    ),
    row(`Read and place a track of ${2 * times} hours`, 200, () => placeTrack(readGpx(gpx, 'run.gpx'), REAL)),
    row(`Write a track of ${2 * times} hours`, 200, () => writeGpx(track, REAL)),
    row(`Write the results of ${runs.length} runners`, 100, () => writeResults(EVENT, [{ course, runs }])),
  ];
}

export default async function (): Promise<Row[]> {
  return [...rowsAt(1), ...rowsAt(10)];
}
