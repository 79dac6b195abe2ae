/** The triggers of this land's layers, and the story's own. */
import { freeId, idsIn, spotAt, within } from '../../../editor/placing.ts';
import type { Layer, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import { STORY_KIND } from '../rules/story/kind.ts';
import type { Desk } from './desk.ts';
import { placeOf } from './places.ts';

const REMARK_RADIUS_M = 30;
const LEAST_RADIUS_M = 5;
const REMARK_LINE = 'words';

const listIn = (file: string): Source => ({ file, path: ['triggers'] });
const listsOf = ({ editor, wishes }: Desk) =>
  [...wishes.paths.value, ...editor.files.paths(STORY_KIND)].map(listIn);
const takenIds = (desk: Desk) => listsOf(desk).flatMap((list) => idsIn(desk.editor.files, list));

function add(desk: Desk, trigger: { id: string }): Source {
  return desk.editor.files.insert(listIn(desk.wishes.file), {
    ...trigger,
    id: freeId(trigger.id, takenIds(desk)),
  });
}

/** A trigger that waits for the player at a place is a circle there, and one that says a scene has its words to hand. */
function placed({ editor: { files }, word }: Desk, thing: Thing): Thing {
  const circle = within(thing.source!, 'when', 'near');
  const radiusM = files.get<number>(within(circle, 'radiusM'));
  const actions = [files.get<{ remark?: string }[]>(within(thing.source!, 'do')) ?? []].flat();
  const keys = actions.map((action) => `scene.${action?.remark}.${REMARK_LINE}`);
  return {
    ...thing,
    ...spotAt(files, circle),
    ...(radiusM !== undefined && {
      radiusM,
      resize: (metres) => files.set(within(circle, 'radiusM'), Math.max(LEAST_RADIUS_M, Math.round(metres))),
    }),
    words: keys
      .filter((key) => files.message(key) !== undefined)
      .map((key) => ({ label: word('fact.words'), key })),
  };
}

export function triggersOf(desk: Desk): Layer {
  const { editor, wishes } = desk;
  const { list: _, ...layer } = triggerLayer(editor, listIn(wishes.file));
  const made = new Map<string, { list: unknown; things: Thing[] }>();
  const thingsIn = (source: Source) => {
    const list = editor.files.get(source);
    if (!list) return [];
    if (made.get(source.file)?.list !== list)
      made.set(source.file, {
        list,
        things: triggerLayer(editor, source).things!().map((it) => placed(desk, it)),
      });
    return made.get(source.file)!.things;
  };
  return {
    ...layer,
    things: () => listsOf(desk).flatMap(thingsIn),
    add: () => add(desk, { id: 'trigger' }),
    paste(copy, at) {
      const source = add(desk, copy as { id: string });
      if (at) spotAt(editor.files, within(source, 'when', 'near')).move?.(placeOf(at));
      return source;
    },
  };
}

/** A new scene of one line, said when the player first comes near a place. */
export function addRemark(desk: Desk, at: Spot): Source {
  const { files } = desk.editor;
  const scenesIn = (file: string) => Object.keys(files.get<object>({ file, path: ['scenes'] }) ?? {});
  const paths = files.paths(STORY_KIND);
  const id = freeId('remark', [...paths.flatMap(scenesIn), ...takenIds(desk)]);
  const file = paths.find((path) => scenesIn(path).length > 0) ?? paths[0];
  files.set({ file, path: ['scenes', id] }, [REMARK_LINE]);
  files.setMessage(`scene.${id}.${REMARK_LINE}`, desk.word('first-remark'));
  const trigger = { id, when: { near: { ...placeOf(at), radiusM: REMARK_RADIUS_M } }, do: [{ remark: id }] };
  return add(desk, trigger);
}
