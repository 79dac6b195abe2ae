import type { ComponentChildren } from 'preact';
import type { Battle, BattleEvent, Controls, Machine } from '../../rules/battle/types.ts';
import type { Level } from '../../rules/levels/level.ts';
import type { Outfit } from '../outfit.ts';

/** Whatever is being driven: a level of a run, the test ground or a melee. Its members are read in each frame. */
export interface Play {
  readonly level: Level;
  readonly battle: Battle;
  /** The id of the player's machine. While it is not in the battle, the camera circles where it was. */
  readonly own: number | undefined;
  /** Called 30 times a second, but not in a pause unless `isLive`. It steps the battle, and gives what took place. */
  step(controls: Controls): readonly BattleEvent[];
  /** The game goes on in a pause. */
  readonly isLive?: boolean;
  /** True unless given. */
  readonly hasRadar?: boolean;
  /** From 0 to 1, while the vehicle waits on a pad. */
  readonly evacShare?: number;
  /** Gives the lines that set pieces have said since it was last asked. */
  takeCalls?(): string[];
  /** A name to show over a machine, and one of `PAINTS`. The player's own paint is known already. */
  driverOf?(machine: Machine): { name?: string; paint?: string } | undefined;
}

/** `<Driving>` fills the window, and has its own canvas, scenery, frames, controls and pause. A new `play` starts afresh. */
export interface DrivingProps {
  outfit: Outfit;
  play: Play;
  /** Shown at the top left, such as the level's name, the score or a table of players. */
  corner?: ComponentChildren;
  /** Buttons for the pause menu, such as one that leaves. */
  actions?: ComponentChildren;
  /** A sheet of the caller's is open: the pointer is freed, the instruments go, and the controls are idle. */
  isCovered?: boolean;
  /** Returns whether Escape had something of the caller's to close. If not, it pauses. */
  onEscape?: () => boolean;
  /** Added to what `?probe` puts at `window.gauntlet`. */
  probe?: object;
  /** Shown over the view. A sheet needs `aria-modal`, to take the pointer and the gamepad. */
  children?: ComponentChildren;
}
