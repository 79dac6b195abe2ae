import { z } from 'zod';
import { idOf, type ContentKind } from '../../loader/content-kind.ts';
import { LEADS } from '../cut/cut.ts';
import { strangerFault } from '../play/clips-kind.ts';
import { nameOf, type Moves } from '../play/moves.ts';

const seconds = (most: number, usual: number, about: string) =>
  z.number().min(0).max(most).default(usual).describe(about);

const listOf = (moves: string[]) =>
  z.strictObject({
    id: idOf('recorder list').describe('Its name in the recorder.'),
    readS: seconds(30, 3, 'How long each prompt is shown before its countdown.'),
    countdownS: z.int().min(1).max(10).default(3).describe('The count before each clip.'),
    clips: z
      .array(
        z
          .strictObject({
            move: z.enum(moves).describe('What the game plays it as.'),
            who: z.string().min(1).optional().describe('Whom it is for. Without it, it is for everyone.'),
            prompt: z.string().min(1).max(140).describe('What the actor is shown and told.'),
            seconds: z.number().min(0.5).max(30).default(3).describe('How long the actor has.'),
            leadInS: seconds(5, LEADS.leadInS, 'What is kept before the movement begins.'),
            leadOutS: seconds(5, LEADS.leadOutS, 'What is kept after it ends.'),
            hitAtS: z
              .number()
              .min(0.05)
              .max(10)
              .optional()
              .describe("For a blow: when it lands, from the clip's start. Each move has a usual time."),
          })
          .meta({ title: 'Prompt' }),
      )
      .min(1)
      .max(100)
      .describe('In the order in which they are acted.'),
  });

export type RecorderList = z.infer<ReturnType<typeof listOf>>;

export const recorderKind = (game: Moves): ContentKind<RecorderList> => ({
  name: 'recorder',
  about: 'A list of clips that [the recorder](mocap/recording.md) takes an actor through.',
  files: 'recorder/*.yaml',
  areFilesApart: true,
  canBeAdded: true,
  schema: listOf(Object.keys(game.moves)),
  check({ clips }, checker) {
    const performers = game.performers((kind) => checker.valueOf(kind));
    const names = clips.map(nameOf);
    for (const [i, { move, who, hitAtS }] of clips.entries()) {
      const fault = strangerFault(who, performers);
      if (fault) checker.fault(['clips', i, 'who'], fault);
      if (hitAtS && game.moves[move].sort !== 'blow')
        checker.fault(['clips', i, 'hitAtS'], `"${move}" is not a blow, so it has no hit.`);
      if (names.indexOf(names[i]) < i) checker.fault(['clips', i], `"${names[i]}" is already in this list.`);
    }
  },
});
