import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';

export class Power implements Mechanic {
  constructor(readonly play: Play) {}

  enter(): void {}
}
