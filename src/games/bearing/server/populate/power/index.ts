import type { Plan } from '../plan.ts';

export function placePower(plan: Plan): void {
  plan.layer.power = { sources: [] };
}
