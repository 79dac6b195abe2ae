import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { Bot } from '../bot.ts';
import { walkWarily } from '../threats/index.ts';

/** It surveys when the map gives out this far ahead. */
const MAP_AHEAD_M = 130;
const TRY_AGAIN_AFTER_M = 40;

/** A bot that walks as a player must: minding hazards, and keeping the map ahead of itself. */
export class Rambler extends Bot {
  private triedAt: MapPoint = { x: Infinity, y: 0 };

  override async walkTo(goal: MapPoint | Position, until?: () => boolean): Promise<boolean> {
    for (;;) {
      let wantsMap = false;
      const hasArrived = await walkWarily(
        this,
        goal,
        () => until?.() === true || (wantsMap = this.wantsMap(goal)),
      );
      if (!wantsMap) return hasArrived;
      this.triedAt = { ...this.access.player.walker };
      await this.trySurvey();
    }
  }

  private wantsMap(goal: MapPoint): boolean {
    const { player, live } = this.access;
    const { walker, fog } = player;
    const share = Math.min(1, MAP_AHEAD_M / (distance(walker, goal) || 1));
    return (
      distance(walker, this.triedAt) > TRY_AGAIN_AFTER_M &&
      walker.medium === 'ground' &&
      fog.isRevealed(walker.x, walker.y) &&
      !fog.isRevealed(lerp(walker.x, goal.x, share), lerp(walker.y, goal.y, share)) &&
      live.value.threats === undefined
    );
  }
}
