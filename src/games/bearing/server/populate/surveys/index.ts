import { pillarsForEmptyLand } from '../pillars.ts';
import type { Plan } from '../plan.ts';

export function raisePillars(plan: Plan): void {
  for (const pillar of pillarsForEmptyLand(plan.solids.ground.tiles, plan.additions.structures))
    plan.build('trig-pillar', pillar);
}
