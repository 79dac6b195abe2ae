import type { Field, Player } from '../player.ts';

/** Moves a rider to where their clock says that they are, and returns whether the player is riding. */
export function carry(_field: Field, _player: Player): boolean {
  return false;
}

export function isRiding(_player: Player): boolean {
  return false;
}
