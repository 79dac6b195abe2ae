import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { startsWith } from './documents/values.ts';
import type { Crowd, Layer, Level, Source, Spot, Thing, Tool } from './plugin.ts';

export interface Entry {
  thing: Thing;
  layer: Layer;
  /** In its layer's crowd. */
  index?: number;
}

/** A thing is made anew after each change, so a selection holds only what finds it again. */
export interface Choice {
  id: string;
  layer?: Layer;
  index?: number;
}

export function toggle(set: Signal<ReadonlySet<string>>, id: string): void {
  const now = new Set(set.peek());
  if (!now.delete(id)) now.add(id);
  set.value = now;
}

/** Content with faults can trip a game's code. What that last gave is then kept, and the findings say what is wrong. */
export function tolerant<T>(make: () => T, first: T): ReadonlySignal<T> {
  let last = first;
  return computed(() => {
    try {
      return (last = make());
    } catch (error) {
      console.warn(error);
      return last;
    }
  });
}

export const spotsOf = ({ at, lines = [] }: Thing): Spot[] => [
  ...(at ? [at] : []),
  ...lines.flatMap(({ points }) => points),
];

/** An open level: what it has, what is shown of that, and what is selected. */
export class LevelState {
  readonly hidden = signal<ReadonlySet<string>>(new Set());
  readonly locked = signal<ReadonlySet<string>>(new Set());
  readonly overlaysOn = signal<ReadonlySet<string>>(new Set());
  readonly tool = signal<Tool | undefined>(undefined);
  readonly choices = signal<readonly Choice[]>([]);
  /** Of the one thing that is selected. */
  readonly point = signal<{ line: number; point: number } | undefined>(undefined);
  readonly selected = computed(() => this.choices.value.flatMap((choice) => this.resolve(choice) ?? []));
  /** From the bottom to the top. */
  readonly shownLayers = computed(() =>
    this.level.layers.filter(({ id }) => !this.hidden.value.has(id)).reverse(),
  );
  readonly overlayShapes;
  private readonly parts;

  constructor(
    readonly id: string,
    readonly level: Level,
  ) {
    const overlays = level.overlays ?? [];
    this.hidden.value = new Set(level.layers.flatMap((layer) => (layer.startsHidden ? layer.id : [])));
    this.overlaysOn.value = new Set(overlays.flatMap((overlay) => (overlay.startsOn ? overlay.id : [])));
    this.overlayShapes = new Map(
      overlays.map((overlay) => [overlay.id, tolerant(() => overlay.shapes(), [])]),
    );
    const partsOf = (layer: Layer) => {
      const entries = tolerant(() => (layer.things?.() ?? []).map((thing): Entry => ({ thing, layer })), []);
      const byId = computed(() => new Map(entries.value.map((entry) => [entry.thing.id, entry])));
      return { entries, byId, crowd: tolerant(() => layer.crowd?.(), undefined) };
    };
    this.parts = new Map(level.layers.map((layer) => [layer, partsOf(layer)]));
  }

  entriesOf(layer: Layer): readonly Entry[] {
    return this.parts.get(layer)!.entries.value;
  }

  crowdOf(layer: Layer): Crowd | undefined {
    return this.parts.get(layer)!.crowd.value;
  }

  inCrowd(layer: Layer, index: number): Entry | undefined {
    const crowd = this.crowdOf(layer);
    const thing = crowd && index < crowd.x.length && tolerant(() => crowd.thing(index), undefined).value;
    return thing ? { thing, layer, index } : undefined;
  }

  /** By its id, or the innermost that a source is in. */
  find(wanted: string | Source): Entry | undefined {
    if (typeof wanted === 'string') return this.resolve({ id: wanted }) ?? this.searchCrowds(wanted);
    const holders = this.everything().filter(
      ({ thing: { source } }) => source?.file === wanted.file && startsWith(wanted.path, source.path),
    );
    return holders.sort((a, b) => b.thing.source!.path.length - a.thing.source!.path.length)[0];
  }

  everything(): Entry[] {
    return this.level.layers.flatMap((layer) => this.entriesOf(layer));
  }

  select(entries: readonly Entry[]): void {
    this.choices.value = entries.map(({ thing, layer, index }) => ({ id: thing.id, layer, index }));
    this.point.value = undefined;
  }

  isSelected({ thing }: Entry): boolean {
    return this.choices.value.some(({ id }) => id === thing.id);
  }

  toggleSelected(entry: Entry): void {
    const others = this.selected.peek().filter(({ thing }) => thing.id !== entry.thing.id);
    this.select(this.isSelected(entry) ? others : [...others, entry]);
  }

  /** As the level wants places from the pointer. */
  snap(spot: Spot): Spot {
    const { snap = 1 } = this.level;
    if (typeof snap === 'function') return snap(spot);
    const [x, y] = [this.round(spot.x), this.round(spot.y)];
    return spot.z === undefined ? { x, y } : { x, y, z: spot.z };
  }

  round(metres: number): number {
    const step = typeof this.level.snap === 'number' ? this.level.snap : 1;
    return Number((Math.round(metres / step) * step).toFixed(4)) + 0;
  }

  private resolve({ id, layer, index }: Choice): Entry | undefined {
    for (const each of layer ? [layer, ...this.level.layers] : this.level.layers) {
      const entry = this.parts.get(each)?.byId.value.get(id);
      if (entry) return entry;
    }
    if (!layer || !this.parts.has(layer)) return undefined;
    const entry = index === undefined ? undefined : this.inCrowd(layer, index);
    return entry?.thing.id === id ? entry : this.searchCrowds(id, [layer]);
  }

  private searchCrowds(id: string, layers = this.level.layers): Entry | undefined {
    return layers
      .flatMap(
        (layer) =>
          this.crowdOf(layer)
            ?.find?.(id, 20)
            .map((index) => this.inCrowd(layer, index)) ?? [],
      )
      .find((entry) => entry?.thing.id === id);
  }
}
