import { basename, extname, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';

interface Options {
  out: string;
  name?: string;
  tolerance?: number;
  json?: boolean;
}

function parseTolerance(text: string): number {
  const metres = text.trim() === '' ? NaN : Number(text.replace(',', '.'));
  if (metres >= 0 && metres <= 0.1) return metres;
  throw new InputError(`--tolerance takes metres from 0 to 0.1, such as 0.005, not ${JSON.stringify(text)}.`);
}

async function fitFile(file: string, { out, name, tolerance, json }: Options): Promise<void> {
  if (extname(out).toLowerCase() !== '.glb')
    throw new InputError(`A clip is binary glTF, so end ${out} in .glb.`);
  if (resolve(out) === resolve(file))
    throw new InputError(`The clip would replace ${file}. Give --out another name.`);
  const { errorOf } = await import('../../mocap/fit/error.ts');
  const { fit } = await import('../../mocap/fit/fit.ts');
  const { readGlb } = await import('../../mocap/read-glb.ts');
  const { readTake } = await import('../../mocap/read/read-take.ts');
  const { MOST_TAKE_BYTES } = await import('../../mocap/take.ts');
  const { writeGlb } = await import('../../mocap/write-glb.ts');
  const { readWholeFile, writeWholeFile } = await import('../../world/format/whole-file.ts');

  const take = readTake(await readWholeFile(file, MOST_TAKE_BYTES), file);
  const { clip, targets, report } = fit(take, {
    name: name ?? basename(out, extname(out)),
    toleranceM: tolerance,
  });
  const bytes = await writeGlb([clip]);
  const { meanErrorM, measuredShare } = errorOf(readGlb(bytes, out)[0], targets);
  await writeWholeFile(out, bytes);
  for (const note of report.notes) console.error(note);
  if (json) return console.log(JSON.stringify({ ...report, meanErrorM, bytes: bytes.length }));
  const millimetres = (metres: number) => `${(1000 * metres).toFixed(1)} mm`;
  console.log(
    `Wrote ${out}: ${report.seconds.toFixed(1)} s from ${report.frames} frames, in ${Math.ceil(bytes.length / 1000)} kB.\n` +
      `The ${Math.round(100 * measuredShare)}% of joints that were seen are ${millimetres(meanErrorM)} from the actor's on average, at our bone lengths.\n` +
      `Leaving keys out moved none by over ${millimetres(report.keyErrorM)}.`,
  );
}

export function addMocapFit(mocap: Command): void {
  mocap
    .command('fit')
    .description('fit our skeleton to a recording, and write it as a clip')
    .argument('<FILE>', "a BVH file, or a depth camera's points as CSV or JSON")
    .requiredOption('--out <CLIP>', 'the .glb file to write')
    .option('--name <NAME>', "the animation's name (default: the clip file's)")
    .option(
      '--tolerance <METRES>',
      'how far leaving keys out may move a joint (default: 0.005, or more for a long take)',
      parseTolerance,
    )
    .option('--json', 'print JSON')
    .action(fitFile);
}
