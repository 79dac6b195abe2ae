import type { Area, Box, Cover, Points } from '../format/features.ts';
import { boxOf, clipRing, grownBox, ringArea } from '../format/plane.ts';
import { COVER_SYMBOLS, type Hatch } from './cover-symbols.ts';
import { ORIENTEERING, WALKING, type Detail } from './detail.ts';
import { DOT, overlap, type Drawing } from './drawing.ts';
import { BLACK, BLUE, tint } from './inks.ts';
import { boxRing, type Stroke } from './pen.ts';

export function shoreStroke({ step, unitM }: Detail): Stroke {
  return step <= WALKING
    ? { colour: BLACK, width: (step === ORIENTEERING ? 0.18 : 0.12) * unitM }
    : { colour: BLUE, width: 0.14 * unitM };
}

/** The areas cut down to the drawing's box, with room for their cut edges to stay out of sight. */
export function areasInView({ box, detail }: Drawing, areas: Area[]): Area[] {
  const near = grownBox(box, detail.unitM);
  return areas.flatMap((area) => {
    const rings = area.rings.map((ring) => clipRing(ring, near)).filter((ring) => hasArea(ring));
    return rings.length > 0 ? [{ ...area, rings }] : [];
  });
}

const hasArea = (ring: Points) => Math.abs(ringArea(ring)) > 0.01;

/** Paints areas in their order. */
export function drawCovers(drawing: Drawing, areas: Area[]): void {
  const { pen, detail, used } = drawing;
  for (const [index, { cover, rings, angle }] of areas.entries()) {
    const { colour, hatch, edge, plain = colour } = COVER_SYMBOLS[cover];
    used.add(`cover.${lookalike(cover, detail)}`);
    if (cover === 'water' && areas[index - 1]?.cover !== 'water') drawBanks(drawing, areas.slice(index));
    const isFine = detail.step === ORIENTEERING;
    pen.fill(rings, tint(isFine ? colour : plain, detail.coverInk));
    if (isFine && hatch) pen.inside(rings, () => drawHatch(drawing, hatch, boxOf(rings.flat()), angle));
    if (isFine && edge) pen.stroke(rings, { colour: BLACK, width: edge * detail.unitM, shape: 'ring' });
  }
}

/** A legend lists covers that look the same only once. */
function lookalike(cover: Cover, { step }: Detail): Cover {
  if (cover === 'field' && step !== ORIENTEERING) return 'meadow';
  return cover === 'pines' ? 'forest' : cover;
}

/** Banks go under a whole run of waters, so that none shows where a river meets a lake. */
function drawBanks({ pen, detail }: Drawing, areas: Area[]): void {
  const { colour, width } = shoreStroke(detail);
  for (const { cover, rings } of areas) {
    if (cover !== 'water') return;
    pen.stroke(rings, { colour, width: 1.6 * width, shape: 'ring' });
  }
}

/** Rows and dashes count from the land's origin, so a pattern runs on unbroken from tile to tile. */
function drawHatch({ pen, detail: { unitM }, box }: Drawing, hatch: Hatch, bounds: Box, rows = 0): void {
  const angle = hatch.angle === 'rows' ? rows : hatch.angle;
  const [east, north] = [Math.sin(angle) * unitM, Math.cos(angle) * unitM];
  // This swap between land metres and the hatch's millimetres is its own inverse, but for scale.
  const turned = (x: number, y: number) => [x * east + y * north, x * north - y * east];
  const corners = boxRing(grownBox(overlap(box, bounds), hatch.width * unitM));
  const span = boxOf(
    [0, 2, 4, 6].flatMap((i) => turned(corners[i] / unitM / unitM, corners[i + 1] / unitM / unitM)),
  );
  const period = hatch.dash?.reduce((sum, length) => sum + length) ?? 1;
  const lines: Points[] = [];
  for (let row = Math.ceil(span.south / hatch.spacing); row * hatch.spacing <= span.north; row++) {
    const shift = row * (hatch.stagger ?? 0);
    const start = shift + period * Math.floor((span.west - shift) / period);
    lines.push([...turned(start, row * hatch.spacing), ...turned(span.east, row * hatch.spacing)]);
  }
  pen.stroke(lines, {
    colour: hatch.colour,
    width: hatch.width * unitM,
    dash: hatch.dash?.map((length) => length * unitM),
    round: hatch.dash?.[0] === DOT,
  });
}
