/** Turns a mission's wings, targets and objectives into plain triggers and groups. */
import type { Group, Trigger, TriggerContent } from '../../../../kit/triggers/index.ts';
import type { ObjectiveState } from '../protocol.ts';
import type { Actions, Conditions, MissionPlan } from './schema.ts';

/** With the verbs that no file can use. */
export type ScriptActions = Actions & {
  bring: string;
  forsake: string;
  objective: { id: string; state: ObjectiveState };
};

type Source = [list: 'wings' | 'targets' | 'objectives' | 'triggers', index: number, when: string];

export interface Script extends TriggerContent<Conditions, ScriptActions> {
  /** Where in the file each trigger and each group comes from, and the key there that is its condition. */
  sources: { triggers: Source[]; groups: Source[] };
}

export function scriptOf(plan: MissionPlan): Script {
  const triggers: Trigger<Conditions, ScriptActions>[] = [];
  const groups: Group<ScriptActions>[] = [];
  const sources: Script['sources'] = { triggers: [], groups: [] };
  const add = (source: Source, trigger: (typeof triggers)[number]) => {
    triggers.push(trigger);
    sources.triggers.push(source);
  };

  for (const list of ['targets', 'wings'] as const) {
    for (const [index, force] of plan[list].entries()) {
      const { id, when, delay } = force;
      const waves = 'waves' in force && {
        waves: force.waves,
        threshold: force.threshold,
        delay: force.waveDelay,
      };
      groups.push({ id, ...waves, do: [{ bring: id }, ...(force.do ?? [])] });
      sources.groups.push([list, index, 'when']);
      add([list, index, 'when'], {
        id: `${id} comes`,
        when,
        delay,
        do: [{ startGroup: id }],
        ifNever: [{ forsake: id }],
      });
    }
  }

  for (const [index, { id, from, victory, defeat, bonus, do: then = [] }] of plan.objectives.entries()) {
    const become = (state: ObjectiveState) => ({ objective: { id, state } });
    const needs = [`${id} is set`];
    add(['objectives', index, 'from'], { id: needs[0], when: from, do: [become('open')] });
    if (defeat)
      add(['objectives', index, 'defeat'], {
        id: `${id} fails`,
        needs,
        when: defeat,
        do: [become('failed')],
      });
    if (victory)
      add(['objectives', index, 'victory'], {
        id,
        needs,
        when: victory,
        do: [become('done'), ...then],
        ifNever: [become('failed')],
        goal: !bonus,
      });
  }

  for (const [index, trigger] of plan.triggers.entries()) add(['triggers', index, 'when'], trigger);
  return { triggers, groups, sources };
}
