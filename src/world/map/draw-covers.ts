import type { Area, Cover, Points } from '../format/features.ts';
import { clipRing, grownBox, ringArea } from '../format/plane.ts';
import { COVER_SYMBOLS } from './cover-symbols.ts';
import { ORIENTEERING, WALKING, type Detail } from './detail.ts';
import type { Drawing } from './drawing.ts';
import { drawHatch } from './hatch.ts';
import { BLACK, BLUE, tint } from './inks.ts';
import type { Stroke } from './pen.ts';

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
    if (isFine && hatch) drawHatch(drawing, hatch, rings, angle);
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
