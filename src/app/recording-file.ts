/** A recording file is gzipped JSON. */
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { z } from 'zod';
import { InputError } from '../kit/input-error.ts';
import { readWholeFile, writeWholeFile } from '../world/format/whole-file.ts';

const FORMAT = 1;
const MOST_BYTES = 400_000_000;
const MOST_INPUTS = 50_000_000;

const FRONT = z.object({ trigpointRecording: z.int() });
const RECORDED_RUN = z.object({
  game: z.string(),
  scenario: z.string(),
  seed: z.int(),
  contentHash: z.string(),
  /** Of the state that the run ended in. */
  stateHash: z.string(),
  /** With no path, it is the default island. */
  world: z.object({ hash: z.string(), path: z.string().optional() }).optional(),
  inputs: z.array(z.tuple([z.int().positive(), z.unknown()])),
});
export type RecordedRun = z.infer<typeof RECORDED_RUN>;

export async function writeRecording(path: string, run: RecordedRun): Promise<void> {
  await writeWholeFile(path, await promisify(gzip)(JSON.stringify({ trigpointRecording: FORMAT, ...run })));
}

export async function readRecording(path: string): Promise<RecordedRun> {
  const bytes = await readWholeFile(path, MOST_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString());
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw new InputError(`${path} is cut off.`);
    if (code === 'ERR_BUFFER_TOO_LARGE')
      throw new InputError(`${path} unpacks to more than ${MOST_BYTES / 1e6} MB.`);
  }
  const format = FRONT.safeParse(data).data?.trigpointRecording;
  if (format === undefined)
    throw new InputError(
      `${path} is not a whole Trigpoint recording. Make one with --record, of "trigpoint sim" or "trigpoint serve".`,
    );
  if (format > FORMAT)
    throw new InputError(
      `${path} has recording format ${format}, and this Trigpoint reads up to ${FORMAT}. Update Trigpoint to open it.`,
    );
  const { data: run, error } = RECORDED_RUN.safeParse(data);
  if (error) throw new InputError(`${path} is damaged at ${error.issues[0].path.join('.')}.`);
  if (run.inputs.reduce((sum, [times]) => sum + times, 0) > MOST_INPUTS)
    throw new InputError(`${path} has more than ${MOST_INPUTS / 1e6} million inputs.`);
  return run;
}
