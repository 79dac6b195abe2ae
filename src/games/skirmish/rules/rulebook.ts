import { z } from 'zod';
import { referenceTo } from '../../../loader/content-kind.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'hardest'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const positive = z.number().positive();
const amount = z.number().min(0);

/** The figures that hold in every scenario. The comments in `rulebook.yaml` describe them. */
export const RULEBOOK = z.strictObject({
  difficulties: z.record(z.enum(DIFFICULTIES), z.strictObject({ count: positive, experience: amount })),
  aura: z.strictObject({ cells: z.int().min(1).max(60), seconds: positive }),
  threat: z.strictObject({ halvesAtM: positive, attacker: positive, ordered: positive }),
  luck: amount.max(1),
  resolve: z.strictObject({ full: positive, perSecond: amount, perKill: amount, refund: amount.max(1) }),
  falls: z.strictObject({ safeM: amount, damagePerM: amount, state: referenceTo('state') }),
  rest: z.strictObject({ afterS: amount, sharePerS: amount.max(1) }),
  revival: z.strictObject({ interaction: referenceTo('interaction'), healthShare: positive.max(1) }),
  experience: z.strictObject({ won: amount, perMinute: amount, soldierShare: amount }),
  aiNames: z.array(z.string().min(1).max(24)).min(1),
  closingSeconds: amount,
});

export type Rulebook = z.infer<typeof RULEBOOK>;
