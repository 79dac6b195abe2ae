import { Router } from 'express';
import { vi } from 'vitest';
import { populateBearing } from '../../games/bearing/server/populate/index.ts';
import { rowCourse } from '../../games/orienteering/rules/run/run.fixture.ts';
import { startTestServer } from '../../server/server.fixture.ts';
import { testLand } from '../../world/format/land.fixture.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { openTiles } from '../../world/format/world.ts';
import { GAME_SERVERS } from '../games.ts';

export type Club = Awaited<ReturnType<typeof openClub>>;

export const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 2 });

/** Stands in for a game's own island, which takes long to make. */
export const SEA = tileLand(testLand({ widthM: 12_288, heightM: 12_288, cellM: 64, height: () => -5 }));

let plain;
export const clubWorld = () =>
  (plain ??= populateBearing(tileLand(testLand({ widthM: 1536, heightM: 1536 }))));

/** A server with every game and no countdowns. It notes each room and route as it is defined. */
export async function openClub({ hasOwnIslands = false, ...options } = {}) {
  const world = clubWorld();
  const rooms: { game: string; name?: string }[] = [];
  const recordings = [];
  const atOnce = (scenario) => scenario && { ...scenario, countdownSeconds: 0 };
  const games = GAME_SERVERS.map((game) => ({
    id: game.id,
    start: (services) =>
      game.start({
        ...services,
        ...(!hasOwnIslands && {
          ownIsland: () => ({ done: 1, ready: Promise.resolve({ tiles: openTiles(SEA) }) }),
        }),
        defineRoom(name, ...rest) {
          rooms.push({ game: game.id, name });
          services.defineRoom(name, ...rest);
        },
        defineMatches(catalogue, ...rest) {
          rooms.push({ game: game.id });
          const scenarios = async (...given) => (await catalogue.scenarios(...given)).map(atOnce);
          const unlisted = async (...given) => atOnce(await catalogue.unlisted?.(...given));
          services.defineMatches({ ...catalogue, scenarios, unlisted }, ...rest);
        },
      }),
  }));
  const spy = vi.spyOn(Router.prototype, 'route');
  const server = await startTestServer({
    world,
    games,
    onRecording: (it) => void recordings.push(it),
    ...options,
  });
  const routes: string[] = spy.mock.results.flatMap(({ value: { path, methods } }) =>
    Object.keys(methods).flatMap((method) => [path].flat().map((each) => `${method.toUpperCase()} ${each}`)),
  );
  spy.mockRestore();

  const owner = await server.guest();
  await server.api('/api/owners/claim', owner, { key: server.ownerLink().split('=')[1] });
  const addCourse = async (session, course = rowCourse()) =>
    (
      await server.api(`/api/games/orienteering/worlds/${server.worldId}/courses`, session, {
        courses: [course],
      })
    ).body.ids[0];
  const courseId = await addCourse(owner);
  /** The scenarios that two can play. */
  const scenariosOf = async (game: string): Promise<string[]> => {
    const { scenarios } = await server.matches(game, owner).catalogue();
    const shared = scenarios
      .filter(({ teams }) => teams.length > 1 || teams[0].seats > 1)
      .map(({ id }) => id);
    return game === 'orienteering' ? [`friends:none:${courseId}`] : shared;
  };
  return { ...server, world, rooms, routes, recordings, owner, courseId, addCourse, scenariosOf };
}
