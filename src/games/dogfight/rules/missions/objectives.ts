import { attacks } from '../sky/teams.ts';
import type { Board, Objective, ObjectiveState } from '../protocol.ts';
import type { Mission } from './mission.ts';
import { pointOf } from './placing.ts';

/** What the players have been asked to do, and how far they have got. */
export class Objectives {
  private readonly states = new Map<string, ObjectiveState>();

  constructor(private readonly mission: Mission) {}

  /** Done and failed are final. */
  set(id: string, state: ObjectiveState): void {
    if ((this.states.get(id) ?? 'open') !== 'open' || this.mission.outcome) return;
    this.states.set(id, state);
    this.mission.news.push({ kind: 'objective', id, state });
  }

  verdict(): Board['outcome'] {
    const needed = this.mission.plan.objectives.filter(({ bonus }) => !bonus);
    if (needed.some(({ id }) => this.states.get(id) === 'failed'))
      return { isWon: false, reason: 'dogfight.endings.failed' };
    const goals = needed.filter(({ victory }) => victory);
    const isWon = goals.length > 0 && goals.every(({ id }) => this.states.get(id) === 'done');
    return isWon ? { isWon, reason: 'dogfight.endings.won' } : undefined;
  }

  /** What only had to be kept from failing has been, once the mission is won. */
  creditWards(): void {
    for (const { id, victory } of this.mission.plan.objectives)
      if (!victory && this.states.has(id)) this.set(id, 'done');
  }

  shown(): Objective[] {
    const { plan, forces } = this.mission;
    return plan.objectives.flatMap(({ id, bonus, marks, at }) => {
      const state = this.states.get(id);
      if (!state) return [];
      const marked = marks.map((name) => forces.named(name));
      const sum = (key: 'left' | 'total') => marked.reduce((count, force) => count + force[key], 0);
      const first = [...plan.wings, ...plan.targets].find((force) => force.id === marks[0]);
      return {
        id,
        text: `dogfight.missions.${plan.id}.objectives.${id}`,
        state,
        isBonus: bonus,
        isWard: first !== undefined && !attacks('ally', first.team),
        marks: state === 'open' ? marked.flatMap(({ members }) => members.map((member) => member.id)) : [],
        ...(at && state === 'open' && { at: pointOf(at) }),
        ...(first && { left: [sum('left'), sum('total')] as [number, number] }),
      };
    });
  }
}
