/** Each symbol's sample in a legend is a scrap of made-up land, drawn by the code that draws the map. */
import {
  LINE_KINDS,
  SPOT_KINDS,
  STRUCTURE_KINDS,
  type Cover,
  type Line,
  type StructureKind,
} from '../format/features.ts';
import { grownBox } from '../format/plane.ts';
import { usualStructure } from '../ground/structures/footprint.ts';
import { COVER_SYMBOLS } from './cover-symbols.ts';
import type { Detail } from './detail.ts';
import { drawCovers } from './draw-covers.ts';
import { drawLines, linesInView } from './draw-lines.ts';
import { drawNorthLines } from './draw-map.ts';
import { contourStroke, seaBands } from './draw-relief.ts';
import { drawSpot } from './draw-spots.ts';
import { drawFootprints, drawIcon, hasIcon, iconFor } from './draw-structures.ts';
import type { Drawing, SymbolId } from './drawing.ts';
import { BLACK, tint } from './inks.ts';
import { boxRing, landToPage, type Pen } from './pen.ts';

/** In symbol millimetres. */
export const SAMPLE_WIDTH = 5;
export const SAMPLE_HEIGHT = 2.8;

type Sample = (drawing: Drawing) => void;

const outlined =
  (draw: Sample): Sample =>
  (drawing) => {
    const box = grownBox(drawing.box, -0.2 * drawing.detail.unitM);
    draw({ ...drawing, box });
    drawing.pen.stroke([boxRing(box)], {
      colour: tint(BLACK, 0.4),
      width: 0.06 * drawing.detail.unitM,
      shape: 'ring',
    });
  };

const coverSample = (cover: Cover) =>
  outlined((drawing) => drawCovers(drawing, [{ cover, rings: [boxRing(drawing.box)] }]));

const seaSample = outlined(({ pen, box, detail }) => {
  for (const [band, { colour }] of seaBands(detail).entries()) {
    pen.fill([boxRing({ ...box, west: box.west + (band + Math.sign(band) / 2) * detail.unitM })], colour);
  }
});

const contourSample =
  (isHeavy: boolean): Sample =>
  ({ pen, detail }) => {
    const wave = [-2.3, -0.5, -1, 1, 1, -1, 2.3, 0.5].map((units) => units * detail.unitM);
    pen.stroke([wave], contourStroke(detail, isHeavy));
  };

const lineSample =
  (kind: Line['kind'], span?: Line['span']): Sample =>
  (drawing) => {
    const piece = (xs: number[], more?: Partial<Line>): Line => {
      const points = xs.flatMap((x) => [x * drawing.detail.unitM, 0]);
      return { id: 0, kind, width: 0, points, ...more };
    };
    const lines =
      span === 'bridge'
        ? [piece([-2, -1]), piece([-1, 1], { span }), piece([1, 2])]
        : [piece([-2, 0, 2], { span })];
    drawLines(drawing, linesInView(drawing, lines));
  };

const structureSample =
  (kind: StructureKind): Sample =>
  (drawing) => {
    const { detail } = drawing;
    const structure = usualStructure(kind, { id: 0, x: 0, y: 0, z: 0, angle: 0 });
    if (kind !== 'building') return drawIcon(drawing, iconFor(structure, detail));
    drawFootprints(drawing, [{ ...structure, width: 1.6 * detail.unitM, depth: detail.unitM }]);
  };

const COVERS_SHOWN = (Object.keys(COVER_SYMBOLS) as Cover[]).filter((cover) => cover !== 'pines');
const STRUCTURES_SHOWN = STRUCTURE_KINDS.filter(
  (kind) => kind === 'building' || hasIcon({ kind }, { step: 0 }),
);

const SAMPLES = new Map<SymbolId, Sample>([
  ['contour', contourSample(false)],
  ['index-contour', contourSample(true)],
  ...SPOT_KINDS.map((kind): [SymbolId, Sample] => [
    `spot.${kind}`,
    (drawing) => drawSpot(drawing, { kind, x: 0, y: 0, size: 3 }),
  ]),
  ...COVERS_SHOWN.map((cover): [SymbolId, Sample] => [`cover.${cover}`, coverSample(cover)]),
  ['sea', seaSample],
  ...LINE_KINDS.map((kind): [SymbolId, Sample] => [`line.${kind}`, lineSample(kind)]),
  ['bridge', lineSample('road', 'bridge')],
  ['tunnel', lineSample('road', 'tunnel')],
  ['north-line', drawNorthLines],
  ...STRUCTURES_SHOWN.map((kind): [SymbolId, Sample] => [`structure.${kind}`, structureSample(kind)]),
]);

/** Every symbol that a map can show, in a legend's order. */
export const LEGEND_SYMBOLS: readonly SymbolId[] = [...SAMPLES.keys()];

/** Draws on a page whose y runs down, where a symbol millimetre is `unit` long. */
export function drawSample(
  pen: Pen,
  symbol: SymbolId,
  detail: Detail,
  left: number,
  top: number,
  unit: number,
): void {
  const [east, north] = [(SAMPLE_WIDTH * detail.unitM) / 2, (SAMPLE_HEIGHT * detail.unitM) / 2];
  const box = { west: -east, south: -north, east, north };
  pen.transformed(landToPage(box, left, top, unit / detail.unitM), () =>
    pen.inside([boxRing(box)], () => SAMPLES.get(symbol)!({ pen, detail, box, used: new Set() })),
  );
}
