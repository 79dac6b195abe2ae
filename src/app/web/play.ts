import type { GameListing } from '../../loader/manifest.ts';
import type { GamePage } from '../../stage/net/game-page.ts';
import { lagAskedFor } from '../../stage/net/lag.ts';
import { Link } from '../../stage/net/link.ts';
import { Matches } from '../../stage/net/matches.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { api, fetchAsset, sayError } from './api.ts';
import { showNotice } from './notice.tsx';
import type { Site } from './site.ts';

interface GameClient {
  start(root: HTMLElement, page: GamePage): void | Promise<void>;
}

const CLIENTS = import.meta.glob<GameClient>('../../games/*/client/main.tsx');

/** Fetches a game's code, content and world together, and hands the page over to it. */
export async function play(
  root: HTMLElement,
  { manifest, say, visitor }: Site,
  game: GameListing,
): Promise<void> {
  if (!manifest.world) return showNotice(root, say, 'no-such-place');
  const [client, world, content] = await Promise.all([
    CLIENTS[`../../games/${game.id}/client/main.tsx`](),
    fetchAsset<WorldManifest>(manifest.world),
    game.content && fetchAsset(game.content),
  ]);
  const { account, token } = visitor.session.peek();
  const worldId = world.header.hash;
  const lag = lagAskedFor(new URLSearchParams(location.search));
  document.title = `${say(`site.games.${game.id}.title`)} · ${world.header.name}`;
  root.replaceChildren();
  await client.start(root, {
    say,
    locale: manifest.locale,
    worldId,
    world,
    content,
    account,
    api: (path, body) => api(`/api/games/${game.id}${path}`, token, body),
    sayError: (error) => sayError(say, error),
    link: (room) => new Link({ server: location.origin, token, room, world: worldId, lag }),
    matches: new Matches({ server: location.origin, token, room: game.id, world: worldId, lag }),
  });
}
