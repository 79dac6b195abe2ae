import type { Manifest } from '../../loader/manifest.ts';
import { catalogue, type Messages, type Say } from '../../loader/messages.ts';
import { api, fetchAsset, patiently } from './api.ts';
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
  const [messages, visitor] = await Promise.all([
    fetchAsset<Messages>(manifest.messages),
    patiently(() => Visitor.arrive(manifest.serverId)),
  ]);
  document.documentElement.lang = manifest.locale;
  return { manifest, say: catalogue(messages, manifest.locale), visitor };
}
