import { distance, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { markerSight, type Shimmer } from '../../rules/jobs/shimmers.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { Game } from '../game.ts';
import { Cast } from '../../../../stage/view/cast.ts';
import { Anomaly } from './anomaly.ts';

const FADE_PER_SECOND = 6;
const GONE = 0.01;

/** The shimmers in the landscape. One that is cleared, or is no longer known, dies away. */
export class Anomalies {
  private readonly cast: Cast<Anomaly>;
  private readonly shown = new Map<string, { at: Shimmer; strength: number }>();

  constructor(private readonly game: Game) {
    this.cast = new Cast(game.landscape, game.lifetime);
  }

  update(seconds: number, time: number, shimmers: Shimmer[]): void {
    const { player, field } = this.game.session;
    const { faintAtM, plainAtM } = markerSight(field.tuning, player.progress);
    for (const each of this.shown.values()) each.strength *= Math.exp(-FADE_PER_SECOND * seconds);
    for (const at of shimmers) {
      const strength = smoothstep(faintAtM, plainAtM, distance(at, player.walker));
      if (strength > GONE) this.shown.set(`${at.x} ${at.y}`, { at, strength });
    }
    for (const [key, { at, strength }] of this.shown) {
      if (strength <= GONE) this.shown.delete(key);
      const anomaly = this.cast.get(key, () => new Anomaly());
      anomaly.object.position.set(at.x, at.z + TARGET_HEIGHT_M, -at.y);
      anomaly.update(time, strength);
    }
    this.cast.endFrame();
  }
}
