/** A Guard's five actions, and the goals that it plans with them. */
import { Planner, type Action, type BrainOptions, type Goal } from '../../../../../kit/ai/index.ts';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../../world/ground/walker.ts';
import type { GuardActionName } from '../state.ts';
import { speedOf } from './body.ts';
import type { Guard } from './guard.ts';

/** In a chase it takes a new path this often, if the player has moved this far. */
const REROUTE_STEPS = 15;
const REROUTE_M = 1.5;
/** It stops this far from a player whom it sees. */
const STAND_OFF_M = 3;

type GuardAction = Action<Guard> & { name: GuardActionName };

const stepsIn = (seconds: number) => Math.round(seconds / STEP_SECONDS);
const isUponThem = ({ mode, body, senses, lastKnown }: Guard) =>
  mode === 'chase' && senses.visibility > 0 && distance(body, lastKnown!) < STAND_OFF_M;
const hasQuarryMoved = (guard: Guard) =>
  guard.mode === 'chase' &&
  guard.clock >= guard.errand.routedAt + REROUTE_STEPS &&
  distance(guard.lastKnown!, guard.errand.to) > REROUTE_M;

const idle: GuardAction = {
  name: 'idle',
  needs: { hasArrived: true, isInFrame: false },
  gives: { hasRested: true },
  start: (guard) => void (guard.errand.endsAt = guard.clock + stepsIn(guard.errand.seconds)),
  run(guard) {
    guard.body.hover();
    if (guard.mode !== 'chase') return guard.clock >= guard.errand.endsAt ? 'done' : 'running';
    if (hasQuarryMoved(guard) && !isUponThem(guard)) guard.brain.restart();
    return guard.secondsUnseen >= guard.tuning.search.afterSeconds ? 'done' : 'running';
  },
};

function setOff({ errand, body, clock }: Guard): void {
  errand.routedAt = clock;
  body.setOff(body.nearestTo(errand.to), errand.peephole?.outside.z);
}

const followPath: GuardAction = {
  name: 'follow-path',
  needs: { isInFrame: false },
  gives: { hasArrived: true },
  start: setOff,
  run(guard) {
    if (hasQuarryMoved(guard)) {
      guard.errand.to = guard.lastKnown!;
      setOff(guard);
    }
    const hasArrived = guard.body.advance(
      speedOf(guard.tuning, guard.mode, distance(guard.body, guard.errand.to)),
    );
    return hasArrived || isUponThem(guard) ? 'done' : 'running';
  },
};

const warp: GuardAction = {
  name: 'warp',
  needs: { isInFrame: false, mayWarp: true },
  gives: { hasArrived: true },
  cost: 0.5,
  start(guard) {
    const { body, errand, clock, tuning } = guard;
    guard.warp = {
      from: { x: body.x, y: body.y, z: body.z },
      to: { x: errand.to.x, y: errand.to.y, z: body.usualHeightAt(errand.to) },
      startedAt: clock,
      landsAt: clock + stepsIn(tuning.wander.warpSeconds),
    };
  },
  run({ body, warp: leap, clock }) {
    body.hover();
    if (clock < leap!.landsAt) return 'running';
    body.appearAt(leap!.to);
    return 'done';
  },
  abort: (guard) => void (guard.warp = undefined),
};

const slide = (isInward: boolean): GuardAction => ({
  name: 'slide',
  needs: isInward ? { hasArrived: true, isInFrame: false } : { isInFrame: true },
  gives: { isInFrame: isInward },
  interruptible: false,
  start(guard) {
    if (isInward) guard.frame = { peephole: guard.errand.peephole!, depth: 0, hasLooked: false };
  },
  run(guard) {
    const frame = guard.frame!;
    const steps = stepsIn(guard.tuning.search.slideSeconds);
    frame.depth = (Math.round(frame.depth * steps) + (isInward ? 1 : -1)) / steps;
    guard.body.slide(frame.peephole, frame.depth);
    if (frame.depth === 0) guard.frame = undefined;
    return frame.depth === Number(isInward) ? 'done' : 'running';
  },
});

const wait: GuardAction = {
  name: 'wait',
  needs: { hasArrived: true, isInFrame: true },
  gives: { hasLooked: true },
  interruptible: false,
  start: (guard) => void (guard.errand.endsAt = guard.clock + stepsIn(guard.errand.seconds)),
  run({ body, frame, clock, errand, senses }) {
    body.slide(frame!.peephole, 1);
    frame!.hasLooked = clock >= errand.endsAt && !senses.isInSight;
    return frame!.hasLooked ? 'done' : 'running';
  },
};

const GOALS: Goal<Guard>[] = [
  {
    name: 'look-in',
    wants: { hasLooked: true },
    // Once it has begun to slide in, it has its look whatever it learns on the way.
    priority: ({ frame, mode, searchList }) =>
      frame && !frame.hasLooked ? 4 : mode === 'search' && searchList[0].peephole ? 2 : 0,
    start: (guard) => guard.takeErrand(guard.searchList[0]),
    end: (guard, outcome) => outcome === 'met' && guard.searchOn(),
  },
  {
    name: 'chase',
    wants: { hasRested: true },
    priority: ({ mode }) => (mode === 'chase' ? 3 : 0),
    start: (guard) => guard.takeErrand({ to: guard.lastKnown!, seconds: 0 }),
    end: (guard, outcome) => outcome === 'met' && guard.beginSearch(),
  },
  {
    name: 'look-around',
    wants: { hasRested: true },
    priority: ({ mode, searchList }) => (mode === 'search' && !searchList[0].peephole ? 2 : 0),
    start: (guard) => guard.takeErrand(guard.searchList[0]),
    end: (guard, outcome) => outcome === 'met' && guard.searchOn(),
  },
  { name: 'wander', wants: { hasRested: true }, priority: () => 1, start: (guard) => guard.wanderOn() },
];

export const BEHAVIOUR: BrainOptions<Guard> = {
  planner: new Planner({ actions: [idle, followPath, warp, slide(true), slide(false), wait] }),
  goals: GOALS,
  facts: ({ frame, willWarp }, goal) => ({
    isInFrame: frame !== undefined,
    mayWarp: willWarp && goal.name === 'wander',
  }),
};
