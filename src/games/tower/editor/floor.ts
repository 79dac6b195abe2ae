import { computed, signal } from '@preact/signals';
import { freeId, within } from '../../../editor/placing.ts';
import type { Editor, Files, Source, Spot } from '../../../editor/plugin.ts';
import { layOut } from '../rules/building/layout.ts';
import { EPISODE_KIND } from '../rules/kinds.ts';
import type { SectorPlan } from '../rules/schema/building.ts';
import type { EpisodePlan } from '../rules/schema/episode.ts';

/** A sector that is this much above a floor's height belongs to the next. */
export const STOREY_M = 2.5;
export const GRID_M = 0.1;
const CONTENTS = ['lamps', 'things'] as const;

export interface Written<Value> {
  value: Value;
  source: Source;
}

/** As it is in its file, where what has a default may be missing. */
export type WrittenSector = Written<
  Pick<SectorPlan, 'id' | 'x' | 'y' | 'z' | 'width' | 'depth'> & Partial<SectorPlan>
>;

function listedIn<Value>(files: Files, list: keyof EpisodePlan): Written<Value>[] {
  return files.paths(EPISODE_KIND).flatMap((file) =>
    (files.get<Value[]>({ file, path: [list] }) ?? []).map((value, i) => ({
      value,
      source: { file, path: [list, i] },
    })),
  );
}

/** The mark at which the episode begins. */
export const startOf = (files: Files): { z: number } | undefined =>
  listedIn<{ id: string; z: number }>(files, 'marks').find(({ value }) => value.id === 'start')?.value;

/** One for each height at which a file has sectors. The first that a file has takes that file's name as its id. */
export function floorsOf(files: Files): { id: string; name: string; file: string; z: number }[] {
  const sectors = listedIn<SectorPlan>(files, 'sectors');
  const ids: string[] = [];
  return [...new Set(sectors.map(({ value }) => value.z))]
    .sort((a, b) => a - b)
    .map((z) => {
      const here = sectors.filter(({ value }) => value.z === z).map(({ source }) => source.file);
      const count = (file: string) => here.filter((each) => each === file).length;
      const [file] = here.toSorted((a, b) => count(b) - count(a));
      const name = file.replace(/^.*\/(\d+-)?|\.yaml$/g, '');
      ids.push(freeId(name, ids));
      return { id: ids.at(-1)!, name, file, z };
    });
}

/** The part of the building that is open in the editor: all that can be stood on at one height. */
export class Floor {
  readonly z: number;
  /** New things are written here. */
  readonly file: string;
  readonly files: Files;
  /** Where the variants that the designer has asked to see are written, which a change of id leaves alone. */
  private readonly asked = signal<Source[]>([]);
  /** For each place, the variant that is shown. */
  readonly variants = computed(() =>
    Object.fromEntries(
      this.asked.value
        .flatMap((source) => this.files.get<SectorPlan>(source) ?? [])
        .map(({ id, variantOf }) => [variantOf ?? id, id]),
    ),
  );
  readonly plan = computed(() => this.files.sound(EPISODE_KIND));
  readonly layout = computed(() => this.plan.value && layOut(this.plan.value));
  private lastAtRest?: EpisodePlan;
  /** The plan as it was before any drag that is under way, for work that is too slow to follow one. */
  readonly restingPlan = computed(() =>
    this.editor.isDragging.value && this.lastAtRest ? this.lastAtRest : (this.lastAtRest = this.plan.value),
  );
  readonly sectors = computed((): WrittenSector[] =>
    this.listed<WrittenSector['value']>('sectors').filter(
      ({ value: { z, height = STOREY_M } }) => z <= this.z && z + height >= this.z + STOREY_M / 2,
    ),
  );
  readonly shown = computed(() => this.sectors.value.filter(({ value }) => this.isShown(value)));

  constructor(
    readonly editor: Editor,
    { z, file }: { z: number; file: string },
  ) {
    [this.z, this.file, this.files] = [z, file, editor.files];
  }

  readonly say = (key: string): string => this.editor.say(`tower.editor.${key}`);

  listed<Value>(list: keyof EpisodePlan): Written<Value>[] {
    return listedIn(this.files, list);
  }

  listOf(list: keyof EpisodePlan): Source {
    return { file: this.file, path: [list] };
  }

  isLevel({ z }: { z: number }): boolean {
    return z >= this.z && z < this.z + STOREY_M;
  }

  isShown({ id, variantOf }: Pick<SectorPlan, 'id' | 'variantOf'>): boolean {
    const place = variantOf ?? id;
    return (this.variants.value[place] ?? place) === id;
  }

  show(sector: Source): void {
    this.asked.value = [...this.asked.value, sector];
  }

  sectorAt({ x, y }: Spot): WrittenSector | undefined {
    return this.shown.value.find(
      ({ value }) => x >= value.x && x <= value.x + value.width && y >= value.y && y <= value.y + value.depth,
    );
  }

  /** What is within the sectors that are shown. */
  inside<Value>(list: keyof SectorPlan): (Written<Value> & { sector: WrittenSector['value'] })[] {
    return this.shown.value.flatMap(({ value: sector, source }) =>
      ((sector[list] ?? []) as Value[]).map((value, i) => ({
        value,
        sector,
        source: within(source, list, i),
      })),
    );
  }

  /** Triggers may name any of these in one place, so an id is free only if nothing at all has it. */
  freeId(stem: string, alsoTaken: string[] = []): string {
    const lists = [
      'sectors',
      'portals',
      'doors',
      'marks',
      'regions',
      'rails',
      'cinematics',
      'triggers',
      ...CONTENTS,
    ];
    return freeId(stem, [...lists.flatMap((list) => this.idsOf(list)), ...alsoTaken]);
  }

  namesOf(sort: string): string[] | undefined {
    const people = ['player', 'creature'];
    const of = (...lists: string[]) => lists.flatMap((list) => this.idsOf(list));
    const names: Record<string, () => string[]> = {
      region: () => of('sectors'),
      area: () => of('sectors', 'regions'),
      who: () => [...people, 'roamers', 'anyone', ...of('things')],
      somewhere: () => [...people, ...of('things', 'doors', 'marks')],
      lights: () => of('sectors', 'lamps'),
      anything: () => [...people, ...of('doors', 'lamps', 'things', 'puzzles', 'sectors')],
    };
    return names[sort]?.();
  }

  private idsOf(list: string): string[] {
    const inner = CONTENTS.find((each) => each === list);
    const items = inner
      ? this.listed<WrittenSector['value']>('sectors').flatMap(
          ({ value }): { id: string }[] => value[inner] ?? [],
        )
      : this.listed<{ id: string }>(list as keyof EpisodePlan).map(({ value }) => value);
    return items.map(({ id }) => id);
  }
}
