import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices, within } from '../../../editor/placing.ts';
import type { Spot, Thing, Tool } from '../../../editor/plugin.ts';
import { referenceTo } from '../../../loader/content-kind.ts';
import { TEAMS } from '../rules/sky/teams.ts';
import type { Item, MissionDraft } from './draft.ts';

const team = z.enum(TEAMS).default('enemy');
const WING = z.object({ aircraft: referenceTo('aircraft'), size: z.int().min(1).max(64).default(2), team });
const TARGETS = z.object({ type: referenceTo('target type'), team });

const listOf = (thing?: Thing) => thing?.source?.path[0];

export function toolsOf(draft: MissionDraft): Tool[] {
  const { files, say, editor } = draft;
  const named = (id: string, icon: string) => ({
    id,
    icon,
    title: say(`tools.${id}.title`),
    hint: say(`tools.${id}.hint`),
  });
  const wing = choices(WING, { aircraft: draft.aircraft()[0] });
  const targets = choices(TARGETS, { type: draft.rulebook?.targetTypes[0].id });

  const addWing = (at: Spot, heading?: number) => {
    const { aircraft, size, team: side } = wing.value;
    return draft.add('wings', 'wing', {
      team: side,
      aircraft,
      callsign: say('new.callsign'),
      size,
      at: draft.aloft(at),
      heading,
    });
  };

  const route = (points: Spot[]) => {
    const [chosen] = editor.selected.peek();
    if (listOf(chosen) === 'targets') {
      files.set(
        within(chosen.source!, 'path'),
        points.map(({ x, y }) => [x, y]),
      );
      return chosen.source;
    }
    if (listOf(chosen) !== 'wings') return editor.tell(say('tools.route.whose'));
    const task = within(chosen.source!, 'task');
    const before = files.get<Item<'wings'>['task']>(task);
    const kept = typeof before === 'object' && 'waypoints' in before && before;
    files.set(task, { ...kept, waypoints: points.map((point) => draft.aloft(point, chosen.at?.z)) });
    return chosen.source;
  };

  const objective = (at: Spot, on?: Thing) => {
    if (listOf(on) !== 'wings' && listOf(on) !== 'targets') return draft.addObjective(at);
    const { id, team: side } = files.get<Item<'wings'>>(on!.source!)!;
    return draft.addObjective({ force: id, isWard: side === 'ally' });
  };

  return [
    {
      ...named('wing', ICONS.aircraft),
      choices: wing,
      kind: 'place',
      place: (at, { heading }) => addWing(at, heading),
    },
    {
      ...named('targets', ICONS.target),
      choices: targets,
      kind: 'path',
      least: 1,
      most: 32,
      finish: (spots) =>
        draft.add('targets', targets.value.type, { ...targets.value, at: spots.map(({ x, y }) => [x, y]) }),
    },
    { ...named('route', ICONS.path), kind: 'path', least: 1, finish: route },
    { ...named('objective', ICONS.flag), kind: 'place', place: (at, { on }) => objective(at, on) },
    {
      ...named('event', ICONS.trigger),
      kind: 'place',
      place: (at) => draft.add('triggers', 'event', { when: draft.overflown(at) }),
    },
  ];
}
