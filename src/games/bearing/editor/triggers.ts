/** The triggers of this land's layers, and the story's own. */
import { freeId, idsIn, spotAt, within } from '../../../editor/placing.ts';
import type { Files, Layer, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import type { StoryTrigger } from '../rules/story/book.ts';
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
const scenesIn = (files: Files, file: string) =>
  Object.keys(files.get<object>({ file, path: ['scenes'] }) ?? {});

/** The scene of one line that the Remark tool made for a trigger. It comes and goes with that trigger. */
function ownScene(files: Files, trigger: StoryTrigger | undefined): Source | undefined {
  const [first] = [trigger?.do ?? []].flat();
  const id = (first as { remark?: string } | undefined)?.remark ?? '';
  return files
    .paths(STORY_KIND)
    .map((file) => ({ file, path: ['scenes', id] }))
    .find((scene) => id.startsWith('remark') && files.get(within(scene, 0)) === REMARK_LINE);
}

function addScene(desk: Desk): string {
  const { files } = desk.editor;
  const paths = files.paths(STORY_KIND);
  const id = freeId('remark', [...paths.flatMap((file) => scenesIn(files, file)), ...takenIds(desk)]);
  const file = paths.find((path) => scenesIn(files, path).length > 0) ?? paths[0];
  files.set({ file, path: ['scenes', id] }, [REMARK_LINE]);
  files.setMessage(`scene.${id}.${REMARK_LINE}`, desk.word('first-remark'));
  return id;
}

function add(desk: Desk, trigger: StoryTrigger): Source {
  return desk.editor.files.insert(listIn(desk.wishes.file), {
    ...trigger,
    id: freeId(trigger.id, takenIds(desk)),
  });
}

/** A trigger that waits for the player at a place is a circle there, and a remark has its words to hand. */
function placed({ editor: { files }, word }: Desk, thing: Thing): Thing {
  const source = thing.source!;
  const circle = within(source, 'when', 'near');
  const radiusM = files.get<number>(within(circle, 'radiusM'));
  const scene = ownScene(files, files.get(source));
  return {
    ...thing,
    ...spotAt(files, circle),
    ...(radiusM !== undefined && {
      radiusM,
      resize: (metres) => files.set(within(circle, 'radiusM'), Math.max(LEAST_RADIUS_M, Math.round(metres))),
    }),
    ...(scene && {
      words: [{ label: word('fact.words'), key: `scene.${scene.path[1]}.${REMARK_LINE}` }],
      remove: () => [scene, source].forEach((part) => files.set(part, undefined)),
    }),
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
      const trigger = copy as StoryTrigger;
      const actions = ownScene(editor.files, trigger)
        ? trigger.do!.toSpliced(0, 1, { remark: addScene(desk) })
        : trigger.do;
      const source = add(desk, { ...trigger, do: actions });
      if (at) spotAt(editor.files, within(source, 'when', 'near')).move?.(placeOf(at));
      return source;
    },
  };
}

/** A line that is shown when the player first comes near a place. */
export function addRemark(desk: Desk, at: Spot): Source {
  const id = addScene(desk);
  return add(desk, {
    id,
    when: { near: { ...placeOf(at), radiusM: REMARK_RADIUS_M } },
    do: [{ remark: id }],
  });
}
