import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';

export class ThreatsActivity implements Activity {
  constructor(readonly game: Game) {}

  update(): void {}
}
