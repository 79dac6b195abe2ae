import { useSignal } from '@preact/signals';
import type { Desk } from '../desk.ts';
import { freeId } from '../placing.ts';
import { Dialog } from './parts.tsx';

const MOST_LETTERS = 40;
const KEYS = [
  'select',
  'box',
  'zoom',
  'orbit',
  'straight',
  'nudge',
  'turn',
  'copy',
  'remove',
  'undo',
  'frame',
  'view',
  'tools',
  'play',
  'here',
  'save',
  'escape',
];

interface Props {
  desk: Desk;
  onClose: () => void;
}

/** Small letters, digits and hyphens, from a letter on: fit for a file's name and for an id. */
export function idFrom(title: string, otherwise: string): string {
  const plain = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return plain.replace(/[^a-z\d]+/g, '-').replace(/^[\d-]+|-$/g, '') || otherwise;
}

interface NameProps extends Props {
  title: string;
  onName: (name: string) => void;
}

export function NameDialog({ desk: { say }, title, onName, onClose }: NameProps) {
  const name = useSignal('');
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    onName(name.value.trim());
  };
  return (
    <Dialog {...{ title, onClose }}>
      <form onSubmit={submit}>
        <label>
          {say('editor.dialog.name')}
          <input
            autofocus
            required
            maxLength={MOST_LETTERS}
            value={name}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
        <footer>
          <button type="button" onClick={onClose}>
            {say('editor.dialog.cancel')}
          </button>
          <button class="primary" disabled={!name.value.trim()}>
            {say('editor.dialog.create')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

export function NewLevelDialog({ desk, onClose }: Props) {
  const create = desk.plugin.create!;
  const make = (title: string) => {
    const ids = () => desk.levels.peek().map((level) => level.id);
    const before = ids();
    const id = freeId(idFrom(title, 'level'), before);
    desk.act(desk.say(create.title), () => create.make(desk.editor, { id, title }));
    const made = ids().find((each) => !before.includes(each));
    desk.openFile.value = undefined;
    if (made !== undefined && desk.opening.peek()?.id !== made) void desk.open(made);
  };
  return <NameDialog {...{ desk, onClose }} title={desk.say(create.title)} onName={make} />;
}

export function PublishDialog({ desk: { say }, onClose, onPublish }: Props & { onPublish: () => void }) {
  const go = () => {
    onClose();
    onPublish();
  };
  return (
    <Dialog title={say('editor.dialog.publish')} onClose={onClose}>
      <p>{say('editor.dialog.publish-text')}</p>
      <footer>
        <button onClick={onClose}>{say('editor.dialog.cancel')}</button>
        <button class="primary" autofocus onClick={go}>
          {say('editor.dialog.publish-now')}
        </button>
      </footer>
    </Dialog>
  );
}

export const HelpDialog = ({ desk: { say }, onClose }: Props) => (
  <Dialog title={say('editor.help.title')} onClose={onClose}>
    <p>{say('editor.help.text')}</p>
    <dl class="keys">
      {KEYS.map((key) => [
        <dt key={key}>{say(`editor.help.keys.${key}.press`)}</dt>,
        <dd key={`${key} does`}>{say(`editor.help.keys.${key}.does`)}</dd>,
      ])}
    </dl>
    <footer>
      <button class="primary" onClick={onClose}>
        {say('editor.dialog.close')}
      </button>
    </footer>
  </Dialog>
);
