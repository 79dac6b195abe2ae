import type { GameServer } from '../../../server/game-server.ts';
import { addDeskRoutes } from './desk/routes.ts';
import { DeskStore } from './desk/store.ts';
import { defineRuns } from './run-room.ts';

export const orienteeringServer: GameServer = {
  id: 'orienteering',
  start(services) {
    const store = new DeskStore(services);
    addDeskRoutes(services, store);
    defineRuns(services, store);
  },
};
