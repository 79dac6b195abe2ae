import { distance } from '../../../../kit/sim/exact-math.ts';
import type { BattleEvent, Machine } from '../../rules/battle/types.ts';
import { isPlasma } from '../../rules/battle/guns.ts';
import { size } from '../../rules/battle/vector.ts';
import type { Drive } from './drive.ts';

export const LESSONS_BY_DEVICE = ['drive', 'fire', 'plasma', 'charge'];

const ENEMY_NEAR_M = 130;
const SCRAP_NEAR_M = 70;

/** Offers each lesson when it first matters, and marks it learnt when the player has done what it asks. */
export function teach(
  { shell, play, nearestPad, stuckSeconds }: Drive,
  own: Machine,
  events: readonly BattleEvent[],
): void {
  const { lessons } = shell;
  const { controls, guns, position } = own;
  const lesson = (id: string, applies: boolean, isDone: boolean, readSeconds?: number) => {
    if (isDone) lessons.learn(id);
    else if (applies) lessons.offer(id, readSeconds);
    else lessons.withdraw(id);
  };
  const did = (type: BattleEvent['type'], role: 'machine' | 'by') =>
    events.some((event) => event.type === type && (event as Record<string, unknown>)[role] === own.id);
  const isEnemyNear = [...play.battle.machines.values()].some(
    (other) =>
      other.team !== own.team && other.base !== 'loose' && distance(other.position, position) < ENEMY_NEAR_M,
  );
  const hasBothSorts = guns.some(({ weapon }) => isPlasma(weapon) !== isPlasma(guns[0].weapon));

  lesson('drive', true, size(own.velocity) > 7);
  lesson('fire', lessons.isLearnt('drive') || isEnemyNear, did('fired', 'machine'));
  lesson('plasma', hasBothSorts, hasBothSorts && controls.firePlasma);
  lesson(
    'charge',
    guns.some(({ weapon }) => weapon.chargeS > 0),
    did('charged', 'machine'),
  );
  lesson('parts', isEnemyNear, false, 8);
  lesson(
    'scrap',
    play.battle.scrap.some(({ at }) => distance(at, position) < SCRAP_NEAR_M),
    own.scrap > 0,
  );
  lesson('pad', nearestPad !== undefined && own.scrap > 0, false, 7);
  lesson('heat', own.heat > 0.6, false, 5);
  lesson('zoom', lessons.isLearnt('pad') && isEnemyNear, shell.controls.isHeld('zoom'), 8);
  // This one is wanted every time, so it is never marked as learnt.
  lesson('stuck', stuckSeconds > 2, false);
}
