import type { Plan } from '../plan.ts';

export function placeTrucks(plan: Plan): void {
  plan.layer.transport = { trucks: [] };
}
