/** One process of a small club, for tests. Its argument is some `ServerOptions` as JSON. */
import { z } from 'zod';
import { checkContent } from '../../loader/check/check-content.ts';
import { loadKind } from '../../loader/kind-files.ts';
import { TugRoom } from '../rooms/tug.fixture.ts';
import { startTestServer } from '../server.fixture.ts';
import { TALLY } from '../tally.fixture.ts';

const BOUTS = {
  name: 'bouts',
  about: '',
  files: 'bouts/*.yaml',
  schema: z.strictObject({ bouts: z.array(z.string()) }),
};

/** A tug of war whose scenarios are content. */
const TUG = {
  id: 'tug',
  async start(services) {
    const editions = await services.content((folder) => {
      const { bouts } = loadKind(BOUTS, folder);
      return { held: bouts, page: bouts };
    });
    const teams = ['hill', 'dale'].map((id) => ({ id, seats: 1 }));
    const scenarios = (_, edition) =>
      editions.get(edition).held.map((id) => ({ id, teams, start: ['all-ready'], countdownSeconds: 0 }));
    services.defineMatches({ usesWorld: false, scenarios }, TugRoom, services);
  },
};

const given = JSON.parse(process.argv[2]);
const checking = { shippedFolder: given.shippedContent, readsCode: false };
const server = await startTestServer({
  games: [TALLY, TUG],
  checkFolder: async (_, folder) =>
    checkContent([folder], [{ id: 'tug', title: 'Tug', kinds: [BOUTS] }], checking),
  ...given,
});
process.on('disconnect', () => process.exit());
const stop = () => server.close().then(() => process.exit());
process.on('SIGINT', stop).on('SIGTERM', () => server.drain().then(stop));
process.on('message', () => process.send!(server.logged));
process.send!({ url: server.url, worldId: server.worldId, ownerLink: server.ownerLink() });
