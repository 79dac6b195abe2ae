import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { contentPath } from '../content-folder.ts';
import type { Checker, ContentKind, GameContent } from '../content-kind.ts';
import { isFileOf, readKind } from '../kind-files.ts';
import { FALLBACK_LOCALE, localeOf, readMessages } from '../message-files.ts';
import { collecting, readText, type Fault, type Source } from '../yaml-file.ts';
import { Catalogue } from './catalogue.ts';
import { codeUse, wordsIn } from './code-messages.ts';
import { markedIn, type Marked } from './marks.ts';
import { filesUnder, hint, isYaml, shelve, type Shelf } from './shelf.ts';

export interface ContentReport {
  faults: Fault[];
  warnings: Fault[];
  /** The files that were asked about and read, each with the part that it plays. */
  checked: { file: string; slot: string }[];
}

type Mention = Marked & { fault: (cause: string) => Fault };

function checkIds(mentions: Mention[], isWhole: boolean, shelf: Shelf): void {
  const { faults, warnings } = shelf;
  const sorts = new Map<string, Map<string, Mention>>();
  const idsOf = (sort: string) => sorts.get(sort) ?? sorts.set(sort, new Map()).get(sort)!;
  for (const mention of mentions) {
    const { defines, text } = mention;
    if (!defines) continue;
    const first = idsOf(defines).get(text)?.fault('');
    if (first)
      faults.push(mention.fault(`There is already a ${defines} "${text}", at ${first.file}:${first.line}.`));
    else idsOf(defines).set(text, mention);
  }
  // A kind that could not be read would make all its ids seem missing.
  if (!isWhole) return;
  const used = new Set<Mention | undefined>();
  for (const { refersTo, text, fault } of mentions) {
    if (!refersTo) continue;
    const ids = idsOf(refersTo);
    used.add(ids.get(text));
    if (!ids.has(text))
      faults.push(fault(`There is no ${refersTo} "${text}".${hint(shelf, text, ids.keys())}`));
  }
  for (const mention of [...sorts.values()].flatMap((ids) => [...ids.values()])) {
    if (!mention.mustBeUsed || used.has(mention)) continue;
    warnings.push(mention.fault(`Nothing uses the ${mention.defines} "${mention.text}".`));
  }
}

/** Returns whether every kind could be read. */
function checkGame({ id, kinds }: GameContent, shelf: Shelf, catalogue: Catalogue): boolean {
  const { faults, warnings } = shelf;
  const slots = [...shelf.files.keys()].filter((slot) => slot.startsWith(`${id}/`)).sort();
  const paths = slots.map((slot) => slot.slice(id.length + 1));
  const loaded: [ContentKind, { value: unknown; source: Source }][] = [];
  let isWhole = true;
  for (const kind of kinds) {
    const files = paths
      .filter((path) => isFileOf(kind, path))
      .map((path) => shelf.files.get(`${id}/${path}`)!);
    for (const group of kind.areFilesApart ? files.map((file) => [file]) : [files]) {
      const read = collecting(faults, () => readKind(kind, group, shelf.folders.get(id) ?? id));
      if (read) loaded.push([kind, read]);
      else isWhole = false;
    }
  }

  const mentions = loaded.flatMap(([{ schema }, { source }]) =>
    Array.from(markedIn(schema, source.value), (mark) => ({
      ...mark,
      fault: (cause: string) => source.fault(mark.path, cause),
    })),
  );
  checkIds(mentions, isWhole, shelf);
  for (const { messages = [], asset, text, fault } of mentions) {
    for (const pattern of messages) catalogue.need(pattern.split('*').join(text), fault);
    if (asset && !shelf.files.has(`${id}/${text}`))
      faults.push(fault(`There is no file "${text}".${hint(shelf, text, paths)}`));
  }

  for (const [kind, { value, source }] of loaded) {
    const checker: Checker = {
      fault: (path, cause) => void faults.push(source.fault(path, cause)),
      warn: (path, cause) => void warnings.push(source.fault(path, cause)),
      report(findings) {
        for (const { severity, path, cause } of findings)
          checker[severity === 'fault' ? 'fault' : 'warn'](path, cause);
      },
      needMessage: (path, key) => catalogue.need(key, (cause) => source.fault(path, cause)),
      messages: catalogue.texts,
      valueOf: <T>(other: ContentKind<T>) => new Map(loaded).get(other)?.value as T | undefined,
    };
    kind.check?.(value, checker);
  }
  return isWhole;
}

function checkMessageUse(
  games: GameContent[],
  shelf: Shelf,
  catalogue: Catalogue,
  shippedFolder: string,
): void {
  const sourceFolder = join(shippedFolder, '..', 'src');
  const code = existsSync(sourceFolder) ? codeUse(sourceFolder) : undefined;
  for (const [slot, file] of code ? shelf.files : []) {
    if (isYaml(slot) && !localeOf(slot)) for (const word of wordsIn(readText(file))) code!.words.add(word);
  }
  const english = filesUnder(shippedFolder).filter((slot) => localeOf(slot) === FALLBACK_LOCALE);
  const shipped = readMessages(
    english.map((slot) => join(shippedFolder, slot)),
    [],
  );
  // A screen may have a `say` of its own, which puts a heading before each key.
  const known = [...shipped.keys()].map((key) => `.${key}.`).join('\n');
  for (const { key, fault } of code?.keys ?? []) if (!known.includes(`.${key}.`)) catalogue.need(key, fault);
  const owned = games.flatMap(({ kinds }) => kinds.flatMap(({ ownsMessages = [] }) => ownsMessages));
  const open = games.flatMap(({ openMessages = [] }) => openMessages);
  catalogue.checkAgainst(shipped, { owned, open, words: code?.words }, (message) => {
    const [id, ...path] = relative(shippedFolder, message.fault('').file).split(sep);
    return shelf.files.get([id, ...path].join('/')) ?? join(shelf.folders.get(id)!, ...path);
  });
}

function tidy(findings: Fault[]): Fault[] {
  const once = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...once.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** Checks content files and folders, with the shipped content for whatever they do not hold. */
export function checkContent(
  paths: string[],
  games: GameContent[],
  shippedFolder = contentPath(),
): ContentReport {
  const shelf = shelve(paths, games, shippedFolder);
  const checked = [...shelf.files]
    .filter(([, file]) => shelf.given.has(file) && isYaml(file))
    .map(([slot, file]) => ({ slot, file }));
  if (checked.length > 0) {
    const catalogue = new Catalogue(shelf);
    catalogue.checkTranslations();
    if (games.map((game) => checkGame(game, shelf, catalogue)).every(Boolean))
      checkMessageUse(games, shelf, catalogue, shippedFolder);
  }
  const isAskedAbout = ({ file }: Fault) => shelf.given.has(file) || !file.startsWith(shippedFolder + sep);
  return { faults: tidy(shelf.faults), warnings: tidy(shelf.warnings.filter(isAskedAbout)), checked };
}
