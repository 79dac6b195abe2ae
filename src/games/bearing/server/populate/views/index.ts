import type { Plan } from '../plan.ts';

export function placeViews(plan: Plan): void {
  plan.layer.views = { benches: [], scenic: [] };
}
