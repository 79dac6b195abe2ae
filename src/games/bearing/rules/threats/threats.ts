import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';

export class Threats implements Mechanic {
  constructor(readonly play: Play) {}

  enter(): void {}
}
