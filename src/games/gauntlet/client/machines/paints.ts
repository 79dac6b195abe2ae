import { Color } from 'three';

export interface Paint {
  main: Color;
  trim: Color;
  /** From 0, fresh, to 1, mostly rust. */
  age: number;
}

export const paintOf = (main: string, trim: string, age: number): Paint => ({
  main: new Color(main),
  trim: new Color(trim),
  age,
});

/** What players' vehicles can wear, by id. Everybody has the first, and tokens unlock the rest. */
export const PAINTS: Readonly<Record<string, Paint>> = {
  lagoon: paintOf('#2f9a9c', '#f0e4c4', 0.35),
  hornet: paintOf('#f0b818', '#26242a', 0.25),
  'racing-green': paintOf('#1f6a42', '#f2d060', 0.1),
  whitewash: paintOf('#ece6d6', '#c8502a', 0.4),
  midnight: paintOf('#27386e', '#f08a24', 0.15),
  orchid: paintOf('#9a3c9c', '#f4e8f0', 0.2),
  sherbet: paintOf('#f08c9c', '#8fdcc4', 0.1),
  relic: paintOf('#7e8f6a', '#d8cca0', 1.1),
  gilded: paintOf('#d8a530', '#fff4d0', -1),
};

export const ENEMY_PAINT = paintOf('#4a4e58', '#ffc414', 0.35);
export const SPECIAL_PAINT = paintOf('#5c2a86', '#f0c850', 0);
export const CRATE_PAINT = paintOf('#3a6ea8', '#e4dcc4', 0.6);

/** An id that is not known gives the paint that everybody has. */
export const paintNamed = (id = ''): Paint => (Object.hasOwn(PAINTS, id) ? PAINTS[id] : PAINTS.lagoon);
