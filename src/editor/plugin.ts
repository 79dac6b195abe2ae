/**
 * What a game gives the editor, as `export const plugin` from `games/GAME/editor/main.ts`.
 *
 * Places are in metres: x east, y north and z up. Headings are in degrees, clockwise from north. Every function
 * that gives something to show is run again when a signal that it read changes, and each file is a signal.
 * Whatever is changed during one click, drag or command is one step of undo. Titles are words, not keys.
 */
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { z } from 'zod';
import type { DebugShape } from '../kit/debug-shapes.ts';
import type { ContentKind, GameContent } from '../loader/content-kind.ts';
import type { Say } from '../loader/messages.ts';
import type { Moves } from '../mocap/play/moves.ts';
import type { Size, Viewpoint } from '../stage/map/viewpoint.ts';
import type { Eye } from '../stage/terrain/detail.ts';
import type { Box } from '../world/format/features.ts';
import type { WorldManifest } from '../world/format/tile.ts';

export interface Plugin {
  /** Its kinds give every file a form. */
  content: GameContent;
  /** What its characters can play captured clips as. With it, the game has a page for clips. */
  moves?: Moves;
  /** What can be opened in the views: missions, worlds, floors. A visit opens the one that `isStart`, or the first. */
  levels(editor: Editor): { id: string; title: string; isStart?: boolean }[];
  /** Writes a new level that can be played as it is. Its own `title` is a message's key. `id` is free. */
  create?: { title: string; make(editor: Editor, named: { id: string; title: string }): void };
  open(editor: Editor, id: string): Level | Promise<Level>;
}

export interface Editor {
  files: Files;
  say: Say;
  /** Calls one of the game's routes as the owner: a POST if there is a body. */
  api: <Answer>(path: string, body?: object) => Promise<Answer>;
  /** For a route that answers with bytes. */
  bytes: (path: string) => Promise<ArrayBuffer>;
  /** The server's world, or the one that `?world=` names. */
  world: () => Promise<WorldManifest>;
  selected: ReadonlySignal<readonly Thing[]>;
  /** The ground in view. It changes only when the view comes to rest. */
  inView: ReadonlySignal<Box>;
  /** True from the start of a drag or a stroke to its end, so that slow work can wait. */
  isDragging: ReadonlySignal<boolean>;
  /** Selects a thing by its id or its source. */
  select: (thing: string | Source) => void;
  /** Faults that only the game can find, listed with the others in place of those that it last gave. */
  showFaults: (faults: readonly { file: string; cause: string }[]) => void;
  /** Shows a sentence for a while. */
  tell: (text: string) => void;
  /** While a level opens: how much is done, from 0 to 1. */
  showProgress: (done: number) => void;
}

/** Where a value is written. */
export interface Source {
  /** Within the game's folder. */
  file: string;
  path: readonly (string | number)[];
}

/** The game's content, with all that is unsaved. Values are never changed in place. */
export interface Files {
  /** Of every file, or of one kind's, in order. */
  paths(kind?: ContentKind): string[];
  /** As it is written, with no defaults, and perhaps with faults. A table is a list of rows. */
  get<T = unknown>(source: Source | string): T | undefined;
  /** Through its schema, with defaults: all of a kind's files as one, or one file. If that fails, the last that passed. */
  sound<T>(kind: ContentKind<T>, file?: string): T | undefined;
  /** Makes any parents that are missing, and the file. `undefined` removes a key, an item or the file. */
  set(source: Source | string, value: unknown): void;
  /** What a file that is not there yet starts out with, once anything is written to it. */
  startWith(file: string, value: object): void;
  /** Into a list, which is made if it is missing: at its end, unless told where. Gives the item's source. */
  insert(list: Source, value: unknown, index?: number): Source;
  /** The English text of a message in this game's folder. */
  message(key: string): string | undefined;
  /** Writes it beside the messages with the most alike keys. */
  setMessage(key: string, text: string | undefined): void;
  /** Makes one step of undo, with a name, of changes that no click, drag or command began. */
  step(name: string, change: () => void): void;
}

export interface Level {
  /** What the views show at first. */
  extent: Box;
  /** Framing something small shows about this far around it. */
  framesM?: number;
  /** The first is on top. */
  layers: readonly Layer[];
  tools?: readonly Tool[];
  overlays?: readonly Overlay[];
  /** The level's own settings, which the inspector shows while nothing is selected. */
  settings?: Inspected;
  /** Always in sight over the view: a seed to preview, counts, buttons. */
  panel?: Pick<Inspected, 'facts' | 'actions' | 'choices' | 'extra'>;
  /** Draws the 3D view's backdrop. `landBackdrops` gives this, `map` and `heightAt` for a world. */
  scene(canvas: HTMLCanvasElement, redraw: () => void): SceneBackdrop;
  /** Without it, the map view is squared paper. */
  map?(redraw: () => void): MapBackdrop;
  /** Of the ground, for places with no z, and for the pointer. Without it, 0. */
  heightAt?(x: number, y: number): number;
  /** Places from the pointer are rounded to this many metres, 1 by default, or by a function, as to a hex. */
  snap?: number | ((at: Spot) => Spot);
  /** What forms offer for a text marked `.meta({ suggests: SORT })`. Triggers, events and variables are known. */
  suggest?(sort: string): readonly string[] | undefined;
  /** What to play: from a place that the designer chose, or from the start. */
  trial(at?: Spot & { heading: number }): {
    scenario?: string;
    at?: Spot & { heading?: number };
    seed?: number;
  };
  dispose?(): void;
}

export interface SceneBackdrop {
  /** CSS sizes the canvas. It is called only when the eye, the size or a signal that it read has changed. */
  draw(eye: Eye): void;
  dispose(): void;
}

export interface MapBackdrop {
  /** The context is in metres, with y up, so a line of one pixel is `view.metresPerPixel` wide. */
  draw(context: CanvasRenderingContext2D, shown: { view: Viewpoint; size: Size; box: Box }): void;
  dispose?(): void;
}

export interface Spot {
  x: number;
  y: number;
  /** Without it, it lies on the ground. */
  z?: number;
}

/** Things of one sort, which are listed, hidden and locked together. See `listLayer` and `triggerLayer`. */
export interface Layer {
  id: string;
  title: string;
  /** Any CSS colour that white can be read on. */
  colour: string;
  /** One of `ICONS`, or a path of strokes in a box of 24. */
  icon: string;
  startsHidden?: boolean;
  /** Its pins are nameless dots until the view is close enough to hold few such things. */
  isDetail?: boolean;
  /** The 3D backdrop shows these at about a pin's size, so their pins are small there. */
  hasModels?: boolean;
  /** Up to a thousand or so. */
  things?(): readonly Thing[];
  /** Any number more. It is indexed again when its `x` is a new array. */
  crowd?(): Crowd | undefined;
  /** A button in the outline adds one, and selects what is returned: an id or a source. */
  add?(): string | Source | void;
  /** The list that copies are pasted into. They get a free id, and are moved to the pointer. */
  list?: Source;
  /** Or pastes in a way of its own. `at` is where the copy belongs, and `from` is where the original was. */
  paste?: (copy: unknown, at: Spot | undefined, from: Spot | undefined) => string | Source | void;
}

/** Dots from afar, and whole things once few are in view. */
export interface Crowd {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Nothing for one that is gone, or that `things` now has. If that keeps its id, it stays selected. */
  thing(index: number): Thing | undefined;
  /** The indices that match a search, up to the most wanted. */
  find?(words: string, most: number): readonly number[];
}

/** What the inspector shows, in this order. */
export interface Inspected {
  facts?(): readonly (readonly [label: string, value: string | number])[];
  actions?: readonly Action[];
  choices?: Choices<object>;
  /** Messages to write, besides those that its form names. */
  words?: readonly { label: string; key: string }[];
  /** It gets a form from its file's schema, even while nothing is written there. */
  source?: Source;
  /** Keys that the form leaves out, since they are edited in the view. */
  omits?: readonly string[];
  extra?(): ComponentChildren;
}

export interface Thing extends Inspected {
  /** Unique in the level, and the same after a change to it. */
  id: string;
  label: string;
  /** A few words beside the label in the outline. They are searched too. */
  note?: string;
  colour?: string;
  icon?: string;
  /** A thing with neither this nor lines is only in the outline. `spotAt` gives this and `move`. */
  at?: Spot;
  /** `to` has a z if `at` has. A handle raises it, unless it `staysLevel`. */
  move?: (to: Spot) => void;
  staysLevel?: boolean;
  heading?: number;
  turn?: (heading: number) => void;
  radiusM?: number;
  resize?: (radiusM: number) => void;
  /** A thing with no `at` is picked, and moved whole, by its lines. */
  lines?: readonly Line[];
  /** Drawn while it is selected: sight lines, a patrol's reach. */
  shapes?(): readonly Shape[];
  /** The id under which a trial reports its state. */
  trigger?: string;
  /** By default its source is removed. `false` forbids it. */
  remove?: (() => void) | false;
  /** By default the value at its source. */
  copy?: () => unknown;
}

/** A path or an outline. While its thing is selected, each point has a handle. `lineAt` makes one from a list. */
export interface Line {
  points: readonly Spot[];
  /** It is drawn from here to its first point. */
  from?: Spot;
  /** An `area` is closed and filled, a `loop` is only closed, and `dots` are not joined. By default, a `path`. */
  form?: 'path' | 'loop' | 'area' | 'dots';
  /** One width, or one for each point. */
  widthM?: number | readonly number[];
  /** Shows the forward direction. */
  hasArrows?: boolean;
  isDashed?: boolean;
  colour?: string;
  staysLevel?: boolean;
  move?: (index: number, to: Spot) => void;
  /** The new point takes this index. */
  insert?: (index: number, at: Spot) => void;
  remove?: (index: number) => void;
  /** The inspector shows a form for the point that is selected. */
  sourceOf?(index: number): Source;
}

export interface Action {
  title: string;
  /** One step of undo. After an `await`, use `files.step`. */
  run(): unknown;
}

/** Settings that are not content, with a form. `choices(schema)` makes them, and `value` is a signal's. */
export interface Choices<T> {
  schema: z.ZodType;
  value: T;
}

/** What a tool returns is selected, and the tool is then put down. With nothing returned, it stays in hand. */
type Made = string | Source | void;

export type Tool = {
  id: string;
  title: string;
  /** One sentence, shown while it is in hand. */
  hint: string;
  icon: string;
  choices?: Choices<object>;
  /** Drawn under the pointer: the cells of a brush, or a stamp. */
  preview?(at: Spot): readonly Shape[];
} & (
  | {
      /** A click. Dragging before letting go gives a heading. `on` is the thing under the pointer. */
      kind: 'place';
      place(at: Spot, more: { heading?: number; on?: Thing }): Made;
    }
  | {
      /** Clicks, until a double click or Enter, or until there are `most`. */
      kind: 'path' | 'polygon';
      least?: number;
      most?: number;
      finish(points: Spot[]): Made;
    }
  | { /** A drag from corner to corner. */ kind: 'box'; finish(box: Box): Made }
  | {
      /** Dabs along a drag, a third of the radius apart. With Shift held it is reversed. */
      kind: 'brush';
      radiusM(): number;
      paint(at: Spot, more: { isReversed: boolean; isFirst: boolean }): void;
    }
);

/** Lies on the ground unless it has a z. Polygons are see-through. `widthM` gives lines a width on the ground. */
export type Shape = DebugShape & { z?: number; widthM?: number };

/** Shown at the designer's wish: walkable areas, portals, sight lines, regions. A trial's own are added to these. */
export interface Overlay {
  id: string;
  title: string;
  startsOn?: boolean;
  shapes(): readonly Shape[];
}
