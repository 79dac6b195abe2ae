import type { Box } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import { boxAround, boxesTouch, grownBox } from '../../world/format/plane.ts';
import { CanvasPen, measureWith } from '../../world/map/canvas-pen.ts';
import { screenDetail } from '../../world/map/detail.ts';
import { drawName, placeNames } from '../../world/map/names.ts';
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

  constructor(
    private readonly header: LandHeader,
    onFonts: () => void,
  ) {
    const faces = (['plain', 'bold', 'italic'] as const).map((face) => BROWSER_KIT.font(face, 16));
    void Promise.allSettled(faces.map((font) => document.fonts.load(font))).then(() => {
      this.widths.clear();
      onFonts();
    });
  }

  draw(
    context: CanvasRenderingContext2D,
    view: Viewpoint,
    size: Size,
    icons: Box[],
    showsAt: (x: number, y: number) => boolean = () => true,
  ): void {
    const screen = { west: 0, south: 0, east: size.width, north: size.height };
    const near = grownBox(screen, MARGIN_PX);
    const toPage = (x: number, y: number) => toScreen(view, size, x, y);
    const places = this.header.places.filter(
      ({ x, y }) => boxesTouch(near, boxAround(...toPage(x, y), 0)) && showsAt(x, y),
    );
    const obstacles = icons.flatMap(({ west, south, east, north }) => {
      const [x, y] = [(west + east) / 2, (south + north) / 2];
      return showsAt(x, y) ? [boxAround(...toPage(x, y), (east - x) / view.metresPerPixel)] : [];
    });
    context.save();
    const pen = new CanvasPen(context, BROWSER_KIT);
    const page = { toPage, unit: PIXELS_PER_UNIT, measure: this.measurer(context), obstacles };
    for (const name of placeNames(places, screenDetail(view.metresPerPixel), page)) {
      if (boxesTouch(screen, name.box)) drawName(pen, name);
    }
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
