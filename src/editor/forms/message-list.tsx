import { useSignal } from '@preact/signals';
import { keysOfMessages, placeOfMessage } from '../documents/message-places.ts';
import { useForm } from './form-context.ts';
import { Typed } from './typed.tsx';

const MOST_SHOWN = 150;
const KEY = /^[\w-]+(\.[\w-]+)+$/;

/** A file of messages, in any language: each key with its text. */
export function MessageList({ file }: { file: string }) {
  const { say, files, edit } = useForm();
  const search = useSignal('');
  const all = files.get(file);
  const sourceOf = (key: string) => ({ file, path: placeOfMessage(all, key).path });
  const words = search.value.trim().toLowerCase();
  const keys = keysOfMessages(all);
  const found = keys.filter((key) =>
    `${key} ${files.get<string>(sourceOf(key))}`.toLowerCase().includes(words),
  );
  const wanted = search.value.trim();
  const isFree =
    KEY.test(wanted) &&
    !keys.some((key) => `${key}.`.startsWith(`${wanted}.`) || wanted.startsWith(`${key}.`));
  return (
    <>
      <input
        type="search"
        aria-label={say('editor.files.find-message')}
        placeholder={say('editor.files.find-message')}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      {[...found.slice(0, MOST_SHOWN), ...(isFree ? [wanted] : [])].map((key) => (
        <label class="message" key={key}>
          <code>{key}</code>
          <Typed
            kind="lines"
            label={key}
            text={files.get<string>(sourceOf(key)) ?? ''}
            placeholder={say('editor.form.write')}
            onText={(text) => edit(() => files.set(sourceOf(key), text))}
          />
        </label>
      ))}
      {found.length > MOST_SHOWN && (
        <p class="aside">{say('editor.outline.more', { count: found.length - MOST_SHOWN })}</p>
      )}
    </>
  );
}
