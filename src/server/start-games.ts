import type { Router } from 'express';
import type { Accounts } from './accounts/accounts.ts';
import type { LiveContent } from './content/live-content.ts';
import type { BuildContent, Editions } from './game-server.ts';
import { GameRoutes } from './http/game-routes.ts';
import type { RoomHost } from './rooms/room-host.ts';
import { tapes } from './rooms/tape.ts';
import type { ServerOptions } from './server-options.ts';
import { Allowance } from './storage/allowance.ts';
import { Boards } from './storage/boards.ts';
import { Documents } from './storage/documents.ts';
import type { SaveStore } from './storage/save-store.ts';
import type { Storage } from './storage/storage.ts';
import type { OwnIslands } from './worlds/own-islands.ts';
import type { WorldLibrary } from './worlds/world-library.ts';

interface Parts {
  accounts: Accounts;
  content: LiveContent;
  ownIslands: OwnIslands;
  rooms: RoomHost;
  saves: SaveStore;
  storage: Storage;
  worlds: WorldLibrary;
}

/** Starts each game with its own share of the server's services, and gives their routes. */
export async function startGames(options: ServerOptions, parts: Parts): Promise<Router[]> {
  const { accounts, content, ownIslands, rooms, saves, storage, worlds } = parts;
  const [{ log }, { database }] = [options, storage];
  const allowance = new Allowance(options.storageLimits);
  const gameRouters: Router[] = [];
  for (const game of options.games) {
    const boards = new Boards(database, allowance, game.id);
    const routes = new GameRoutes(game.id, accounts, boards);
    gameRouters.push(routes.router);
    await game.start({
      worlds,
      ownIsland: (island) => ownIslands.open(island),
      boards,
      routes,
      documents: new Documents(database, allowance, game.id),
      saves: saves.forGame(game.id),
      storage,
      log: log.child({ game: game.id }),
      record: options.onRecording && tapes(game.id, options.onRecording, log),
      content: <Held>(build: BuildContent<Held>) =>
        content.add(game.id, (files, trial, own) => build(files, trial, worlds.publishingTo(own))) as Promise<
          Editions<Held>
        >,
      defineRoom: (name, room, ...args) => rooms.define(game.id, name, room, args),
      defineMatches: (catalogue, room, ...args) =>
        rooms.defineMatches({ game: game.id, catalogue, onRecording: options.onRecording }, room, args),
    });
    if (!content.games.has(game.id)) await content.add(game.id);
  }
  return gameRouters;
}
