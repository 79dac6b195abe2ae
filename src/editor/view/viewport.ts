import { effect, signal } from '@preact/signals';
import type { Pair } from '../../stage/map/viewpoint.ts';
import { NoWebGlError } from '../../stage/view/web-gl.ts';
import type { Desk } from '../desk.ts';
import type { LevelState } from '../level-state.ts';
import type { MapBackdrop, SceneBackdrop } from '../plugin.ts';
import { CrowdDots } from './crowd-dots.ts';
import { Hits, type Hit } from './hits.ts';
import { paintThings } from './paint-things.ts';
import { CHOSEN, INK, Pen } from './pen.ts';
import { Pointer, type Picker } from './pointer.ts';
import { SQUARED_PAPER } from './squared-paper.ts';

export type Canvases = Record<'scene' | 'map' | 'overlays' | 'things' | 'cursor', HTMLCanvasElement>;

/** A drawing that is made again at the next frame, once any signal that it read has changed. */
class Drawing {
  private stop?: () => void;
  private frame = 0;

  constructor(private readonly draw: () => void) {
    this.again();
  }

  readonly again = (): void => void (this.frame ||= requestAnimationFrame(() => this.flush()));

  flush(): void {
    if (!this.frame) return;
    this.dispose();
    let isFirst = true;
    this.stop = effect(() => {
      if (!isFirst) return this.again();
      isFirst = false;
      try {
        this.draw();
      } catch (error) {
        // Half-made content can trip a game's drawing. The next change tries again.
        console.warn(error);
      }
    });
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.stop?.();
  }
}

/** The view of a level: the game's backdrop, with the editor's drawings over it, each on a canvas of its own. */
export class Viewport implements Picker {
  readonly pointer: Pointer;
  readonly lacksWebGl = signal(false);
  private readonly lifetime = new AbortController();
  private readonly dots = new CrowdDots();
  private readonly drawings: Record<'backdrop' | 'overlays' | 'things' | 'cursor', Drawing>;
  private drawn = new Hits();
  private scene?: SceneBackdrop;
  private map?: MapBackdrop;

  constructor(
    private readonly canvases: Canvases,
    private readonly desk: Desk,
    private readonly state: LevelState,
  ) {
    this.pointer = new Pointer(canvases.cursor, desk, state, this, this.lifetime.signal);
    this.drawings = {
      backdrop: new Drawing(() => this.drawBackdrop()),
      overlays: new Drawing(() => this.drawOverlays(this.penFor(canvases.overlays))),
      things: new Drawing(() => this.drawThings(this.penFor(canvases.things))),
      cursor: new Drawing(() => this.drawCursor(this.penFor(canvases.cursor))),
    };
    for (const name of ['webglcontextrestored', 'contextrestored'])
      for (const canvas of Object.values(canvases))
        canvas.addEventListener(name, this.redraw, { signal: this.lifetime.signal });
    void document.fonts.load('700 13px "Alegreya Sans"').then(this.redraw);
  }

  hits(): Hits {
    this.drawings.things.flush();
    return this.drawn;
  }

  hitAt(pixel: Pair): Hit | undefined {
    const hits = this.hits();
    const handle = hits.handleAt(pixel);
    const dot = handle ? undefined : this.dots.pick(pixel, this.desk.camera.projection.peek(), this.state);
    return handle ?? (dot ? { entry: dot, part: 'pin' } : hits.lineAt(pixel));
  }

  /** Draws now whatever waits for the next frame. */
  flush(): void {
    for (const drawing of Object.values(this.drawings)) drawing.flush();
  }

  dispose(): void {
    this.pointer.cancel();
    this.lifetime.abort();
    for (const part of [...Object.values(this.drawings), this.scene, this.map]) part?.dispose?.();
  }

  /** A backdrop that has more to show may also know the ground better. */
  private readonly redraw = (): void => {
    if (this.lifetime.signal.aborted) return;
    const { backdrop, ...others } = this.drawings;
    backdrop.again();
    if (this.desk.camera.is3d.peek() || !this.map)
      for (const drawing of Object.values(others)) drawing.again();
  };

  private drawBackdrop(): void {
    const { level } = this.state;
    const view = this.desk.camera.projection.value;
    if (view.is3d) return this.sceneOf()?.draw(view.eye);
    const { context } = this.penFor(this.canvases.map);
    const { mapView, size, box } = view;
    context.scale(1 / mapView.metresPerPixel, -1 / mapView.metresPerPixel);
    context.translate(-box.west, -box.north);
    (this.map ??= level.map?.(this.redraw) ?? SQUARED_PAPER).draw(context, { view: mapView, size, box });
  }

  private sceneOf(): SceneBackdrop | undefined {
    try {
      return (this.scene ??= this.state.level.scene(this.canvases.scene, this.redraw));
    } catch (error) {
      if (!(error instanceof NoWebGlError)) throw error;
      this.lacksWebGl.value = true;
      return undefined;
    }
  }

  private drawOverlays(pen: Pen): void {
    const { overlaysOn, overlayShapes } = this.state;
    const { shapes, shapesOff } = this.desk.trials;
    for (const id of overlaysOn.value) for (const shape of overlayShapes.get(id)!.value) pen.shape(shape);
    for (const [name, live] of Object.entries(shapes.value))
      if (!shapesOff.value.has(name)) for (const shape of live) pen.shape(shape);
  }

  private drawThings(pen: Pen): void {
    const { state } = this;
    const crowded = this.dots.draw(pen.context, pen.view, state);
    const shown = state.shownLayers.value.flatMap((layer) => [
      ...crowded.filter((entry) => entry.layer === layer),
      ...state.entriesOf(layer),
    ]);
    this.drawn = paintThings(pen, state, shown, this.pointer.hovered.value);
  }

  private drawCursor(pen: Pen): void {
    const { tools, marquee, readout } = this.pointer;
    if (this.state.tool.value) tools.paint(pen, this.desk.pointer.value);
    if (readout.value) pen.words(readout.value.text, [readout.value.at[0] + 16, readout.value.at[1] - 14]);
    if (!marquee.value) return;
    const [[ax, ay], [bx, by]] = marquee.value;
    const box: Pair[] = [
      [ax, ay],
      [bx, ay],
      [bx, by],
      [ax, by],
      [ax, ay],
    ];
    pen.fill([box], CHOSEN, 0.2);
    pen.line(box, INK, 1, true);
  }

  private penFor(canvas: HTMLCanvasElement): Pen {
    const view = this.desk.camera.projection.value;
    const [width, height] = [view.size.width, view.size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    return new Pen(context, view);
  }
}
