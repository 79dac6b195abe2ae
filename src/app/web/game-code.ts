import type { GamePage } from '../../stage/net/game-page.ts';

export interface GameClient {
  start(root: HTMLElement, page: GamePage): void | Promise<void>;
}

const CLIENTS = import.meta.glob<GameClient>('../../games/*/client/main.tsx');

/** Nothing for a page that is no game's. */
export const gameCode = (id: string): Promise<GameClient> | undefined =>
  CLIENTS[`../../games/${id}/client/main.tsx`]?.();
