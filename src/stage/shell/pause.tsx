import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { KeysForm, SettingsForm } from '../ui/settings-form.tsx';
import type { Shell } from './shell.ts';

const PAGES = ['help', 'settings', 'keys'] as const;

export interface PauseParts {
  /** How the game is played. The table of controls follows it. */
  help?: ComponentChildren;
  /** The game's own settings, above the shared ones. */
  settings?: ComponentChildren;
  /** Buttons under "Carry on", such as one that leaves. */
  actions?: ComponentChildren;
  /** Says that the game goes on meanwhile. */
  isLive?: boolean;
}

export function Pause({ shell, help, settings, actions, isLive }: PauseParts & { shell: Shell }) {
  const { say, game, controls } = shell;
  const [page, setPage] = useState<(typeof PAGES)[number]>('help');
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current!.focus(), []);
  const nameOf = (action: string) => say(`${game}.action.${action}`);
  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet pause" role="dialog" aria-label={say('shell.pause.title')}>
        <nav>
          <h2>{say(isLive ? 'shell.pause.live-title' : 'shell.pause.title')}</h2>
          {isLive && <p>{say('shell.pause.live')}</p>}
          <button class="primary" data-first ref={resume} onClick={() => shell.pause(false)}>
            {say('shell.pause.resume')}
          </button>
          {actions}
          <div class="pages">
            {PAGES.map((each) => (
              <button key={each} aria-current={each === page} onClick={() => setPage(each)}>
                {say(`shell.pause.${each}`)}
              </button>
            ))}
          </div>
        </nav>
        <article key={page}>
          {page === 'help' && [help, <ControlsTable key="table" {...{ shell, nameOf }} />]}
          {page === 'settings' && [settings, <SettingsForm key="form" say={say} settings={shell.settings} />]}
          {page === 'keys' && <KeysForm {...{ say, nameOf }} keymap={controls.keymap} />}
        </article>
      </div>
    </div>
  );
}

function ControlsTable({ shell, nameOf }: { shell: Shell; nameOf: (action: string) => string }) {
  const { say, controls, lessons } = shell;
  const { keymap } = controls;
  const labelsOf = (action: string) => {
    if (controls.device.value === 'pad') return [keymap.padLabel(action, say) ?? []].flat();
    const mouse = keymap.codesOf(action).filter((code) => code.startsWith('Mouse'));
    return [...mouse.map((code) => say(`key.${code}`)), keymap.keyLabel(action, say)];
  };
  return (
    <>
      <dl class="controls-table">
        {keymap.actions
          .filter((action) => labelsOf(action).length > 0)
          .map((action) => (
            <div key={action}>
              <dt>{nameOf(action)}</dt>
              <dd>
                {labelsOf(action).map((label) => (
                  <kbd key={label}>{label}</kbd>
                ))}
              </dd>
            </div>
          ))}
      </dl>
      <button
        onClick={() => {
          lessons.startAfresh();
          shell.pause(false);
        }}
      >
        {say('shell.pause.lessons')}
      </button>
    </>
  );
}
