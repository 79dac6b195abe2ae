import { distance } from '../../../../kit/sim/exact-math.ts';
import { RUN_SPEED } from '../../../../world/ground/walker.ts';
import { awaitedStops } from '../../rules/run/punching.ts';
import type { Run } from './run.ts';

const READ_SECONDS = 11;
/** A leg that has taken this many times its straight run, and some more, has gone wrong. */
const LOST = { times: 4, seconds: 60 };
/** What is taught on each leg in turn, after the controls. */
const BY_LEG = [
  ['course', 'colours'],
  ['handrails', 'descriptions'],
  ['contours', 'attack'],
  ['compass', 'turning'],
  ['route'],
];

/** Teaches orienteering, a thing at a time, when the run calls for it. No lesson says where the runner is. */
export function coach({ shell, session, map, pilot }: Run): void {
  const { lessons } = shell;
  const { layout, runner } = session;
  const { course, drill, start } = layout;
  const { walker, punches } = runner;
  const teach = (id: string, applies: boolean, readSeconds?: number) =>
    applies && !runner.ending ? lessons.offer(id, readSeconds) : lessons.withdraw(id);
  if (session.seconds < 0) return;
  if (distance(walker, start) > 8) lessons.learn('move');
  if (map.isRaised.peek()) lessons.learn('map');
  if (punches.length > 0) lessons.learn('punch');
  teach('move', drill !== 'locate' && !map.isRaised.peek());
  teach('map', drill !== 'memory' || punches.length > 0);
  teach('thumb', map.isRaised.peek(), READ_SECONDS);
  if (drill === 'locate') return teach('locate', true, 1.5 * READ_SECONDS);

  const isAtFlag = pilot.flag.peek() !== undefined && punches.length === 0;
  teach('punch', isAtFlag);
  for (const [leg, ids] of BY_LEG.entries())
    for (const id of ids) {
      const suits = (id !== 'colours' && id !== 'handrails') || drill !== 'contours';
      teach(
        id,
        suits &&
          punches.length >= leg &&
          !isAtFlag &&
          lessons.isLearnt('map') &&
          (id !== 'course' || course.format === 'line'),
        READ_SECONDS,
      );
    }
  if (course.format === 'score') return;
  const [from, to] = [course.stops[runner.passed.at(-1)!], course.stops[awaitedStops(course, runner)[0]]];
  const legSeconds = session.seconds - (punches.at(-1)?.seconds ?? 0);
  const isSlow = legSeconds > (LOST.times * distance(from, to)) / RUN_SPEED + LOST.seconds;
  teach('lost', isSlow && !runner.isAided, 1.5 * READ_SECONDS);
}
