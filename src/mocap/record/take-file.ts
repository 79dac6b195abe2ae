/** What the recorder saves: points as `mocap fit` reads them, and the cues at which they are cut. */
import { z } from 'zod';
import { InputError } from '../../kit/input-error.ts';
import { applySchema } from '../../loader/schema-faults.ts';
import { LEADS, SORTS, type Cue } from '../cut/cut.ts';
import { decoded } from '../read/read-take.ts';
import { MOST_STREAMED_POINTS, type Frame } from './stream.ts';

const FORMAT = 1;
export const MOST_CUES = 500;

/** A cue's name becomes a file's. */
export const CLIP_NAME = /^\w[\w.-]{0,79}$/;

const CUES = z.object({
  cues: z
    .array(
      z
        .object({
          name: z.string().regex(CLIP_NAME, 'A name is letters, digits, dots and hyphens'),
          sort: z.enum(SORTS).default('gesture'),
          fromS: z.number().min(0),
          toS: z.number().min(0),
          leadInS: z.number().min(0).max(5).default(LEADS.leadInS),
          leadOutS: z.number().min(0).max(5).default(LEADS.leadOutS),
          hitAtS: z.number().min(0.05).max(10).optional(),
        })
        .refine(({ fromS, toS }) => fromS < toS, 'It must end after it begins'),
    )
    .max(MOST_CUES)
    .default([]),
});

export interface Recording {
  cues: Cue[];
  frames: Frame[];
}

/** One cue or frame to a line. A point that a frame does not name is lost in it. */
export function takeText({ cues, frames }: Recording): string {
  const known = new Set<string>();
  for (const { points } of frames)
    for (const name of Object.keys(points)) if (known.size < MOST_STREAMED_POINTS) known.add(name);
  const names = [...known];
  const lines = (items: unknown[]) => items.map((item) => JSON.stringify(item)).join(',\n');
  const rows = frames.map(({ time, points }) => {
    const own = new Map(Object.entries(points));
    return { time, points: names.map((name) => own.get(name) ?? null) };
  });
  const named = frames.every(({ points }) => Array.isArray(points))
    ? ''
    : `"names":${JSON.stringify(names)},\n`;
  return `{"format":${FORMAT},\n"cues":[\n${lines(cues)}],\n${named}"frames":[\n${lines(rows)}]}\n`;
}

/** The cues in a file that has already been read as a take. Most such files have none. */
export function cuesIn(bytes: Uint8Array, file: string): Cue[] {
  if (!/^\s*\{/.test(decoded(bytes.subarray(0, 100)))) return [];
  const text = decoded(bytes);
  if (!text.includes('"cues"')) return [];
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(`${file} has cues, but is not one whole JSON value.`);
  }
  const { data, faults } = applySchema(CUES, value);
  if (faults.length > 0) throw new InputError(`${file}: ${faults[0].cause}`);
  return data!.cues;
}
