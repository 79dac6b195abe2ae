/** The tally game in a process of its own, for tests that kill it. Its arguments are a port and a data folder. */
import { startTestServer } from './server.fixture.ts';
import { TALLY } from './tally.fixture.ts';

const [port, dataFolder] = process.argv.slice(2);
const { url, worldId } = await startTestServer({ games: [TALLY], port: Number(port), dataFolder });
process.on('disconnect', () => process.exit());
process.send!({ url, worldId });
