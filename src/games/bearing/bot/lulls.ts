import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import type { Player } from '../rules/player.ts';
import type { Access } from './access.ts';

/** Times the longest stretches in which a player does nothing but walk, and nothing happens. */
export class Lulls {
  private readonly longest = { onRoute: 0, inJob: 0 };
  private began = 0;
  private wasInJob = false;

  constructor(private readonly player: Player) {}

  /** Something happened: a find, a survey, a word from someone. */
  end(): void {
    const { clock, progress } = this.player;
    const kind = this.wasInJob ? 'inJob' : 'onRoute';
    this.longest[kind] = Math.max(this.longest[kind], Math.round((clock - this.began) * STEP_SECONDS));
    this.began = clock;
    this.wasInJob = progress.attempt !== null;
  }

  /** Waiting for a pylon to look away, or crawling past it, is a decision, however long it takes. */
  stepped(live: Access['live']): void {
    const { speed, stance } = this.player.walker;
    if ((speed === 0 || stance === 'prone') && live.value.threats?.watchers.length) this.end();
  }

  /** In a job, such a stretch is a leg to a marker or back to the Guide, which the player has to find by the map. */
  figures() {
    return { longestLullSeconds: this.longest.onRoute, longestJobLegSeconds: this.longest.inJob };
  }
}
