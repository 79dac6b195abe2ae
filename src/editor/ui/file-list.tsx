import { useSignal } from '@preact/signals';
import type { ContentKind } from '../../loader/content-kind.ts';
import type { Desk } from '../desk.ts';
import { isMessageFile } from '../documents/message-places.ts';
import { wordsOf } from '../forms/words.ts';
import { ICONS } from '../icons.ts';
import { freeId } from '../placing.ts';
import { idFrom, NameDialog } from './dialogs.tsx';
import { Icon, IconButton } from './parts.tsx';

/** Every file of the game, by its kind. The search looks inside them too. */
export function FileList({ desk, search }: { desk: Desk; search: string }) {
  const { say, files } = desk;
  const adding = useSignal<ContentKind | undefined>(undefined);
  const words = search.trim().toLowerCase();
  const paths = files
    .paths()
    .filter((path) => !words || `${path}\n${files.version(path)!.text}`.toLowerCase().includes(words));
  const groups = [
    ...files.kinds.map((kind) => ({
      kind,
      title: wordsOf(kind.name),
      paths: paths.filter((path) => files.kindOf(path) === kind),
    })),
    { kind: undefined, title: say('editor.files.messages'), paths: paths.filter(isMessageFile) },
    {
      kind: undefined,
      title: say('editor.files.others'),
      paths: paths.filter((path) => !files.kindOf(path) && !isMessageFile(path)),
    },
  ];
  // A level is made from the top bar, with all that it needs.
  const canAdd = (kind?: ContentKind) =>
    !words && kind?.files.includes('*') && (kind.canBeAdded ?? !(kind.areFilesApart && desk.plugin.create));
  const add = (kind: ContentKind, name: string) => {
    const [before, after] = kind.files.split('*');
    const taken = files.paths(kind).map((path) => path.slice(before.length, -after.length));
    const path = before + freeId(idFrom(name, 'new'), taken) + after;
    desk.act(say('editor.steps.new-file'), () => {
      files.setText(path, '');
      desk.openFile.value = { path };
    });
  };
  const lineOf = (path: string) => {
    const index = words
      ? files
          .version(path)!
          .text.toLowerCase()
          .split('\n')
          .findIndex((line) => line.includes(words))
      : -1;
    return index < 0 ? undefined : index + 1;
  };
  return (
    <div class="outline">
      {groups.map(
        ({ kind, title, paths: listed }) =>
          (listed.length > 0 || canAdd(kind)) && (
            <section key={title} aria-label={title}>
              <header title={kind?.about}>
                <b>{title}</b>
                {canAdd(kind) && (
                  <IconButton
                    icon={ICONS.plus}
                    title={say('editor.files.add', { kind: title })}
                    onClick={() => (adding.value = kind)}
                  />
                )}
              </header>
              {listed.map((path) => (
                <FileRow
                  key={path}
                  {...{ desk, path }}
                  onClick={() => (desk.openFile.value = { path, line: lineOf(path) })}
                />
              ))}
            </section>
          ),
      )}
      {paths.length === 0 && <p class="aside">{say('editor.outline.no-match')}</p>}
      {adding.value && (
        <NameDialog
          desk={desk}
          title={say('editor.files.add', { kind: wordsOf(adding.value.name) })}
          onClose={() => (adding.value = undefined)}
          onName={add.bind(null, adding.value)}
        />
      )}
    </div>
  );
}

function FileRow({ desk, path, onClick }: { desk: Desk; path: string; onClick: () => void }) {
  const [finding] = desk.checks.within({ file: path, path: [] });
  return (
    <button
      class="plain line thing"
      aria-label={path}
      aria-current={desk.openFile.value?.path === path}
      onClick={onClick}
    >
      <span>{path.split('/').at(-1)}</span>
      <small>{desk.workspace.unsaved.value.includes(path) && desk.say('editor.files.unsaved')}</small>
      {finding && (
        <span class={finding.isFault ? 'fault' : 'warning'} title={finding.cause}>
          <Icon icon={ICONS.warning} />
        </span>
      )}
    </button>
  );
}
