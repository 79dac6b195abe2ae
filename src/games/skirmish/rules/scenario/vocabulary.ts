/** What a scenario's triggers can ask and do. */
import { length } from '../../../../kit/sim/exact-math.ts';
import type { ConditionVerb, Truth, Vocabulary } from '../../../../kit/triggers/index.ts';
import type { Battle } from '../battle.ts';
import { TEAMS } from '../teams.ts';
import { STEP_S } from '../units.ts';
import { newsOf, type Force } from './forces.ts';
import { PLAYERS, type Actions, type Conditions } from './schema.ts';

const POLL_S = 0.25;

/** The news that triggers hear as events, with its data. `order` has the `type` of a player's command. */
export const EVENTS = ['order', 'manoeuvre', 'downed', 'revived', 'wiped', 'respawned', 'joined', 'captured'];

export const unlockingOf = (id: string): string => `unlocked:${id}`;

const about = (test: (force: Force) => Truth): ConditionVerb<Battle, string> => ({
  wakes: (id) => [newsOf(id)],
  requires: (id) => [newsOf(id)],
  test: (id, { forces }) => test(forces.named(id)),
});

const leadersOf = ({ seats }: Battle): number[] =>
  seats.companies().flatMap(({ leader, isDowned }) => (leader < 0 || isDowned ? [] : leader));

export const VOCABULARY: Vocabulary<Battle, Conditions, Actions> = {
  conditions: {
    inside: {
      pollSeconds: POLL_S,
      test(id, battle) {
        const { at, radiusM } = battle.plan.regions.find((region) => region.id === id)!;
        const { x, y } = battle.units;
        return leadersOf(battle).some((unit) => length(x[unit] - at.x, y[unit] - at.y) <= radiusM);
      },
    },
    onCell: {
      pollSeconds: STEP_S,
      test: ({ x, y }, battle) =>
        leadersOf(battle).some((unit) => battle.units.cell[unit] === battle.field.cellAt(x, y)),
    },
    used: { ...about(({ isUsed }) => isUsed && 'always'), requires: (id) => [newsOf(id), unlockingOf(id)] },
    dead: about(({ timesBrought, members }) => timesBrought > 0 && members.size === 0),
    healthBelow: {
      pollSeconds: POLL_S,
      requires: ({ of }) => [newsOf(of)],
      test({ of, share }, { forces, combat }) {
        const { members, timesBrought } = forces.named(of);
        return (
          timesBrought > 0 &&
          [...members].every((unit) => combat.health[unit] < share * combat.fullHealth[unit])
        );
      },
    },
    difficulty: {
      wakes: [],
      test: (names, battle) => (names.includes(battle.difficultyName) ? 'always' : 'never'),
    },
  },
  actions: {
    spawn: {
      provides: (id) => [newsOf(id)],
      run(id, { forces, plan }, { run, id: source }) {
        const group = plan.groups?.find((each) => each.id === source)?.id;
        const count = forces.bring(id, group);
        if (group) run.join(group, count);
      },
    },
    remove: { run: (id, { forces }) => forces.remove(id) },
    unlock: {
      provides: (id) => [unlockingOf(id)],
      run: (id, { forces }) => void (forces.named(id).isLocked = false),
    },
    send: { run: ({ of, ...duty }, { forces }) => forces.duties.assign(forces.named(of), duty) },
    give: {
      run({ to, states }, { seats, forces, combat, compendium }) {
        const units =
          to === PLAYERS
            ? seats.companies().flatMap((company) => company.members())
            : forces.named(to).members;
        for (const unit of units) for (const id of states) combat.states.give(unit, compendium.state(id));
      },
    },
    fell: {
      run(_, battle) {
        for (const unit of leadersOf(battle)) battle.combat.harm(unit, Infinity);
      },
    },
    reinforce: {
      run(_, { seats }) {
        for (const company of seats.companies()) {
          company.reinforce();
          company.gainResolve(Infinity);
        }
      },
    },
    startAt: { run: ({ team, at }, { seats }) => seats.moveStart(TEAMS.indexOf(team), at) },
    say: { run: (key, battle) => battle.tell({ kind: 'say', key: `skirmish.story.${key}` }) },
    objective: { run: (objective, { agenda }) => agenda.set(objective) },
    done: { run: (key, { agenda }) => agenda.tickOff(key) },
    countdown: { run: ({ key, seconds }, { agenda }) => agenda.countDown(key, seconds) },
    win: {
      run: ({ team, reason }, battle) =>
        battle.decide({ winner: TEAMS.indexOf(team), reason: `skirmish.endings.${reason}` }),
    },
  },
  events: EVENTS,
};
