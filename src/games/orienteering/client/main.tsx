import { render } from 'preact';
import type { GamePage } from '../../../stage/net/game-page.ts';
import { storedSettings } from '../../../stage/ui/settings.ts';
import { bareLand } from '../../../world/format/tile.ts';
import { addressOf, placeInAddress } from './desk/address.ts';
import { DeskPage } from './desk/desk-page.tsx';
import type { RunRequest } from './run/request.ts';

/** The desk and a run take turns to have the page. */
export function start(root: HTMLElement, page: GamePage): void {
  storedSettings();
  const onBareLand = { ...page, world: bareLand(page.world) };
  const openDesk = () =>
    render(<DeskPage page={onBareLand} run={(request) => void openRun(request)} />, root);
  const openRun = async (request: RunRequest) => {
    const place = placeInAddress();
    const { run } = await import('./run/index.tsx');
    render(null, root);
    const id = await run(root, page, request);
    history.replaceState(null, '', addressOf(id ? { screen: 'run', run: id } : place));
    openDesk();
  };
  const match = new URLSearchParams(location.search).get('match');
  if (match) void openRun({ match });
  else openDesk();
}
