import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';

export class Transport implements Mechanic {
  constructor(readonly play: Play) {}

  enter(): void {}
}
