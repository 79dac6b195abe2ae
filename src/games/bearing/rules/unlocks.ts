/** What the story hands out. The mechanic that each belongs to gives it its effect. */
export const UNLOCKS = [
  'horn',
  'meter',
  'finder',
  'lattice',
  'toolkit',
  'pylons',
  'guards',
  'marker-sight',
  'marker-sight-2',
  'boots',
  'hat',
  'jacket',
] as const;

export type Unlock = (typeof UNLOCKS)[number];
