/** The creature's goals and actions. Each stage of alertness has its own pose and sound, so that it can be read. */
import { Planner, type Action, type Facts, type Goal } from '../../../../kit/ai/index.ts';
import type { Sound } from '../schema/names.ts';
import type { Doing } from '../state.ts';
import type { Hunter } from './hunter.ts';

const VOICE_DB: Partial<Record<Sound, number>> = { scream: 98, knock: 80, moan: 74, sniff: 62, keys: 62 };

/** Stands and does something for a while. */
function pause(
  doing: Doing,
  sound: Sound,
  seconds: (hunter: Hunter) => number,
  needs: Facts,
  gives: Facts,
  after?: (hunter: Hunter) => void,
): Action<Hunter> {
  return {
    name: doing,
    needs,
    gives,
    start(hunter) {
      hunter.begin(doing);
      hunter.voice(sound, VOICE_DB[sound]!);
    },
    run(hunter) {
      hunter.lookAbout();
      if (hunter.secondsDoing() < seconds(hunter)) return 'running';
      after?.(hunter);
      return 'done';
    },
  };
}

const ACTIONS: Action<Hunter>[] = [
  {
    name: 'go',
    needs: { isWayClear: true, isRoused: true },
    gives: { hasArrived: true },
    run: (hunter) => hunter.go(),
  },
  {
    name: 'open door',
    needs: { isRoused: true },
    gives: { isWayClear: true },
    start: (hunter) => hunter.meetDoor(),
    run: (hunter) => hunter.forceDoor(),
  },
  {
    ...pause(
      'scream',
      'scream',
      () => 1.1,
      {},
      { isRoused: true },
      (hunter) => (hunter.hasScreamed = true),
    ),
    interruptible: false,
  },
  pause(
    'listen',
    'sniff',
    () => 3,
    {},
    { hasListened: true },
    (hunter) => (hunter.senses.hasLead = false),
  ),
  pause(
    'peer',
    'moan',
    () => 3.5,
    { hasArrived: true },
    { hasSearched: true },
    (hunter) => hunter.castAbout(),
  ),
  pause(
    'knock',
    'knock',
    (hunter) => hunter.patience,
    { hasArrived: true },
    { hasCalled: true },
    (hunter) => hunter.nextMark(),
  ),
];

export const PLANNER = new Planner({ actions: ACTIONS });

export const GOALS: Goal<Hunter>[] = [
  {
    name: 'hunt',
    wants: { hasArrived: true },
    priority: (hunter) => (hunter.body.stage === 'hunting' ? 4 : 0),
    end: (hunter, outcome) => outcome !== 'interrupted' && hunter.loseTrail(),
  },
  {
    name: 'search',
    wants: { hasSearched: true },
    priority: (hunter) => (hunter.body.stage === 'searching' && hunter.body.lead ? 3 : 0),
    end: (hunter, outcome) => outcome === 'failed' && hunter.giveUp(),
  },
  {
    name: 'listen',
    wants: { hasListened: true },
    priority: (hunter) => (hunter.body.stage === 'wary' && hunter.senses.hasLead ? 2 : 0),
  },
  {
    name: 'round',
    wants: { hasCalled: true },
    priority: ({ body }) => (body.orders === 'prowl' && body.marks.length > 0 ? 1 : 0),
    end: (hunter, outcome) => outcome === 'failed' && hunter.nextMark(),
  },
  {
    name: 'errand',
    wants: { hasArrived: true },
    priority: ({ body }) => (body.orders === 'walk' && body.nextMark < body.marks.length ? 1 : 0),
    end: (hunter, outcome) => outcome !== 'interrupted' && hunter.nextMark(),
  },
];

export const factsOf = (hunter: Hunter, goal: Goal<Hunter>): Facts => ({
  isWayClear: hunter.door === undefined,
  isRoused: goal.name !== 'hunt' || hunter.hasScreamed,
});
