import type { Account, Protocol } from '../../kit/net/protocol.ts';
import type { Say } from '../../loader/messages.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import type { Link } from './link.ts';
import type { Matches } from './matches.ts';
import type { PageTrial } from './trial.ts';

/** What a game's `start(root, page)` is given. */
export interface GamePage<Content = unknown> {
  say: Say;
  locale: string;
  worldId: string;
  world: WorldManifest;
  /** What the game's server published. */
  content: Content;
  /** There if the editor is testing unpublished content. */
  trial?: PageTrial;
  account: Account;
  /** Links this account to a room in this world, with any lag that the page's address asks for. */
  link<P extends Protocol>(room: string): Link<P>;
  /** This game's catalogue and matches, with the same lag. */
  matches: Matches;
  /** Calls one of this game's routes as this account: a POST if there is a body. It rejects if refused. */
  api: <Answer>(path: string, body?: object) => Promise<Answer>;
  /** Why a call failed, in a sentence. */
  sayError: (error: unknown) => string;
}
