import type { Room } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Trial } from '../loader/editing.ts';
import type { TileSource } from '../world/format/tile.ts';
import type { World } from '../world/format/world.ts';
import type { GameRoutes } from './http/game-routes.ts';
import type { ScenarioGiven } from './rooms/match-schemas.ts';
import type { StartTape } from './rooms/tape.ts';
import type { Boards } from './storage/boards.ts';
import type { Documents } from './storage/documents.ts';
import type { Storage } from './storage/storage.ts';

/** A game's side of the server. Its id names its page, its folder of content and its saves. */
export interface GameServer {
  id: string;
  /** Called once, before any player arrives. */
  start(services: Services): void | Promise<void>;
}

export interface Services {
  worlds: {
    defaultId: string;
    /** Gives every caller the same object, so it can key a `WeakMap`. Undefined for an unknown id. */
    open(id: string): Promise<ServedWorld | undefined>;
    /** Makes the tiles of a changed world public. `manifest` is the asset that is its `WorldManifest`. */
    publish(world: World): ServedWorld & { manifest: string };
  };
  /** An island that is the game's own, whatever world is served. It is not listed as a place. */
  ownIsland(options: { seed: number; sizeKm: number }): OwnIsland;
  saves: Saves;
  /** Leaderboards, which a page shows with `<Leaderboard>`. */
  boards: Pick<Boards, 'submit' | 'view' | 'attachment'>;
  /** What players make and share. */
  documents: Pick<Documents, 'add' | 'get' | 'list' | 'remove'>;
  /** For a result that must outlast a full disk or a database that is away. */
  storage: Pick<Storage, 'trouble' | 'untilStored'>;
  /** Adds to this game's HTTP interface, which its page calls with `page.api`. */
  routes: Pick<GameRoutes, 'get' | 'post'>;
  log: Logger;
  /** There if the server keeps recordings. A match room makes its own. */
  record?: StartTape;
  /** Loads the game's content, now and whenever it is published or tried. Call it once. */
  content<Held>(build: BuildContent<Held>): Promise<Editions<Held>>;
  /**
   * Offers a kind of room, made with `new room(...args)`. Only accounts may join: `client.auth` is an
   * `Account`. Players who name the same `world` in their options share a room until it is full.
   */
  defineRoom<Args extends unknown[]>(name: string, room: new (...args: Args) => Room, ...args: Args): void;
  /** Offers this game's matches, each in a `MatchRoom` made with `new room(...args)`. */
  defineMatches<Args extends unknown[]>(
    catalogue: MatchCatalogue,
    room: new (...args: Args) => Room,
    ...args: Args
  ): void;
}

export type Soon<Value> = Value | Promise<Value>;

/**
 * Reads a game's folder. `page` is made public, as its `page.content`. It refuses with a `ContentError`.
 * What it publishes through `worlds` is freed with the edition.
 */
export type BuildContent<Held> = (
  folder: string,
  trial: Trial | undefined,
  worlds: Services['worlds'],
) => Soon<{ held: Held; page?: unknown }>;

/** One version of a game's content. It never changes. */
export interface Edition<Held> {
  id: string;
  folder: string;
  held: Held;
  /** There if the editor is testing it. Such play leaves saves and boards alone. */
  trial?: Trial;
}

export interface Editions<Held> {
  /** The newest that has been published. */
  readonly current: Edition<Held>;
  /** With no id, the current one. It throws a `Refusal` for one that the server no longer has. */
  get(id: string | undefined): Edition<Held>;
}

/** What a game offers. It is asked afresh each time, so new content reaches new matches. */
export interface MatchCatalogue {
  /** Whether matches are played on the visitor's world. If not, every world lists the same matches. */
  usesWorld: boolean;
  scenarios(world: ServedWorld, edition: string): Soon<ScenarioGiven[]>;
  /** One that is not listed, such as a course that a link names. */
  unlisted?(id: string, world: ServedWorld, edition: string): Soon<ScenarioGiven | undefined>;
}

export interface ServedWorld {
  /** The land's hash. */
  id: string;
  /** With its secret layers. */
  world: World;
  /** The land with every layer's additions, as players see it. */
  tiles: TileSource;
}

export interface OwnIsland {
  /** How much of its making is done, from 0 to 1. */
  done: number;
  /** `manifest` is the asset that is its `WorldManifest`. */
  ready: Promise<ServedWorld & { manifest: string }>;
}

/** A save's parts by name. Each is JSON, a `Uint8Array`, or any nesting of the two. */
export type SaveParts = Record<string, unknown>;

export interface Saves {
  /**
   * Takes an account's lease, with its save on one land. Whoever held the lease is told, has a moment to
   * write and release, and can then write no more. `onReplaced` is how this holder is told in its turn.
   */
  take(accountId: string, land: string, onReplaced: () => void): Promise<Save>;
}

export interface Save {
  /** As they were when the lease was taken: none for a new player. */
  parts: SaveParts;
  /**
   * Replaces these parts, all or none, with their values as they are now. It resolves once they and all
   * earlier writes are on the disk. A failure is logged, so a write that confirms nothing need not be awaited.
   * In an outage it rejects, and the parts are written when that is over.
   */
  write(parts: SaveParts): Promise<void>;
  /** Waits for the writes in hand, and gives the lease up. */
  release(): Promise<void>;
}
