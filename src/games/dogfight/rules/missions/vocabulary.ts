/** What a mission's triggers can ask and do. Each answer tells "not yet" from "never", so that a mission ends. */
import { length } from '../../../../kit/sim/exact-math.ts';
import type { ConditionVerb, Truth, Vocabulary } from '../../../../kit/triggers/index.ts';
import type { Force } from './force.ts';
import type { Mission } from './mission.ts';
import { PLAYERS, type Conditions, type Counted } from './schema.ts';
import type { ScriptActions } from './script.ts';

const NEAR_POLL_S = 0.5;

export const nameIn = (argument: string | { of: string }): string =>
  typeof argument === 'string' ? argument : argument.of;

/** The fact that changes when anything befalls one of a force. */
export const newsOf = (name: string): string => `force:${name}`;

function about<Argument extends string | { of: string }>(
  test: (force: Force, argument: Argument) => Truth,
): ConditionVerb<Mission, Argument> {
  const facts = (argument: Argument) => [newsOf(nameIn(argument))];
  return {
    wakes: facts,
    requires: facts,
    test: (argument, mission) => test(mission.forces.named(nameIn(argument)), argument),
  };
}

/** `more` is how many could yet be added to `count`. */
function tally(measure: (force: Force) => [count: number, more: number, usually?: number]) {
  return about<Counted>((force, argument) => {
    const [count, more, usually = 1] = measure(force);
    const wanted = typeof argument === 'string' ? usually : argument.count;
    return count >= wanted ? 'always' : count + more < wanted && 'never';
  });
}

const once = (hasHappened: boolean, force: Force): Truth =>
  hasHappened ? 'always' : force.left === 0 && 'never';

export const VOCABULARY: Vocabulary<Mission, Conditions, ScriptActions> = {
  conditions: {
    arrived: tally((force) => [force.arrived, force.toCome]),
    departed: tally((force) => [force.departed, force.left]),
    destroyed: tally((force) => [force.destroyed, force.left, force.total]),
    finished: tally((force) => [force.finishers.size, force.yetToFinish]),
    damaged: about((force, { share }) => once(force.worstDamage >= share, force)),
    reached: about((force, { waypoint }) => once(force.waypointsReached >= waypoint, force)),
    near: {
      ...about<Conditions['near']>(
        (force, { at: [x, y], withinM }) =>
          force.members.some(({ position }) => length(position.x - x, position.y - y) <= withinM) ||
          once(false, force),
      ),
      pollSeconds: NEAR_POLL_S,
    },
  },
  actions: {
    radio: { run: (key, mission) => mission.radio(key) },
    assign: { run: ({ of, task }, { forces }) => forces.assign(of, task) },
    depart: { run: (name, { forces }) => forces.sendAway(name) },
    bring: {
      run: (name, { forces }, { count }) => forces.bring(name, count),
      provides: (name) => [newsOf(name)],
    },
    forsake: { run: (name, { forces }) => forces.forsake(name) },
    objective: { run: ({ id, state }, { objectives }) => objectives.set(id, state) },
  },
  events: [],
  provided: [newsOf(PLAYERS)],
};
