import { useSignal } from '@preact/signals';
import type { Desk } from '../desk.ts';
import { play, publish, save } from '../errands.ts';
import { ICONS } from '../icons.ts';
import { HelpDialog, NewLevelDialog, PublishDialog } from './dialogs.tsx';
import { Icon, IconButton } from './parts.tsx';

export function TopBar({ desk }: { desk: Desk }) {
  const { say, host, plugin, trials } = desk;
  const dialog = useSignal<'new' | 'publish' | 'help' | undefined>(undefined);
  const onClose = () => (dialog.value = undefined);
  const busy = desk.busy.value;
  const openGame = (game: string) => {
    const query = new URLSearchParams(location.search);
    query.set('game', game);
    query.delete('level');
    location.search = query.toString();
  };
  const openLevel = (id: string) => {
    desk.openFile.value = undefined;
    void desk.open(id);
  };
  return (
    <header class="top-bar">
      <a href="/" title={say('editor.top.home')}>
        <img src={host.mark} alt={say('editor.top.home')} />
      </a>
      <select
        class="game"
        aria-label={say('editor.top.game')}
        value={desk.game}
        onChange={({ currentTarget }) => openGame(currentTarget.value)}
      >
        {host.games.map(({ id }) => (
          <option key={id} value={id}>
            {say(`site.games.${id}.title`)}
          </option>
        ))}
      </select>
      <select
        aria-label={say('editor.top.level')}
        value={desk.opening.value?.id ?? desk.state.value?.id}
        onChange={({ currentTarget }) => openLevel(currentTarget.value)}
      >
        {desk.levels.value.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {plugin.create && (
        <button onClick={() => (dialog.value = 'new')}>
          <Icon icon={ICONS.plus} />
          {say(plugin.create.title)}
        </button>
      )}
      <UndoButtons desk={desk} />
      {plugin.moves && (
        <button title={say('studio.link-hint')} onClick={() => (location.search += '&clips')}>
          <Icon icon={ICONS.camera} />
          {say('studio.title')}
        </button>
      )}
      <span class="gap" />
      <SaveButton desk={desk} />
      {trials.address.value && (
        <button onClick={() => trials.stop()}>
          <Icon icon={ICONS.stop} />
          {say('editor.top.stop')}
        </button>
      )}
      <button
        class="go"
        disabled={busy !== undefined}
        title={say('editor.top.play-hint')}
        onClick={() => void play(desk, trials.address.peek() ? trials.from : undefined)}
      >
        <Icon icon={ICONS.play} />
        {say(`editor.top.${busy === 'trying' ? busy : trials.address.value ? 'again' : 'play'}`)}
      </button>
      <button disabled={busy !== undefined} onClick={() => (dialog.value = 'publish')}>
        {say(`editor.top.${busy === 'publishing' ? busy : 'publish'}`)}
      </button>
      <IconButton
        icon={ICONS.help}
        title={say('editor.help.title')}
        onClick={() => (dialog.value = 'help')}
      />
      {dialog.value === 'new' && <NewLevelDialog {...{ desk, onClose }} />}
      {dialog.value === 'publish' && (
        <PublishDialog {...{ desk, onClose }} onPublish={() => void publish(desk)} />
      )}
      {dialog.value === 'help' && <HelpDialog {...{ desk, onClose }} />}
    </header>
  );
}

function UndoButtons({ desk }: { desk: Desk }) {
  const { done, undone } = desk.files.history;
  return (['undo', 'redo'] as const).map((way) => {
    const step = (way === 'undo' ? done : undone).value.at(-1);
    const title = desk.say(`editor.top.${way}`) + (step?.name ? `: ${step.name}` : '');
    return (
      <IconButton
        key={way}
        icon={ICONS[way]}
        title={title}
        disabled={!step}
        onClick={() => desk.travel(way === 'undo')}
      />
    );
  });
}

function SaveButton({ desk }: { desk: Desk }) {
  const { say, workspace, busy } = desk;
  const unsaved = workspace.unsaved.value;
  const status = workspace.isAtRisk.value ? 'at-risk' : unsaved.length > 0 ? 'unsaved' : 'saved';
  return (
    <>
      <span class={`saving ${status}`} title={unsaved.join('\n')}>
        {say(`editor.top.${status}`, { count: unsaved.length })}
      </span>
      <button disabled={busy.value !== undefined} onClick={() => void save(desk)}>
        {say('editor.top.save')}
      </button>
    </>
  );
}
