import type { Say } from '../loader/messages.ts';
import type { WorldManifest } from '../world/format/tile.ts';
import type { Plugin } from './plugin.ts';

/** Calls the server as an owner: a POST if there is a body. A refusal's body is the error's `refused`. */
export type Call = <Answer>(path: string, body?: object) => Promise<Answer>;

/** What the editor needs from the page that it is in. */
export interface Host {
  say: Say;
  call: Call;
  bytes: (path: string) => Promise<ArrayBuffer>;
  sayError: (error: unknown) => string;
  world: () => Promise<WorldManifest>;
  /** Keeps apart the drafts for servers that take turns at one address. */
  serverId: string;
  mark: string;
  games: { id: string; cover?: string; load(): Promise<Plugin> }[];
}
