import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { contentPath } from './content-folder.ts';
import type { Messages } from './messages.ts';
import { collecting, ContentError, readYaml, type Fault } from './yaml-file.ts';

export const FALLBACK_LOCALE = 'en';
const MESSAGE_FILE = /(?:^|[\\/])messages[\\/][^\\/.][^\\/]*\.([a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*)\.yaml$/;

/** The languages that some files have messages in, the fallback first. */
export function localesIn(files: string[]): string[] {
  return [...new Set([FALLBACK_LOCALE, ...files.flatMap((file) => localeOf(file) ?? [])])];
}

/** The language of a file of messages, or nothing for any other file. */
export const localeOf = (path: string): string | undefined => MESSAGE_FILE.exec(path)?.[1];

export interface Message {
  text: string;
  fault(cause: string): Fault;
}

/** Reads the files of one language. What is wrong with them is added to `faults`. */
export function readMessages(files: string[], faults: Fault[]): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const file of files) {
    const yaml = collecting(faults, () => readYaml(file, 'failsafe'));
    const collect = (value: unknown, path: string[]): void => {
      const key = path.join('.');
      const fault = (cause: string) => yaml!.fault(path, cause);
      if (typeof value === 'object' && !Array.isArray(value) && (value || path.length === 0)) {
        for (const [name, inner] of Object.entries(value ?? {})) collect(inner, [...path, name]);
      } else if (value === null) {
        faults.push(fault(`${key} has no text. Text that starts with { needs quotes around it.`));
      } else if (typeof value !== 'string' || path.length === 0) {
        faults.push(fault(`${key || 'The file'} must hold keys, each with its text.`));
      } else if (messages.has(key)) {
        faults.push(fault(`${key} is already defined in ${messages.get(key)!.fault('').file}.`));
      } else {
        messages.set(key, { text: value, fault });
      }
    };
    if (yaml) collect(yaml.value, []);
  }
  return messages;
}

/** Merges the messages among some files, with English for whatever a translation lacks. */
export function messagesIn(files: string[], locale: string): Messages {
  const messages: Messages = locale === FALLBACK_LOCALE ? {} : messagesIn(files, FALLBACK_LOCALE);
  const own = files.filter((file) => localeOf(file) === locale);
  const faults: Fault[] = [];
  for (const [key, { text }] of readMessages(own, faults)) messages[key] = text;
  if (faults.length > 0) throw new ContentError(faults);
  return messages;
}

/** Every `messages/*.LOCALE.yaml` under a folder. */
export function loadMessages(locale = FALLBACK_LOCALE, folder = contentPath()): Messages {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return messagesIn(
    paths.map((path) => join(folder, path)),
    locale,
  );
}
