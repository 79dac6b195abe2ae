import { signal } from '@preact/signals';
import { Curtain } from '../../../../stage/camera/curtain.tsx';
import type { ViewShow } from '../../../../stage/camera/view-show.ts';
import { createSeat } from '../../../../stage/models/people/furniture.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { seatTarget } from '../../rules/guides/chair.ts';
import { canTouch } from '../../rules/reach.ts';
import type { Bench } from '../../rules/views/state.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import { INKS, type Sheet } from '../../../../stage/map/sheet.ts';
import { Cast, type Prop } from '../../../../stage/view/cast.ts';
import { placed } from '../../../../stage/models/people/placing.ts';
import { BackButton } from '../ui/parts.tsx';
import { eyeFor, startShow } from './shows.ts';
import { Title } from './title.tsx';
import './bench.css';

const SETTING_OFF: Action[] = ['confirm', 'use', 'jump', 'forward'];
/** Benches are left off the map at smaller scales than this. */
const MOST_METRES_PER_PIXEL = 9;
const INSCRIPTIONS = 12;

export class ViewsActivity implements Activity {
  private readonly benches: Cast<Prop>;
  private readonly show = signal<ViewShow | undefined>(undefined);
  private showing: 'title' | 'bench' | undefined;
  private satOn: Bench | undefined;
  private hasAskedForViews = false;

  constructor(private readonly game: Game) {
    this.benches = new Cast(game.landscape, game.lifetime);
  }

  update(seconds: number): void {
    const { hands, session } = this.game;
    for (const bench of session.nearby.peek().views ?? [])
      this.benches.get(bench.id, () => placed(createSeat('bench'), bench, bench.heading));
    this.benches.endFrame();

    if (this.showing && !hands.isOn(this.showing)) this.endShow();
    if (!this.showing && hands.isOn('title')) {
      this.showing = 'title';
      this.hasAskedForViews = false;
      this.show.value = startShow(this.game, { sways: true });
    }
    const show = this.show.peek();
    show?.update(seconds);
    if (this.showing !== 'title' || !show?.isIdle || this.hasAskedForViews) return;
    this.hasAskedForViews = true;
    void session.act('scenicViews', {}).then((views = []) => show.queue(views.map((view) => eyeFor(view))));
  }

  eye(): Eye | undefined {
    return this.show.peek()?.eye;
  }

  usable(): Usable | undefined {
    const { session, say, gaze } = this.game;
    const { field, player, nearby } = session;
    const bench = nearby.peek().views?.find((it) => canTouch(field, player.walker, gaze, seatTarget(it)));
    return bench && { prompt: say('bearing.bench.sit'), use: () => void this.sit(bench) };
  }

  press(action: Action): boolean {
    const { hands } = this.game;
    if (!hands.isOn('title', 'bench') || !SETTING_OFF.includes(action)) return false;
    hands.show({ name: 'walking' });
    return true;
  }

  drawOnMap(sheet: Sheet): void {
    if (sheet.map.view.metresPerPixel > MOST_METRES_PER_PIXEL) return;
    for (const { x, y } of Object.values(this.game.session.progress.peek().benches)) {
      const [px, py] = sheet.map.toScreen(x, y);
      const symbol = new Path2D(`M${px - 7} ${py}h14m-12 -5v10m10 0v-10h-10`);
      sheet.stroke(symbol, '#fff', 5);
      sheet.stroke(symbol, INKS.bearing, 2);
      if (sheet.map.view.metresPerPixel < MOST_METRES_PER_PIXEL / 4)
        sheet.label(this.game.say('bearing.bench.name'), [px, py + 15], INKS.bearing, 13);
    }
  }

  ui() {
    const { game, satOn } = this;
    const show = this.show.value;
    return (
      <>
        {show && <Curtain show={show} />}
        {game.hands.isOn('title') && <Title game={game} />}
        {game.hands.isOn('bench') && (
          <div class="bench">
            <p>{game.say(`bearing.bench.inscription.${(satOn?.id ?? 0) % INSCRIPTIONS}`)}</p>
            <BackButton game={game} label="bearing.bench.get-up" />
          </div>
        )}
      </>
    );
  }

  private async sit(bench: Bench): Promise<void> {
    const { hands, session, sounds, gaze } = this.game;
    const sitting = { name: 'bench' } as const;
    this.satOn = bench;
    this.showing = 'bench';
    hands.show(sitting);
    sounds.play('creak');
    const views = await session.act('sit', { bench: bench.id, gaze });
    if (hands.screen.peek() !== sitting) return;
    if (!views) {
      hands.notify('bad', views === null ? 'out-of-reach' : 'no-answer');
      return hands.show({ name: 'walking' });
    }
    const eyes = views.map((view) => eyeFor(view));
    this.show.value = startShow(this.game, { opening: eyes[0], sways: true, hasBars: true });
    this.show.value.queue(eyes);
  }

  private endShow(): void {
    if (this.showing === 'bench') {
      this.game.sounds.play('creak');
      void this.game.session.act('getUp', {});
    }
    this.show.peek()?.end();
    this.show.value = this.showing = undefined;
  }
}
