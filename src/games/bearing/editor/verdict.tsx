import type { Desk } from './desk.ts';
import './verdict.css';

const MOST_LINES = 4;

/** What the server made of the layers: what it refuses, and what else had to change. */
export function Verdict({ desk: { editor, word, proofs } }: { desk: Desk }) {
  const [state, refused, notes] = [proofs.state.value, proofs.refused.value, proofs.notes.value];
  const verdict = state === 'proved' && refused.length > 0 ? 'refused' : state;
  return (
    <div class="bearing-verdict" data-verdict={verdict}>
      <p role="status">{word(`verdict.${verdict}`, { count: refused.length })}</p>
      {refused.slice(0, MOST_LINES).map(({ file, path, cause }) => {
        const [sort, id] = path;
        const thing =
          sort === 'triggers' ? { file, path: [sort, Number(id)] } : sort === 'camp' ? sort : `${sort}:${id}`;
        return (
          <button key={cause} onClick={() => editor.select(thing)}>
            {cause}
          </button>
        );
      })}
      {notes.slice(-MOST_LINES).map((note) => (
        <small key={note}>{note}</small>
      ))}
    </div>
  );
}
