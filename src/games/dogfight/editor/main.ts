import { landBackdrops } from '../../../editor/land-backdrops.ts';
import type { Editor, Plugin } from '../../../editor/plugin.ts';
import { DOGFIGHT_CONTENT, MISSION_KIND } from '../client/kinds.ts';
import { fetchIsland } from '../client/session/island.ts';
import { PLAYERS } from '../rules/missions/schema.ts';
import { MissionDraft } from './draft.ts';
import { layersOf } from './layers.ts';
import { Miniatures } from './miniatures.ts';
import { overlaysOf } from './overlays.ts';
import { toolsOf } from './tools.ts';

const fileOf = (id: string) => MISSION_KIND.files.replace('*', id);
const keysOf = (id: string) => ({
  title: `dogfight.match.scenarios.${id}.title`,
  text: `dogfight.match.scenarios.${id}.text`,
  story: `dogfight.missions.${id}.story`,
});

function levels({ files }: Editor) {
  const missions = files.paths(MISSION_KIND).map((file) => {
    const id = file.slice(MISSION_KIND.files.indexOf('*'), -'.yaml'.length);
    const { id: named = id, order = Infinity } = files.get<{ id?: string; order?: number }>(file) ?? {};
    return { id, order, title: files.message(keysOf(named).title) ?? id };
  });
  return missions.sort((a, b) => a.order - b.order || 0);
}

/** The least that can be flown and won: a flight, two enemies, and the order to shoot them down. */
function make(editor: Editor, { id, title }: { id: string; title: string }): void {
  const { files, say } = editor;
  const draft = new MissionDraft(editor, fileOf(id));
  const { x, y } = draft.area;
  const [aircraft, theirs = aircraft] = draft.aircraft('fighter');
  files.set(draft.file, {
    id,
    flights: [{ id: 'red', callsign: 'Red', seats: 4, aircraft, at: [x - 2000, y - 2000, 700], heading: 45 }],
    wings: [
      {
        id: 'bandits',
        aircraft: theirs,
        callsign: say('dogfight.editor.new.callsign'),
        size: 2,
        skill: 2,
        at: [x, y, 700],
      },
    ],
  });
  draft.addObjective({ force: 'bandits' });
  const keys = keysOf(id);
  files.setMessage(keys.title, title);
  files.setMessage(keys.text, say('dogfight.editor.new.text'));
  files.setMessage(keys.story, say('dogfight.editor.new.story'));
}

export const plugin: Plugin = {
  content: DOGFIGHT_CONTENT,
  levels,
  create: { title: 'dogfight.editor.new.title', make },

  async open(editor, id) {
    const draft = new MissionDraft(editor, fileOf(id));
    const miniatures = new Miniatures(draft);
    const island = await fetchIsland(editor, editor.showProgress);
    const land = await landBackdrops(island, { isAloft: true, models: (eye) => miniatures.seenFrom(eye) });
    draft.heightAt = (x, y) => land.heightAt(x, y);
    return {
      ...land,
      layers: layersOf(draft),
      tools: toolsOf(draft),
      overlays: overlaysOf(draft),
      settings: {
        source: { file: draft.file, path: [] },
        // Saves know a mission by its id, so that is not offered for change.
        omits: ['id'],
        words: Object.entries(keysOf(draft.files.get<string>({ file: draft.file, path: ['id'] }) ?? id)).map(
          ([name, key]) => ({ label: draft.say(`words.${name}`), key }),
        ),
      },
      snap: 10,
      suggest: (sort) => (sort === 'force' ? [PLAYERS] : undefined),
      trial: (at) => ({ scenario: draft.written.id, at }),
      dispose: () => miniatures.dispose(),
    };
  },
};
