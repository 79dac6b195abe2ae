import type { Plan } from '../plan.ts';

export function placeGuides(plan: Plan): void {
  plan.layer.guides = [
    {
      ...plan.firstPost,
      id: 0,
      character: 'quartermaster',
      look: 7,
      setting: 'camp',
      place: '',
      neighbours: [],
    },
  ];
  plan.counts.guides = 1;
}
