/** A canopy, or the storeys over a passage: a roof on a real footprint, with nothing in the way beneath. */
import { sheetMetal } from '../kinds/works.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { cornersOf, mitre, offset } from '../rings.ts';
import { STEEL } from '../style.ts';
import type { Site } from './manner.ts';

const ROOF_M = 0.3;
const POST_M = 0.07;

export function covered({ draft, style, rings, height }: Omit<Site, 'door'>, clearance: number): void {
  const eaves = Math.max(clearance + ROOF_M, height - ROOF_M);
  draft.slab(rings, [clearance, eaves], style.wall);
  draft.slab(rings, [eaves, eaves + ROOF_M], sheetMetal(style));
  // The map shows any pillar that is in a runner's way, so these stop no feet.
  for (const [i, corner] of cornersOf(offset(rings[0], -2 * POST_M)).entries()) {
    if (mitre(rings[0], i) > 0.3)
      draft.at(...corner).round([-FOOTING_M, clearance], POST_M, POST_M, STEEL, 'trim');
  }
}
