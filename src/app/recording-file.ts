/** A recording file is gzipped JSON. */
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { z } from 'zod';
import { InputError } from '../kit/input-error.ts';
import { readWholeFile, writeWholeFile } from '../world/format/whole-file.ts';

const FORMAT = 1;
const MOST_BYTES = 400_000_000;
const MOST_INPUTS = 50_000_000;
/** Parsed, a value takes up to twenty times the room of its text. */
const MOST_VALUES = 30_000_000;

const [COMMA, LIST, OBJECT] = Buffer.from(',[{');

const NAME = z.string().max(200);
const FRONT = z.object({ trigpointRecording: z.int() });
const RECORDED_RUN = z.object({
  game: NAME,
  scenario: NAME,
  seed: z.int(),
  contentHash: NAME,
  /** Of the state that the run ended in. */
  stateHash: NAME,
  /** With no path, it is the default island. */
  world: z.object({ hash: NAME, path: z.string().max(4096).optional() }).optional(),
  inputs: z.array(z.tuple([z.int().positive(), z.unknown()])),
});
export type RecordedRun = z.infer<typeof RECORDED_RUN>;

export async function writeRecording(path: string, run: RecordedRun): Promise<void> {
  await writeWholeFile(path, await promisify(gzip)(JSON.stringify({ trigpointRecording: FORMAT, ...run })));
}

function valuesIn(json: Buffer): number {
  let count = 0;
  for (let i = 0; i < json.length; i++)
    if (json[i] === COMMA || json[i] === LIST || json[i] === OBJECT) count++;
  return count;
}

export async function readRecording(path: string): Promise<RecordedRun> {
  const bytes = await readWholeFile(path, MOST_BYTES);
  let data: unknown;
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MOST_BYTES });
    if (valuesIn(text) > MOST_VALUES)
      throw new InputError(`${path} holds more than ${MOST_VALUES / 1e6} million values.`);
    data = JSON.parse(text.toString());
  } catch (error) {
    if (error instanceof InputError) throw error;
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
  const { inputs } = data as { inputs: unknown };
  // Wording a fault in each of millions of inputs would take minutes.
  const { data: run, error } = RECORDED_RUN.safeParse(
    z.validate(RECORDED_RUN.shape.inputs, inputs) ? data : { ...(data as object), inputs: undefined },
  );
  if (error) throw new InputError(`${path} is damaged at ${error.issues[0].path.join('.')}.`);
  if (run.inputs.reduce((sum, [times]) => sum + times, 0) > MOST_INPUTS)
    throw new InputError(`${path} has more than ${MOST_INPUTS / 1e6} million inputs.`);
  return run;
}
