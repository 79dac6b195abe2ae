import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Where this package is, whether it runs from source, from a build or from an installation. */
export const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('trigpoint/package.json'));

let root = join(PACKAGE_FOLDER, 'content');

/** Has the rest of this process read another whole folder of content. */
export function useContent(folder: string): void {
  root = folder;
}

/** A path in the content that ships with the package. */
export function contentPath(...parts: string[]): string {
  return join(root, ...parts);
}
