import { startTestServer } from '../../../server/server.fixture.ts';
import { patched } from '../rules/wire/patch.ts';
import { Sight } from '../rules/wire/sight.ts';
import { skirmishServer } from './index.ts';

/** A real server whose lobbies have no countdown. `adjust` may change the campaign as it is loaded. */
export function serveSkirmish(adjust = (_campaign) => {}, more = {}) {
  const start = (services) =>
    skirmishServer.start({
      ...services,
      content: (build) =>
        services.content(async (...given) => {
          const made = await build(...given);
          adjust(made.held);
          return made;
        }),
      defineMatches(catalogue, ...rest) {
        const scenarios = (...given) =>
          catalogue.scenarios(...given).map((each) => ({ ...each, countdownSeconds: 0 }));
        services.defineMatches({ ...catalogue, scenarios }, ...rest);
      },
    });
  return startTestServer({ games: [{ id: 'skirmish', start }], ...more });
}

/** Joins as a page does, and keeps all that it is told. */
export async function joinBattle(server, session, matchId) {
  const match = server.matches('skirmish', session).join(matchId);
  const player = { match, news: [], send: (command) => match.link.send('play', command) };
  match.link.on('opening', ({ frame, capacity, ...rest }) => {
    Object.assign(player, rest, { sight: new Sight(capacity) });
    player.sight.apply(frame);
  });
  match.link.on('frame', ({ bytes, board, news = [], plan = player.plan }) => {
    player.sight.apply(bytes);
    player.news.push(...news);
    player.plan = plan;
    if (board) player.board = patched(player.board, board);
  });
  await new Promise((resolve) => match.lobby.subscribe((lobby) => lobby && resolve()));
  return player;
}
