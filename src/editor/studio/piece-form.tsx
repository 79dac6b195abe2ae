import { clipTime, hasteOf } from '../../mocap/cut/cut.ts';
import { clipPath } from '../../mocap/play/moves.ts';
import type { Piece } from './piece.ts';
import type { Studio } from './studio.ts';
import { MARK_NAMES } from './timeline.tsx';

const rounded = (value: number, digits = 2) => Number(value.toFixed(digits));

function Seconds({ label, value, set }: { label: string; value: number; set: (value: number) => void }) {
  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const typed = input.valueAsNumber;
    // What is refused, or kept within its bounds, must not stay in the box.
    input.valueAsNumber = rounded(value);
    if (Number.isFinite(typed)) set(typed);
  };
  return (
    <label>
      {label}
      <input type="number" min={0} step={0.01} value={rounded(value)} onChange={change} />
    </label>
  );
}

export function PieceForm({ studio, piece }: { studio: Studio; piece: Piece }) {
  const { say, game, content, performers } = studio;
  const { footage, saved } = piece;
  const [move, who, name, cut] = [piece.move.value, piece.who.value, piece.name.value, piece.cut.value];
  const seconds = clipTime(cut, cut.toS);
  const isBusy = studio.busy.value !== undefined;
  const replaces = name !== saved?.name && studio.files.versions.has(name);
  return (
    <aside class="piece-form" aria-label={say('studio.form.title')}>
      <h2>{move ? name : footage.file}</h2>
      {footage.report && (
        <p>{say('studio.form.error', { cm: rounded(100 * footage.report.meanErrorM, 1) })}</p>
      )}
      <label>
        {say('studio.form.move')}
        <select value={move} onChange={({ currentTarget }) => piece.playAs(currentTarget.value)}>
          <option value="" disabled>
            {say('studio.form.choose')}
          </option>
          {Object.keys(game.moves).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <p class="aside">{say(move ? `${content.id}.editor.moves.${move}` : 'studio.form.move-hint')}</p>
      <label>
        {say('studio.form.who')}
        <select value={who} onChange={({ currentTarget }) => piece.playBy(currentTarget.value)}>
          <option value="">{say('studio.form.everyone')}</option>
          {[...new Set([...performers, who])].filter(Boolean).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <p class="aside">{say(`${content.id}.editor.performers`)}</p>

      <h3>{say('studio.form.cut')}</h3>
      {(['fromS', 'hitS', 'toS'] as const).map(
        (mark) =>
          cut[mark] !== undefined && (
            <Seconds
              key={mark}
              label={say(`studio.form.${MARK_NAMES[mark]}`)}
              value={cut[mark]}
              set={(time) => piece.mark(mark, time)}
            />
          ),
      )}
      {cut.hitS !== undefined && (
        <>
          <Seconds
            label={say('studio.form.lands')}
            value={clipTime(cut, cut.hitS)}
            set={(at) => piece.landAt(at)}
          />
          <p class="aside">{say('studio.form.haste', { times: rounded(hasteOf(cut), 1) })}</p>
        </>
      )}
      <p class={seconds > game.longestS ? 'warning' : 'aside'}>
        {say(seconds > game.longestS ? 'studio.form.too-long' : 'studio.form.lasts', {
          seconds: rounded(seconds),
          most: game.longestS,
        })}
      </p>

      <div class="actions">
        <button
          class="primary"
          disabled={!move || isBusy || (saved && !piece.isChanged.value)}
          onClick={() => void studio.save([piece])}
        >
          {say(replaces ? 'studio.form.replace' : 'studio.form.save', { file: clipPath(name) })}
        </button>
        <button onClick={() => void studio.download(piece)}>{say('studio.form.download')}</button>
        <button onClick={() => studio.cutAnother(piece)}>{say('studio.form.another')}</button>
        <button disabled={isBusy} onClick={() => void studio.remove(piece)}>
          {say(saved ? 'studio.form.remove' : 'studio.form.discard')}
        </button>
      </div>

      {footage.report && footage.report.notes.length > 0 && (
        <>
          <h3>{say('studio.form.fit')}</h3>
          {footage.report.notes.map((note) => (
            <p key={note} class="aside">
              {note}
            </p>
          ))}
        </>
      )}
    </aside>
  );
}
