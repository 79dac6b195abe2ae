import { computed, signal } from '@preact/signals';
import type { Finding, Findings } from '../../loader/editing.ts';
import type { Call } from '../host.ts';
import type { Source } from '../plugin.ts';
import type { ContentFiles } from './content-files.ts';
import { startsWith } from './values.ts';
import type { Workspace } from './workspace.ts';

/** The server is asked once the designer has paused for this long. */
const PAUSE_MS = 600;

export interface Located extends Finding {
  isFault: boolean;
  /** If it is in one of this game's files. */
  source?: Source;
}

/** What `trigpoint check` finds in the content as it stands, unsaved changes included. */
export class Checks {
  /** What the game's own tools have found. */
  readonly ownFaults = signal<readonly { file: string; cause: string }[]>([]);
  private readonly answered = signal<readonly Located[] | undefined>(undefined);
  /** Nothing until the first answer. */
  readonly found = computed<readonly Located[] | undefined>(() => {
    const own = this.ownFaults.value.map(({ file, cause }) => {
      return { file, line: 1, cause, isFault: true, source: { file, path: [] } };
    });
    return this.answered.value && [...own, ...this.answered.value];
  });
  readonly isStale = signal(true);
  private timer?: ReturnType<typeof setTimeout>;
  private isAsking = false;

  constructor(
    private readonly game: string,
    private readonly files: ContentFiles,
    private readonly workspace: Workspace,
    private readonly call: Call,
    /** A check would slow the server while it sends a level. */
    private readonly mustWait: () => boolean,
  ) {
    files.revision.subscribe(() => this.askSoon());
  }

  within({ file, path }: Source): Located[] {
    return (this.found.value ?? []).filter(
      ({ source }) => source?.file === file && startsWith(source.path, path),
    );
  }

  show({ faults, warnings }: Findings): void {
    const locate = (finding: Finding, isFault: boolean): Located => {
      const file = finding.file.startsWith(`${this.game}/`)
        ? finding.file.slice(this.game.length + 1)
        : finding.file;
      const path = this.files.paths().includes(file) && this.files.version(file)!.pathAt(finding.line);
      return { ...finding, file, isFault, ...(path && { source: { file, path } }) };
    };
    clearTimeout(this.timer);
    this.answered.value = [
      ...faults.map((each) => locate(each, true)),
      ...warnings.map((each) => locate(each, false)),
    ];
    this.isStale.value = false;
  }

  private askSoon(waitMs = PAUSE_MS): void {
    this.isStale.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.ask(), waitMs);
  }

  private async ask(): Promise<void> {
    if (this.isAsking || this.files.isInStep || this.mustWait()) return this.askSoon();
    const revision = this.files.revision.peek();
    this.isAsking = true;
    const findings = await this.call<Findings>(`/api/editor/check/${this.game}`, {
      files: this.workspace.edits(),
    })
      .catch(() => this.askSoon(10 * PAUSE_MS))
      .finally(() => (this.isAsking = false));
    if (findings && revision === this.files.revision.peek()) this.show(findings);
  }
}
