import { diffIndices } from 'node-diff3';
import type { Desk } from '../desk.ts';
import { plainText } from '../documents/version.ts';
import type { Settlement } from '../documents/workspace.ts';
import { save } from '../errands.ts';
import { Dialog } from './parts.tsx';

const MOST_LINES = 200;

/** Somebody else has saved a file that is changed here too. Nothing is written until the designer has chosen. */
export function ConflictDialog({ desk }: { desk: Desk }) {
  const { say, workspace } = desk;
  const [conflict] = workspace.conflicts.value;
  if (!conflict) return null;
  const { path: file, base, both } = conflict;
  const settle = (how: Settlement) => {
    workspace.settle(conflict, how, say(`editor.conflict.${how}`));
    if (workspace.conflicts.peek().length === 0) void save(desk);
  };
  const onClose = () => (workspace.conflicts.value = []);
  return (
    <Dialog key={file} title={say('editor.conflict.title')} onClose={onClose}>
      <p>{say(both === undefined ? 'editor.conflict.clash' : 'editor.conflict.apart', { file })}</p>
      <div class="sides">
        {(['theirs', 'mine'] as const).map((side) => (
          <section key={side}>
            <h3>{say(`editor.conflict.changes.${side}`)}</h3>
            {conflict[side] === null ? (
              <p>{say('editor.conflict.removed')}</p>
            ) : (
              <Changes from={base ?? ''} to={conflict[side]} />
            )}
          </section>
        ))}
      </div>
      <footer>
        <button onClick={onClose}>{say('editor.conflict.later')}</button>
        {(['theirs', 'mine', ...(both === undefined ? [] : ['both'])] as Settlement[]).map((how) => (
          <button key={how} class={how === 'both' ? 'primary' : undefined} onClick={() => settle(how)}>
            {say(`editor.conflict.${how}`)}
          </button>
        ))}
      </footer>
    </Dialog>
  );
}

function Changes({ from, to }: { from: string; to: string }) {
  const [before, after] = [from, to].map((text) => plainText(text).split('\n'));
  const lines = diffIndices(before, after).flatMap(({ buffer1Content, buffer2Content }) => [
    ...buffer1Content.map((line) => <del>− {line}</del>),
    ...buffer2Content.map((line) => <ins>+ {line}</ins>),
  ]);
  return <pre>{lines.slice(0, MOST_LINES)}</pre>;
}
