import { Color } from 'three';

/** By team: blue, red, monsters and neutral. */
export const TEAM_COLOURS = ['#2b6be6', '#dd3524', '#571f66', '#e6dcc2'];
export const DYES = TEAM_COLOURS.map((colour) => new Color(colour));
/** Allies whom no player leads wear a faded shade. */
export const FADED_DYES = DYES.map((dye) => dye.clone().lerp(new Color('#e6dcc2'), 0.12));

export const INKS = {
  white: new Color(1.1, 1.1, 1.05),
  gold: new Color(1.5, 0.95, 0.16),
  flame: new Color(1.4, 0.26, 0.03),
  danger: new Color(1.3, 0.09, 0.04),
  healing: new Color(0.25, 1.2, 0.45),
  frost: new Color(0.45, 0.9, 1.5),
  shaft: new Color(0.09, 0.05, 0.025),
};
