import { Repertoire } from '../../../../stage/models/people/repertoire.ts';
import type { Look } from '../look-kinds.ts';
import { lookOf, type SkirmishContent } from '../session/content.ts';
import { CLIP_NAMES, UNIT_MOVES, type Captured } from './moves.ts';

const TWO_LEGGED: Look['body'][] = ['person', 'goblin', 'ogre', 'boulders'];

/** A class's own clip comes before its stance's, and that before everyone's. A strike also stands in for a sweep. */
function capturedBy(id: string, { stance }: Look, repertoire: Repertoire): Captured {
  const captured: Captured = {};
  for (const who of [undefined, stance, id]) {
    for (const move of CLIP_NAMES) {
      const own = repertoire.own(move, who) ?? (move === 'sweep' && repertoire.own('strike', who));
      if (own) captured[move] = own;
    }
  }
  return captured;
}

/** Gives each class's look its clips, once they have arrived. Until then, figures move as they do without. */
export async function learnClips(
  content: Pick<SkirmishContent, 'clips' | 'looks' | 'tables'>,
): Promise<void> {
  const { looks, tables } = content;
  for (const { id } of tables.classes) looks[id] ??= { ...lookOf(content, id) };
  const repertoire = new Repertoire(content.clips, UNIT_MOVES);
  await repertoire.arrived;
  for (const [id, look] of Object.entries(looks))
    if (TWO_LEGGED.includes(look.body)) look.captured = capturedBy(id, look, repertoire);
}
