import { computed, untracked, type ReadonlySignal } from '@preact/signals';
import { within } from '../../../editor/placing.ts';
import type { Files, Source } from '../../../editor/plugin.ts';
import { LAST_AUTHORED_ID, LAYER_KIND, type AuthoredLayer } from '../rules/authored.ts';
import { FIRST_AUTHORED_ID } from '../rules/ids.ts';

export type Sort = Exclude<keyof AuthoredLayer, 'land' | 'camp' | 'triggers'>;
export type Wish<Of extends Sort> = NonNullable<AuthoredLayer[Of]>[string];

/** What one land's layers say, with each laid over those before it. A change goes to the last that speaks of a thing. */
export class Wishes {
  readonly paths: ReadonlySignal<string[]>;
  private readonly firstFile: string;
  private readonly merged = new Map<Sort, ReadonlySignal<Map<number, object>>>();

  constructor(
    private readonly files: Files,
    { hash, name }: { hash: string; name: string },
  ) {
    const stem =
      name
        .normalize('NFKD')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    this.firstFile = `layers/${[...stem.slice(0, 4), hash.slice(0, 6)].join('-')}.yaml`;
    files.startWith(this.firstFile, { land: hash });
    const isOurs = (file: string) => String(files.get({ file, path: ['land'] })).toLowerCase() === hash;
    // Joined, so that what depends on the list is left alone while only the files' contents change.
    const joined = computed(() => files.paths(LAYER_KIND).filter(isOurs).join('\n'));
    this.paths = computed(() => joined.value.split('\n').filter(Boolean));
  }

  /** Where new things are written. */
  get file(): string {
    return this.paths.value.at(-1) ?? this.firstFile;
  }

  all<Of extends Sort>(sort: Of): ReadonlyMap<number, Wish<Of>> {
    if (!this.merged.has(sort)) this.merged.set(sort, this.merging(sort));
    return this.merged.get(sort)!.value as Map<number, Wish<Of>>;
  }

  sourceOf(...path: [Sort, number] | ['camp']): Source {
    const [file] = this.sourcesOf(path)
      .slice(-1)
      .map((source) => source.file);
    return { file: file ?? this.file, path: path.map(String) };
  }

  set<Of extends Sort>(sort: Of, id: number, values: Partial<Wish<Of>>): void {
    for (const [key, value] of Object.entries(values))
      this.files.set(within(this.sourceOf(sort, id), key), value);
  }

  /** Gives the new thing's id in the editor. `taken` are the land's own. */
  add<Of extends Sort>(sort: Of, values: Wish<Of>, taken: readonly { id: number }[] = []): string {
    const ids = [...this.all(sort).keys(), ...taken.map(({ id }) => id)].filter(
      (id) => id <= LAST_AUTHORED_ID,
    );
    const id = Math.max(FIRST_AUTHORED_ID - 1, ...ids) + 1;
    this.files.set(this.sourceOf(sort, id), values);
    return thingId(sort, id);
  }

  /** What the land has is marked as removed, and what a layer added is only taken out again. */
  remove(sort: Sort, id: number, isAdded: boolean): void {
    if (isAdded) this.revert(sort, id);
    else this.files.set(this.sourceOf(sort, id), { remove: true });
  }

  revert(...path: [Sort, number] | ['camp']): void {
    for (const source of untracked(() => this.sourcesOf(path))) {
      this.files.set(source, undefined);
      const heading = { file: source.file, path: [path[0]] };
      if (Object.keys(this.files.get<object>(heading) ?? {}).length === 0) this.files.set(heading, undefined);
    }
  }

  private sourcesOf(path: readonly (string | number)[]): Source[] {
    const sources = this.paths.value.map((file) => ({ file, path: path.map(String) }));
    return sources.filter((source) => this.files.get(source) !== undefined);
  }

  private merging(sort: Sort): ReadonlySignal<Map<number, object>> {
    let last = { parts: [] as unknown[], wishes: new Map<number, object>() };
    return computed(() => {
      const parts = this.paths.value.flatMap((file) => this.files.get<object>({ file, path: [sort] }) ?? []);
      if (isEachSame(parts, last.parts)) return last.wishes;
      const wishes = new Map<number, object>();
      for (const [key, values] of parts.flatMap((part) => Object.entries<object | null>({ ...part }))) {
        const before = wishes.get(Number(key));
        wishes.set(Number(key), before ? { ...before, ...values } : (values ?? {}));
      }
      last = { parts, wishes };
      return wishes;
    });
  }
}

export const thingId = (sort: Sort, id: number): string => `${sort}:${id}`;

export const isEachSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((part, i) => part === b[i]);
