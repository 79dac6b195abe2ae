import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { z } from 'zod';
import { choices, within } from '../../../editor/placing.ts';
import type { Editor, Files, Source } from '../../../editor/plugin.ts';
import { InputError } from '../../../kit/input-error.ts';
import type { ContentKind } from '../../../loader/content-kind.ts';
import type { Say } from '../../../loader/messages.ts';
import { atlasFrom, KINDS, LEVEL_KINDS } from '../rules/levels/kinds.ts';
import type { Atlas, Piece } from '../rules/levels/schema.ts';
import type { TrialOrder } from '../rules/levels/trial.ts';
import type { Armoury } from '../rules/parts/armoury.ts';
import { armouryFrom, MACHINE_KINDS } from '../rules/parts/kinds.ts';
import { landSchema, type Land } from '../rules/worlds/land-schema.ts';
import { Road } from '../rules/worlds/road.ts';
import { isSite, landOf } from './works.ts';

const REST_MS = 150;

const VIEWING = z.object({
  preview: z.boolean().default(false),
  seed: z.int().min(0).default(1),
  level: z.int().min(1).max(99).default(1),
  unpackAll: z.boolean().default(false),
});

/** A set piece at one of its places, by their places in their lists. */
export interface Focus {
  piece: number;
  place: number;
}

export const fileWith = (files: Files, kind: ContentKind, key: string): string | undefined =>
  files.paths(kind).find((file) => files.get({ file, path: [key] }) !== undefined);

/** One world, or one site, while it is being edited. */
export class Desk {
  readonly files: Files;
  /** Gives the messages under `gauntlet.editor`. */
  readonly word: Say;
  readonly land: Source;
  readonly pieces: Source;
  /** It keeps up with a drag. */
  readonly road: ReadonlySignal<Road>;
  /** All of the content, as it was when it last rested with no fault of form. */
  readonly sound;
  readonly viewing;
  /** The piece that is unpacked: the last that was selected, or had a part selected. */
  readonly focus = signal<Focus | undefined>(undefined);
  private readonly stops: (() => void)[] = [];

  constructor(
    readonly editor: Editor,
    readonly world: string,
  ) {
    const files = (this.files = editor.files);
    this.word = (key, values) => editor.say(`gauntlet.editor.${key}`, values);
    const kind: ContentKind = isSite(world) ? KINDS.sites : KINDS.worlds;
    this.land = { file: fileWith(files, kind, world)!, path: [world] };
    this.pieces = { file: fileWith(files, KINDS.pieces, world) ?? `pieces/${world}.yaml`, path: [world] };
    const first = this.read();
    if (!first) throw new InputError(this.word('unsound'));
    this.sound = signal(first);
    const { worlds, levelsAWorld } = first.atlas.plan;
    this.viewing = choices(VIEWING, { level: Math.max(0, worlds.indexOf(world)) * levelsAWorld + 1 });

    let road = new Road(landOf(first.atlas, world));
    const points = computed(() => files.get(within(this.land, 'road')));
    const widthM = computed(() => files.get<number>(within(this.land, 'roadWidthM')));
    this.road = computed(() => {
      const parsed = landSchema.shape.road.safeParse(points.value).data;
      const made = parsed && new Road({ road: parsed, roadWidthM: widthM.value } as Land);
      return (road = made && made.stations.length > 1 ? made : road);
    });

    this.watch(() => {
      for (const file of files.paths()) files.get(file);
      const rest = () => (this.sound.value = this.read() ?? this.sound.peek());
      const timer = editor.isDragging.value ? undefined : setTimeout(rest, REST_MS);
      return () => clearTimeout(timer);
    });
    this.watch(() => {
      const [, piece, place] = /^piece:(\d+):(\d+|\*)/.exec(editor.selected.value.at(0)?.id ?? '') ?? [];
      const was = this.focus.peek();
      const isSame = was?.piece === Number(piece) && (place === '*' || was.place === Number(place));
      if (piece && !isSame) this.focus.value = { piece: Number(piece), place: Number(place) || 0 };
    });
  }

  /** As they are written, so any key may be missing. */
  get pieceList(): Partial<Piece>[] {
    const list = this.files.get<Partial<Piece>[]>(this.pieces);
    return Array.isArray(list) ? list : [];
  }

  /** The seed's own level, or else the piece in focus. */
  get order(): TrialOrder {
    const { preview, seed, level } = this.viewing.value;
    const focus = preview ? undefined : this.focus.value;
    const { id, places } = (focus && this.pieceList[focus.piece]) ?? {};
    const place = focus && places?.[focus.place];
    const piece = id && place !== undefined ? { id, place } : undefined;
    return { world: this.world, number: level, seed, piece };
  }

  /** A preview hides the places that its level does not use, so a new place could not be worked on. */
  endPreview(): void {
    if (this.viewing.value.preview) this.viewing.value = { ...this.viewing.value, preview: false };
  }

  /** An effect that lasts while the world is open. */
  watch(work: () => void | (() => void)): void {
    this.stops.push(effect(work));
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private read(): { atlas: Atlas; armoury: Armoury } | undefined {
    return untracked(() => {
      const load = <T>(kind: ContentKind<T>) => this.files.sound(kind)!;
      if ([...MACHINE_KINDS, ...LEVEL_KINDS].some((kind) => load(kind) === undefined)) return undefined;
      const armoury = armouryFrom(load);
      const isWhole = Object.values(armoury.designs).every(({ parts }) =>
        parts.every(({ part }) => part in armoury.parts),
      );
      const atlas = isWhole ? atlasFrom(load, armoury) : undefined;
      return atlas && landOf(atlas, this.world) && { atlas, armoury };
    });
  }
}
