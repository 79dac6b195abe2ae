import { signal } from '@preact/signals';
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Happening } from '../../rules/happenings.ts';
import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';
import type { Moment } from './moment.ts';
import { ThreatsScene } from './threats-scene.ts';
import { Caught, UneaseView, type Catch } from './unease-view.tsx';
import { Unease } from './unease.ts';

const CATCH_SHOWN_SECONDS = 12;
const LISTEN_EVERY_SECONDS = 0.5;
const NO_PYLONS: Moment['pylons'] = [];

export class ThreatsActivity implements Activity {
  private readonly scene: ThreatsScene;
  private readonly unease = new Unease();
  private readonly caught = signal<(Catch & { at: number }) | undefined>(undefined);
  private readonly moment: Moment;
  private readonly markerWind: Emitter;
  private caughtLeftSeconds = 0;
  private listenedAt = -Infinity;
  /** As of the last frame, since a catch is heard of only after it has ended the job. */
  private hadJob = false;

  constructor(private readonly game: Game) {
    const { session, effects, sounds, landscape, camera } = game;
    this.scene = new ThreatsScene({ field: session.field, effects, engine: sounds.engine });
    this.moment = {
      seconds: 0,
      clockSeconds: 0,
      eye: camera.eye,
      pylons: NO_PYLONS,
      live: undefined,
      isCalm: false,
    };
    this.markerWind = sounds.engine.play('marker-wind', { gain: 0 });
    landscape.add(this.scene.object);
    game.lifetime.addEventListener('abort', () => this.scene.dispose());
  }

  update(seconds: number, time: number): void {
    const { game, moment, scene } = this;
    const { session } = game;
    moment.seconds = seconds;
    moment.clockSeconds = game.clockSeconds;
    moment.pylons = session.nearby.peek().threats?.pylons ?? NO_PYLONS;
    moment.live = session.live.peek().threats;
    moment.isCalm = game.settings.peek().reducedMotion;
    scene.update(moment);
    this.unease.update(scene, moment, game.camera.heading);
    this.hadJob = Boolean(session.player.progress.attempt);
    // Its time does not run under a screen that was opened just before the news came.
    if (game.hands.isOn('walking')) this.caughtLeftSeconds -= seconds;
    if (this.caughtLeftSeconds < 0 || (this.hadJob && this.caught.peek())) this.caught.value = undefined;
    if (time - this.listenedAt < LISTEN_EVERY_SECONDS) return;
    this.listenedAt = time;
    const { eye } = moment;
    this.markerWind.at = game.jobs.instruments.shimmers.sort(
      (a, b) => distance(a, eye) - distance(b, eye),
    )[0];
    this.markerWind.gain = this.markerWind.at ? 1 : 0;
  }

  hear(happening: Happening): void {
    const { sounds, hands, time } = this.game;
    if (happening.type === 'noticed') {
      if (happening.by !== 'guard') sounds.play('noticed');
      // These show somewhere else, and time runs on behind them.
      if (hands.isOn('bench', 'photo-close')) hands.show({ name: 'walking' });
    } else if (happening.type === 'escaped') sounds.play('escaped');
    else if (happening.type === 'caught') {
      sounds.play('caught');
      this.caught.value = { by: happening.by, hadJob: this.hadJob, at: time.peek() };
      this.caughtLeftSeconds = CATCH_SHOWN_SECONDS;
      if (!hands.traits.pauses) hands.show({ name: 'walking' });
    }
  }

  escape(): void {
    this.caught.value = undefined;
  }

  ui() {
    const { hands, say } = this.game;
    const caught = this.caught.value;
    return (
      <>
        {!hands.isOn('title') && <UneaseView unease={this.unease} />}
        {caught && hands.isOn('walking') && <Caught key={caught.at} {...caught} say={say} />}
      </>
    );
  }
}
