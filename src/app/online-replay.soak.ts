import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { TRIGPOINT_FROM_SOURCE } from '../server/server.fixture.ts';
import { openClub, until } from './bad-input/club.fixture.ts';
import { recordingFiles } from './bad-input/replaying.fixture.ts';
import { GAME_SERVERS } from './games.ts';
import { PLAYERS } from './online-replay.fixture.ts';

test.each(GAME_SERVERS)('"trigpoint replay" plays what a server recorded of $id', async ({ id }) => {
  const club = await openClub({ hasOwnIslands: true });
  onTestFinished(() => club.close());
  // Only Dogfight has an island to wait for.
  while ((await club.api(`/api/games/${id}/island`, club.owner)).body.done < 1);
  const count = await PLAYERS[id](club);
  await until(() => club.recordings.length === count);
  const hashes = club.recordings.map(({ stateHash }) => stateHash);
  for (const file of await recordingFiles(club)) {
    const { stdout } = await promisify(execFile)(process.execPath, [
      ...TRIGPOINT_FROM_SOURCE,
      'replay',
      file,
      '--json',
    ]);
    expect(hashes).toContain(JSON.parse(stdout).stateHash);
  }
});
