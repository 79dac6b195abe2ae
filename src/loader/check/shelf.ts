/** Works out what part each given file plays, and which shipped files stand beside it. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { checkContentFormat } from '../content-format.ts';
import { isFileOf, partPlayedBy, type GameContent } from '../content-kind.ts';
import { isClipFile } from '../editing.ts';
import { LAYERS } from '../layers.ts';
import { localeOf } from '../message-files.ts';
import { didYouMean } from '../schema-faults.ts';
import { readTable } from '../table/table-file.ts';
import { collecting, orFault, readText, readYaml, type Fault } from '../yaml-file.ts';

const isYaml = (file: string) => /\.ya?ml$/i.test(file);
export const isContent = (file: string) => /\.(ya?ml|csv|xlsx|js|glb)$/i.test(file);

/** A whole set of content. A slot is a path as in the shipped content, such as `bearing/tuning/jobs.yaml`. */
export interface Shelf {
  files: Map<string, string>;
  /** The files that were asked about. */
  given: Set<string>;
  /** The folder in which each game's missing files would be. */
  folders: Map<string, string>;
  faults: Fault[];
  warnings: Fault[];
}

const MOST_HINTS = 50;

/** Each hint reads every known word, so a flood of findings goes without. */
export const hint = ({ faults, warnings }: Shelf, word: string, known: Iterable<string>): string =>
  faults.length + warnings.length < MOST_HINTS ? didYouMean(word, known) : '';

/** Paths within a folder, with `/` between their parts. Hidden things, Excel's locks and packages are left out. */
export function filesUnder(folder: string): string[] {
  const entries = orFault(folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .filter(({ name }) => !/^(\.|~\$)/.test(name) && name !== 'node_modules')
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
        : entry.name,
    )
    .sort();
}

const headOf = (path: string) => path.split('/')[0];
const tailOf = (path: string) => path.slice(path.indexOf('/') + 1);

function linesOf(file: string): Set<string> {
  const lines = collecting([], () => readText(file).split('\n')) ?? [];
  return new Set(lines.map((line) => line.trim()).filter(Boolean));
}

function best<T>(items: T[], scoreOf: (item: T) => number, least: number): T | undefined {
  const scores = items.map(scoreOf);
  const most = Math.max(...scores);
  return most >= least ? items[scores.indexOf(most)] : undefined;
}

const shareIn = (items: Set<string>, others: Set<string>) =>
  [...items].filter((item) => others.has(item)).length / Math.max(1, items.size);

function binarySlotOf(file: string, games: GameContent[]): string | undefined {
  const steps = resolve(file).split(sep);
  const name = basename(file);
  const kinds = games.flatMap(({ id, binaries = [] }) => binaries.map((kind) => ({ id, kind })));
  const home =
    kinds.find(({ id }) => id === steps.at(-3)) ?? kinds.find(({ kind }) => kind.claims(name)) ?? kinds[0];
  return home && `${home.id}/${dirname(home.kind.files)}/${name}`;
}

/** The slot of a file away from its folder: by its path or name, by what it is a copy of, or by its keys. */
function slotOf(file: string, games: GameContent[], shipped: Map<string, string>): string | undefined {
  if (isClipFile(file)) return binarySlotOf(file, games);
  const name = basename(file);
  const steps = resolve(file).split(sep);
  const slots = [...shipped.keys()].filter(
    (slot) => isContent(slot) && !isClipFile(slot) && isYaml(slot) === isYaml(file),
  );
  const kinds = games.flatMap(({ id, kinds: own }) => [...own, LAYERS].map((kind) => ({ id, kind })));
  const lines = linesOf(file);
  const likeness = (slot: string) => shareIn(lines, linesOf(shipped.get(slot)!));
  const locale = localeOf(`messages/${name}`);
  const place = ({ id, kind }: (typeof kinds)[number]) =>
    `${id}/${kind.files.replace('*', name.replace(/\.(ya?ml|js)$/i, ''))}`;

  const inPlace = kinds.filter(({ kind }) =>
    isFileOf(kind, steps.slice(-kind.files.split('/').length).join('/')),
  );
  const home = inPlace.find(({ id }) => steps.includes(id)) ?? inPlace[0];
  if (home) return place(home);
  const ownSlot = steps.slice(-3).join('/');
  if (localeOf(ownSlot) && slots.some((slot) => headOf(slot) === headOf(ownSlot))) return ownSlot;
  const namesake = best(
    slots.filter((slot) => basename(slot).toLowerCase() === partPlayedBy(name).toLowerCase()),
    likeness,
    0,
  );
  if (namesake) return namesake;
  const original = best(
    slots.filter((slot) => !locale || localeOf(slot) === locale),
    likeness,
    0.5,
  );
  if (original) return original;
  if (!isYaml(file)) {
    const isRead = ({ kind }: (typeof kinds)[number]) =>
      /\.js$/i.test(file)
        ? kind.format === 'script'
        : kind.format === 'table' && collecting([], () => readTable(file, kind));
    const kind = kinds.find(isRead);
    return kind && place(kind);
  }

  const value = collecting([], () => readYaml(file).value);
  const keys = new Set(typeof value === 'object' ? Object.keys(value ?? {}) : []);
  const fit = ({ kind: { schema } }: (typeof kinds)[number]) =>
    schema instanceof z.ZodObject ? shareIn(keys, new Set(Object.keys(schema.shape))) : 0;
  const kind = best(kinds, fit, 0.5);
  return kind ? place(kind) : locale && `common/messages/${name}`;
}

/**
 * A folder that has all of a shipped folder's subfolders is a whole copy, and stands in its stead, so that a
 * file that it lacks is missed. Any other file is laid over the shipped content.
 */
export function shelve(paths: string[], games: GameContent[], shippedFolder: string): Shelf {
  const shipped = new Map(filesUnder(shippedFolder).map((slot) => [slot, join(shippedFolder, slot)]));
  const folders = new Map(
    [...shipped.keys()].map((slot) => [headOf(slot), join(shippedFolder, headOf(slot))]),
  );
  const shelf: Shelf = { files: new Map(shipped), given: new Set(), folders, faults: [], warnings: [] };
  const isRead = (slot: string) =>
    localeOf(slot) ??
    games
      .filter(({ id }) => id === headOf(slot))
      .flatMap(({ kinds, binaries = [] }) => [...kinds, ...binaries, LAYERS])
      .some((kind) => isFileOf(kind, tailOf(slot)));

  const put = (slot: string, file: string) => {
    const other = shelf.files.get(slot);
    if (other && shelf.given.has(other) && resolve(other) !== resolve(file)) {
      shelf.faults.push({
        file,
        line: 1,
        cause: `It plays the same part as ${other}. Check them one at a time.`,
      });
      return;
    }
    shelf.files.set(slot, file);
    shelf.given.add(file);
  };
  const addFile = (file: string) => {
    const slot = slotOf(file, games, shipped);
    if (slot) put(slot, file);
    else if (!isYaml(file) || collecting(shelf.faults, () => readYaml(file))) {
      shelf.faults.push({
        file,
        line: 1,
        cause: `Neither its name nor its ${isYaml(file) ? 'keys' : 'columns'} are those of any kind of content.`,
      });
    }
  };
  const copiedFrom = (folder: string, within: string[]) => {
    const has = new Set(within.map(headOf));
    const isWhole = (id: string) =>
      [...shipped.keys()].every(
        (slot) => headOf(slot) !== id || !tailOf(slot).includes('/') || has.has(headOf(tailOf(slot))),
      );
    const name = basename(resolve(folder));
    return (folders.has(name) ? [name] : games.map(({ id }) => id)).find(isWhole);
  };
  const addFolder = (folder: string, within: string[]) => {
    const id = copiedFrom(folder, within);
    if (!id) {
      const inside = new Map<string, string[]>();
      for (const path of within) {
        if (!path.includes('/')) loose.push(join(folder, path));
        else inside.set(headOf(path), [...(inside.get(headOf(path)) ?? []), tailOf(path)]);
      }
      for (const [name, inner] of inside) addFolder(join(folder, name), inner);
      return;
    }
    folders.set(id, folder);
    for (const [slot, file] of shelf.files)
      if (headOf(slot) === id && !shelf.given.has(file)) shelf.files.delete(slot);
    for (const path of within) {
      const [slot, file] = [`${id}/${path}`, join(folder, path)];
      if (!isContent(path) || isRead(slot)) put(slot, file);
      else
        shelf.warnings.push({
          file,
          line: 1,
          cause: `No kind of content has this name in ${dirname(slot)}, so it is never read.`,
        });
    }
  };

  const loose: string[] = [];
  for (const path of paths) {
    if (!statSync(path).isDirectory()) loose.push(path);
    else if (collecting(shelf.faults, () => checkContentFormat(path))) addFolder(path, filesUnder(path));
  }
  for (const file of loose.filter(isContent)) addFile(file);
  return shelf;
}
