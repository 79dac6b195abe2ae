import type { Points } from '../../world/format/features.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import type { MapSymbol } from '../../world/map/symbol-at.ts';
import type { SymbolGroup } from '../../world/map/symbol-groups.ts';
import type { TileStore } from '../terrain/tile-store.ts';
import { listenForGestures, type Gestures } from './gestures.ts';
import { boundsOf, pictureExtent, pictureView, usualView } from './map-frame.ts';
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
  only?: SymbolGroup[];
}

const TABLE_COLOUR = '#e7dcc0';

/** A map on a canvas that pans, zooms and turns: the club's own if the world has one. CSS must size the canvas. */
export class MapView implements MapHooks {
  cover: MapHooks['cover'];
  overlay: MapHooks['overlay'];
  showsAt: MapHooks['showsAt'];
  onViewChange: MapHooks['onViewChange'];
  onTap: MapHooks['onTap'];
  onHover: MapHooks['onHover'];
  onStroke: MapHooks['onStroke'];

  private readonly manifest: WorldManifest;
  private readonly bounds: ReturnType<typeof boundsOf>;
  private readonly printer: MapPrinter;
  private pictures: MapPictures;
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
    { view, only, ...hooks }: MapViewOptions = {},
  ) {
    Object.assign(this, hooks);
    this.manifest = tiles.manifest;
    this.bounds = boundsOf(this.manifest);
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    this.current = limited({ ...usualView(this.manifest), ...view }, this.size, this.bounds);
    this.printer = new MapPrinter(tiles.manifest);
    this.printer.only = only;
    this.pictures = this.freshPictures();
    this.names = new ScreenNames(tiles.header, () => this.redraw());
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
    const next = limited({ ...this.current, ...view }, this.size, this.bounds);
    if (Object.entries(next).every(([key, value]) => value === this.current[key as keyof Viewpoint])) return;
    this.current = next;
    this.redraw();
    this.onViewChange?.(next);
  }

  /** Draws only some symbols from now on, or with nothing given, all of them again. */
  showOnly(groups?: SymbolGroup[]): void {
    if (groups?.join() === this.printer.only?.join()) return;
    this.printer.only = groups;
    this.pictures.dispose();
    this.pictures = this.freshPictures();
    this.redraw();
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
    const isSharp = this.pictures.draw(context, pictureView(this.manifest, current), size, ratio);
    context.scale(ratio, ratio);
    this.cover?.(context);
    const hasNames = !this.manifest.clubMap && !this.printer.only;
    if (hasNames) this.names.draw(context, current, size, this.pictures.obstacles, this.showsAt);
    this.overlay?.(context);
    if (isSharp) this.settle();
  }

  private freshPictures(): MapPictures {
    return new MapPictures(pictureExtent(this.manifest), this.printer, () => this.redraw());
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
        this.setView(pinned(limited(wanted, this.size, this.bounds), this.size, this.toLand(...from), to));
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
