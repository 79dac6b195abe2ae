import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { contentPath } from '../content-folder.ts';
import { isFileOf, type Checker, type ContentKind, type GameContent } from '../content-kind.ts';
import { readKind, type Layering } from '../kind-files.ts';
import { LAYERS } from '../layers.ts';
import { FALLBACK_LOCALE, localeOf, readMessages } from '../message-files.ts';
import { functionsIn, SCRIPTS } from '../script-kind.ts';
import { briefly, collecting, readText, type Fault, type Source } from '../yaml-file.ts';
import { checkBinaries } from './binaries.ts';
import { Catalogue } from './catalogue.ts';
import { codeUse, wordsIn } from './code-messages.ts';
import { markedIn, type Marked } from './marks.ts';
import { filesUnder, hint, isContent, shelve, type Shelf } from './shelf.ts';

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

/** Checks all of a game, and then what is left of it to ship. Returns whether every kind could be read. */
function checkGame(game: GameContent, shelf: Shelf, catalogue: Catalogue): boolean {
  const { faults, warnings } = shelf;
  const file = shelf.files.get(`${game.id}/${LAYERS.files}`);
  const named = file ? collecting(faults, () => readKind(LAYERS, [file], game.id)) : undefined;
  if (file && !named) return false;
  const [layers, used] = [named?.value.layers ?? {}, new Set<string>()];
  const faultsBefore = faults.length;
  if (!checkKinds(game, shelf, catalogue, { layers, used, isWhole: true })) return false;
  if (faults.length === faultsBefore && [...used].some((layer) => !layers[layer].export)) {
    const shipping: Shelf = { ...shelf, faults: [], warnings: [] };
    checkKinds(game, shipping, catalogue, { layers });
    for (const fault of shipping.faults)
      faults.push({ ...fault, cause: `Without the layers that do not ship: ${fault.cause}` });
  }
  for (const [name, layer] of Object.entries(layers)) {
    const cause = `Nothing is on the ${layer.export ? 'export ' : ''}layer "${name}".`;
    if (!used.has(name))
      (layer.export ? faults : warnings).push(named!.source.fault(['layers', name], cause));
  }
  return true;
}

function marksOf(kind: ContentKind, { value }: Source): Iterable<Marked> {
  if (kind !== SCRIPTS) return markedIn(kind.schema, value);
  const sources = Object.entries(value as Record<string, string>);
  const allCode = sources.map(([, source]) => source).join('\n');
  return sources.flatMap(([path, source]) =>
    functionsIn(source).map(({ name, line }) => ({
      defines: 'script',
      // One that another function calls is in use.
      mustBeUsed: allCode.split(name).length === 2,
      text: name,
      path: [path, line],
    })),
  );
}

function checkKinds(
  { id, kinds, binaries = [] }: GameContent,
  shelf: Shelf,
  catalogue: Catalogue,
  layering: Layering,
): boolean {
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
      const before = faults.length;
      const read = collecting(faults, () => readKind(kind, group, shelf.folders.get(id) ?? id, layering));
      if (read) loaded.push([kind, read]);
      if (faults.length > before) isWhole = false;
    }
  }

  const mentions = loaded.flatMap(([kind, { source }]) =>
    Array.from(marksOf(kind, source), (mark) => ({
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

  const valueOf = <T>(other: ContentKind<T>) => new Map(loaded).get(other)?.value as T | undefined;
  for (const kind of binaries) checkBinaries(id, kind, shelf, valueOf);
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
      valueOf,
      valuesOf: <T>(other: ContentKind<T>) =>
        loaded.flatMap(([each, read]) => (each === other ? [read.value as T] : [])),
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
  readsCode: boolean,
): void {
  const sourceFolder = join(shippedFolder, '..', 'src');
  const code = readsCode && existsSync(sourceFolder) ? codeUse(sourceFolder) : undefined;
  for (const [slot, file] of code ? shelf.files : []) {
    if (!/\.(ya?ml|csv|js)$/.test(slot) || localeOf(slot)) continue;
    for (const word of wordsIn(readText(file, 'windows-1252'))) code!.words.add(word);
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
  const once = new Map(findings.map(briefly).map((finding) => [JSON.stringify(finding), finding]));
  return [...once.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** Checks content files and folders, with the shipped content for whatever they do not hold. */
export function checkContent(
  paths: string[],
  games: GameContent[],
  { shippedFolder = contentPath(), readsCode = true } = {},
): ContentReport {
  const shelf = shelve(paths, games, shippedFolder);
  const checked = [...shelf.files]
    .filter(([, file]) => shelf.given.has(file) && isContent(file))
    .map(([slot, file]) => ({ slot, file }));
  if (checked.length > 0) {
    const catalogue = new Catalogue(shelf);
    catalogue.checkTranslations();
    if (games.map((game) => checkGame(game, shelf, catalogue)).every(Boolean))
      checkMessageUse(games, shelf, catalogue, shippedFolder, readsCode);
  }
  const isAskedAbout = ({ file }: Fault) => shelf.given.has(file) || !file.startsWith(shippedFolder + sep);
  return { faults: tidy(shelf.faults), warnings: tidy(shelf.warnings.filter(isAskedAbout)), checked };
}
