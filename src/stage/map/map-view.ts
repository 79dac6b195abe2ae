import type { Points } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import type { MapSymbol } from '../../world/map/symbol-at.ts';
import type { TileStore } from '../terrain/tile-store.ts';
import { listenForGestures, type Gestures } from './gestures.ts';
import { MapPictures } from './map-pictures.ts';
import { MapPrinter } from './map-printer.ts';
import { ScreenNames } from './screen-names.ts';
import { limited, pinned, toLand, toScreen, type Pair, type Size, type Viewpoint } from './viewpoint.ts';

export type { MapSymbol, Viewpoint };

/** Each can also be set on the `MapView` later. */
export interface MapHooks {
  /** Draws over the map but under its names, in CSS pixels. */
  cover?: (context: CanvasRenderingContext2D) => void;
  /** Draws on top of the map at each redraw, in CSS pixels. */
  overlay?: (context: CanvasRenderingContext2D) => void;
  /** Where this is false, no name is drawn and no symbol is reported. */
  showsAt?: (x: number, y: number) => boolean;
  /** After any change of view, by hand or by `setView`. */
  onViewChange?: (view: Viewpoint) => void;
  /** A click or touch that did not drag, in land coordinates. */
  onTap?: (x: number, y: number) => void;
  /** The symbol under the pointer, or under a tap. `describeSymbol` puts it into words. */
  onHover?: (symbol: MapSymbol | undefined, px: number, py: number) => void;
  /** While set, a plain drag draws in place of panning. Gets the whole stroke so far, as flat land x, y pairs. */
  onStroke?: (points: Points, finished: boolean) => void;
}

export interface MapViewOptions extends MapHooks {
  /** By default the middle of the land, north up, at about the scale of an orienteering map. */
  view?: Partial<Viewpoint>;
}

const TABLE_COLOUR = '#e7dcc0';
const USUAL_METRES_PER_PIXEL = 2;

/** A map on a canvas that pans, zooms and turns. CSS must give the canvas its size. */
export class MapView implements MapHooks {
  cover: MapHooks['cover'];
  overlay: MapHooks['overlay'];
  showsAt: MapHooks['showsAt'];
  onViewChange: MapHooks['onViewChange'];
  onTap: MapHooks['onTap'];
  onHover: MapHooks['onHover'];
  onStroke: MapHooks['onStroke'];

  private readonly header: LandHeader;
  private readonly printer: MapPrinter;
  private readonly pictures: MapPictures;
  private readonly names: ScreenNames;
  private readonly lifetime = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly awaitingSettled: (() => void)[] = [];
  private current: Viewpoint;
  private size: Size;
  private frame = 0;
  private stroke: Points = [];
  private pointer: Pair | undefined;
  private isNaming = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    tiles: TileStore,
    { view, ...hooks }: MapViewOptions = {},
  ) {
    Object.assign(this, hooks);
    const { widthM, heightM } = (this.header = tiles.header);
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    const middle = { x: widthM / 2, y: heightM / 2, metresPerPixel: USUAL_METRES_PER_PIXEL, rotation: 0 };
    this.current = limited({ ...middle, ...view }, this.size, this.header);
    this.printer = new MapPrinter(tiles.manifest);
    this.pictures = new MapPictures(this.header, this.printer, () => this.redraw());
    this.names = new ScreenNames(this.header, () => this.redraw());
    listenForGestures(canvas, this.gestures(), this.lifetime.signal);
    canvas.addEventListener('contextrestored', () => this.redraw(), { signal: this.lifetime.signal });
    this.resizes.observe(canvas);
    this.watchPixelRatio();
  }

  get view(): Readonly<Viewpoint> {
    return this.current;
  }

  /** The middle is kept on the land, and the zoom within bounds. */
  setView(view: Partial<Viewpoint>): void {
    const next = limited({ ...this.current, ...view }, this.size, this.header);
    if (Object.entries(next).every(([key, value]) => value === this.current[key as keyof Viewpoint])) return;
    this.current = next;
    this.redraw();
    this.onViewChange?.(next);
  }

  toScreen(x: number, y: number): [px: number, py: number] {
    return toScreen(this.current, this.size, x, y);
  }

  toLand(px: number, py: number): [x: number, y: number] {
    return toLand(this.current, this.size, px, py);
  }

  /** Names the symbol at a point of the canvas, as a mouse there would. */
  pointAt(at: Pair | undefined): void {
    if (!at && this.pointer) this.onHover?.(undefined, ...this.pointer);
    this.pointer = at;
    void this.nameSymbol();
  }

  /** Draws map and overlay again at the next frame. Calling it often costs nothing more. */
  redraw(): void {
    if (!this.lifetime.signal.aborted) this.frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Resolves once the present view is on the canvas at full sharpness. */
  settled(): Promise<void> {
    if (this.lifetime.signal.aborted) return Promise.resolve();
    this.redraw();
    return new Promise((resolve) => this.awaitingSettled.push(resolve));
  }

  dispose(): void {
    this.lifetime.abort();
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.pictures.dispose();
    this.printer.dispose();
    this.settle();
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { canvas, size, current } = this;
    if (size.width === 0 || size.height === 0) return this.settle();
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.reset();
    context.fillStyle = TABLE_COLOUR;
    context.fillRect(0, 0, width, height);
    const isSharp = this.pictures.draw(context, current, size, ratio);
    context.scale(ratio, ratio);
    this.cover?.(context);
    this.names.draw(context, current, size, this.pictures.obstacles, this.showsAt);
    this.overlay?.(context);
    if (isSharp) this.settle();
  }

  private settle(): void {
    for (const resolve of this.awaitingSettled.splice(0)) resolve();
  }

  private resize(): void {
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.setView({});
    this.draw();
  }

  /** Moving to another screen changes the ratio without a resize. */
  private watchPixelRatio(): void {
    this.redraw();
    const options = { once: true, signal: this.lifetime.signal };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', () => this.watchPixelRatio(), options);
  }

  /** One question is with the worker at a time, so a fast pointer builds no queue. */
  private async nameSymbol(): Promise<void> {
    const { pointer, current } = this;
    if (!pointer || !this.onHover || this.isNaming) return;
    const [x, y] = this.toLand(...pointer);
    if (this.showsAt?.(x, y) === false) return this.onHover(undefined, ...pointer);
    this.isNaming = true;
    const symbol = await this.printer.symbolAt(x, y, current.metresPerPixel);
    this.isNaming = false;
    const isHidden = symbol && this.showsAt?.(symbol.x, symbol.y) === false;
    if (this.pointer) this.onHover?.(isHidden ? undefined : symbol, ...pointer);
    if (this.pointer !== pointer) await this.nameSymbol();
  }

  private gestures(): Gestures {
    return {
      move: (from, to, zoom, turn) => {
        const { metresPerPixel, rotation } = this.current;
        const wanted = { ...this.current, metresPerPixel: metresPerPixel / zoom, rotation: rotation - turn };
        this.setView(pinned(limited(wanted, this.size, this.header), this.size, this.toLand(...from), to));
      },
      tap: (at) => this.onTap?.(...this.toLand(...at)),
      hover: (at) => this.pointAt(at),
      draws: () => this.onStroke !== undefined,
      draw: (at) => {
        this.stroke.push(...this.toLand(...at));
        this.onStroke?.([...this.stroke], false);
      },
      endDrawing: () => {
        const finished = this.stroke.splice(0);
        this.onStroke?.(finished, true);
      },
    };
  }
}
