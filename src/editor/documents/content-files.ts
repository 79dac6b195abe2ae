import { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import { InputError } from '../../kit/input-error.ts';
import { isFileOf, type ContentKind } from '../../loader/content-kind.ts';
import { sift } from '../../loader/layers.ts';
import type { Files, Source } from '../plugin.ts';
import { History, type Step } from './history.ts';
import { isEnglish, isMessageFile, keysOfMessages, placeOfMessage } from './message-places.ts';
import { readTable } from './table-format.ts';
import { isKeyed, isSame, tidied, valueAt, withValue } from './values.ts';
import { Version, type Format } from './version.ts';
import { readYaml } from './yaml-format.ts';

/** A file cannot take a change. `key` names the message that says why. */
export class Unchangeable extends InputError {
  constructor(
    readonly key: 'unreadable' | 'workbook',
    readonly file: string,
  ) {
    super(`${file} cannot be changed: ${key}.`);
  }
}

type State = Version | undefined;
/** Takes the designer back to where they were. */
type Place = () => void;

const AS_TEXT: Format = (text) => ({ value: text, write: (value) => value as string });
const sourceOf = (source: Source | string): Source =>
  typeof source === 'string' ? { file: source, path: [] } : source;
export const isWorkbook = (path: string): boolean => /\.xlsx$/i.test(path);

/** A game's files as they are in this tab, and the steps that made them so. */
export class ContentFiles implements Files {
  readonly history = new History<State, Place>();
  /** Grows at the end of each step, undo and redo, but not during a drag. */
  readonly revision = signal(0);
  onChange = (): void => {};
  /** Says where the designer is, so that undo can go back there. */
  place: () => Place = () => () => {};
  private readonly states = new Map<string, Signal<State>>();
  private readonly starts = new Map<string, object>();
  private readonly present = signal<readonly string[]>([]);
  private readonly parsed = new Map<string, ReadonlySignal<unknown>>();
  private open: Step<State, Place> | undefined;

  constructor(
    readonly kinds: readonly ContentKind[],
    texts: readonly { path: string; text: string }[],
  ) {
    for (const { path, text } of texts) this.put(path, this.versionOf(path, text));
  }

  get isInStep(): boolean {
    return this.open !== undefined;
  }

  kindOf(path: string): ContentKind | undefined {
    return this.kinds.find((kind) => isFileOf(kind, path));
  }

  paths(kind?: ContentKind): string[] {
    return this.present.value.filter((path) => !kind || isFileOf(kind, path));
  }

  /** With those that have been removed. */
  everyPath(): string[] {
    return [...this.states.keys()];
  }

  version(path: string): State {
    return this.stateOf(path).value;
  }

  get<T>(source: Source | string): T | undefined {
    const { file, path } = sourceOf(source);
    return valueAt(this.version(file)?.value, path) as T | undefined;
  }

  sound<T>(kind: ContentKind<T>, file?: string): T | undefined {
    const key = `${kind.name} ${file}`;
    let last: T | undefined;
    const parse = () => {
      const values = (file ? [file] : this.paths(kind)).map((path) =>
        kind.format === 'script' ? { [path]: this.get(path) } : this.get(path),
      );
      return (last =
        kind.schema.safeParse(sift(values.reduce(merged, undefined), () => true).value).data ?? last);
    };
    if (!this.parsed.has(key)) this.parsed.set(key, computed(parse));
    return this.parsed.get(key)!.value as T | undefined;
  }

  set(source: Source | string, value: unknown): void {
    const { file, path } = sourceOf(source);
    const before = this.stateOf(file).peek();
    if (path.length === 0 && value === undefined) return this.change(file, undefined);
    if (before?.problem) throw new Unchangeable('unreadable', file);
    if (isSame(valueAt(before?.value, path), value)) return;
    const after = withValue(before?.value ?? this.starts.get(file), path, tidied(value));
    this.change(file, (before ?? this.versionOf(file, '')).with(after));
  }

  startWith(file: string, value: object): void {
    this.starts.set(file, value);
  }

  insert(list: Source, value: unknown, index?: number): Source {
    const items = untracked(() => this.get<unknown[]>(list)) ?? [];
    this.set(list, items.toSpliced(index ?? items.length, 0, value));
    return { file: list.file, path: [...list.path, index ?? items.length] };
  }

  setText(file: string, text: string): void {
    if (text !== this.stateOf(file).peek()?.text) this.change(file, this.versionOf(file, text));
  }

  message(key: string): string | undefined {
    const text = this.get(this.sourceOfMessage(key));
    return typeof text === 'string' ? text : undefined;
  }

  messageKeys(): string[] {
    return this.paths()
      .filter(isEnglish)
      .flatMap((file) => keysOfMessages(this.get(file)));
  }

  setMessage(key: string, text: string | undefined): void {
    const { file, path } = this.sourceOfMessage(key);
    this.set({ file, path }, text);
    // A heading with nothing under it would be a fault.
    for (let depth = path.length - 1; depth > 0; depth--) {
      const heading = { file, path: path.slice(0, depth) };
      if (isSame(this.get(heading), {})) this.set(heading, undefined);
    }
  }

  /** Within another step, it is part of that one. */
  step(name: string, change: () => void, run?: string): void {
    if (this.open) return batch(change);
    this.begin(name, run);
    try {
      batch(change);
    } catch (error) {
      this.cancel();
      throw error;
    }
    this.end();
  }

  begin(name: string, run?: string): void {
    this.end();
    const place = this.place();
    this.open = { name, run, changes: new Map(), places: [place, place] };
  }

  end(): void {
    const { open } = this;
    this.open = undefined;
    if (!open?.changes.size) return;
    open.places[1] = this.place();
    this.history.add(open);
    this.changed();
  }

  cancel(): void {
    const { open } = this;
    this.open = undefined;
    batch(() => open?.changes.forEach(({ before }, file) => this.put(file, before)));
  }

  /** Undoes or redoes a step, and gives it. */
  travel(isUndo: boolean): Step<State, Place> | undefined {
    this.end();
    const step = this.history.take(isUndo);
    batch(() => step?.changes.forEach(({ before, after }, file) => this.put(file, isUndo ? before : after)));
    this.changed();
    return step;
  }

  /** Takes texts from elsewhere, which is no step of this designer's. */
  adopt(texts: readonly { path: string; text?: string }[]): void {
    batch(() => {
      for (const { path, text } of texts) {
        this.history.forget(path);
        this.put(path, text === undefined ? undefined : this.versionOf(path, text));
      }
    });
    this.changed();
  }

  private changed(): void {
    this.onChange();
    this.revision.value++;
  }

  private sourceOfMessage(key: string): Source {
    const places = this.paths()
      .filter(isEnglish)
      .map((file) => ({ file, ...placeOfMessage(this.get(file), key) }));
    const nowhere = { file: 'messages/words.en.yaml', path: key.split('.'), depth: -1 };
    return places.reduce((best, place) => (place.depth > best.depth ? place : best), nowhere);
  }

  private change(file: string, after: State): void {
    if (isWorkbook(file)) throw new Unchangeable('workbook', file);
    if (!this.open) {
      this.begin('');
      const { open } = this;
      queueMicrotask(() => this.open === open && this.end());
    }
    const { changes } = this.open!;
    changes.set(file, {
      before: changes.has(file) ? changes.get(file)!.before : this.stateOf(file).peek(),
      after,
    });
    this.put(file, after);
  }

  private put(file: string, state: State): void {
    const held = this.stateOf(file);
    const others =
      Boolean(held.peek()) !== Boolean(state) && this.present.peek().filter((path) => path !== file);
    batch(() => {
      held.value = state;
      if (others) this.present.value = state ? [...others, file].sort() : others;
    });
  }

  private stateOf(file: string): Signal<State> {
    if (!this.states.has(file)) this.states.set(file, signal());
    return this.states.get(file)!;
  }

  private versionOf(file: string, text: string): Version {
    const kind = this.kindOf(file);
    if (kind?.format === 'table') return Version.of(text, (plain) => readTable(plain, kind));
    if (!/\.ya?ml$/.test(file)) return Version.of(text, AS_TEXT);
    return Version.of(text, (plain) => readYaml(plain, isMessageFile(file) ? 'failsafe' : 'core'));
  }
}

/** As the game reads a kind's files: lists are joined, and keys pooled. */
function merged(a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return [...(a as unknown[]), ...(b as unknown[])];
  if (!isKeyed(a) || !isKeyed(b)) return a ?? b;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, merged(a[key], b[key])]));
}
