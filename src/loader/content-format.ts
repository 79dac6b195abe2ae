import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError, readText } from './yaml-file.ts';

const NEWEST = 1;

/** A folder of content may give its format in a file called FORMAT. Without one, it is of the first. */
export function checkContentFormat(folder: string): number {
  const file = join(folder, 'FORMAT');
  const given = existsSync(file) ? readText(file).trim() : '1';
  const format = /^[1-9]\d*$/.test(given) ? Number(given) : undefined;
  if (format && format <= NEWEST) return format;
  const cause = format
    ? `This content has format ${format}, and this Trigpoint reads up to ${NEWEST}. Update Trigpoint to open it.`
    : `It must hold only the number of the content's format, such as ${NEWEST}.`;
  throw new ContentError([{ file, line: 1, cause }]);
}
