import { join } from 'node:path';
import { checkWritable } from '../world/format/whole-file.ts';
import { writeRecording, type RecordedRun } from './recording-file.ts';

/** Keeps each recording in a file of its own, under a name that sorts by game and time. */
export async function recordingFolder(folder: string) {
  await checkWritable(join(folder, 'match.recording'));
  let pending: Promise<unknown> = Promise.resolve();
  return {
    keep: (run: RecordedRun): Promise<void> => {
      const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
      const writing = writeRecording(join(folder, `${run.game}-${time}-${run.seed}.recording`), run);
      pending = Promise.allSettled([pending, writing]).then(() => undefined);
      return writing;
    },
    written: () => pending,
  };
}
