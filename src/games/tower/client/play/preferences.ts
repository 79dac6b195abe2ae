import type { Signal } from '@preact/signals';
import { stored } from '../../../../stage/ui/settings.ts';

/** Tower's own settings. */
export interface Preferences {
  /** The time that the view takes to make two thirds of a turn of the mouse. */
  dampingMs: number;
  /** As a percentage of the usual exposure. */
  brightness: number;
  limitsFlashing: boolean;
  /** Holding a key counts as pressing it rapidly. */
  holdsForRapid: boolean;
  /** Names the creature's stage of alertness on the screen. */
  showsAlertness: boolean;
}

export const storedPreferences = (wantsLessMotion: boolean): Signal<Preferences> =>
  stored<Preferences>('tower.preferences', {
    dampingMs: 30,
    brightness: 100,
    limitsFlashing: wantsLessMotion,
    holdsForRapid: false,
    showsAlertness: true,
  });
