import type { Pair } from '../../stage/map/viewpoint.ts';
import type { Entry, LevelState } from '../level-state.ts';
import type { Crowd, Layer } from '../plugin.ts';
import { boxAbout, CrowdGrid } from './crowd-grid.ts';
import type { Projection } from './projection.ts';

/** Up to this many of a crowd in view are drawn as whole things. */
const MOST_WHOLE = 150;
/** Each dot in 3D needs the ground's height, so only those nearest the middle of the view are drawn. */
const MOST_IN_3D = 2500;
const MOST_LOOKED_UP = 20_000;
const REACH_PX = 7;

/** Crowds, as dots written straight into a picture, which is kept until the view or a crowd changes. */
export class CrowdDots {
  private readonly canvas = document.createElement('canvas');
  private picture?: ImageData;
  private inputs: unknown[] = [];
  private dotted: { layer: Layer; crowd: Crowd }[] = [];

  /** Gives those that are few enough to be drawn as things. */
  draw(context: CanvasRenderingContext2D, view: Projection, state: LevelState): Entry[] {
    const whole: Entry[] = [];
    this.dotted = state.shownLayers.value.flatMap((layer) => {
      const crowd = state.crowdOf(layer);
      const few = crowd && CrowdGrid.of(crowd).within(view.box, MOST_WHOLE);
      whole.push(...(few ?? []).flatMap((index) => state.inCrowd(layer, index) ?? []));
      return crowd && !few ? { layer, crowd } : [];
    });
    if (this.dotted.length === 0) return whole;
    const inputs = [view, ...this.dotted.map(({ crowd }) => crowd.x)];
    if (inputs.length !== this.inputs.length || inputs.some((input, i) => input !== this.inputs[i]))
      this.paint(view);
    this.inputs = inputs;
    context.drawImage(this.canvas, 0, 0);
    return whole;
  }

  /** The dot under the pointer, in the topmost layer that has one. */
  pick(pixel: Pair, view: Projection, state: LevelState): Entry | undefined {
    if (this.dotted.length === 0) return undefined;
    const at = view.groundAt(pixel);
    const box = boxAbout(at, REACH_PX * view.metresPerPixelAt(at));
    for (const { layer, crowd } of this.dotted.toReversed()) {
      if (state.locked.peek().has(layer.id)) continue;
      const apart = (index: number) => Math.hypot(crowd.x[index] - at.x, crowd.y[index] - at.y);
      const near = CrowdGrid.of(crowd).within(box, MOST_LOOKED_UP) ?? [];
      const entry =
        near.length > 0 &&
        state.inCrowd(
          layer,
          near.reduce((a, b) => (apart(b) < apart(a) ? b : a)),
        );
      if (entry) return entry;
    }
    return undefined;
  }

  private paint(view: Projection): void {
    const [width, height] = [Math.ceil(view.size.width), Math.ceil(view.size.height)];
    if (this.picture?.width !== width || this.picture.height !== height) {
      this.picture = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    const pixels = new Uint32Array(this.picture.data.buffer).fill(0);
    const context = this.canvas.getContext('2d')!;
    for (const { layer, crowd } of this.dotted) {
      context.fillStyle = layer.colour;
      // A canvas gives any plain colour back as #rrggbb, and a pixel is its bytes backwards.
      const [red, green, blue] = [1, 3, 5].map((at) =>
        parseInt((context.fillStyle as string).slice(at, at + 2), 16),
      );
      const ink = 0xff000000 | (blue << 16) | (green << 8) | red;
      const { x, y } = crowd;
      const near = view.is3d ? nearest(crowd, view) : CrowdGrid.of(crowd).within(view.box, MOST_LOOKED_UP);
      if (!near) {
        stipple(crowd, view, pixels, width, ink);
        continue;
      }
      const side = near.length > MOST_IN_3D ? 2 : 4;
      for (const index of near) {
        const [px, py] = view.toScreen({ x: x[index], y: y[index] }) ?? [-1, -1];
        const [left, top] = [Math.round(px - side / 2), Math.round(py - side / 2)];
        if (left < 0 || top < 0 || left + side > width || top + side > height) continue;
        for (let row = top; row < top + side; row++)
          pixels.fill(ink, row * width + left, row * width + left + side);
      }
    }
    context.putImageData(this.picture, 0, 0);
  }
}

function nearest(crowd: Crowd, { aim, box }: Projection): number[] {
  for (let reachM = box.east - aim.x; reachM > 1; reachM *= 0.7) {
    const found = CrowdGrid.of(crowd).within(boxAbout(aim, reachM), MOST_IN_3D);
    if (found) return found;
  }
  return [];
}

/** One faint pixel for each, on the map, so that the land still shows through. */
function stipple({ x, y }: Crowd, view: Projection, pixels: Uint32Array, width: number, ink: number): void {
  const { west, north } = view.box;
  const [scale, height] = [1 / view.aim.metresPerPixel, pixels.length / width];
  const faint = ink & 0x70ffffff;
  for (let i = 0; i < x.length; i++) {
    const px = (x[i] - west) * scale;
    const py = (north - y[i]) * scale;
    if (px >= 0 && py >= 0 && px < width && py < height) pixels[(py | 0) * width + (px | 0)] = faint;
  }
}
