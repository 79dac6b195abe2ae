import type { GamePage } from '../../../../stage/net/game-page.ts';
import { fetchJsonAsset } from '../../../../stage/net/own-server.ts';
import type { WorldManifest } from '../../../../world/format/tile.ts';
import type { IslandProgress } from '../../rules/protocol.ts';

/** The server makes the island for its first visitor. Matches can be started once this resolves. */
export async function fetchIsland({ api }: Pick<GamePage, 'api'>, onProgress: (done: number) => void) {
  for (;;) {
    const { done, manifest } = await api<IslandProgress>('/island');
    if (manifest) return fetchJsonAsset<WorldManifest>(manifest);
    onProgress(done);
  }
}
