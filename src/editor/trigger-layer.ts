import { ICONS } from './icons.ts';
import { freeId, idsIn, listLayer } from './placing.ts';
import type { Editor, Layer, Source, Thing } from './plugin.ts';
import { wordsOf } from './forms/words.ts';

/** A list of triggers: each is built from forms, and shows its state in a trial. `more` can give one a place. */
export function triggerLayer(
  { files, say }: Pick<Editor, 'files' | 'say'>,
  list: Source,
  more?: (source: Source) => Partial<Thing>,
): Layer {
  return listLayer<{ id: string; when?: object; do?: object[] }>(files, list, {
    id: 'triggers',
    title: say('editor.triggers.title'),
    colour: '#a3690c',
    icon: ICONS.trigger,
    add: () => files.insert(list, { id: freeId('trigger', idsIn(files, list)) }),
    thing: ({ id, when, do: actions = [] }, source) => ({
      ...more?.(source),
      trigger: id,
      note: [when ? verbsOf([when]) : say('editor.triggers.at-once'), verbsOf(actions)]
        .filter(Boolean)
        .join(' → '),
    }),
  });
}

const verbsOf = (clauses: object[]) =>
  clauses.flatMap((clause) => Object.keys(clause).map((verb) => wordsOf(verb).toLowerCase())).join(', ');
