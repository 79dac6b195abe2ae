import { batch, signal } from '@preact/signals';
import { diff3Merge } from 'node-diff3';
import type { Changed, ContentFile, Edit, Saved } from '../../loader/editing.ts';
import type { Call } from '../host.ts';
import type { ContentFiles } from './content-files.ts';
import type { Base, Drafts, KeptFile } from './drafts.ts';
import { inMannerOf, plainText } from './version.ts';

/** A file that somebody else saved while it was being edited here. A text is null for a file that is removed. */
export interface Conflict {
  path: string;
  base: string | null;
  mine: string | null;
  theirs: string | null;
  version: string | null;
  /** With both sets of changes, unless they are to the same lines. */
  both?: string;
}

export type Settlement = 'both' | 'mine' | 'theirs';

/** Keeps a game's files in step with the server and with the browser's drafts. */
export class Workspace {
  readonly unsaved = signal<readonly string[]>([]);
  readonly conflicts = signal<readonly Conflict[]>([]);
  /** The browser has no room for the drafts. */
  readonly isAtRisk = signal(false);
  private readonly bases = new Map<string, Base>();
  private saves = 0;

  constructor(
    private readonly game: string,
    private readonly files: ContentFiles,
    saved: readonly ContentFile[],
    private readonly call: Call,
    readonly drafts: Drafts,
  ) {
    for (const { path, text, version } of saved) this.bases.set(path, { text, version });
    files.onChange = () => this.keep();
  }

  /** Brings back what was left unsaved, as a step that can be undone. Gives how many files that was. */
  async recover(name: string): Promise<number> {
    const kept = (await this.drafts.recover()).filter(
      ({ path, text }) => text !== (this.bases.get(path)?.text ?? null),
    );
    for (const { path, base } of kept) this.rebase(path, base);
    this.files.step(name, () => kept.forEach(({ path, text }) => this.write(path, text)));
    this.keep();
    return kept.length;
  }

  edits(): Edit[] {
    return this.unsaved.peek().map((path) => ({
      path,
      text: this.files.version(path)?.sureText ?? null,
      version: this.bases.get(path)?.version ?? null,
    }));
  }

  /** All or nothing. It is false if there are conflicts to settle first. */
  async save(): Promise<boolean> {
    const files = this.edits();
    if (files.length === 0) return true;
    try {
      const saved = await this.call<Saved>(`/api/editor/save/${this.game}`, { files });
      this.saves++;
      for (const { path, version } of saved.files)
        this.rebase(
          path,
          version ? { version, text: files.find((file) => file.path === path)!.text! } : undefined,
        );
      this.keep();
      return true;
    } catch (error) {
      const { refused } = error as { refused?: Changed };
      if (refused?.error !== 'changed') throw error;
      const conflicts = refused.files.map((theirs) => this.conflictOf(theirs));
      this.conflicts.value = conflicts;
      for (const conflict of conflicts)
        if (conflict.mine === conflict.theirs) this.settle(conflict, 'mine', '');
      return this.conflicts.peek().length === 0 && this.save();
    }
  }

  settle(conflict: Conflict, how: Settlement, name: string): void {
    const { path, theirs, version } = conflict;
    this.rebase(path, theirs === null ? undefined : { text: theirs, version: version! });
    // Undoing an earlier step would quietly take their work out again.
    if (how !== 'mine') this.files.history.forget(path);
    if (how !== 'mine') this.files.step(name, () => this.write(path, conflict[how] ?? null));
    this.conflicts.value = this.conflicts.peek().filter((other) => other !== conflict);
    this.keep();
  }

  /** Takes up what others have saved, in the files that have no changes here. Gives their paths. */
  async refresh(): Promise<string[]> {
    const { saves } = this;
    const { files } = await this.call<{ files: ContentFile[] }>(`/api/editor/files/${this.game}`);
    if (saves !== this.saves || this.files.isInStep) return [];
    const latest = new Map(files.map((file) => [file.path, file]));
    const changed = [...new Set([...latest.keys(), ...this.bases.keys()])].filter(
      (path) =>
        latest.get(path)?.version !== this.bases.get(path)?.version && !this.unsaved.peek().includes(path),
    );
    for (const path of changed) this.rebase(path, latest.get(path));
    if (changed.length > 0) this.files.adopt(changed.map((path) => ({ path, text: latest.get(path)?.text })));
    return changed;
  }

  /** Puts a file back as it was when it was last saved. */
  revert(path: string): void {
    this.write(path, this.bases.get(path)?.text ?? null);
  }

  private conflictOf({ path, text: theirs, version }: Changed['files'][number]): Conflict {
    const base = this.bases.get(path)?.text ?? null;
    const mine = this.files.version(path)?.sureText ?? null;
    const conflict = { path, base, mine, theirs, version };
    if (base === null || mine === null || theirs === null) return conflict;
    const [a, o, b] = [mine, base, theirs].map((text) => plainText(text).split('\n'));
    const regions = diff3Merge(a, o, b);
    if (regions.some((region) => region.conflict)) return conflict;
    return { ...conflict, both: inMannerOf(theirs, regions.flatMap(({ ok }) => ok).join('\n')) };
  }

  private write(path: string, text: string | null): void {
    if (text === null) this.files.set(path, undefined);
    else this.files.setText(path, text);
  }

  private rebase(path: string, base: Base | undefined): void {
    if (base) this.bases.set(path, { text: base.text, version: base.version });
    else this.bases.delete(path);
  }

  private keep(): void {
    const kept = this.files.everyPath().flatMap((path): KeptFile | [] => {
      const [text, base] = [this.files.version(path)?.text, this.bases.get(path)];
      return text === base?.text ? [] : { path, text: text ?? null, base };
    });
    const paths = kept.map(({ path }) => path);
    batch(() => {
      if (paths.join() !== this.unsaved.peek().join()) this.unsaved.value = paths;
      try {
        this.drafts.keep(kept);
        this.isAtRisk.value = false;
      } catch {
        this.isAtRisk.value = true;
      }
    });
  }
}
