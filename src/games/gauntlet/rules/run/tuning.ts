import { z } from 'zod';
import { messageKey } from '../../../../loader/content-kind.ts';

const above0 = (about: string) => z.number().positive().describe(about);
const from0 = (about: string) => z.number().min(0).describe(about);

export const runTuningSchema = z.strictObject({
  evacSeconds: above0('How long a vehicle waits on a pad to be lifted out.'),
  levelMinutes: above0('A level that takes longer is lost.').max(30),
  skills: z
    .array(z.number().min(0).max(1))
    .min(1)
    .describe('The enemies’ skill in each world in turn, from 0 to 1. The last holds from there on.'),
  allowance: from0('The free repairs after a level, in scrap.'),
  allowanceShare: from0('And this share of the vehicle’s price more.').max(1),
  lavaDamage: from0('What lava does to each part, each second.'),
  xpPerScrap: from0('The experience for each scrap’s worth of enemy destroyed.'),
  xpPerLevel: from0('The experience for reaching a pad.'),
  timeBonus: from0('The score for finishing the last world in no time at all.'),
  timeBonusMinutes: above0('The bonus falls evenly to nothing at this much driving.'),
  paints: z.array(messageKey('gauntlet.paint.*')).describe('The paints that a token can unlock for good.'),
});

export type RunTuning = z.infer<typeof runTuningSchema>;
