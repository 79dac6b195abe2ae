import type { Lessons } from '../../../../stage/shell/lessons.ts';
import type { Happening } from '../../rules/happenings.ts';
import type { Focus, State } from '../../rules/state.ts';

export const LESSONS_BY_DEVICE = ['walk', 'pistol'];
const READ_SECONDS = 9;

/** Offers each lesson at the moment that it is needed, and none while the player has no control. */
export function teach(
  lessons: Lessons,
  state: State,
  focus: Focus | undefined,
  news: Happening[],
  holdsForRapid: boolean,
): void {
  const { player, creature, items, doors } = state;
  const isFree = state.phase === 'playing' && !state.scene && !state.screen;
  const lesson = (id: string, applies: boolean, isDone = false, readSeconds = Infinity) => {
    if (isDone && isFree) lessons.learn(id);
    else if (applies && isFree) lessons.offer(id, readSeconds);
    else lessons.withdraw(id);
  };
  const isHunted = creature.isPresent && creature.stage === 'hunting';
  const isStalked = creature.isPresent && creature.orders === 'prowl' && !isHunted;
  const hasTime = !creature.isPresent && lessons.isLearnt('walk');
  const door = focus?.type === 'door' ? doors[focus.id] : undefined;
  const isKicked = news.some(({ type }) => type === 'kicked');
  lesson('walk', true, player.speed > 0.5);
  lesson('torch', hasTime && items.torch > 0, false, READ_SECONDS);
  lesson('jog', hasTime && state.seconds > 45, player.gait === 'jog', 2 * READ_SECONDS);
  lesson('kick', door?.isJammed === true, isKicked);
  lesson('pockets', hasTime && state.notes.length > 0, false, READ_SECONDS);
  lesson('pistol', items.pistol > 0 && !isHunted, false, 1.5 * READ_SECONDS);
  lesson('creep', isStalked, false, READ_SECONDS);
  lesson('calm', player.panic > 0.5 && !isHunted, false, READ_SECONDS);
  lesson(holdsForRapid ? 'sprint-held' : 'sprint', isHunted, player.gait === 'sprint');
}
