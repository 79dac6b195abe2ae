/** Reads an author's layers, and lays each over those before it. */
import type { Path } from '../../../../../loader/content-kind.ts';
import { readKind } from '../../../../../loader/kind-files.ts';
import { collecting, ContentError, type Fault, type Source } from '../../../../../loader/yaml-file.ts';
import type { LandHeader } from '../../../../../world/format/land.ts';
import type { StoryTrigger } from '../../../rules/story/book.ts';
import { LAYER_KIND, type AuthoredLayer } from '../../../rules/authored.ts';

export const NOUNS = {
  guides: 'Guide',
  jobs: 'Job',
  trucks: 'Truck',
  links: 'Road link',
  stamps: 'Stamp',
  benches: 'Bench',
  views: 'Scenic view',
  pylons: 'Pylon',
} as const;
type Sort = keyof typeof NOUNS;

/** All that the layers say of one thing. A key has the value from the last layer that gives it. */
export class Wish<Values extends object = object> {
  readonly values = {} as Values;
  private readonly sources: { source: Source; values: Values }[] = [];

  constructor(
    readonly id: number,
    readonly name: string,
    private readonly path: Path,
  ) {}

  add(source: Source, values: Values): void {
    Object.assign(this.values, values);
    this.sources.unshift({ source, values });
  }

  /** On the line that gave a key, or a part of its value. With none, it is on the thing's last entry. */
  fault(cause: string, ...within: Path): Fault {
    const { source } = this.sources.find(({ values }) => within[0] in values) ?? this.sources[0];
    return source.fault([...this.path, ...within], `${this.name}: ${cause}`);
  }

  refuse(cause: string, ...within: Path): never {
    throw new ContentError([this.fault(cause, ...within)]);
  }
}

export type WishFor<Of extends Sort> = Wish<NonNullable<AuthoredLayer[Of]>[string]>;

/** Each list is in order of id. */
export type Wishes = { [Of in Sort]: WishFor<Of>[] } & {
  camp?: Wish<NonNullable<AuthoredLayer['camp']>>;
  triggers: { trigger: StoryTrigger; fault: Source['fault'] }[];
};

export type ReadLayer = { value: AuthoredLayer; source: Source };

export function readLayerFiles(files: string[]): ReadLayer[] {
  const faults: Fault[] = [];
  const read = (file: string) => readKind(LAYER_KIND, [file], '', { layers: {} });
  const layers = files.flatMap((file) => collecting(faults, () => read(file)) ?? []);
  if (faults.length > 0) throw new ContentError(faults);
  return layers;
}

export function readWishes(layers: ReadLayer[], land: LandHeader): Wishes {
  const faults: Fault[] = [];
  let camp: Wishes['camp'];
  for (const { value, source } of layers) {
    if (value.land.toLowerCase() !== land.hash)
      faults.push(
        source.fault(['land'], `This layer is for the land ${value.land}, but the world's is ${land.hash}.`),
      );
    if (value.camp && Object.keys(value.camp).length > 0)
      (camp ??= new Wish(0, 'The camp', ['camp'])).add(source, value.camp);
  }
  const lists = Object.entries(NOUNS).map(([sort, noun]) => {
    const byId = new Map<string, Wish<{ remove?: true }>>();
    for (const { value, source } of layers) {
      for (const [id, values] of Object.entries<{ remove?: true }>(value[sort as Sort] ?? {})) {
        const wish = byId.get(id) ?? new Wish(Number(id), `${noun} ${id}`, [sort, id]);
        byId.set(id, wish);
        if (wish.values.remove && !values.remove) {
          const { file, line } = wish.fault('');
          faults.push(source.fault([sort, id], `${wish.name} was removed at ${file}:${line}. Use a new id.`));
        } else wish.add(source, values);
      }
    }
    return [sort, [...byId.values()].sort((a, b) => a.id - b.id)];
  });
  if (faults.length > 0) throw new ContentError(faults);
  const triggers = layers.flatMap(({ value, source }) =>
    (value.triggers ?? []).map((trigger, i) => ({
      trigger,
      fault: (path: Path, cause: string) => source.fault(['triggers', i, ...path], cause),
    })),
  );
  return { ...Object.fromEntries(lists), camp, triggers } as Wishes;
}
