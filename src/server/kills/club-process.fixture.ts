/** Every game in a process of its own, for tests that kill it. Its argument is the server's options, as JSON. */
import { pino } from 'pino';
import { GAME_SERVERS } from '../../app/games.ts';
import { TUNING } from '../../games/orienteering/rules/run/tuning.ts';
import { readWorld } from '../../world/format/world-file.ts';
import { startTestServer } from '../server.fixture.ts';
import { TALLY } from '../tally.fixture.ts';

TUNING.start.countdownSeconds = 0;
const { worldFile, ...options } = JSON.parse(process.argv[2]);
const log = pino({ level: 'warn' }, process.stderr);
process.on('disconnect', () => process.exit());
await startTestServer({
  ...options,
  log,
  games: [...GAME_SERVERS, TALLY],
  world: await readWorld(worldFile),
});
console.log('Trigpoint is ready.');
