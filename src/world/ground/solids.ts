import type { Ground } from './ground.ts';

/** The things near a point that stop feet and sight. */
export class Solids {
  constructor(readonly ground: Ground) {}
}
