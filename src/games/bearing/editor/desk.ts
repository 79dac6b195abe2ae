import type { Editor } from '../../../editor/plugin.ts';
import type { Say } from '../../../loader/messages.ts';
import type { Sheet } from '../rules/sheet.ts';
import type { Proofs } from './proofs.ts';
import type { Survey } from './survey.ts';
import type { Wishes } from './wishes.ts';

/** What every layer, tool and overlay of Bearing's has to hand. */
export interface Desk {
  editor: Editor;
  /** Gives the messages under `bearing.editor`. */
  word: Say;
  /** The land with no layers. */
  plain: Sheet;
  wishes: Wishes;
  proofs: Proofs;
  survey: Survey;
}

export const COLOURS = {
  guides: '#1d7a46',
  jobs: '#b0248a',
  markers: '#1240d8',
  stamps: '#8a5a22',
  trucks: '#b8501a',
  links: '#35506e',
  pylons: '#6b3fb8',
  guard: '#4a2a8a',
  benches: '#6e6a22',
  views: '#0f7c86',
  refused: '#d01c1c',
};

/** The golden angle keeps any few hues in a row far apart. */
export const hueOf = (index: number): string => `hsl(${Math.round(index * 137.5) % 360} 75% 40%)`;
