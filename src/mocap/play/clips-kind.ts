/** Clips as content: a file's name says what it is played as, and by whom. */
import { InputError } from '../../kit/input-error.ts';
import type { BinaryKind } from '../../loader/content-kind.ts';
import { didYouMean } from '../../loader/schema-faults.ts';
import { readGlb } from '../read-glb.ts';
import { clipPath, nameInPath, partsOf, playedPart, type Moves } from './moves.ts';

/** Why nobody would play a clip that is for `who`. */
export function strangerFault(who: string | undefined, performers: string[] | undefined): string | undefined {
  if (!who || !performers || performers.includes(who)) return undefined;
  return `Nobody in this game is called "${who}".${didYouMean(who, performers)}`;
}

export const clipsKind = (game: Moves): BinaryKind => ({
  files: clipPath('*'),
  claims: (file) => Object.hasOwn(game.moves, partsOf(nameInPath(file)).move),
  check(file, bytes, valueOf) {
    const [clip, ...others] = readGlb(bytes, 'It');
    const { move, who } = partsOf(nameInPath(file));
    const moves = Object.keys(game.moves);
    if (!moves.includes(move)) {
      const hint = didYouMean(move, moves) || ` Name it after one of ${moves.join(', ')}.`;
      throw new InputError(`This game has no move "${move}", so nobody would play it.${hint}`);
    }
    const stranger = strangerFault(who, game.performers(valueOf));
    if (stranger) throw new InputError(stranger);
    const { fromS, toS } = playedPart(clip, game.moves[move]);
    const seconds = Math.ceil(toS - fromS);
    return [
      others.length > 0 && `It has ${others.length + 1} animations, and only the first is played.`,
      seconds > game.longestS && `It lasts ${seconds} s. Cut it to ${game.longestS} s or less.`,
    ].filter((warning) => warning !== false);
  },
});
