import type { ComponentChildren } from 'preact';
import type { Eye } from '../../../stage/view/landscape.ts';
import type { Happening } from '../rules/happenings.ts';
import type { MapPoint } from '../rules/survey.ts';
import type { Action } from './bindings.ts';
import type { Sheet } from '../../../stage/map/sheet.ts';

/** Something within reach that the player is looking at. */
export interface Usable {
  /** It also tells one thing from another. */
  prompt: string;
  /** How long the key must be held, for something that is not done at a press. */
  holdSeconds?: number;
  use(): void;
}

/** One mechanic's side of the page: its props, sounds, screens and marks on the map. */
export interface Activity {
  /** Each frame, before the picture is drawn. `time` is in seconds since the page opened. */
  update?(seconds: number, time: number): void;
  /** A camera to look through instead of the player's eyes. */
  eye?(): Eye | undefined;
  /** Asked ten times a second. */
  usable?(): Usable | undefined;
  /** Returns whether it took the press. Activities are asked first. */
  press?(action: Action): boolean;
  /** Escape was pressed, and is about to lead back to walking. */
  escape?(): void;
  /** The progress that goes with it has already arrived. */
  hear?(happening: Happening): void;
  /** The map is drawn again when progress or the screen changes, and on `desk.map.redraw()`. */
  drawOnMap?(sheet: Sheet): void;
  /** Returns whether it took the tap. */
  tapMap?(at: MapPoint): boolean;
  /** What lies over the land, and what over the open map. */
  ui?(): ComponentChildren;
  mapUi?(): ComponentChildren;
}
