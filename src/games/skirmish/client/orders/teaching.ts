import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Shell } from '../../../../stage/shell/shell.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { Session } from '../session/session.ts';
import type { Action } from './bindings.ts';
import type { Orders } from './orders.ts';

const ENEMY_NEAR_M = 24;
const LOOKS_PER_S = 3;
const READ_S = 9;

/** Offers each lesson while it applies. A scenario that teaches by its objectives is left to do so. */
export function teach(
  { shell, session, orders }: { shell: Shell<Action>; session: Session; orders: Orders },
  seconds: number,
): void {
  const board = session.board.peek();
  const own = board?.own;
  if (!own || Math.random() > LOOKS_PER_S * seconds) return;
  const { lessons } = shell;
  const isFree =
    !own.isDowned && !board.outcome && !board.objectives.some(({ teaches, isDone }) => teaches && !isDone);
  const isThreatened = [...session.actors.values()].some(
    (actor) =>
      areEnemies(actor.team, session.team) &&
      !actor.isFixture &&
      distance(actor, session.squad) < ENEMY_NEAR_M,
  );
  const isHurt = own.members.some(({ unit, health, fullHealth }) => unit >= 0 && health < fullHealth / 2);
  const isAtEase = !isThreatened && !orders.usable && lessons.isLearnt('charge');
  const applies = {
    move: true,
    interact: orders.usable !== undefined && !isThreatened,
    charge: lessons.isLearnt('move'),
    retreat: isThreatened && isHurt,
    ability: isThreatened && lessons.isLearnt('charge') && own.abilities.length > 0,
    hold: isThreatened && lessons.isLearnt('ability'),
    formation: isAtEase,
    face: isAtEase && shell.controls.device.peek() === 'keys',
  };
  for (const [id, doesApply] of Object.entries(applies)) {
    if (isFree && doesApply)
      lessons.offer(id, ['move', 'charge', 'interact'].includes(id) ? Infinity : READ_S);
    else lessons.withdraw(id);
  }
}
