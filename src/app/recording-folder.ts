import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { RecordedGame } from '../server/rooms/match-hosting.ts';
import { checkWritable } from '../world/format/whole-file.ts';
import { writeRecording } from './recording-file.ts';

/** Keeps each recording in a file of its own, under a name that sorts by game and time. */
export async function recordingFolder(folder: string, worldFileOf?: (land: string) => string | undefined) {
  await checkWritable(join(folder, 'match.recording'));
  let pending: Promise<unknown> = Promise.resolve();
  return {
    keep: ({ world, ...run }: RecordedGame): Promise<void> => {
      const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
      const name = `${run.game}-${time}-${randomBytes(4).toString('hex')}.recording`;
      const path = world && worldFileOf?.(world.land);
      const place = world && { hash: world.hash, path: path && resolve(path) };
      const writing = writeRecording(join(folder, name), { ...run, world: place });
      pending = Promise.allSettled([pending, writing]).then(() => undefined);
      return writing;
    },
    written: () => pending,
  };
}
