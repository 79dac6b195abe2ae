import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { InputError } from '../kit/input-error.ts';
import type { ContentFile } from '../loader/editing.ts';
import { LAYERS } from '../loader/layers.ts';
import { Checks } from './documents/checks.ts';
import { ContentFiles, Unchangeable } from './documents/content-files.ts';
import { Drafts } from './documents/drafts.ts';
import { isSame } from './documents/values.ts';
import { Workspace } from './documents/workspace.ts';
import { Names } from './forms/names.ts';
import type { Host } from './host.ts';
import { LevelState, spotsOf, tolerant } from './level-state.ts';
import type { Editor, Plugin, Source, Spot } from './plugin.ts';
import { Trials } from './trials.ts';
import { Camera } from './view/camera.ts';

const NOTE_MS = 6000;

/** One game, open in the editor: its files, the level and the file on show, and the view. */
export class Desk {
  readonly game: string;
  readonly say: Host['say'];
  readonly files: ContentFiles;
  readonly workspace: Workspace;
  readonly checks: Checks;
  readonly names: Names;
  readonly trials: Trials;
  readonly camera = new Camera();
  readonly editor: Editor;
  readonly levels;
  readonly state = signal<LevelState | undefined>(undefined);
  /** The level that is being opened, or that could not be. */
  readonly opening = signal<{ id: string; done?: number; failure?: string } | undefined>(undefined);
  /** Shown in place of the view, perhaps at a line of its text. */
  readonly openFile = signal<{ path: string; line?: number } | undefined>(undefined);
  readonly isDragging = signal(false);
  readonly note = signal<
    { text: string; isBad?: boolean; link?: { href: string; text: string } } | undefined
  >(undefined);
  /** What the server is doing for the designer. */
  readonly busy = signal<'saving' | 'publishing' | 'trying' | undefined>(undefined);
  readonly showsFindings = signal(false);
  /** The ground under the pointer, while it is over the view. */
  readonly pointer = signal<Spot | undefined>(undefined);
  /** What was last copied, for a menu, which may not read the clipboard. */
  copied?: string;
  private noteTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: Host,
    readonly plugin: Plugin,
    saved: readonly ContentFile[],
  ) {
    const { say, call } = host;
    const game = (this.game = plugin.content.id);
    const files = (this.files = new ContentFiles([...plugin.content.kinds, LAYERS], saved));
    this.say = say;
    const drafts = new Drafts(`trigpoint.drafts.${host.serverId}.${game}`, localStorage);
    this.workspace = new Workspace(game, files, saved, call, drafts);
    this.checks = new Checks(game, files, this.workspace, call, () => this.isOpening);
    this.names = new Names(files);
    this.names.suggest = (sort) => this.state.value?.level.suggest?.(sort);
    this.trials = new Trials(game);
    this.editor = {
      files,
      say,
      api: (path, body) => call(`/api/games/${game}${path}`, body),
      bytes: (path) => host.bytes(`/api/games/${game}${path}`),
      world: host.world,
      selected: computed(() => this.state.value?.selected.value.map(({ thing }) => thing) ?? []),
      inView: this.camera.inView,
      isDragging: this.isDragging,
      showFaults: (faults) => (this.checks.ownFaults.value = faults),
      select: (wanted) => void this.select(wanted),
      tell: (text) => this.tell({ text }),
      showProgress: (done) => void (this.opening.value &&= { ...this.opening.peek()!, done }),
    };
    // The list is made again at each move of a drag, and what shows it need not be.
    let levels: ReturnType<Plugin['levels']> = [];
    const steady = (now: typeof levels) => (isSame(now, levels) ? levels : (levels = now));
    this.levels = tolerant(() => steady(plugin.levels(this.editor)), levels);
    files.place = () => this.wayBack();
  }

  private get isOpening(): boolean {
    const opening = this.opening.peek();
    return opening !== undefined && !opening.failure;
  }

  /** From now on a level is open whenever there is one: this one, or the game's own choice if it is not there. */
  keepLevelOpen(first?: string): void {
    effect(() => {
      const ids = this.levels.value.map(({ id }) => id);
      const start = this.levels.value.find(({ isStart }) => isStart)?.id;
      const wanted = this.opening.peek()?.id ?? this.state.peek()?.id;
      if (wanted === undefined || !ids.includes(wanted))
        untracked(() => void this.open(ids.find((id) => id === first) ?? start ?? ids[0]));
    });
  }

  async open(id: string | undefined): Promise<void> {
    const before = this.state.peek();
    batch(() => {
      this.state.value = undefined;
      this.opening.value = id === undefined ? undefined : { id };
      this.checks.ownFaults.value = [];
      this.trials.stop();
    });
    before?.level.dispose?.();
    if (id === undefined) return;
    try {
      const level = await this.plugin.open(this.editor, id);
      if (this.opening.peek()?.id !== id) return level.dispose?.();
      batch(() => {
        this.camera.enter(level);
        this.state.value = new LevelState(id, level);
        this.opening.value = undefined;
      });
      void this.names.prepare();
    } catch (error) {
      if (this.opening.peek()?.id === id) this.opening.value = { id, failure: this.causeOf(error) };
    }
  }

  /** Makes one step of undo. If it fails, nothing is changed and the designer is told why. */
  act(name: string, change: () => unknown, run?: string): void {
    this.attempt(() =>
      this.files.step(name, () => void Promise.resolve(change()).catch((error) => this.fail(error)), run),
    );
  }

  attempt(work: () => void): void {
    try {
      batch(work);
    } catch (error) {
      this.fail(error);
    }
  }

  travel(isUndo: boolean): void {
    if (this.isDragging.peek()) return;
    const step = this.files.travel(isUndo);
    step?.places[isUndo ? 0 : 1]();
  }

  /** Gives whether there is such a thing. */
  select(wanted: string | Source): boolean {
    const state = this.state.peek();
    const entry = untracked(() => state?.find(wanted));
    if (!entry) return false;
    state!.select([entry]);
    state!.hidden.value = new Set([...state!.hidden.peek()].filter((id) => id !== entry.layer.id));
    return true;
  }

  /** A selection that is high in the air stays in sight. */
  show3d(is3d: boolean): void {
    const [spot] = this.editor.selected.peek().flatMap(spotsOf);
    const wasInView = spot && this.camera.shows(spot);
    this.camera.show3d(is3d);
    if (wasInView) this.camera.reveal(spot);
  }

  /** Shows where something is written: as a thing of the level if it is one, and else in its file. */
  goTo(source: Source, line: number): void {
    const state = this.state.peek();
    const isThing = this.select(source);
    const settings = state?.level.settings?.source;
    const isSetting = !isThing && settings?.file === source.file && !this.files.version(source.file)?.problem;
    if (isSetting) state!.select([]);
    const [spot] = isThing ? spotsOf(state!.selected.peek()[0].thing) : [];
    if (spot) this.camera.reveal(spot);
    this.openFile.value = isThing || isSetting ? undefined : { path: source.file, line };
  }

  tell(note: NonNullable<typeof this.note.value>): void {
    this.note.value = note;
    clearTimeout(this.noteTimer);
    this.noteTimer = setTimeout(
      () => (this.note.value = undefined),
      note.link || note.isBad ? 2 * NOTE_MS : NOTE_MS,
    );
  }

  fail(error: unknown): void {
    this.tell({ text: this.causeOf(error), isBad: true });
  }

  private causeOf(error: unknown): string {
    if (error instanceof Unchangeable) return this.say(`editor.cannot.${error.key}`, { file: error.file });
    if (error instanceof InputError) return error.message;
    if (error instanceof Error && 'refused' in error) return this.host.sayError(error);
    reportError(error);
    return this.say('editor.cannot.broke', { cause: String(error) });
  }

  private wayBack(): () => void {
    const [state, file] = [this.state.peek(), this.openFile.peek()];
    const [choices, point] = [state?.choices.peek() ?? [], state?.point.peek()];
    return () => {
      this.openFile.value = file && this.files.paths().includes(file.path) ? { path: file.path } : undefined;
      const now = this.state.peek();
      if (!state || !this.levels.peek().some(({ id }) => id === state.id)) return;
      if (now?.id !== state.id)
        return void (this.opening.peek()?.id !== state.id && !file && this.open(state.id));
      batch(() => {
        now.choices.value = choices;
        now.point.value = point;
      });
    };
  }
}
