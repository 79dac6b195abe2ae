import { InputError } from '../../kit/input-error.ts';

export const faultAt = (file: string, line: number, cause: string): InputError =>
  new InputError(`${file}, line ${line}: ${cause}.`);

export const quoted = (text: string): string =>
  JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
