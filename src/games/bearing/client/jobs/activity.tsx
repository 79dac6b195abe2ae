import { computed, signal } from '@preact/signals';
import { boxOf, insideRings } from '../../../../world/format/plane.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Happening } from '../../rules/happenings.ts';
import { cardOf, markersLeft, secondsLeft, type Attempt } from '../../rules/jobs/attempt.ts';
import type { Offer } from '../../rules/jobs/offers.ts';
import type { Report } from '../../rules/jobs/score.ts';
import { shimmerInReach } from '../../rules/jobs/shimmers.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { Anomalies } from './anomalies.ts';
import { cardWidthPx, ControlCard } from './control-card.tsx';
import { drawBearings, drawCourse, drawFlag, drawOffers, drawTrack } from './draw-course.ts';
import { drawLattice, workedExample } from './draw-lattice.ts';
import { Handset } from './handset.tsx';
import { Instruments } from './instruments.ts';
import { JobNews } from './news.ts';
import { OffersSheet } from './offers-sheet.tsx';
import { PlotCard } from './plot-card.tsx';
import { Plotter } from './plotter.ts';
import { ScoreCard } from './score-card.tsx';

export class JobsActivity implements Activity {
  readonly instruments: Instruments;
  readonly isAtMarker = signal(false);
  readonly isPipping = computed(() => this.instruments.pips.value !== undefined);
  /** Which signal the meter hears. */
  readonly loudest = computed(() => this.game.session.live.value.jobs?.meter?.signal);
  /** In whole seconds, and negative once the limit is missed. */
  readonly secondsLeft = signal<number | null>(null);
  private readonly anomalies: Anomalies;
  private readonly plotter: Plotter;
  private readonly news: JobNews;

  constructor(private readonly game: Game) {
    this.instruments = new Instruments(game.session, game.sounds.engine);
    this.anomalies = new Anomalies(game);
    this.plotter = new Plotter(game, this.instruments);
    this.news = new JobNews(game.session, game.hands);
  }

  get hasPad(): boolean {
    return this.game.pilot.controls.device.peek() === 'pad';
  }

  /** Shows what work a Guide has, from which the player may take a job. It opens at `job`, or at one not yet done. */
  showOffers(guide: SeenGuide, offers: Offer[], job?: number): void {
    const { hands, session, sounds } = this.game;
    const { bestScores } = session.progress.peek();
    const isWanted = ({ id, lock }: Offer) => (job === undefined ? !lock && !(id in bestScores) : id === job);
    hands.show({ name: 'offers', guide, offers, chosen: -1 });
    sounds.play('unfold');
    this.choose(Math.max(0, offers.findIndex(isWanted)));
  }

  /** Opens one of the offers, and shows its area on the map. */
  choose(chosen: number): void {
    const { hands, desk, sounds } = this.game;
    const screen = hands.screen.peek();
    if (screen.name !== 'offers' || !screen.offers[chosen] || screen.chosen === chosen) return;
    hands.show({ ...screen, chosen });
    sounds.play('tick');
    desk.show(boxOf([...screen.offers[chosen].area, screen.guide.x, screen.guide.y]));
  }

  showJob(attempt: Attempt): void {
    this.game.desk.show(boxOf(extentOf(attempt)), cardWidthPx(attempt));
  }

  showScore(_guide: SeenGuide, report: Report): void {
    this.game.sounds.play('score');
    this.showReport(report);
  }

  showReport(report: Report): void {
    this.game.hands.show({ name: 'score', report });
    this.game.desk.show(boxOf([...extentOf(report.attempt), ...report.track.points]));
  }

  usable(): Usable | undefined {
    const { session, say, hands, gaze } = this.game;
    const shimmer = shimmerInReach(session.field, session.player, gaze, this.instruments.shimmers);
    this.isAtMarker.value = shimmer !== undefined;
    if (!shimmer) return this.plotter.usable(this);
    const { attempt } = session.player.progress;
    if (attempt?.handset === 'finder' && cardOf(attempt).every(({ number, cleared }) => cleared || !number))
      return {
        prompt: say('bearing.finder.unfixed.prompt'),
        use: () => hands.notify('plain', 'finder.unfixed.text'),
      };
    return { prompt: say('bearing.job.prompt'), use: () => hands.show({ name: 'handset' }) };
  }

  press(action: Action): boolean {
    const { hands } = this.game;
    const screen = hands.screen.peek();
    const isConfirmed = action === 'confirm' || (action === 'use' && this.hasPad);
    if (screen.name === 'plotting' && action === 'confirm') hands.show({ name: 'walking' });
    else if (screen.name !== 'offers' || !isConfirmed) return false;
    else if (screen.offers[screen.chosen]?.lock === null) void this.takeJob(screen.offers[screen.chosen].id);
    return true;
  }

  hear(happening: Happening): void {
    this.news.hear(happening);
  }

  update(seconds: number, time: number): void {
    const { session, hands, camera } = this.game;
    const { progress, clock } = session.player;
    const left = progress.attempt && secondsLeft(progress.attempt, clock);
    this.secondsLeft.value = left === null ? null : Math.floor(left);
    this.instruments.update(seconds, camera.heading, hands.isOn('walking', 'map', 'handset'));
    this.anomalies.update(seconds, time, this.instruments.shimmers);
    this.news.update(seconds, left);
  }

  drawOnMap(sheet: Sheet): void {
    const { hands, session, say } = this.game;
    const screen = hands.screen.peek();
    const { attempt, newWork } = session.progress.peek();
    if (screen.name === 'offers') return drawOffers(sheet, screen.guide, screen.offers, screen.chosen);
    if (screen.name === 'score') {
      drawTrack(sheet, screen.report.track);
      return drawCourse(sheet, screen.report.attempt);
    }
    for (const work of hands.isOn('map') ? newWork : [])
      drawFlag(sheet, work, say('bearing.job.new-work-flag'));
    if (!attempt) return;
    if (attempt.lattice && markersLeft(attempt) > 0)
      drawLattice(sheet, attempt.lattice, say, workedExample(session.progress.peek()));
    drawBearings(sheet, attempt);
    drawCourse(sheet, attempt);
  }

  tapMap(at: MapPoint): boolean {
    const screen = this.game.hands.screen.peek();
    if (screen.name === 'plotting') void this.plotter.markStand(at);
    // A gamepad chooses from the list, and its button on the map takes the job.
    if (screen.name !== 'offers' || this.hasPad) return screen.name === 'plotting';
    const tapped = screen.offers.findIndex(({ area }) => insideRings([area], at.x, at.y));
    this.choose(tapped);
    return tapped >= 0;
  }

  ui() {
    const { game } = this;
    const screen = game.hands.screen.value;
    if (screen.name === 'score') return <ScoreCard game={game} report={screen.report} />;
    if (screen.name === 'offers')
      return <OffersSheet game={game} offers={screen.offers} chosen={screen.chosen} />;
    if (screen.name === 'plotting') return <PlotCard game={game} outcome={screen.outcome} />;
    const isOut = game.hands.isOn('walking', 'map', 'handset') && !game.hands.binocularsAreUp.value;
    return isOut && <Handset game={game} isRaised={screen.name === 'handset'} />;
  }

  mapUi() {
    const { game } = this;
    const { attempt } = game.session.progress.value;
    return attempt && game.hands.isOn('map', 'plotting') && <ControlCard game={game} attempt={attempt} />;
  }

  async takeJob(job: number, afresh = false): Promise<void> {
    const { hands, session, gaze } = this.game;
    const isTaken = await session.act('takeJob', { job, gaze, afresh });
    const { attempt } = session.progress.peek();
    if (attempt?.job !== job)
      return hands.notify('bad', isTaken === undefined ? 'no-answer' : 'out-of-reach');
    hands.notify('good', `job.taken.${attempt.handset}`);
    this.showJob(attempt);
    if (hands.isOn('offers')) hands.show({ name: 'map' });
  }

  async abandonJob(): Promise<void> {
    const { hands, session } = this.game;
    hands.show({ name: 'walking' });
    const isDone = (await session.act('abandonJob', null)) === null;
    hands.notify(isDone ? 'plain' : 'bad', isDone ? 'job.abandoned' : 'no-answer');
  }

  async punch(number: number): Promise<void> {
    const { hands, session, gaze } = this.game;
    const screen = hands.screen.peek();
    const outcome = await session.act('punch', { number, gaze });
    const { attempt } = session.progress.peek();
    if (!outcome || !attempt || outcome === 'no-marker')
      hands.notify('bad', outcome ? 'job.no-marker' : 'no-answer');
    else if (outcome === 'wrong-number')
      hands.notify('bad', `job.wrong-number.${attempt.handset}`, { number }, 'wrongNumber');
    else {
      const count = markersLeft(attempt);
      hands.notify('good', count > 0 ? 'job.cleared' : 'job.all-cleared', { number, count }, 'cleared');
      if (hands.screen.peek() === screen) hands.show({ name: 'walking' });
    }
  }
}

function extentOf({ area, start }: Attempt): number[] {
  return [...area, start.x, start.y];
}
