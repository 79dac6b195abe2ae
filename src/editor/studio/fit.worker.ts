/** Fits one file, off the page's thread. */
import { InputError } from '../../kit/input-error.ts';
import { fit } from '../../mocap/fit/fit.ts';
import { readTake } from '../../mocap/read/read-take.ts';
import { cuesIn } from '../../mocap/record/take-file.ts';

async function fitFile(file: File) {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { clip, source, report } = fit(readTake(bytes, file.name));
    return { clip, source, report, cues: cuesIn(bytes, file.name) };
  } catch (error) {
    return error instanceof InputError ? error.message : `${file.name}: ${String(error)}`;
  }
}

/** The fitted take, or why there is none. */
export type Answer = Awaited<ReturnType<typeof fitFile>>;

addEventListener('message', ({ data }: MessageEvent<File>) => {
  void fitFile(data).then((answer) => postMessage(answer));
});
