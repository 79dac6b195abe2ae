import { computed } from '@preact/signals';
import { within } from '../../../editor/placing.ts';
import type { Editor, Level, Plugin } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import { MAP_KIND } from '../rules/field/map.ts';
import { SKIRMISH_CONTENT, SKIRMISH_MOVES } from '../kinds.ts';
import { SCENARIO_KIND } from '../rules/kinds.ts';
import { mapBackdrop, sceneBackdrop } from './backdrops.ts';
import { Board } from './board.ts';
import { brushes } from './brushes.ts';
import { forceLayers, forceTools } from './forces.ts';
import { newScenario } from './new-scenario.ts';
import { overlays } from './overlays.ts';

const fileWithId = ({ files }: Editor, kind: Parameters<Editor['files']['paths']>[0], id: unknown) =>
  files.paths(kind).find((file) => files.get({ file, path: ['id'] }) === id);

function open(editor: Editor, id: string): Level {
  const { files } = editor;
  const scenario = { file: fileWithId(editor, SCENARIO_KIND, id)!, path: [] };
  // While the scenario names no map that exists, it is shown on the first.
  const mapFile = computed(
    () => fileWithId(editor, MAP_KIND, files.get(within(scenario, 'map'))) ?? files.paths(MAP_KIND)[0],
  );
  const board = new Board(editor, scenario, mapFile);
  const { widthM, heightM } = board.grid.value;
  const namesIn = (list: string) =>
    files.get<{ id: string }[]>(within(scenario, list))?.map((item) => item.id) ?? [];
  return {
    extent: { west: 0, south: 0, east: widthM, north: heightM },
    layers: [...forceLayers(board), triggerLayer(editor, within(scenario, 'triggers'))],
    tools: [...brushes(board), ...forceTools(board)],
    overlays: overlays(board),
    settings: { source: scenario },
    scene: (canvas, redraw) => sceneBackdrop(board, canvas, redraw),
    map: () => mapBackdrop(board),
    heightAt(x, y) {
      const grid = board.grid.peek();
      return grid.heightOf(grid.cellAt(x, y));
    },
    snap: 0.5,
    suggest: (sort) =>
      ({
        region: namesIn('regions'),
        force: ['players', ...namesIn('spawners'), ...namesIn('units')],
        unit: namesIn('units'),
      })[sort],
    trial: (at) => ({ scenario: files.get<string>(within(scenario, 'id')), at }),
  };
}

export const plugin: Plugin = {
  content: SKIRMISH_CONTENT,
  moves: SKIRMISH_MOVES,
  levels: ({ files }) =>
    files.paths(SCENARIO_KIND).flatMap((file) => {
      const id = files.get<string>({ file, path: ['id'] });
      return id ? { id, title: files.message(`skirmish.match.scenarios.${id}.title`) ?? id } : [];
    }),
  create: { title: 'skirmish.editor.new', make: newScenario },
  open,
};
