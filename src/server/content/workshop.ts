import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument, Scalar, visit } from 'yaml';
import type {
  Changed,
  ContentFile,
  Draft,
  Edit,
  Findings,
  Made,
  Saved,
  Trial,
} from '../../loader/editing.ts';
import { isClipFile } from '../../loader/editing.ts';
import { LAYERS } from '../../loader/layers.ts';
import { isWorkbook, workbookAsCsv } from '../../loader/table/table-file.ts';
import { ContentError, decodeText } from '../../loader/yaml-file.ts';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { shortHash } from '../../world/format/world.ts';
import { hashOf, readFolder, stacked, within, writeFolder, type Files } from './content-stack.ts';
import { faultsWithin, type GameEditions, type Printed } from './editions.ts';
import type { LiveContent } from './live-content.ts';

const EDITABLE = /\.(yaml|csv|xlsx|js)$/;

/** Checks a whole copy of a game's content, off the server's own thread. */
export type CheckFolder = (game: string, folder: string) => Promise<Findings>;

/** What the editor does on the server: it reads and saves the owners' files, tries them, and publishes them. */
export class Workshop {
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly live: LiveContent,
    private readonly checkFolder: CheckFolder,
    /** With several processes, it runs a change in turn with theirs, and shares what it writes. */
    private readonly shared = { change: <Result>(work: () => Promise<Result>) => work() },
  ) {}

  async files(game: string): Promise<ContentFile[]> {
    const files = [...(await this.saved(game))].filter(([path]) => EDITABLE.test(path));
    const listed: ContentFile[] = [];
    for (const [path, bytes] of files) {
      const version = shortHash(bytes);
      if (isWorkbook(path))
        listed.push({ path, version, text: await workbookAsCsv(bytes), isReadOnly: true });
      else listed.push({ path, version, text: textOf(bytes) });
    }
    return listed;
  }

  async clips(game: string): Promise<ContentFile[]> {
    const files = [...(await this.saved(game))].filter(([path]) => isClipFile(path));
    return files.map(([path, bytes]) => ({ path, version: shortHash(bytes), text: sentAs(path, bytes) }));
  }

  /** Saves nothing if anyone else, in an editor or on the disk, has changed one of the files. */
  save(game: string, edits: Edit[]): Promise<Saved | Changed> {
    return this.inTurn(async () => {
      const before = await this.saved(game);
      const versionOf = (path: string) => (before.has(path) ? shortHash(before.get(path)!) : null);
      const textNow = (path: string) => (before.has(path) ? sentAs(path, before.get(path)!) : null);
      const changing = edits.filter(({ path, text }) => text !== textNow(path));
      const stale = changing.filter(({ path, version }) => version !== versionOf(path));
      if (stale.length > 0)
        return {
          error: 'changed',
          files: stale.map(({ path }) => ({ path, text: textNow(path), version: versionOf(path) })),
        };
      for (const { path, text } of changing) {
        const file = join(this.live.folders.own, game, path);
        if (text || this.live.isShipped(game, path)) await writeWholeFile(file, bytesOf(path, text));
        else await rm(file, { force: true });
        if (text) before.set(path, bytesOf(path, text));
        else before.delete(path);
      }
      return { files: edits.map(({ path }) => ({ path, version: versionOf(path) })) };
    });
  }

  async check(game: string, drafts: Draft[]): Promise<Findings> {
    return this.findings(game, await this.drafted(game, drafts));
  }

  /** An edition for the editor alone, with unsaved work and every layer. */
  async trial(game: string, drafts: Draft[], trial: Trial): Promise<Made> {
    const files = await this.drafted(game, drafts);
    const findings = await this.findings(game, files);
    if (findings.faults.length > 0) return findings;
    const layers = files.get(LAYERS.files);
    if (layers) files.set(LAYERS.files, allExported(layers));
    return orFaults(findings, async () => {
      const edition = await this.live.games.get(game)!.print(files, trial);
      this.live.messages(() => false, edition);
      return edition.id;
    });
  }

  /** All that is saved goes live, or none of it. A finding's file starts with its game. */
  publish(): Promise<Made> {
    return this.inTurn(async () => {
      const own = await readFolder(this.live.folders.own);
      const made: Made = { faults: [], warnings: [] };
      const editions = new Map<GameEditions, Printed>();
      for (const [id, game] of this.live.games) {
        const files = this.live.filesOf(id, within(own, id));
        const isSame = hashOf(files) === game.current.id;
        let found = isSame ? { faults: [], warnings: [] } : await this.findings(id, files);
        if (found.faults.length === 0)
          found = await orFaults(
            found,
            async () => editions.set(game, await game.print(files)).get(game)!.id,
          );
        for (const sort of ['faults', 'warnings'] as const)
          made[sort].push(...found[sort].map((finding) => ({ ...finding, file: `${id}/${finding.file}` })));
      }
      if (made.faults.length > 0) return made;
      return orFaults(made, async () => (await this.live.publish(own, editions), hashOf(own)));
    });
  }

  private async saved(game: string): Promise<Files> {
    return this.live.filesOf(game, await readFolder(join(this.live.folders.own, game)));
  }

  private async drafted(game: string, drafts: Draft[]): Promise<Files> {
    return stacked(
      await this.saved(game),
      new Map(drafts.map(({ path, text }) => [path, bytesOf(path, text)])),
    );
  }

  private async findings(game: string, files: Files): Promise<Findings> {
    const scratch = join(this.live.folders.scratch, randomUUID());
    const folder = join(scratch, game);
    try {
      await writeFolder(folder, files);
      const { faults, warnings } = await this.checkFolder(game, folder);
      return { faults: faultsWithin(folder, faults), warnings: faultsWithin(folder, warnings) };
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.lastInLine.then(() => this.shared.change(work));
    this.lastInLine = result.catch(() => undefined);
    return result;
  }
}

/** A byte-order mark and line endings stay, so that an edit changes only what it must. */
const textOf = (bytes: Buffer) => decodeText(bytes, 'windows-1252');

const sentAs = (path: string, bytes: Buffer) => (isClipFile(path) ? bytes.toString('base64') : textOf(bytes));
const bytesOf = (path: string, text: string | null) =>
  Buffer.from(text ?? '', isClipFile(path) ? 'base64' : 'utf8');

function allExported(layers: Buffer): Buffer {
  const document = parseDocument(textOf(layers));
  visit(document, { Scalar: (_, { value }) => (value === false ? new Scalar(true) : undefined) });
  return Buffer.from(document.toString());
}

/** A game may refuse content for a cause that only loading it shows. */
async function orFaults(findings: Findings, make: () => Promise<string>): Promise<Made> {
  try {
    return { ...findings, edition: await make() };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { ...findings, faults: error.faults };
  }
}
