import type { GameServer } from '../../../server/game-server.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { BearingRoom } from './bearing-room.ts';
import { loadEdition } from './edition.ts';
import { addEditorRoutes } from './layers/editor-routes.ts';
import { Layering } from './layers/layering.ts';

export const bearingServer: GameServer = {
  id: 'bearing',
  async start(services) {
    const layering = new Layering();
    const editions = await services.content((folder, trial, worlds) =>
      loadEdition(worlds, layering, folder, trial),
    );
    services.defineRoom(ROOM_NAME, BearingRoom, services, editions);
    addEditorRoutes(services, layering, () => editions.current.held.rulebook);
  },
};
