/** The editor's page for clips: recording, fitting, cutting and saving them. */
import { useSignal } from '@preact/signals';
import { render } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameContent } from '../../loader/content-kind.ts';
import type { ContentFile } from '../../loader/editing.ts';
import type { Moves } from '../../mocap/play/moves.ts';
import { useDroppedFiles } from '../../stage/ui/dropped-files.ts';
import type { Host } from '../host.ts';
import { ICONS } from '../icons.ts';
import { Dialog, Icon } from '../ui/parts.tsx';
import { PieceForm } from './piece-form.tsx';
import type { Piece } from './piece.ts';
import { Preview } from './preview.tsx';
import { Recorder } from './recorder.tsx';
import { Studio } from './studio.ts';
import './recorder.css';
import './studio.css';

export function startStudio(
  root: HTMLElement,
  host: Host,
  content: GameContent,
  moves: Moves,
  files: ContentFile[],
): void {
  const studio = new Studio(host, content, moves, files);
  document.title = `${host.say('studio.title')} · ${host.say('editor.title')}`;
  addEventListener('beforeunload', (event) => studio.hasUnsaved && event.preventDefault());
  root.replaceChildren();
  render(<StudioPage studio={studio} />, root);
  void studio.load();
}

function StudioPage({ studio }: { studio: Studio }) {
  const { say, host, content, trials } = studio;
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useSignal<'record' | 'publish' | undefined>(undefined);
  const onClose = () => (dialog.value = undefined);
  const open = (files: File[]) => {
    trials.stop();
    for (const file of files) void studio.open(file);
  };
  const isHovering = useDroppedFiles(open);
  const [piece, busy, news] = [studio.chosen.value, studio.busy.value, studio.news.value];
  const levels = new URLSearchParams(location.search);
  levels.delete('clips');
  const record = () => {
    trials.stop();
    dialog.value = 'record';
  };
  const publish = () => {
    onClose();
    void studio.publish();
  };
  return (
    <main class="editor studio">
      <header class="top-bar">
        <a href="/" title={say('editor.top.home')}>
          <img src={host.mark} alt={say('editor.top.home')} />
        </a>
        <h1>
          <a href={`?${levels}`}>{say(`site.games.${content.id}.title`)}</a> › {say('studio.title')}
        </h1>
        <button onClick={record}>
          <Icon icon={ICONS.camera} />
          {say('studio.record')}
        </button>
        <button onClick={() => picker.current!.click()}>
          <Icon icon={ICONS.file} />
          {say('studio.open')}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          onChange={({ currentTarget }) => {
            open([...currentTarget.files!]);
            currentTarget.value = '';
          }}
        />
        <span class="gap" />
        <span class="saving" role="status">
          {busy}
        </span>
        {trials.address.value ? (
          <button onClick={() => trials.stop()}>
            <Icon icon={ICONS.stop} />
            {say('editor.top.stop')}
          </button>
        ) : (
          <button class="go" disabled={!!busy} onClick={() => void studio.play()}>
            <Icon icon={ICONS.play} />
            {say('studio.play')}
          </button>
        )}
        <button disabled={!!busy} onClick={() => (dialog.value = 'publish')}>
          {say('editor.top.publish')}
        </button>
      </header>
      {trials.address.value ? (
        <iframe src={trials.address.value} title={say('studio.play')} allow="gamepad; fullscreen" />
      ) : (
        <>
          <Shelves studio={studio} />
          {piece ? <Preview {...{ studio, piece }} /> : <p class="empty">{say('studio.empty')}</p>}
          {piece && <PieceForm {...{ studio, piece }} />}
        </>
      )}
      {news && (
        <div class={news.isBad ? 'news bad' : 'news'} role="alert">
          {news.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      {isHovering && <p class="drop">{say('studio.drop')}</p>}
      {dialog.value === 'record' && <Recorder {...{ studio, onClose }} />}
      {dialog.value === 'publish' && (
        <Dialog title={say('editor.dialog.publish')} onClose={onClose}>
          <p>{say('studio.publish-text')}</p>
          {studio.hasUnsaved && <p class="warning">{say('studio.publish-unsaved')}</p>}
          <footer>
            <button onClick={onClose}>{say('editor.dialog.cancel')}</button>
            <button class="primary" onClick={publish}>
              {say('studio.publish-now')}
            </button>
          </footer>
        </Dialog>
      )}
    </main>
  );
}

function Shelves({ studio }: { studio: Studio }) {
  const { say, chosen } = studio;
  const pieces = studio.pieces.value;
  const fresh = pieces.filter(({ saved }) => !saved);
  const saved = pieces
    .filter((piece) => piece.saved)
    .sort((a, b) => (a.saved!.name < b.saved!.name ? -1 : 1));
  const row = (piece: Piece) => (
    <button class="plain piece" aria-current={piece === chosen.value} onClick={() => (chosen.value = piece)}>
      {piece.saved?.name ?? (piece.move.value ? piece.name.value : piece.footage.file)}
      {piece.saved && piece.isChanged.value && <small>{say('studio.shelves.changed')}</small>}
    </button>
  );
  return (
    <nav class="shelves" aria-label={say('studio.title')}>
      {fresh.length > 0 && <h3>{say('studio.shelves.fresh')}</h3>}
      {fresh.map(row)}
      {fresh.length > 1 && fresh.every(({ move }) => move.value) && (
        <button class="primary" disabled={!!studio.busy.value} onClick={() => void studio.save(fresh)}>
          {say('studio.shelves.save-all', { count: fresh.length })}
        </button>
      )}
      <h3>{say('studio.shelves.saved')}</h3>
      {saved.map(row)}
      <p class="aside">{say('studio.shelves.hint')}</p>
    </nav>
  );
}
