import { useState } from 'preact/hooks';
import { Legend } from '../../../../stage/map/legend.tsx';
import { KeysForm, SettingsForm, Switch } from '../../../../stage/ui/settings-form.tsx';
import { Lesson } from '../ui/lesson.tsx';
import { CloseButton, WithKeys, type Playing } from '../ui/parts.tsx';
import './notebook.css';

const PAGES = ['controls', 'surveying', 'navigating', 'legend', 'settings', 'keys'] as const;
type Page = (typeof PAGES)[number];

/** The handbook and the settings. The game is paused while it is open. */
export function Notebook({ game }: Playing) {
  const { say, pilot } = game;
  const [page, setPage] = useState<Page>('controls');
  return (
    <div class="sheet notebook" role="dialog" aria-label={say('bearing.action.notebook')}>
      <nav>
        {PAGES.filter((each) => each !== 'keys' || pilot.controls.device.value === 'keys').map((each) => (
          <button key={each} data-first aria-pressed={each === page} onClick={() => setPage(each)}>
            {say(`bearing.notebook.${each}.title`)}
          </button>
        ))}
        <a href="/">{say('bearing.home')}</a>
        <CloseButton game={game} screen="notebook" />
      </nav>
      <article class={page} key={page}>
        <small>{say('bearing.notebook.paused')}</small>
        <h2>{say(`bearing.notebook.${page}.title`)}</h2>
        <Contents game={game} page={page} />
      </article>
    </div>
  );
}

function Contents({ game, page }: Playing & { page: Page }) {
  const { say, settings, pilot, session } = game;
  if (page === 'legend') return <Legend say={say} />;
  if (page === 'keys')
    return (
      <KeysForm
        say={say}
        keymap={pilot.controls.keymap}
        nameOf={(action) => say(`bearing.action.${action}`)}
      />
    );
  if (page === 'settings') {
    return (
      <>
        <SettingsForm say={say} settings={settings} />
        <Switch
          label={say('bearing.notebook.settings.true-to-life')}
          isOn={pilot.style.value.trueToLife}
          onChange={(trueToLife) => (pilot.style.value = { trueToLife })}
        />
      </>
    );
  }
  const { baseRadiusM, rangeM, ringM } = session.field.tuning.survey;
  const text =
    page === 'controls'
      ? game.how('controls')
      : say(`bearing.notebook.${page}.text`, { baseRadiusM, rangeM, ringM });
  return (
    <>
      {page === 'surveying' && <Lesson label={say('bearing.survey.lesson-picture')} />}
      {text.split('\n').map((paragraph) => (
        <p key={paragraph}>
          <WithKeys text={paragraph} />
        </p>
      ))}
    </>
  );
}
