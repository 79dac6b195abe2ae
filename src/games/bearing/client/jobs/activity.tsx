import { signal } from '@preact/signals';
import { distance, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import {
  markerInReach,
  markersLeft,
  type Offer,
  type PunchOutcome,
  type Report,
} from '../../rules/jobs/attempt.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { Sheet } from '../map/sheet.ts';
import { Cast } from '../scene/cast.ts';
import { Anomaly } from './anomaly.ts';
import { ControlCard } from './control-card.tsx';
import { drawCourse, drawTrack } from './draw-course.ts';
import { Handset } from './handset.tsx';
import { ScoreCard } from './score-card.tsx';
import type { Activity, Usable } from '../activity.ts';
import type { Game } from '../game.ts';

export class JobsActivity implements Activity {
  readonly isAtMarker = signal(false);
  private readonly anomalies: Cast<Anomaly>;

  constructor(private readonly game: Game) {
    this.anomalies = new Cast(game.landscape, game.lifetime);
  }

  /** Shows what work a Guide has, from which the player may take a job. */
  showOffers(guide: SeenGuide, offers: Offer[]): void {
    this.game.hands.show({ name: 'offers', guide, offers });
  }

  showScore(guide: SeenGuide, report: Report): void {
    this.game.hands.show({ name: 'score', guide, report });
    this.game.desk.show(boxOf([...report.attempt.area, ...report.track.points]));
  }

  usable(): Usable | undefined {
    const { session, say, hands, gaze } = this.game;
    this.isAtMarker.value = markerInReach(session.field, session.player, gaze) !== undefined;
    return this.isAtMarker.value
      ? { prompt: say('bearing.job.prompt'), use: () => hands.show({ name: 'handset' }) }
      : undefined;
  }

  update(seconds: number, time: number): void {
    const { player, field } = this.game.session;
    const { faintAtM, plainAtM } = field.tuning.jobs.markers;
    for (const marker of player.progress.attempt?.markers ?? []) {
      const strength = smoothstep(faintAtM, plainAtM, distance(marker, player.walker));
      if (strength === 0) continue;
      const anomaly = this.anomalies.get(marker.number, () => new Anomaly());
      anomaly.object.position.set(marker.x, marker.z + TARGET_HEIGHT_M, -marker.y);
      anomaly.update(time, marker.cleared ? anomaly.strength * Math.exp(-6 * seconds) : strength);
    }
    this.anomalies.endFrame();
  }

  drawOnMap(sheet: Sheet): void {
    const screen = this.game.hands.screen.peek();
    const attempt =
      screen.name === 'score' ? screen.report.attempt : this.game.session.player.progress.attempt;
    if (screen.name === 'score') drawTrack(sheet, screen.report.track);
    if (attempt) drawCourse(sheet, attempt);
  }

  ui() {
    const { game } = this;
    const screen = game.hands.screen.value;
    if (screen.name === 'score') return <ScoreCard game={game} guide={screen.guide} report={screen.report} />;
    if (screen.name === 'offers')
      return (
        <div class="sheet report">
          {screen.offers.map(({ id, brief, markerCount }) => (
            <div key={id}>
              <p>{game.say(`job.${brief}.offer`, { count: markerCount })}</p>
              <button onClick={() => void this.takeJob(id)}>{game.say('bearing.talk.accept')}</button>
            </div>
          ))}
        </div>
      );
    return screen.name === 'handset' && <Handset game={game} />;
  }

  mapUi() {
    const { say, session, hands } = this.game;
    const { attempt } = session.progress.value;
    return attempt && hands.isOn('map') && <ControlCard say={say} attempt={attempt} />;
  }

  async takeJob(job: number): Promise<void> {
    const { hands, session, desk, gaze } = this.game;
    const screen = hands.screen.peek();
    const isTaken = await session.act('takeJob', { job, gaze });
    const { attempt } = session.progress.peek();
    if (attempt) {
      hands.notify('good', 'job.taken');
      desk.show(boxOf(attempt.area));
      if (hands.screen.peek() === screen) hands.show({ name: 'map' });
    } else hands.notify('bad', isTaken === undefined ? 'no-answer' : 'out-of-reach');
  }

  async abandonJob(): Promise<void> {
    const { hands, session } = this.game;
    hands.show({ name: 'walking' });
    const isDone = (await session.act('abandonJob', null)) === null;
    hands.notify(isDone ? 'plain' : 'bad', isDone ? 'job.abandoned' : 'no-answer');
  }

  async punch(number: number): Promise<PunchOutcome | undefined> {
    const { hands, session, gaze } = this.game;
    const screen = hands.screen.peek();
    const outcome = await session.act('punch', { number, gaze });
    const { attempt } = session.progress.peek();
    if (outcome !== 'cleared') hands.notify('bad', outcome ? `job.${outcome}` : 'no-answer', { number });
    else if (attempt) {
      const count = markersLeft(attempt);
      hands.notify('good', count > 0 ? 'job.cleared' : 'job.all-cleared', { number, count });
      if (hands.screen.peek() === screen) hands.show({ name: 'walking' });
    }
    return outcome;
  }
}
