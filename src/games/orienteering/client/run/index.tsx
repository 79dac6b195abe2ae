import type { GamePage } from '../../../../stage/net/game-page.ts';
import type { RunRequest } from './request.ts';

export type { RunRequest };

/** Fills `root` until the player leaves, and then empties it. Gives the id of the stored run, if there is one. */
export function run(_root: HTMLElement, _page: GamePage, _request: RunRequest): Promise<string | undefined> {
  return Promise.resolve(undefined);
}
