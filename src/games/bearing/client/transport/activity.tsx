import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';

export class TransportActivity implements Activity {
  constructor(readonly game: Game) {}

  update(): void {}
}
