import type { Plan } from '../plan.ts';

export function placeThreats(plan: Plan): void {
  plan.layer.threats = { pylons: [] };
}
