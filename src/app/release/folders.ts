import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { PACKAGE_FOLDER } from '../../loader/content-folder.ts';

export const RELEASE_FILE = 'release.json';
export const { version: VERSION } = JSON.parse(
  readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8'),
) as { version: string };

/** The folders are within the release. */
export interface Release {
  version: string;
  web: string;
  content: string;
}

export function builtClient(): string {
  const folder = resolve(PACKAGE_FOLDER, process.env.TRIGPOINT_DIST || 'dist', 'web');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new InputError(`There is no built client in ${folder}. Make it with "npm run build".`);
}

export function openRelease(folder: string): Release {
  const file = join(folder, RELEASE_FILE);
  if (!existsSync(file)) throw new InputError(`${folder} is not a release. Make one with "trigpoint build".`);
  const { version, web, content } = JSON.parse(readFileSync(file, 'utf8')) as Release;
  // Its pages must speak to a server of their own version.
  if (version !== VERSION)
    throw new InputError(
      `${folder} was built by Trigpoint ${version}, and this is ${VERSION}. Build it again.`,
    );
  return { version, web: resolve(folder, web), content: resolve(folder, content) };
}
