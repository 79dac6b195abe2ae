import { startTestServer } from '../../../server/server.fixture.ts';
import { testLand } from '../../../world/format/land.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { openTiles } from '../../../world/format/world.ts';
import { CAMPAIGN } from '../bot/flying.fixture.ts';
import { Session } from '../client/session/session.ts';
import { newControls } from '../rules/flight/controls.ts';
import { steer } from '../rules/flight/instructor.ts';
import { dogfightServer } from './index.ts';

/** A real server whose island is a flat sea, which takes no time to make. */
export function serveDogfight(more = {}) {
  const sea = tileLand(testLand({ widthM: 12_288, heightM: 12_288, cellM: 64, height: () => -5 }));
  const island = { done: 1, ready: Promise.resolve({ tiles: openTiles(sea) }) };
  const start = (services) => dogfightServer.start({ ...services, ownIsland: () => island });
  return startTestServer({ games: [{ id: 'dogfight', start }], ...more });
}

/** Joins as a page does, and flies a steady turn at 60 frames a second. */
export async function joinAndFly(server, matchId, { lag, onFrame } = {}) {
  const match = server.matches('dogfight', await server.guest(), { lag }).join(matchId);
  const session = new Session(match.link, CAMPAIGN.types);
  await new Promise((resolve) => match.lobby.subscribe((lobby) => lobby && resolve()));
  await match.ask({ type: 'ready', isReady: true });
  const controls = newControls(0.8);
  const turning = (flight, airframe) => {
    const { x, y } = flight.forward;
    return steer(flight, airframe, { x: x + 0.3 * y, y: y - 0.3 * x, z: 0 }, controls);
  };
  let before = performance.now();
  const timer = setInterval(() => {
    const seconds = (performance.now() - before) / 1000;
    before += 1000 * seconds;
    session.advance(seconds, turning);
    onFrame?.(session, seconds);
  }, 1000 / 60);
  match.link.status.subscribe((status) => status === 'closed' && clearInterval(timer));
  return { match, session, controls };
}
