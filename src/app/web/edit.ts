import { startEditor } from '../../editor/main.tsx';
import type { Plugin } from '../../editor/plugin.ts';
import { ApiError, assetUrl, fetchAsset, sayError, UNREACHABLE } from './api.ts';
import mark from './mark.svg';
import { showNotice } from './notice.tsx';
import type { Site } from './site.ts';

const PLUGINS = Object.entries(
  import.meta.glob<Plugin>('../../games/*/editor/main.{ts,tsx}', { import: 'plugin' }),
);

/** Hands the page over to the editor, with each game that has tools for it. */
export async function edit(root: HTMLElement, { manifest, say, visitor }: Site): Promise<void> {
  if (!visitor.account.owner) return showNotice(root, say, 'owners-only');
  if (!manifest.world) return showNotice(root, say, 'no-such-place');
  await startEditor(root, {
    say,
    mark,
    serverId: manifest.serverId,
    call: (path, body) => visitor.call(path, body),
    async bytes(path) {
      const headers = { Authorization: `Bearer ${visitor.session.peek().token}` };
      const response = await fetch(path, { headers }).catch(() => Promise.reject(new ApiError(UNREACHABLE)));
      if (!response.ok) throw new ApiError((await response.json()) as ApiError['refused']);
      return response.arrayBuffer();
    },
    sayError: (error) => sayError(say, error),
    world: () => fetchAsset(manifest.world!),
    games: manifest.games.flatMap(({ id, cover }) => {
      const load = PLUGINS.find(([path]) => path.includes(`/${id}/`))?.[1];
      return load ? { id, cover: cover && assetUrl(cover), load } : [];
    }),
  });
}
