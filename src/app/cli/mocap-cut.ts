import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { Cue } from '../../mocap/cut/cut.ts';

interface Asked {
  name: string;
  fromS: number;
  toS: number;
  /** `true` if it has a hit that is to be found. */
  hit?: number | true;
}

interface Options {
  out: string;
  clip?: Asked[];
  leadIn?: number;
  leadOut?: number;
  hitAt?: number;
  json?: boolean;
}

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const ASKED = new RegExp(String.raw`^(\w[\w.-]{0,79})(?:=${NUMBER}-${NUMBER})?(?:(@)${NUMBER}?)?$`);

function withAsked(text: string, others: Asked[] = []): Asked[] {
  const [, name, from = 0, to = Infinity, mark, hit] = ASKED.exec(text) ?? [];
  const [fromS, toS] = [Number(from), Number(to)];
  if (!name) throw new InvalidArgumentError('It must be like wave=2-5.5, or strike=7-10@8.4 with a hit.');
  if (fromS >= toS) throw new InvalidArgumentError('It must end after it begins.');
  if (hit && !(Number(hit) > fromS && Number(hit) < toS))
    throw new InvalidArgumentError('Its hit must be between its start and its end.');
  return [...others, { name, fromS, toS, hit: hit ? Number(hit) : mark ? true : undefined }];
}

const secondsUpTo = (least: number, most: number) => (text: string) => {
  if (!text.trim() || !(Number(text) >= least && Number(text) <= most))
    throw new InvalidArgumentError(`It must be a number of seconds from ${least} to ${most}.`);
  return Number(text);
};

/** A clip that is named for one of a game's moves is cut as that move needs. */
async function cueOf({ name, fromS, toS, hit }: Asked): Promise<Cue & { hitS?: number }> {
  const { LEADS } = await import('../../mocap/cut/cut.ts');
  const { partsOf } = await import('../../mocap/play/moves.ts');
  const { UNIT_MOVES } = await import('../../games/skirmish/client/figures/moves.ts');
  const move = new Map<string, Pick<Cue, 'sort' | 'hitAtS'>>(Object.entries(UNIT_MOVES)).get(
    partsOf(name).move,
  );
  const sort = hit ? 'blow' : (move?.sort ?? 'gesture');
  return { name, fromS, toS, ...LEADS, sort, hitAtS: move?.hitAtS, hitS: hit === true ? undefined : hit };
}

async function cut(file: string, { out, clip: asked, leadIn, leadOut, hitAt, json }: Options): Promise<void> {
  const { readWholeFile, writeWholeFile } = await import('../../world/format/whole-file.ts');
  const { MOST_TAKE_BYTES } = await import('../../mocap/take.ts');
  const { readTake } = await import('../../mocap/read/read-take.ts');
  const { cuesIn } = await import('../../mocap/record/take-file.ts');
  const { fit } = await import('../../mocap/fit/fit.ts');
  const { cutOf } = await import('../../mocap/cut/cut.ts');
  const { cutClip } = await import('../../mocap/cut/cut-clip.ts');
  const { writeGlb } = await import('../../mocap/write-glb.ts');

  const bytes = await readWholeFile(file, MOST_TAKE_BYTES);
  const take = readTake(bytes, file);
  const cues: (Cue & { hitS?: number })[] = asked ? await Promise.all(asked.map(cueOf)) : cuesIn(bytes, file);
  if (cues.length === 0)
    throw new InputError(
      `${file} is not from the recorder, so say where to cut it, such as --clip wave=2-5.5.`,
    );
  const endS = take.times.at(-1)! - take.times[0];
  for (const [i, { name, fromS, hitS = fromS }] of cues.entries()) {
    if (hitS >= endS) throw new InputError(`${file} ends at ${endS.toFixed(2)} s, which is before ${name}.`);
    if (cues.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < i)
      throw new InputError(`Two clips are called ${name}.`);
  }

  const { clip: fitted, report } = fit(take);
  for (const note of report.notes) console.error(note);
  const clips = [];
  for (const { name, hitS, leadInS, leadOutS, hitAtS, ...cue } of cues) {
    const wishes = { leadInS: leadIn ?? leadInS, leadOutS: leadOut ?? leadOutS, hitAtS: hitAt ?? hitAtS };
    const part = cutOf(fitted, { ...cue, ...wishes }, hitS);
    const clip = cutClip(fitted, name, part);
    const path = join(out, `${name}.glb`);
    await writeWholeFile(path, await writeGlb([clip]));
    const { seconds, hitSeconds } = clip;
    clips.push({ name, file: path, fromS: part.fromS, hitS: part.hitS, toS: part.toS, seconds, hitSeconds });
    const s = (time: number) => `${time.toFixed(2)} s`;
    const hit = part.hitS === undefined ? '' : ` Its hit, from ${s(part.hitS)}, lands at ${s(hitSeconds!)}.`;
    if (!json)
      console.log(`${path} lasts ${s(seconds)}, and is cut from ${s(part.fromS)} to ${s(part.toS)}.${hit}`);
  }
  if (json) console.log(JSON.stringify({ meanErrorM: report.meanErrorM, clips }));
}

export function addMocapCut(mocap: Command): void {
  mocap
    .command('cut')
    .description('fit a take, cut it into named clips, and retime their hits')
    .argument('<FILE>', 'a take from the recorder, or any motion file')
    .requiredOption('--out <DIR>', 'where the clips go, such as mine/skirmish/clips')
    .option(
      '--clip <NAME[=FROM-TO][@[HIT]]>',
      "a clip to cut, in seconds, in place of the recorder's",
      withAsked,
    )
    .option('--lead-in <S>', 'what to keep before the movement (default: 0.15)', secondsUpTo(0, 5))
    .option('--lead-out <S>', 'what to keep after it (default: 0.25)', secondsUpTo(0, 5))
    .option('--hit-at <S>', "when each hit lands, from its clip's start", secondsUpTo(0.05, 10))
    .option('--json', 'print JSON')
    .action(cut);
}
