import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { Services } from '../../../../server/game-server.ts';
import type { Asked } from '../../../../server/http/game-routes.ts';
import { checked } from '../../../../server/http/plain-data.ts';
import { Refusal } from '../../../../server/http/refusal.ts';
import { controlsOf, COURSE_LIMITS, courseSchema } from '../../../../world/course/course.ts';
import { isOn } from '../../../../world/course/place/site.ts';
import { DIFFICULTIES } from '../../rules/setting/levels.ts';
import { COURSE_LENGTHS_M } from '../../rules/setting/set-course.ts';
import type { DeskStore } from './store.ts';

/** For one account. Setting and printing each cost the workshop seconds. */
const PER_MINUTE = { saves: 60, heavyJobs: 12 };
const MOST_COURSES_AT_ONCE = 100;
const MOST_SAVE_BYTES = 2e6;

const Saving = z.object({ courses: z.array(courseSchema).min(1).max(MOST_COURSES_AT_ONCE) });
const Setting = z.object({
  name: z.string().min(1).max(COURSE_LIMITS.name),
  lengthM: z.number().min(COURSE_LENGTHS_M.least).max(COURSE_LENGTHS_M.most),
  difficulty: z.enum(DIFFICULTIES),
  format: z.enum(['line', 'score']),
  near: z.object({ x: z.number(), y: z.number() }).optional(),
});
const Printing = z.object({
  course: courseSchema,
  scale: z.int().min(1000).max(50_000).optional(),
  inWords: z.boolean().default(false),
  isContoursOnly: z.boolean().default(false),
});

export function addDeskRoutes({ routes, worlds }: Services, store: DeskStore): void {
  const worldOf = async ({ params }: Asked) => {
    const world = await worlds.open(params.world);
    if (!world) throw new Refusal(404, 'not-found');
    return world;
  };
  const heavy = { perMinute: PER_MINUTE.heavyJobs, mostBytes: MOST_SAVE_BYTES, atOnce: 2 };

  routes.get('/worlds/:world', async (asked) => store.front((await worldOf(asked)).id, asked.account));
  routes.get('/worlds/:world/courses/:id', async (asked) =>
    store.storedCourse(asked.params.id, await worldOf(asked), asked.account),
  );
  routes.get('/worlds/:world/courses/:id/runs', ({ params, account }) =>
    store.field(params.id, params.world, account),
  );
  routes.get('/runs/:id', ({ params, account }) => store.run(params.id, account));
  routes.post('/remove', async ({ body, account }) => {
    await store.remove(z.object({ id: z.string() }).parse(body).id, account);
    return {};
  });

  routes.post(
    '/worlds/:world/courses',
    async (asked) => {
      const { id, world } = await worldOf(asked);
      const { courses } = checked(Saving, asked.body);
      const points = courses.flatMap(({ stops }) =>
        stops.flatMap((stop) => [stop, ...(stop.alternatives ?? [])]),
      );
      if (!points.every(({ x, y }) => isOn(world.header, x, y))) throw new Refusal(400, 'course-off-the-map');
      if (courses.some((course) => controlsOf(course).length === 0)) throw new Refusal(400, 'no-controls');
      const ids: string[] = [];
      for (const course of courses) ids.push(await store.add(course, id, asked.account));
      return { ids };
    },
    { perMinute: PER_MINUTE.saves, mostBytes: MOST_SAVE_BYTES },
  );
  routes.post(
    '/worlds/:world/generate',
    async (asked) => {
      const [world, wish] = [await worldOf(asked), checked(Setting, asked.body)];
      const course = await store.workshop.order(world, 'set', { ...wish, seed: randomInt(2 ** 31) });
      return { id: await store.add(course, world.id, asked.account, { difficulty: wish.difficulty }) };
    },
    heavy,
  );
  routes.post(
    '/worlds/:world/print',
    async (asked) => store.workshop.order(await worldOf(asked), 'print', checked(Printing, asked.body)),
    heavy,
  );
  routes.get(
    '/worlds/:world/grids',
    async (asked) => store.workshop.order(await worldOf(asked), 'grids', undefined),
    heavy,
  );
}
