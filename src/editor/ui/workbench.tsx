import { useSignal } from '@preact/signals';
import { useErrorBoundary } from 'preact/hooks';
import type { ComponentChildren } from 'preact';
import type { Desk } from '../desk.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { FileList } from './file-list.tsx';
import { FilePane } from './file-pane.tsx';
import { Findings, FindingsButton } from './findings.tsx';
import { Inspector } from './inspector.tsx';
import { Outline } from './outline.tsx';
import { TopBar } from './top-bar.tsx';
import { LiveTriggers, TrialFrame } from './trial-panel.tsx';
import { ViewStatus } from './view-controls.tsx';
import { ViewPane } from './view-pane.tsx';

export function Workbench({ desk }: { desk: Desk }) {
  const { say } = desk;
  const [state, file, trial] = [desk.state.value, desk.openFile.value, desk.trials.address.value];
  return (
    <div class={`editor workbench${trial ? ' trying' : ''}`}>
      <TopBar desk={desk} />
      <Browser desk={desk} />
      <ViewPane desk={desk} />
      <SidePanel desk={desk} />
      {file && !trial && <FilePane key={`${file.path} ${file.line}`} desk={desk} {...file} />}
      {trial && <TrialFrame key={trial} desk={desk} address={trial} />}
      <Findings desk={desk} />
      <footer class="status-bar">
        <FindingsButton desk={desk} />
        {trial ? (
          <span class="mouse">{say('editor.mouse.trial')}</span>
        ) : (
          state && !file && <ViewStatus {...{ desk, state }} />
        )}
      </footer>
      <Note desk={desk} />
      <ConflictDialog desk={desk} />
    </div>
  );
}

/** It is made afresh for each thing, so that it starts at the top. */
function SidePanel({ desk }: { desk: Desk }) {
  const { say } = desk;
  const [state, trial] = [desk.state.value, desk.trials.address.value];
  return (
    <aside
      key={trial ?? state?.choices.value[0]?.id}
      class="inspector"
      aria-label={say('editor.inspector.title')}
    >
      <Guard desk={desk}>
        {trial ? <LiveTriggers desk={desk} /> : state && <Inspector {...{ desk, state }} />}
      </Guard>
    </aside>
  );
}

function Browser({ desk }: { desk: Desk }) {
  const { say, openFile } = desk;
  const wantsFiles = useSignal(false);
  const search = useSignal('');
  const state = desk.state.value;
  const showsFiles = wantsFiles.value || openFile.value !== undefined;
  const show = (files: boolean) => {
    wantsFiles.value = files;
    search.value = '';
    if (!files) openFile.value = undefined;
  };
  return (
    <nav class="browser" aria-label={say('editor.outline.title')}>
      <div class="switch">
        <button aria-pressed={!showsFiles} onClick={() => show(false)}>
          {say('editor.outline.title')}
        </button>
        <button aria-pressed={showsFiles} onClick={() => show(true)}>
          {say('editor.files.title')}
        </button>
      </div>
      <input
        type="search"
        aria-label={say('editor.outline.search')}
        placeholder={say('editor.outline.search')}
        value={search.value}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      <Guard desk={desk}>
        {showsFiles ? (
          <FileList desk={desk} search={search.value} />
        ) : (
          state && <Outline key={state.id} {...{ desk, state }} search={search.value} />
        )}
      </Guard>
    </nav>
  );
}

/** Content with faults can trip a game's own panels. The rest of the editor carries on, and undo mends it. */
function Guard({ desk, children }: { desk: Desk; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary(reportError) as [unknown, () => void];
  if (!error) return children;
  return (
    <p class="aside" role="alert">
      {desk.say('editor.cannot.show')} <button onClick={retry}>{desk.say('editor.level.retry')}</button>
    </p>
  );
}

function Note({ desk: { note } }: { desk: Desk }) {
  const { text, isBad, link } = note.value ?? {};
  return (
    <div class="note" role="status">
      {text && (
        <p class={isBad ? 'bad' : undefined}>
          {text}{' '}
          {link && (
            <a href={link.href} target="_blank">
              {link.text}
            </a>
          )}
        </p>
      )}
    </div>
  );
}
