import { atan2, distance } from '../../../kit/sim/exact-math.ts';
import type { Session } from '../client/session.ts';
import type { Marker, Report } from '../rules/job.ts';
import type { Guide, Position } from '../rules/layer.ts';
import { TARGET_HEIGHT_M, type Gaze } from '../rules/reach.ts';
import type { MapPoint, Survey } from '../rules/survey.ts';
import { bestSight } from './sights.ts';
import { gazeAt, wayBetween } from './way-finding.ts';

const ARRIVED_M = 0.3;
const RUN_BEYOND_M = 3;
/** Far more steps for each metre than the thickest growth takes. */
const MOST_STEPS_PER_M = 120;

/** Plays through a session as a person would, with the same commands. It reads the map without error. */
export class Bot {
  /** `afterStep` lets one step's time go by. */
  constructor(
    private readonly session: Session,
    private readonly afterStep: () => void | Promise<void>,
  ) {}

  async walkTo(goal: MapPoint): Promise<void> {
    const { field, player } = this.session;
    const { walker } = player;
    const corners = wayBetween(field.solids, { x: walker.x, y: walker.y }, goal);
    if (!corners) throw new Error(`There is no way from ${walker.x}, ${walker.y} to ${goal.x}, ${goal.y}.`);
    for (const corner of corners) {
      for (
        let left = MOST_STEPS_PER_M * (1 + distance(walker, corner));
        distance(walker, corner) > ARRIVED_M;
        left--
      ) {
        if (left < 0) throw new Error(`The bot is stuck at ${walker.x}, ${walker.y}.`);
        await this.step(
          atan2(corner.x - walker.x, corner.y - walker.y),
          1,
          distance(walker, corner) > RUN_BEYOND_M,
        );
      }
    }
    while (walker.speed > 0) await this.step(walker.heading, 0, false);
  }

  async survey(): Promise<Survey> {
    for (;;) {
      const sight = bestSight(this.session.field, this.session.player);
      if (!sight) throw new Error('Nothing in sight can be surveyed.');
      const { id, x, y } = sight.structure;
      const outcome = await this.session.act('mark', { structure: { id, x, y }, mark: { x, y } });
      if (!outcome || 'refused' in outcome) throw new Error(`A mark failed: ${JSON.stringify(outcome)}.`);
      if ('survey' in outcome) return outcome.survey;
    }
  }

  async talkTo(guide: Guide) {
    await this.walkTo(guide);
    const meeting = await this.session.act('talk', { guide: guide.id, gaze: this.facing(guide) });
    if (!meeting) throw new Error('The Guide did not answer.');
    return meeting;
  }

  async takeJobFrom(guide: Guide): Promise<void> {
    const { offers } = await this.talkTo(guide);
    await this.session.act('takeJob', { job: offers[0].id, gaze: this.facing(guide) });
  }

  async punch(marker: Marker, number = marker.number) {
    await this.walkTo(marker);
    return this.session.act('punch', { number, gaze: this.facing(marker) });
  }

  /** Clears the nearest marker each time, and reports back. */
  async finishJobFor(guide: Guide): Promise<Report | null> {
    const { player } = this.session;
    const left = player.progress.attempt!.markers.filter(({ cleared }) => !cleared);
    while (left.length > 0) {
      left.sort((a, b) => distance(b, player.walker) - distance(a, player.walker));
      await this.punch(left.pop()!);
    }
    return (await this.talkTo(guide)).report;
  }

  private facing(place: Position): Gaze {
    return gazeAt(this.session.player.walker, { ...place, z: place.z + TARGET_HEIGHT_M });
  }

  private async step(heading: number, forward: number, run: boolean): Promise<void> {
    this.session.step({ heading, pitch: 0, forward, right: 0, run, jump: false, stance: 'stand' });
    await this.afterStep();
  }
}
