import { signal } from '@preact/signals';
import { distance } from '../../../kit/sim/exact-math.ts';
import { markerInReach, markersLeft, type PunchOutcome, type Report } from '../rules/job.ts';
import type { Guide } from '../rules/layer.ts';
import { canTouch, type Gaze } from '../rules/reach.ts';
import type { Hands } from './hands.ts';
import type { Session } from './session.ts';

/** Talking to Guides, and doing their jobs. */
export class Errands {
  readonly inReach = signal<Guide | 'marker' | undefined>(undefined);
  /** Kept so that a score that was walked away from can be seen again. */
  lastReport: Report | undefined;

  constructor(
    private readonly session: Session,
    private readonly hands: Hands,
    private readonly camera: Gaze,
  ) {}

  private get gaze(): Gaze {
    return { heading: this.camera.heading, pitch: this.camera.pitch };
  }

  lookAround(): void {
    const { field, player, guides } = this.session;
    this.inReach.value = markerInReach(field, player, this.camera)
      ? 'marker'
      : guides.peek().find((guide) => canTouch(field, player.walker, this.camera, guide));
  }

  use(): void {
    this.lookAround();
    const thing = this.inReach.peek();
    if (thing === 'marker') this.hands.show({ name: 'handset' });
    else if (thing) void this.talk(thing);
    else {
      const { field, player, guides } = this.session;
      const markers = player.progress.attempt?.markers.filter(({ cleared }) => !cleared) ?? [];
      const isNear = [...guides.peek(), ...markers].some(
        (it) => distance(it, player.walker) < 3 * field.tuning.reachM,
      );
      if (isNear) this.hands.notify('plain', 'out-of-reach');
    }
  }

  async takeJob(job: number): Promise<void> {
    const screen = this.hands.screen.peek();
    const isTaken = await this.session.act('takeJob', { job, gaze: this.gaze });
    if (this.session.progress.peek().attempt) {
      this.hands.notify('good', 'job.taken');
      if (this.hands.screen.peek() === screen) this.hands.show({ name: 'map' });
    } else this.hands.notify('bad', isTaken === undefined ? 'no-answer' : 'out-of-reach');
  }

  async abandonJob(): Promise<void> {
    this.hands.show({ name: 'walking' });
    const isDone = (await this.session.act('abandonJob', null)) === null;
    this.hands.notify(isDone ? 'plain' : 'bad', isDone ? 'job.abandoned' : 'no-answer');
  }

  async punch(number: number): Promise<PunchOutcome | undefined> {
    const { hands, session } = this;
    const screen = hands.screen.peek();
    const outcome = await session.act('punch', { number, gaze: this.gaze });
    const { attempt } = session.progress.peek();
    if (outcome !== 'cleared') hands.notify('bad', outcome ? `job.${outcome}` : 'no-answer', { number });
    else if (attempt) {
      const count = markersLeft(attempt);
      hands.notify('good', count > 0 ? 'job.cleared' : 'job.all-cleared', { number, count });
      if (hands.screen.peek() === screen) hands.show({ name: 'walking' });
    }
    return outcome;
  }

  private async talk(guide: Guide): Promise<void> {
    const { hands } = this;
    const waiting = { name: 'talking', guide } as const;
    hands.show(waiting);
    const meeting = await this.session.act('talk', { guide: guide.id, gaze: this.gaze });
    this.lastReport = meeting?.report ?? this.lastReport;
    if (hands.screen.peek() !== waiting) {
      if (meeting?.report) hands.notify('good', 'job.scored', { points: meeting.report.points.total });
    } else if (!meeting) {
      hands.notify('bad', meeting === null ? 'out-of-reach' : 'no-answer');
      hands.show({ name: 'walking' });
    } else
      hands.show(meeting.report ? { name: 'score', guide, report: meeting.report } : { ...waiting, meeting });
  }
}
