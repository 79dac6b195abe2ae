import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Design } from '../../rules/design/design.ts';
import type { Outfit } from '../outfit.ts';

/** What the player leaves the garage with. */
export interface Built {
  /** Its parts carry their health, after any repairs. */
  design: Design;
  /** What is left, by the garage's own sums. */
  scrap: number;
}

/** `<Garage>` fills the window, and has its own canvas, frames, controls and pause. */
export interface GarageProps {
  outfit: Outfit;
  /** The vehicle that the player owns, with its damage. Without one, the starter designs are offered. */
  owned?: Design;
  /** Scrap in hand, besides the value of what is owned. */
  scrap: number;
  /** The worth of the free repairs that `owned` has already had, which is only shown. */
  allowance?: number;
  /** Where the player had got to, on coming back from the test ground. */
  draft?: Built;
  /** The account's saved designs: give it the session. `keepDesigns` replaces them, and tells whether it could. */
  saved: { designs: ReadonlySignal<Design[]>; keepDesigns(designs: Design[]): Promise<boolean> };
  /** Infinity unlocks every part that experience can. */
  xp: number;
  /** The parts that tokens have unlocked. */
  tokenParts?: readonly string[];
  /** The ids in `PAINTS` that tokens have unlocked. The one chosen is `outfit.choices.value.paint`. */
  paints?: readonly string[];
  /** Says what comes next, such as "Gorge, level 2 of 3". */
  heading: string;
  /** The text of the button that calls `onDone`. */
  doneLabel: string;
  /** Each is called only with a design that is valid and paid for. */
  onDone(built: Built): void;
  onTest?(built: Built): void;
  /** Buttons for the pause menu, such as one that leaves. */
  actions?: ComponentChildren;
  /** A match goes on meanwhile. */
  isLive?: boolean;
  /** Shown over the garage. */
  children?: ComponentChildren;
}
