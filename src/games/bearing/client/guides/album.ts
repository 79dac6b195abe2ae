import { signal } from '@preact/signals';
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { ViewShow } from '../../../../stage/camera/view-show.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Game } from '../game.ts';
import { eyeFor, startShow } from '../views/shows.ts';
import { pinsOf } from './pins.ts';

/** The side of a print's picture is the lesser of these shares of the canvas. */
export const PRINT = { ofWidth: 0.86, ofHeight: 0.62, ofHeightClose: 0.72 };
/** A tap this near a circle's print picks it too. */
const PIN_PX = 26;
/** With a photo, the map shows this many radii round its circle. */
const ROOM = 2;

/** The photos of the player's hints. The one in hand is the land itself, seen from where it was taken. */
export class Album {
  readonly show = signal<ViewShow | undefined>(undefined);
  private shown: number | undefined;
  private latest: number | undefined;

  constructor(private readonly game: Game) {}

  get posts(): number[] {
    return Object.keys(this.game.session.progress.value.hints).map(Number);
  }

  /** The Guide whose photo is in hand. */
  get inHand(): number | undefined {
    const screen = this.game.hands.screen.value;
    return screen.name === 'photo' || screen.name === 'photo-close' ? screen.post : undefined;
  }

  /** Without a Guide, the one last studied or else the one nearest the last Guide spoken to. */
  open(post = this.likeliest()): void {
    const { hands, session, desk } = this.game;
    const { hints, wakeAt } = session.progress.peek();
    const { x, y, radiusM } = hints[post];
    hands.show({ name: hands.isOn('photo-close') ? 'photo-close' : 'photo', post });
    const corners = [-ROOM, ROOM].flatMap((radii) => [x + radii * radiusM, y + radii * radiusM]);
    // A circle alone on blank paper says nothing of the way there.
    const from = session.fog.peek().isRevealed(x, y)
      ? []
      : [-1, 1].flatMap((it) => [wakeAt.x + it * radiusM, wakeAt.y + it * radiusM]);
    desk.show(boxOf([...corners, ...from]));
  }

  leaf(by: number): void {
    const { posts } = this;
    this.open(posts.at((posts.indexOf(this.inHand!) + by) % posts.length));
  }

  tap(at: MapPoint): boolean {
    const { hands, session, desk } = this.game;
    const [px, py] = desk.map.toScreen(at.x, at.y);
    const pins = pinsOf(desk.map, session.progress.peek().hints);
    const pin =
      pins.find((it) => Math.hypot(it.px - px, it.py - py) < PIN_PX) ??
      pins.find((it) => distance(it.hint, at) < it.radiusPx * desk.map.view.metresPerPixel);
    if (!pin || !hands.isOn('map', 'photo')) return false;
    if (pin.pointing === undefined) hands.show({ name: 'photo', post: pin.post });
    else this.open(pin.post);
    return true;
  }

  update(seconds: number): void {
    const { hands, session, sounds } = this.game;
    const { inHand } = this;
    const hint = inHand === undefined ? undefined : session.progress.peek().hints[inHand];
    if (inHand !== undefined && !hint) return hands.show({ name: 'map' });
    if (inHand !== this.shown) {
      this.show.peek()?.end();
      this.show.value = hint && startShow(this.game, { opening: eyeFor(hint.photo, this.spread) });
      this.shown = inHand;
      this.latest = inHand ?? this.latest;
      sounds.play('photo');
    }
    this.show.peek()?.update(seconds);
  }

  eye(): Eye | undefined {
    const { shown } = this;
    const hint = shown === undefined ? undefined : this.game.session.progress.peek().hints[shown];
    return hint && eyeFor(hint.photo, this.spread);
  }

  /** How many times taller the canvas is than the picture in the print. */
  private get spread(): number {
    const { canvas, hands } = this.game;
    const ofHeight = hands.isOn('photo-close') ? PRINT.ofHeightClose : PRINT.ofHeight;
    return Math.max(1 / ofHeight, canvas.clientHeight / (PRINT.ofWidth * canvas.clientWidth));
  }

  private likeliest(): number {
    const { posts, latest } = this;
    const { hints, wakeAt } = this.game.session.progress.peek();
    const away = (id: number) => (id === latest ? 0 : distance(hints[id], wakeAt));
    return posts.sort((a, b) => away(a) - away(b))[0];
  }
}
