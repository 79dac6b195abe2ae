import type { LandHeader } from '../../world/format/land.ts';
import { grownBox } from '../../world/format/plane.ts';
import { owns } from '../../world/format/tile.ts';
import { CanvasPen, measureWith } from '../../world/map/canvas-pen.ts';
import { screenDetail } from '../../world/map/detail.ts';
import { drawName, placeNames, type Name, type Obstacle } from '../../world/map/names.ts';
import type { Measure } from '../../world/map/pen.ts';
import { BROWSER_KIT } from './browser-kit.ts';
import { toScreen, type Size, type Viewpoint } from './viewpoint.ts';

/** Names keep one size on screen, however large the symbols grow. */
const PIXELS_PER_UNIT = 6.8;
/** Places this far off screen are laid out too, so that names do not jump as they come in. */
const MARGIN_PX = 400;

/** Place names are set on the page and not in the pictures, so that they stay upright and obey the fog. */
export class ScreenNames {
  private readonly widths = new Map<string, number>();
  private inputs: unknown[] = [];
  private names: Name[] = [];

  constructor(
    private readonly header: LandHeader,
    onFonts: () => void,
  ) {
    const faces = (['plain', 'bold', 'italic'] as const).map((face) => BROWSER_KIT.font(face, 16));
    void Promise.allSettled(faces.map((font) => document.fonts.load(font))).then(() => {
      this.widths.clear();
      this.inputs = [];
      onFonts();
    });
  }

  draw(
    context: CanvasRenderingContext2D,
    view: Viewpoint,
    size: Size,
    obstacles: Obstacle[],
    showsAt: (x: number, y: number) => boolean = () => true,
  ): void {
    const screen = { west: 0, south: 0, east: size.width, north: size.height };
    const near = { box: grownBox(screen, MARGIN_PX) };
    const places = this.header.places.filter(
      ({ x, y }) => owns(near, ...toScreen(view, size, x, y)) && showsAt(x, y),
    );
    // Laid out about the land's origin, names need only be shifted when the map is panned.
    const inputs = [view.metresPerPixel, view.rotation, obstacles, ...places];
    if (inputs.length !== this.inputs.length || inputs.some((input, i) => input !== this.inputs[i])) {
      const fromOrigin = { ...view, x: 0, y: 0 };
      this.inputs = inputs;
      this.names = placeNames(places, screenDetail(view.metresPerPixel), {
        toPage: (x, y) => toScreen(fromOrigin, { width: 0, height: 0 }, x, y),
        perMetre: 1 / view.metresPerPixel,
        unit: PIXELS_PER_UNIT,
        measure: this.measurer(context),
        obstacles,
      });
    }
    context.save();
    context.translate(...toScreen(view, size, 0, 0));
    const pen = new CanvasPen(context, BROWSER_KIT);
    for (const name of this.names) drawName(pen, name);
    context.restore();
  }

  private measurer(context: CanvasRenderingContext2D): Measure {
    const measure = measureWith(context, BROWSER_KIT);
    return (text, { face, size }) => {
      const key = `${face} ${text}`;
      if (!this.widths.has(key)) this.widths.set(key, measure(text, { face, size: 1 }));
      return this.widths.get(key)! * size;
    };
  }
}
