/** What the editor and the server say to each other, under `/api/editor`. Paths are within a game's folder. */
import { z } from 'zod';

export interface ContentFile {
  path: string;
  text: string;
  /** Of its bytes on the disk. */
  version: string;
  /** A workbook, given as CSV. It is edited in a spreadsheet. */
  isReadOnly?: boolean;
}

export interface Finding {
  file: string;
  line: number;
  cause: string;
}

export interface Findings {
  faults: Finding[];
  warnings: Finding[];
}

/** With faults there is no edition. */
export interface Made extends Findings {
  edition?: string;
}

/** The answer to a save. A file that is gone has no version. */
export interface Saved {
  files: { path: string; version: string | null }[];
}

/** The body of a 409: the files that somebody else has changed, as they are now. */
export interface Changed {
  error: 'changed';
  files: { path: string; text: string | null; version: string | null }[];
}

const PATH = z
  .string()
  .max(200)
  .regex(/^([\w][\w -]*\/){0,3}\w[\w .-]*\.(yaml|csv|js|glb)$/);

/** A clip's `text` is its bytes in base 64. */
export const isClipFile = (path: string): boolean => /\.glb$/i.test(path);

/** With no text, the file is removed. */
export const DRAFT = z.object({ path: PATH, text: z.string().nullable() });
export type Draft = z.infer<typeof DRAFT>;

/** `version` is the one that the edit began from, or null for a new file. */
export const EDIT = DRAFT.extend({ version: z.string().max(64).nullable() });
export type Edit = z.infer<typeof EDIT>;

/** Where a test from the editor begins. */
export const TRIAL = z.object({
  scenario: z.string().max(200).optional(),
  at: z
    .object({ x: z.number(), y: z.number(), z: z.number().optional(), heading: z.number().optional() })
    .optional(),
  seed: z.int().optional(),
});
export type Trial = z.infer<typeof TRIAL>;
