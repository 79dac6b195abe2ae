import type { Say } from '../../loader/messages.ts';
import { roundLength } from './detail.ts';

/** The longest scale bar that fits: its length, its number of blocks, and its length in words. */
export function scaleBar(mostM: number, say: Say): { lengthM: number; blocks: number; text: string } {
  const lengthM = roundLength(mostM);
  return { lengthM, blocks: String(lengthM).startsWith('2') ? 4 : 5, text: sayLength(lengthM, say) };
}

export function sayLength(metres: number, say: Say): string {
  return metres < 1000
    ? say('map.metres', { length: metres })
    : say('map.kilometres', { length: metres / 1000 });
}
