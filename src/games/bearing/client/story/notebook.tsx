import { useState } from 'preact/hooks';
import { Legend } from '../../../../stage/map/legend.tsx';
import { KeysForm, SettingsForm, Switch } from '../../../../stage/ui/settings-form.tsx';
import { Rescue } from '../guides/rescue.tsx';
import { CloseButton, type Playing } from '../ui/parts.tsx';
import { Handbook, Paragraphs } from './handbook.tsx';
import { KitList, LogPage, TaskList } from './records.tsx';
import './notebook.css';

const PAGES = {
  tasks: TaskList,
  log: LogPage,
  kit: KitList,
  handbook: Handbook,
  controls: ({ game }: Playing) => <Paragraphs text={game.how('controls')} />,
  legend: ({ game }: Playing) => <Legend say={game.say} />,
  stuck: Rescue,
  settings: Settings,
  keys: ({ game: { say, pilot } }: Playing) => (
    <KeysForm say={say} keymap={pilot.controls.keymap} nameOf={(action) => say(`bearing.action.${action}`)} />
  ),
};
type Page = keyof typeof PAGES;

/** The player's records, the handbook and the settings. The game is paused while it is open. */
export function Notebook({ game }: Playing) {
  const { say, pilot } = game;
  const [page, setPage] = useState<Page>('tasks');
  const pages = (Object.keys(PAGES) as Page[]).filter(
    (each) =>
      (each !== 'keys' || pilot.controls.device.value === 'keys') &&
      (each !== 'legend' || !game.tiles.manifest.clubMap),
  );
  const Contents = PAGES[page];
  return (
    <div class="sheet notebook" role="dialog" aria-label={say('bearing.action.notebook')}>
      <nav>
        {pages.map((each) => (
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
        <Contents game={game} />
      </article>
    </div>
  );
}

function Settings({ game: { say, settings, pilot } }: Playing) {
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
