import { steerMenusByPad } from '../../stage/input/pad-menus.ts';
import '../../stage/ui/theme.css';
import './notice.css';
import { ApiError } from './api.ts';
import { showNotice } from './notice.tsx';
import { fetchManifest, openSite } from './site.ts';

const root = document.getElementById('root')!;
const page = location.pathname.replace(/^\/|\/$/g, '');

async function openPage(): Promise<void> {
  const manifest = await fetchManifest(new URLSearchParams(location.search).get('world')).catch(
    async (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return { ...(await fetchManifest()), world: null };
    },
  );
  const site = await openSite(manifest);
  const game = manifest.games.find(({ id }) => id === page);
  if (!game) steerMenusByPad();
  try {
    if (game) await (await import('./play.ts')).play(root, site, game);
    else if (page === 'editor') await (await import('./edit.ts')).edit(root, site);
    else if (page === '') (await import('./home/home.tsx')).showHome(root, site);
    else showNotice(root, site.say, 'no-such-page');
  } catch (error) {
    showNotice(root, site.say, 'failed');
    throw error;
  }
}

void openPage();
