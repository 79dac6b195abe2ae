import { effect } from '@preact/signals';
import { render } from 'preact';
import type { ContentFile } from '../loader/editing.ts';
import { Desk } from './desk.ts';
import type { Host } from './host.ts';
import { listenForDeskKeys } from './ui/keys.ts';
import { Workbench } from './ui/workbench.tsx';
import './ui/editor.css';
import './ui/dialogs.css';
import './ui/panels.css';
import './ui/view.css';
import './ui/file-pane.css';
import './forms/forms.css';

/** Opens the game that the address names, or offers them all. */
export async function startEditor(root: HTMLElement, host: Host): Promise<void> {
  const { say } = host;
  const query = new URLSearchParams(location.search);
  const game = host.games.find(({ id }) => id === query.get('game'));
  document.title = say('editor.title');
  if (!game) {
    root.replaceChildren();
    return render(<Welcome host={host} />, root);
  }

  const [plugin, { files }] = await Promise.all([
    game.load(),
    host.call<{ files: ContentFile[] }>(`/api/editor/files/${game.id}`),
  ]);
  if (query.has('clips') && plugin.moves)
    return (await import('./studio/main.tsx')).startStudio(root, host, plugin.content, plugin.moves, files);
  const desk = new Desk(host, plugin, files);
  const count = await desk.workspace.recover(say('editor.steps.recover'));
  if (count > 0) desk.tell({ text: say('editor.told.recovered', { count }) });
  if (desk.workspace.drafts.hasNewer) desk.tell({ text: say('editor.told.newer-drafts'), isBad: true });
  desk.camera.is3d.value = query.get('view') === '3d';
  root.replaceChildren();
  render(<Workbench desk={desk} />, root);
  desk.keepLevelOpen(query.get('level') ?? undefined);
  listenForDeskKeys(desk);

  effect(() => {
    const level = desk.levels.value.find(({ id }) => id === desk.state.value?.id);
    if (!level) return;
    query.set('level', level.id);
    query.set('view', desk.camera.is3d.value ? '3d' : 'map');
    history.replaceState(null, '', `?${query}`);
    document.title = `${level.title} · ${say('editor.title')}`;
  });
  addEventListener('beforeunload', (event) => {
    (document.activeElement as HTMLElement | null)?.blur();
    if (desk.workspace.isAtRisk.peek()) event.preventDefault();
  });
  const catchUp = async () => {
    const changed = await desk.workspace.refresh().catch(() => []);
    if (changed.length > 0)
      desk.tell({ text: say('editor.told.refreshed', { count: changed.length, file: changed[0] }) });
  };
  addEventListener('focus', () => void catchUp());
}

function Welcome({ host: { say, games, mark } }: { host: Host }) {
  const addressOf = (game: string) =>
    `?${new URLSearchParams([...new URLSearchParams(location.search), ['game', game]].reverse())}`;
  return (
    <main class="editor welcome">
      <h1>
        <a href="/">
          <img src={mark} alt={say('editor.top.home')} />
        </a>
        {say('editor.title')}
      </h1>
      <p>{say('editor.welcome')}</p>
      <div>
        {games.map(({ id, cover }) => (
          <a key={id} href={addressOf(id)}>
            {cover ? <img src={cover} alt="" /> : <span />}
            <h2>{say(`site.games.${id}.title`)}</h2>
            <p>{say(`editor.makes.${id}`)}</p>
          </a>
        ))}
      </div>
    </main>
  );
}
