import type { Manifest } from '../../loader/manifest.ts';
import { catalogue, type Messages, type Say } from '../../loader/messages.ts';
import { api, fetchAsset, patiently } from './api.ts';
import { showStorageTrouble } from './storage-banner.ts';
import { Visitor } from './visitor.ts';

/** What every page starts from. */
export interface Site {
  manifest: Manifest;
  say: Say;
  visitor: Visitor;
}

export function fetchManifest(worldId?: string | null): Promise<Manifest> {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) =>
    ['edition', 'match'].includes(name),
  );
  const query = new URLSearchParams(worldId ? [...asked, ['world', worldId]] : asked);
  return patiently(() => api(`/api/manifest?${query}`));
}

export async function openSite(manifest: Manifest): Promise<Site> {
  const words = fetchAsset<Messages>(manifest.messages).then((messages) =>
    catalogue(messages, manifest.locale),
  );
  const showTrouble = (cause: string | null) => void words.then((say) => showStorageTrouble(say, cause));
  const [say, visitor] = await Promise.all([
    words,
    patiently(() => Visitor.arrive(manifest.serverId), showTrouble),
  ]);
  showTrouble(null);
  document.documentElement.lang = manifest.locale;
  return { manifest, say, visitor };
}
