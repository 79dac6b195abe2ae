/** What a game's characters can be given clips for. */
import type { Checker } from '../../loader/content-kind.ts';
import type { Clip } from '../clip.ts';
import { cutOf, LEADS, type Cut, type Sort } from '../cut/cut.ts';

export interface Move {
  sort: Sort;
  /** A gesture that ends where it does, and is not played round and round. */
  isOnce?: boolean;
  /** When a blow usually lands, from its start. */
  hitAtS?: number;
}

export interface Moves {
  moves: Record<string, Move>;
  /** The most of a clip that the game plays well. */
  longestS: number;
  /** Who can have clips of their own. Undefined if the content that says so has faults. */
  performers(valueOf: Checker['valueOf']): string[] | undefined;
}

/** `strike.berserker` is the move `strike`, for berserkers alone. */
export function partsOf(name: string): { move: string; who?: string } {
  const [move, ...who] = name.split('.');
  return { move, who: who.join('.') || undefined };
}

export const nameOf = ({ move, who }: { move: string; who?: string }): string =>
  who ? `${move}.${who}` : move;

export const clipPath = (name: string): string => `clips/${name}.glb`;
export const nameInPath = (path: string): string => path.replace(/^.*\/|\.glb$/gi, '');

/** The hash of each clip that a page can fetch, by its name. */
export type ClipAssets = Record<string, string>;

/** A clip that was cut for its move is played whole. In any other, the blow or the stride has yet to be found. */
export function playedPart(clip: Clip, { sort }: Move): Cut {
  const whole = { fromS: 0, toS: clip.seconds };
  if (sort === 'blow' && clip.hitSeconds !== undefined)
    return { ...whole, hitS: Math.min(clip.hitSeconds, clip.seconds) };
  if (sort === 'gesture' || (sort === 'gait' && clip.loop)) return whole;
  return cutOf(clip, { ...whole, ...LEADS, sort });
}
