import { steerMenusByPad } from '../../stage/input/pad-menus.ts';
import '../../stage/ui/theme.css';
import './notice.css';
import { ApiError } from './api.ts';
import { gameCode } from './game-code.ts';
import { showLoading, showNotice } from './notice.tsx';
import { fetchManifest, openSite } from './site.ts';
import { prepareAwayPage } from './upkeep/away.tsx';
import { reportErrors } from './upkeep/error-reports.ts';
import './upkeep/install.ts';
import { keepUpToDate } from './upkeep/updates.ts';

const root = document.getElementById('root')!;
const page = location.pathname.replace(/^\/|\/$/g, '');

async function openPage(): Promise<void> {
  // The code travels while the server is asked for the rest. A failure is met below.
  const client = gameCode(page);
  if (client) void Promise.allSettled([client, import('./play.ts')]);
  const manifest = await fetchManifest(new URLSearchParams(location.search).get('world')).catch(
    async (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return { ...(await fetchManifest()), world: null };
    },
  );
  const site = await openSite(manifest);
  const game = manifest.games.find(({ id }) => id === page);
  if (!game) steerMenusByPad();
  keepUpToDate(site.say);
  void prepareAwayPage(site.say);
  try {
    if (game && client) {
      showLoading(root, site.say, game);
      await (await import('./play.ts')).play(root, site, game, client);
    } else if (page === 'editor') await (await import('./edit.ts')).edit(root, site);
    else if (page === '') (await import('./home/home.tsx')).showHome(root, site);
    else showNotice(root, site.say, 'no-such-page');
  } catch (error) {
    showNotice(root, site.say, 'failed');
    throw error;
  }
}

reportErrors();
void openPage();
