import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, TRIGPOINT_FROM_SOURCE } from '../server/server.fixture.ts';
import { clubWorld, openClub, until } from './bad-input/club.fixture.ts';
import { recordingFiles } from './bad-input/replaying.fixture.ts';
import { GAME_SERVERS } from './games.ts';
import { PLAYERS } from './online-replay.fixture.ts';

const trigpoint = (...args: string[]) =>
  promisify(execFile)(process.execPath, [...TRIGPOINT_FROM_SOURCE, ...args]);

test.each(GAME_SERVERS)('"trigpoint replay" plays what a server recorded of $id', async ({ id }) => {
  const club = await openClub({ hasOwnIslands: true });
  onTestFinished(() => club.close());
  // Only Dogfight has an island to wait for.
  while ((await club.api(`/api/games/${id}/island`, club.owner)).body.done < 1);
  const count = await PLAYERS[id](club);
  await until(() => club.recordings.length === count);
  const hashes = club.recordings.map(({ stateHash }) => stateHash);
  for (const file of await recordingFiles(club)) {
    const { stdout } = await trigpoint('replay', file, '--json');
    expect(hashes).toContain(JSON.parse(stdout).stateHash);
  }
});

test("a visit to a land that an owner's layer has changed replays with that content, and is refused without", async () => {
  const ownContent = await scratchFolder();
  const { header, layers } = clubWorld();
  const { x, y } = layers.bearing.secret.camp;
  mkdirSync(join(ownContent, 'bearing/layers'), { recursive: true });
  writeFileSync(
    join(ownContent, 'bearing/layers/timed.yaml'),
    JSON.stringify({
      land: header.hash,
      jobs: { 0: { markers: [40, 70, 100].map((east) => ({ x: x + east, y: y + 60 })) } },
    }),
  );
  const club = await openClub({ ownContent });
  onTestFinished(() => club.close());
  const count = await PLAYERS.bearing(club);
  await until(() => club.recordings.length === count);
  const files = await recordingFiles(club);
  for (const file of files) await trigpoint('replay', file, '--content', ownContent);
  await expect(trigpoint('replay', files[0])).rejects.toThrow('other content');
});
