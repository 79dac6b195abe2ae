import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { MapView, type MapSymbol } from '../../../../stage/map/map-view.ts';
import { pinned, type Pair, type Viewpoint } from '../../../../stage/map/viewpoint.ts';
import type { TileStore } from '../../../../stage/terrain/tile-store.ts';
import { stored } from '../../../../stage/ui/settings.ts';
import type { Position } from '../../../../world/course/course.ts';
import { CONTOURS_ONLY } from '../../../../world/map/symbol-groups.ts';
import { MapMarks } from './map-marks.ts';
import type { RunSession } from './session.ts';

/** The thumb's tip, as shares of the map's width and height. More lies ahead of it than behind. */
export const THUMB_AT = [0.5, 0.62];
/** The share of the window between the thumb and a raised map's nearest edge. */
const RAISED_REACH = 0.28;
/** How much larger the map looks once it is raised. */
const NEARER = 1.5;
const LEAST_LEG_PX = 150;
const PIXELS_PER_MM = { least: 1.2, usual: 7.5, most: 30 };

/** The map in the runner's hand. It knows where the thumb is, and not where the runner is. */
export class HeldMap {
  readonly canvas = document.createElement('canvas');
  readonly view: MapView;
  readonly north: number;
  /** Up at the eyes, where the mouse and the right stick move the thumb. */
  readonly isRaised = signal(false);
  readonly underThumb = signal<MapSymbol | undefined>(undefined);
  readonly style = stored('orienteering.map', { turnsByItself: true });
  private readonly marks: MapMarks;
  private held: Viewpoint;
  private isSetting = false;
  private shown = '';

  constructor(tiles: TileStore, session: RunSession, lifetime: AbortSignal) {
    const { drill, start } = session.layout;
    this.north = tiles.manifest.clubMap?.placement.north ?? 0;
    this.view = new MapView(this.canvas, tiles, {
      only: drill === 'contours' ? CONTOURS_ONLY : undefined,
      cover: (context) => this.marks.cover(context),
      overlay: (context) => this.marks.draw(context),
      showsAt: () => drill !== 'corridor' && drill !== 'memory',
      onHover: (symbol) => (this.underThumb.value = symbol),
      onViewChange: (view) => this.isSetting || this.followFingers(view),
      onTap: (x, y) => (this.isRaised.peek() ? this.moveTo({ x, y }) : (this.isRaised.value = true)),
    });
    this.marks = new MapMarks(this.view, session, tiles.manifest);
    const { metresPerMm, legM } = this.marks;
    const { usual, most } = PIXELS_PER_MM;
    const metresPerPixel = clamp(legM / LEAST_LEG_PX, (2 * metresPerMm) / most, metresPerMm / usual);
    this.held = { x: start.x, y: start.y, metresPerPixel, rotation: this.north };
    lifetime.addEventListener('abort', () => this.view.dispose());
  }

  get thumb(): Position {
    return { x: this.held.x, y: this.held.y };
  }

  get isBlank(): boolean {
    return this.marks.isBlank;
  }

  moveTo({ x, y }: Position): void {
    Object.assign(this.held, { x, y });
  }

  /** In pixels on the screen. */
  slide(right: number, down: number): void {
    const [px, py] = this.tip;
    const [from, to] = [this.view.toLand(px, py), this.view.toLand(px + right, py + down)];
    const { widthM, heightM } = this.marks.header;
    this.moveTo({
      x: clamp(this.held.x + to[0] - from[0], 0, widthM),
      y: clamp(this.held.y + to[1] - from[1], 0, heightM),
    });
  }

  zoom(by: number): void {
    const { metresPerMm } = this.marks;
    const perMm = clamp(
      (by * metresPerMm) / this.held.metresPerPixel,
      PIXELS_PER_MM.least,
      PIXELS_PER_MM.most,
    );
    this.held.metresPerPixel = metresPerMm / perMm;
  }

  /** Zooms so that a circle about the thumb shows whole, once the map is raised. */
  fit(radiusM: number): void {
    this.held.metresPerPixel = (NEARER * radiusM) / (RAISED_REACH * Math.min(innerWidth, innerHeight));
  }

  /** Turning it by hand takes it over. */
  turn(clockwise: number): void {
    this.setTurning(false);
    this.held.rotation -= clockwise;
  }

  setTurning(turnsByItself: boolean): void {
    if (this.style.peek().turnsByItself !== turnsByItself) this.style.value = { turnsByItself };
  }

  update(heading: number): void {
    const { view, held, canvas } = this;
    if (this.style.peek().turnsByItself) held.rotation = heading;
    const size = { width: canvas.clientWidth, height: canvas.clientHeight };
    if (size.width === 0) return;
    const isRaised = this.isRaised.peek();
    const shown = [...Object.values(held), size.width, size.height, isRaised, this.marks.signs()].join();
    if (shown === this.shown) return;
    this.shown = shown;
    this.isSetting = true;
    view.setView(
      pinned(
        { ...held, metresPerPixel: held.metresPerPixel / this.nearness },
        size,
        [held.x, held.y],
        this.tip,
      ),
    );
    this.isSetting = false;
    view.redraw();
    view.pointAt(isRaised ? this.tip : undefined);
  }

  private get nearness(): number {
    return this.isRaised.peek() ? NEARER : 1;
  }

  private get tip(): Pair {
    return [THUMB_AT[0] * this.canvas.clientWidth, THUMB_AT[1] * this.canvas.clientHeight];
  }

  /** A drag, a pinch or a twist on the map itself. */
  private followFingers({ metresPerPixel, rotation }: Viewpoint): void {
    const [x, y] = this.view.toLand(...this.tip);
    this.held = { x, y, metresPerPixel: metresPerPixel * this.nearness, rotation };
  }
}
