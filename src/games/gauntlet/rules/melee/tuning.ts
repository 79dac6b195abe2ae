import { z } from 'zod';

const above0 = (about: string) => z.number().positive().describe(about);

export const meleeTuningSchema = z.strictObject({
  minutes: z.array(above0('A length.').max(120)).min(1).describe('The lengths on offer, the usual first.'),
  budgets: z.array(z.int().positive()).min(1).describe('The starting scrap on offer, the usual first.'),
  mostBudget: above0('No vehicle may cost more, however much is banked.'),
  respawnSeconds: above0('The wait after being wrecked.'),
  evacSeconds: above0('How long a vehicle waits on a pad to be lifted out.'),
  refitSeconds: above0('The least time off the field after that.'),
  scrapSeconds: above0('How long dropped scrap lasts.'),
  creditSeconds: above0('A wreck counts for whoever last hurt it, within this time.'),
  aiSkill: z.number().min(0).max(1).describe('How well an AI drives and aims, from 0 to 1.'),
  aiBanksAt: above0('An AI that carries this much scrap makes for a pad.'),
});

export type MeleeTuning = z.infer<typeof meleeTuningSchema>;
