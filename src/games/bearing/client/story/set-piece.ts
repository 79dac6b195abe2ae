import { signal } from '@preact/signals';
import { smoothstep, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { canSee } from '../../../../world/ground/sight.ts';
import type { Position } from '../../rules/layer.ts';
import { eyeOf } from '../../rules/reach.ts';
import type { Game } from '../game.ts';
import type { Page } from './speech.ts';

const PAGE_SECONDS = 6.5;
const BEARINGS = 16;
const FIRST_AWAY_M = 26;

/** The pylons show themselves: one rises close by, and then others answer it, while a scene is narrated. */
export class SetPiece {
  readonly page = signal<Page | undefined>(undefined);
  private seconds = 0;
  private readonly start: Eye;
  private readonly heading: number;

  constructor(
    private readonly game: Game,
    private readonly pages: Page[],
  ) {
    this.start = { ...game.camera.eye };
    this.heading = this.clearestHeading();
  }

  /** Returns whether it goes on. */
  update(seconds: number): boolean {
    this.seconds += seconds;
    const page = this.pages.at(Math.floor(this.seconds / PAGE_SECONDS));
    if (page && page !== this.page.peek() && this.pages.indexOf(page) % 2 === 1)
      this.game.sounds.play('reveal');
    this.page.value = page;
    return page !== undefined;
  }

  eye(): Eye {
    const { start } = this;
    return {
      ...start,
      heading: start.heading + wrapAngle(this.heading - start.heading) * smoothstep(0, 4, this.seconds),
    };
  }

  private groundAt(heading: number, awayM: number): Position {
    const [x, y] = [this.start.x + awayM * Math.sin(heading), this.start.y + awayM * Math.cos(heading)];
    return { x, y, z: this.game.session.field.solids.ground.roughHeightAt(x, y) };
  }

  /** The way that has most in plain sight, and of those the nearest to the way that the player faces. */
  private clearestHeading(): number {
    const { field, player } = this.game.session;
    const sees = (heading: number, awayM: number, upM: number) => {
      const { x, y, z } = this.groundAt(heading, awayM);
      return Number(canSee(field.solids, eyeOf(player.walker), [x, y, z + upM]));
    };
    const ways = Array.from({ length: BEARINGS }, (_, i) => {
      const turn = wrapAngle((2 * Math.PI * i) / BEARINGS);
      const heading = this.start.heading + turn;
      const near = sees(heading, FIRST_AWAY_M, 2) + sees(heading, FIRST_AWAY_M, 9);
      const far = sees(heading - 0.3, 90, 8) + sees(heading + 0.3, 90, 8);
      return { heading, merit: 2 * near + far - Math.abs(turn) / 4 };
    });
    return ways.sort((a, b) => b.merit - a.merit)[0].heading;
  }
}
