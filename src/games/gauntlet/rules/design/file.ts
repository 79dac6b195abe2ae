/** A design as a file that players keep and share. */
import { z } from 'zod';
import type { Parts } from '../parts/schema.ts';
import { placementSchema, type Design } from './design.ts';
import { fatal, impossibility, type Fault } from './faults.ts';
import { priceOf } from './figures.ts';

const FORMAT = 'trigpoint-gauntlet-design';
const VERSION = 1;
/** Look at a file's size before reading it. The largest design takes a twentieth of this. */
export const MOST_DESIGN_BYTES = 100_000;
export const MOST_NAME_LETTERS = 40;

const heading = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const body = z.object({ name: z.string().default(''), parts: z.array(placementSchema) });

export interface DesignLimits {
  /** The most that it may cost new. */
  budget?: number;
  /** The ids of the parts that it may use. Without this, any that is for players. */
  unlocked?: readonly string[];
}

export type DesignResult = { design: Design; fault?: undefined } | { design?: undefined; fault: Fault };

/** The text of a `.json` file, with a line for each part. Damage is not kept. */
export function writeDesign({ name, parts }: Design): string {
  const lines = parts.map(
    ({ part, at, turn }) => `    ${JSON.stringify({ part, at, turn: turn || undefined })}`,
  );
  const head = JSON.stringify({ format: FORMAT, version: VERSION, name }, null, 2).slice(0, -2);
  return `${head},\n  "parts": [\n${lines.join(',\n')}\n  ]\n}\n`;
}

/** Checks an undamaged design from anywhere that is not trusted, such as a page. It may still lack a cockpit. */
export function checkDesign(
  parts: Parts,
  data: unknown,
  { budget, unlocked }: DesignLimits = {},
): DesignResult {
  const parsed = body.safeParse(data);
  if (!parsed.success) {
    const [field, index] = parsed.error.issues[0].path;
    if (typeof index === 'number') return { fault: fatal('badPart', { number: index + 1 }) };
    return { fault: fatal(field === 'name' ? 'badName' : 'noParts') };
  }
  const name = Array.from(parsed.data.name.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .slice(0, MOST_NAME_LETTERS)
    .join('');
  const design = { name, parts: parsed.data.parts };
  const impossible = impossibility(parts, design);
  if (impossible) return { fault: impossible };
  for (const [index, { part }] of design.parts.entries()) {
    if (parts[part].from === 'enemy') return { fault: fatal('enemyPart', { part }, index) };
    if (unlocked && !unlocked.includes(part)) return { fault: fatal('locked', { part }, index) };
  }
  const price = priceOf(parts, design);
  return budget !== undefined && price > budget
    ? { fault: fatal('overBudget', { price, budget }) }
    : { design };
}

export function readDesign(parts: Parts, text: string, limits?: DesignLimits): DesignResult {
  if (text.length > MOST_DESIGN_BYTES) return { fault: fatal('tooBig') };
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    return {
      fault: fatal(text.includes(FORMAT) ? 'damaged' : text.includes('\0') ? 'notUtf8' : 'notDesign'),
    };
  }
  const head = heading.safeParse(data);
  if (!head.success)
    return { fault: fatal(head.error.issues[0].path[0] === 'version' ? 'badVersion' : 'notDesign') };
  if (head.data.version > VERSION) return { fault: fatal('newer', { version: head.data.version }) };
  if (text.includes('\uFFFD')) return { fault: fatal('notUtf8') };
  return checkDesign(parts, data, limits);
}
