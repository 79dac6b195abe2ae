import { useState } from 'preact/hooks';
import { Legend } from '../../../../stage/map/legend.tsx';
import type { Settings } from '../settings.ts';
import { Lesson } from './lesson.tsx';
import { CloseButton, WithKeys, type Playing } from './parts.tsx';
import './notebook.css';

const PAGES = ['controls', 'surveying', 'navigating', 'legend', 'settings'] as const;
const SWITCHES = ['trueToLife', 'invertLook', 'reducedMotion'] as const;
const SLIDERS = [
  { name: 'sensitivity', min: 0.2, max: 3, step: 0.1 },
  { name: 'fovDegrees', min: 45, max: 90, step: 1 },
] as const;

/** The handbook and the settings. */
export function Notebook({ game }: Playing) {
  const { say } = game;
  const [page, setPage] = useState<(typeof PAGES)[number]>('controls');
  const { baseRadiusM, rangeM, ringM } = game.session.field.tuning.survey;
  return (
    <div class="sheet notebook" role="dialog" aria-label={say('bearing.action.notebook')}>
      <nav>
        {PAGES.map((each) => (
          <button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {say(`bearing.notebook.${each}.title`)}
          </button>
        ))}
        <a href="/">{say('bearing.home')}</a>
        <CloseButton game={game} screen="notebook" />
      </nav>
      <article class={page}>
        <h2>{say(`bearing.notebook.${page}.title`)}</h2>
        {page === 'surveying' && <Lesson label={say('bearing.survey.lesson-picture')} />}
        {page === 'legend' ? (
          <Legend say={say} />
        ) : page === 'settings' ? (
          <SettingsPage game={game} />
        ) : (
          say(`bearing.notebook.${page}.text`, { baseRadiusM, rangeM, ringM })
            .split('\n')
            .map((paragraph) => (
              <p key={paragraph}>
                <WithKeys text={paragraph} />
              </p>
            ))
        )}
      </article>
    </div>
  );
}

function SettingsPage({ game: { say, settings } }: Playing) {
  const change = (changes: Partial<Settings>) => (settings.value = { ...settings.value, ...changes });
  return (
    <>
      {SLIDERS.map(({ name, ...range }) => (
        <label key={name}>
          <span>{say(`bearing.notebook.settings.${name}`, { value: settings.value[name] })}</span>
          <input
            type="range"
            {...range}
            value={settings.value[name]}
            onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {SWITCHES.map((name) => (
        <label key={name}>
          <span>{say(`bearing.notebook.settings.${name}`)}</span>
          <input
            type="checkbox"
            checked={settings.value[name]}
            onChange={({ currentTarget }) => change({ [name]: currentTarget.checked })}
          />
        </label>
      ))}
    </>
  );
}
