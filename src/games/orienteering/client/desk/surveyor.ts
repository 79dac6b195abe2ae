import type { Course, Position, Stop } from '../../../../world/course/course.ts';
import type { WorldManifest } from '../../../../world/format/tile.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import type { Survey } from './survey.worker.ts';

const ON_FEATURE_M = 4;

export const lacksDescription = ({ kind, description }: Stop): boolean => kind === 'control' && !description;

/** The page's end of the survey's worker. Questions still open at `dispose` are never answered. */
export class Surveyor {
  private worker?: Worker;
  private readonly open = new Map<number, (answer: never) => void>();
  private asked = 0;

  constructor(private readonly manifest: WorldManifest) {}

  ask<Job extends keyof Survey>(job: Job, ...given: Parameters<Survey[Job]>) {
    (this.worker ??= this.start()).postMessage([++this.asked, job, given]);
    return new Promise<Awaited<ReturnType<Survey[Job]>>>((resolve) => this.open.set(this.asked, resolve));
  }

  /**
   * The routes to each stop but the first: from the stop before or, on a score course, from the start. It asks a leg
   * at a time, so that other questions get their turn and a course that has changed can be given up.
   */
  async legsOf({ stops, closures, format }: Course, isStale: () => boolean): Promise<Route[][]> {
    const legs: Route[][] = [];
    for (let end = 1; end < stops.length && !isStale(); end++)
      legs.push(await this.ask('routes', stops[format === 'score' ? 0 : end - 1], stops[end], closures));
    return legs;
  }

  /** With points to pass on the way, there is only the fastest route. */
  async routesThrough(points: Position[], closures: Course['closures']): Promise<Route[]> {
    const parts = await Promise.all(
      points.slice(1).map((to, i) => this.ask('routes', points[i], to, closures)),
    );
    if (parts.length === 1) return parts[0];
    return parts.some(({ length }) => length === 0) ? [] : [parts.map(([best]) => best).reduce(joined)];
  }

  /** Each control that has no description gets that of the mapped feature that it is on, if there is one. */
  async described(course: Course): Promise<Course> {
    const stops = course.stops.map(async (stop) => {
      const place = lacksDescription(stop) && (await this.ask('snap', stop, ON_FEATURE_M));
      if (!place) return stop;
      // A circle's middle does not say on which side of its feature the flag is.
      const { flag: _flag, direction: _direction, ...sideless } = place.description;
      return { ...stop, description: place.description.flag === 'side' ? sideless : place.description };
    });
    return { ...course, stops: await Promise.all(stops) };
  }

  dispose(): void {
    this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(new URL('./survey.worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(this.manifest);
    worker.addEventListener('message', ({ data: [id, answer] }: MessageEvent<[number, never]>) => {
      this.open.get(id)?.(answer);
      this.open.delete(id);
    });
    return worker;
  }
}

const joined = (first: Route, second: Route): Route => ({
  points: [...first.points, ...second.points],
  times: [...first.times, ...second.times.map((time) => first.seconds + time)],
  seconds: first.seconds + second.seconds,
  lengthM: first.lengthM + second.lengthM,
  climbM: first.climbM + second.climbM,
  wayM: first.wayM + second.wayM,
  swimM: first.swimM + second.swimM,
});
