import type { GameListing } from '../../loader/manifest.ts';
import { lagAskedFor } from '../../stage/net/lag.ts';
import { Link } from '../../stage/net/link.ts';
import { Matches } from '../../stage/net/matches.ts';
import { answerWorkers, OWN_SERVER } from '../../stage/net/own-server.ts';
import { pageTrial } from '../../stage/net/trial.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { api, fetchAsset, sayError } from './api.ts';
import type { GameClient } from './game-code.ts';
import { showNotice } from './notice.tsx';
import type { Site } from './site.ts';
import { showWhetherFull } from './full-notice.tsx';
import { showStorageTrouble } from './storage-banner.ts';

/** The address names any match, and the server then gives the page that match's content. */
function onOtherEdition(): void {
  const url = new URL(location.href);
  url.searchParams.delete('edition');
  location.replace(url.href.split('#')[0]);
}

/** Fetches a game's code, content and world together, and hands the page over to it. */
export async function play(
  root: HTMLElement,
  { manifest, say, visitor }: Site,
  game: GameListing,
  code: Promise<GameClient>,
): Promise<void> {
  if (!manifest.world) return showNotice(root, say, 'no-such-place');
  const [client, world, content] = await Promise.all([
    code,
    fetchAsset<WorldManifest>(manifest.world),
    game.content && fetchAsset(game.content),
  ]);
  const { account, token } = visitor.session.peek();
  const worldId = world.header.hash;
  const lag = lagAskedFor(new URLSearchParams(location.search));
  const { edition } = game;
  const trial = game.trial && pageTrial(game.trial);
  const onTrouble = (cause: string | null) => {
    showStorageTrouble(say, cause);
    showWhetherFull(say, cause === 'server-full');
  };
  const where = {
    server: location.origin,
    processes: OWN_SERVER,
    token,
    world: worldId,
    edition,
    lag,
    onTrouble,
  };
  answerWorkers();
  document.title = `${say(`site.games.${game.id}.title`)} · ${world.header.name}`;
  root.replaceChildren();
  await client.start(root, {
    say,
    locale: manifest.locale,
    worldId,
    world,
    content,
    trial,
    account,
    api: (path, body) => api(`/api/games/${game.id}${path}`, token, body, edition),
    sayError: (error) => sayError(say, error),
    link: (room) => new Link({ ...where, room }),
    matches: new Matches({ ...where, room: game.id, trial, onOtherEdition }),
  });
}
