import { signal } from '@preact/signals';
import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import { connectedPads, PAD, PadReader } from '../../../../stage/input/gamepad.ts';
import { BROWSER_KIT } from '../../../../stage/map/browser-kit.ts';
import { usualView } from '../../../../stage/map/map-frame.ts';
import { MapView, type Viewpoint } from '../../../../stage/map/map-view.ts';
import { TileStore } from '../../../../stage/terrain/tile-store.ts';
import { storedSettings } from '../../../../stage/ui/settings.ts';
import type { Course, Position } from '../../../../world/course/course.ts';
import {
  drawHalo,
  drawOverprint,
  layOutCourse,
  sizesAt,
  type Overprint,
} from '../../../../world/course/draw/overprint.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { WorldManifest } from '../../../../world/format/tile.ts';
import { CanvasPen, measureWith } from '../../../../world/map/canvas-pen.ts';

/** What a screen puts on the map, and does with it. */
export interface Layer {
  draw(context: CanvasRenderingContext2D): void;
  tap?(at: Position): void;
}

const OWN_SCALE = 10_000;
/** The pixels that a symbol's millimetre may take. */
const UNIT_PX = { least: 4.4, most: 8 };
const MARGIN_PX = 56;
const CLOSEST_FIT = 0.3;
const GLIDE_MS = 450;
const STICK_PX_PER_SECOND = 500;
const KEY_STEP_PX = 40;
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The map that lies beside every screen of the desk. */
export class MapTable {
  readonly map: MapView;
  readonly north: number;
  readonly view;
  layer?: Layer;
  /** The height of whatever a screen lays over the map's foot. */
  footPx = 0;
  /** Symbols are drawn at this share of their size, where there is much else to see. */
  symbolShare = 1;
  private readonly layouts = new WeakMap<Course, { key: string; overprint: Overprint }>();
  private readonly pad = new PadReader();
  private glide?: { from: Viewpoint; to: Viewpoint; startMs: number };
  private shown?: { points: number[]; rotation: number };
  private frame = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly manifest: WorldManifest,
    private readonly onBack: () => void,
  ) {
    this.north = usualView(manifest).rotation;
    this.map = new MapView(canvas, new TileStore(manifest), {
      overlay: (context) => this.layer?.draw(context),
      onTap: (x, y) => this.layer?.tap?.({ x, y }),
      onViewChange: (view) => (this.view.value = view),
    });
    this.view = signal(this.map.view);
    for (const name of ['pointerdown', 'wheel'])
      canvas.addEventListener(name, () => (this.glide = undefined));
    canvas.addEventListener('keydown', (event) => this.onKey(event));
    this.step(performance.now(), performance.now());
  }

  get unitPx(): number {
    const scale = this.manifest.clubMap?.scale ?? OWN_SCALE;
    const metres = (sizesAt(scale).unit * scale) / 1000;
    return clamp(metres / this.map.view.metresPerPixel, UNIT_PX.least, UNIT_PX.most);
  }

  /** Brings these points into view, with a bearing up the screen. With none, the whole land. */
  show(given: Position[] | number[], rotation = this.north): void {
    const { widthM, heightM } = this.manifest.header;
    const flat = given.flatMap((each) => (typeof each === 'number' ? each : [each.x, each.y]));
    const points = flat.length > 0 ? flat : [0, 0, widthM, heightM, 0, heightM, widthM, 0];
    const isFirst = !this.shown;
    this.shown = { points, rotation };
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const box = boxOf(
      points.map((value, i) =>
        i % 2 ? points[i - 1] * sin + value * cos : value * cos - points[i + 1] * sin,
      ),
    );
    const room = (px: number) => Math.max(px / 2, px - 2 * MARGIN_PX);
    const metresPerPixel = Math.max(
      CLOSEST_FIT,
      (box.east - box.west) / room(this.canvas.clientWidth),
      (box.north - box.south) / room(this.canvas.clientHeight - this.footPx),
    );
    const [right, up] = [
      (box.west + box.east) / 2,
      (box.south + box.north - this.footPx * metresPerPixel) / 2,
    ];
    const from = this.map.view;
    const turn = rotation - from.rotation;
    const to = {
      x: right * cos + up * sin,
      y: up * cos - right * sin,
      metresPerPixel,
      rotation: from.rotation + Math.atan2(Math.sin(turn), Math.cos(turn)),
    };
    if (isFirst || storedSettings().peek().reducedMotion) this.map.setView(to);
    else this.glide = { from, to, startMs: performance.now() };
  }

  showAgain(): void {
    this.show(this.shown?.points ?? [], this.shown?.rotation);
  }

  zoom(by: number): void {
    this.glide = undefined;
    this.map.setView({ metresPerPixel: this.map.view.metresPerPixel / by });
  }

  /** A course is laid out again only when the map is zoomed or turned. */
  drawCourse(context: CanvasRenderingContext2D, course: Course, colour?: string): void {
    const { metresPerPixel, rotation } = this.map.view;
    const key = `${metresPerPixel} ${rotation} ${this.symbolShare}`;
    if (this.layouts.get(course)?.key !== key) {
      const [cos, sin] = [Math.cos(rotation) / metresPerPixel, Math.sin(rotation) / metresPerPixel];
      const overprint = layOutCourse(course, {
        toPage: [cos, -sin, -sin, -cos, 0, 0],
        unit: this.unitPx * this.symbolShare,
        isSprint: sizesAt(this.manifest.clubMap?.scale ?? OWN_SCALE).isSprint,
        measure: measureWith(context, BROWSER_KIT),
      });
      this.layouts.set(course, { key, overprint });
    }
    const { overprint } = this.layouts.get(course)!;
    const pen = new CanvasPen(context, BROWSER_KIT);
    pen.transformed([1, 0, 0, 1, ...this.map.toScreen(0, 0)], () => {
      if (this.unitPx === UNIT_PX.least) drawHalo(pen, overprint);
      drawOverprint(pen, overprint, colour);
    });
  }

  /** Adds a line of the land to the context's path. */
  trace(context: CanvasRenderingContext2D, points: ArrayLike<number>): void {
    for (let i = 0; i < points.length; i += 2)
      context[i === 0 ? 'moveTo' : 'lineTo'](...this.map.toScreen(points[i], points[i + 1]));
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.map.dispose();
  }

  private pan(rightPx: number, upPx: number): void {
    const [x, y] = this.map.toLand(
      this.canvas.clientWidth / 2 + rightPx,
      this.canvas.clientHeight / 2 - upPx,
    );
    this.glide = undefined;
    this.map.setView({ x, y });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const stepPx = shiftKey ? KEY_STEP_PX / 8 : KEY_STEP_PX;
    if (key in ARROWS) this.pan(ARROWS[key][0] * stepPx, ARROWS[key][1] * stepPx);
    else if ('+=-'.includes(key)) this.zoom(key === '-' ? 0.8 : 1.25);
    else if (key === 'Enter') this.layer?.tap?.(this.map.view);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private step(nowMs: number, beforeMs: number): void {
    this.frame = requestAnimationFrame((next) => this.step(next, nowMs));
    const seconds = clamp((nowMs - beforeMs) / 1000, 0, 0.1);
    const { pad, glide } = this;
    pad.read(connectedPads(), seconds);
    const zoom = Number(pad.isHeld(PAD.rightTrigger)) - Number(pad.isHeld(PAD.leftTrigger));
    const reachPx = STICK_PX_PER_SECOND * seconds * Math.hypot(pad.left.right, pad.left.up);
    if (reachPx) this.pan(pad.left.right * reachPx, pad.left.up * reachPx);
    if (zoom) this.zoom(Math.exp(1.5 * zoom * seconds));
    if (pad.pressed.includes(PAD.b)) this.onBack();
    if (!glide) return;
    const done = clamp((nowMs - glide.startMs) / GLIDE_MS, 0, 1);
    const at = (name: keyof Viewpoint) =>
      lerp(glide.from[name], glide.to[name], done * done * (3 - 2 * done));
    this.map.setView({
      x: at('x'),
      y: at('y'),
      rotation: at('rotation'),
      metresPerPixel: at('metresPerPixel'),
    });
    if (done === 1) this.glide = undefined;
  }
}
