import type { Plan } from '../plan.ts';

export function castStory(plan: Plan): void {
  plan.layer.story = {};
}
