import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { contentPath } from './content-folder.ts';
import type { Messages } from './messages.ts';
import { ContentError, readYaml, type Fault } from './yaml-file.ts';

export const FALLBACK_LOCALE = 'en';
const MESSAGE_FILE = /(?:^|[\\/])messages[\\/][^\\/.][^\\/]*\.([a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*)\.yaml$/;

function messageFiles(folder: string): { file: string; locale: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const locale = MESSAGE_FILE.exec(path)?.[1];
      return locale ? [{ file: join(folder, path), locale }] : [];
    });
}

/** The languages that have a message file, the fallback first. */
export function messageLocales(folder = contentPath()): string[] {
  return [...new Set([FALLBACK_LOCALE, ...messageFiles(folder).map(({ locale }) => locale)])];
}

/** Merges every `messages/*.LOCALE.yaml` under a folder, with English for whatever a translation lacks. */
export function loadMessages(locale = FALLBACK_LOCALE, folder = contentPath()): Messages {
  const messages: Messages = locale === FALLBACK_LOCALE ? {} : loadMessages(FALLBACK_LOCALE, folder);
  const definedIn = new Map<string, string>();
  const faults: Fault[] = [];
  for (const { file } of messageFiles(folder).filter((each) => each.locale === locale)) {
    const yaml = readYaml(file, 'failsafe');
    const collect = (value: unknown, path: string[]): void => {
      const key = path.join('.');
      if (typeof value === 'object' && !Array.isArray(value)) {
        for (const [name, inner] of Object.entries(value ?? {})) collect(inner, [...path, name]);
      } else if (typeof value !== 'string' || path.length === 0) {
        faults.push(yaml.fault(path, `${key || 'The file'} must hold keys, each with its text.`));
      } else if (definedIn.has(key)) {
        faults.push(yaml.fault(path, `${key} is already defined in ${definedIn.get(key)}.`));
      } else {
        definedIn.set(key, file);
        messages[key] = value;
      }
    };
    collect(yaml.value, []);
  }
  if (faults.length > 0) throw new ContentError(faults);
  return messages;
}
