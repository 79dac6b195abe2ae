import type { Editor } from '../../../editor/plugin.ts';
import { freeId } from '../../../editor/placing.ts';
import { MAP_KIND } from '../rules/field/map.ts';

const [COLUMNS, ROWS, WOOD] = [48, 48, 2];

/** A clearing with a squad at one end and raiders at the other, which can be won and lost as it is. */
export function newScenario({ files, say }: Editor, { id, title }: { id: string; title: string }): void {
  const map = freeId(
    id,
    files.paths(MAP_KIND).map((file) => files.get({ file, path: ['id'] })),
  );
  const row = (symbol: string) => 'T'.repeat(WOOD) + symbol.repeat(COLUMNS - 2 * WOOD) + 'T'.repeat(WOOD);
  const ground = Array.from({ length: ROWS }, (_, i) => row(i < WOOD || i >= ROWS - WOOD ? 'T' : '.'));
  files.set(`maps/${map}.yaml`, { id: map, ground });
  files.set(`scenarios/${id}.yaml`, {
    id,
    map,
    teams: [{ id: 'blue', seats: 4, at: { x: 35, y: 12 } }],
    spawners: [
      {
        id: 'raiders',
        at: { x: 35, y: 48 },
        heading: 180,
        units: [{ class: 'raider', base: 6, perEnemy: 4 }],
        isThereAtStart: true,
      },
    ],
    triggers: [
      { id: 'orders', do: [{ objective: { key: id } }] },
      {
        id: 'victory',
        when: { dead: 'raiders' },
        do: [{ done: id }, { win: { team: 'blue', reason: id } }],
        goal: true,
      },
    ],
  });
  files.setMessage(`skirmish.match.scenarios.${id}.title`, title);
  files.setMessage(`skirmish.match.scenarios.${id}.text`, say('skirmish.editor.first.text'));
  files.setMessage(`skirmish.objectives.${id}`, say('skirmish.editor.first.objective'));
  files.setMessage(`skirmish.endings.${id}`, say('skirmish.editor.first.ending'));
}
