/** Draws the bench's design in the workshop, with the guides that make building plain. */
import { Color } from 'three';
import type { Strokes } from '../../../../stage/effects/strokes.ts';
import { DEGREE, direction, plus, vec } from '../../rules/battle/vector.ts';
import { remove } from '../../rules/design/edit.ts';
import { layoutOf, type Block, type Layout } from '../../rules/design/layout.ts';
import { isMasked } from '../../rules/design/rays.ts';
import { asNew } from '../machines/drawing.ts';
import type { Paint } from '../machines/paints.ts';
import type { Bench } from './bench.ts';
import { boxOf } from './pointing.ts';
import type { Workshop } from './workshop.ts';

const FITS = new Color('#70ff90');
const AMISS = new Color('#ff4020');
const POINTED = new Color('#ffd060');
const ARC_STEP_DEG = 6;

function outline(guides: Strokes, block: Block, colour: Color, opacity: number): void {
  const { centre, half } = boxOf(block);
  const corner = (bits: number) =>
    plus(centre, vec(bits & 1 ? half.x : -half.x, bits & 2 ? half.y : -half.y, bits & 4 ? half.z : -half.z));
  guides.ink('thread', colour, opacity);
  for (let bits = 0; bits < 8; bits++)
    for (const axis of [1, 2, 4]) if (!(bits & axis)) guides.line(corner(bits), corner(bits | axis), 0.011);
}

/** Long spokes where a gun can fire, and short ones where its own vehicle is in the way. */
function fieldOfFire(guides: Strokes, layout: Layout, health: number[], index: number): void {
  const { part, centre, turn } = layout.parts[index];
  if (!part.weapon) return;
  for (let deg = -part.weapon.arcDeg; deg < part.weapon.arcDeg; deg += ARC_STEP_DEG) {
    const along = direction((90 * turn + deg) * DEGREE);
    const isClear = !isMasked(layout, health, index, along);
    guides.ink('thread', isClear ? FITS : AMISS, 0.7);
    guides.line(
      plus(centre, along, 1.1),
      plus(centre, along, isClear ? 1.7 : 1.2),
      0.014,
      0.014,
      isClear ? 0.1 : 1,
    );
  }
}

/** `blamed` is a part that a fault points at. `pulse` runs from 0 to 1 and back. */
export function show(workshop: Workshop, bench: Bench, paint: Paint, pulse: number, blamed?: number): void {
  const { guides } = workshop;
  const prospect = bench.prospect.value;
  const design = prospect?.design ?? bench.design.value;
  const layout = layoutOf(bench.parts, design);
  const health = design.parts.map((placement) => placement.health ?? 1);
  const pointed = bench.hand.value ? undefined : bench.spot.value?.index;
  const kept = pointed ? remove(bench.parts, design, pointed, bench.mirror.value).parts : design.parts;
  guides.begin(workshop.eye);
  workshop.stand(layout, (index) => {
    const [placement, laid] = [design.parts[index], layout.parts[index]];
    const isNew = prospect?.added.includes(placement);
    if (isNew) outline(guides, laid, bench.leftBy(design) < 0 ? AMISS : FITS, 0.85);
    else if (!kept.includes(placement)) outline(guides, laid, POINTED, index === pointed ? 0.9 : 0.3);
    else if (health[index] === 0 || (index === blamed && !prospect)) outline(guides, laid, AMISS, 0.6);
    if (index === pointed || placement === prospect?.added[0]) fieldOfFire(guides, layout, health, index);
    const flash = isNew ? 0.03 + 0.1 * pulse : index === pointed ? 0.06 : 0;
    const seed = placement.at[0] + 3.7 * placement.at[1] + 1.3 * placement.at[2] + 50;
    return health[index] > 0 ? { ...asNew(paint), seed, flash, damage: 1 - health[index] } : undefined;
  });
  guides.end();
}
