import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../server/server.fixture.ts';
import { writeWorld } from '../../world/format/world-file.ts';
import { recordingFolder } from '../recording-folder.ts';
import { replayFile } from '../replay-file.ts';
import { SEA, type Club } from './club.fixture.ts';

/** Writes the club's recordings so far as `serve --record` does, and gives their files. */
export async function recordingFiles(club: Club): Promise<string[]> {
  const [folder, worldFile] = [await scratchFolder(), join(await scratchFolder(), 'club.world')];
  await writeWorld(worldFile, club.world);
  const { keep } = await recordingFolder(folder, () => worldFile);
  for (const recording of club.recordings.splice(0)) await keep(recording);
  return readdirSync(folder).map((name) => join(folder, name));
}

/** It rejects unless each ends in the state that the server had. */
export async function replayAll(club: Club) {
  const results = [];
  for (const file of await recordingFiles(club))
    results.push(await replayFile(file, undefined, async () => SEA));
  return results;
}
