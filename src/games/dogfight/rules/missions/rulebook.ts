/** The figures that all missions share. */
import { z } from 'zod';
import { idOf, referenceTo, type ContentKind } from '../../../../loader/content-kind.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

const positive = (about: string) => z.number().positive().describe(about);

const targetType = z
  .strictObject({
    id: idOf('target type').describe('What missions call it.'),
    model: referenceTo('model').describe('What it looks like.'),
    radiusM: positive('It is hit within this distance of its foot.'),
    hitPoints: positive('Two light guns do about 50 a second, and a bomb up to 250.'),
    guns: z
      .strictObject({
        count: z.int().min(1).max(8).describe('How many.'),
        calibreMm: positive('Their bore.'),
        rangeM: positive('How far they shoot.'),
        skill: z.number().min(1).max(10).describe('How well they aim, before difficulty shifts it.'),
      })
      .optional()
      .describe('With these it shoots back.'),
  })
  .meta({ title: 'Target type' });

const difficulty = z
  .strictObject({
    skillShift: z.number().min(-9).max(9).describe("Added to the skill of the players' foes."),
    toughness: positive("Multiplies the hit points of a person's aircraft."),
    aimHelp: z
      .number()
      .min(0)
      .max(0.1)
      .describe("A person's shots that miss by fewer radians are bent home."),
  })
  .meta({ title: 'Difficulty' });

const RULEBOOK = z.strictObject({
  island: z
    .strictObject({
      seed: z.int().min(0).describe('As for `world generate`.'),
      sizeKm: z.number().min(4).max(20).describe('The side of its square.'),
    })
    .describe('The island under every mission.'),
  areaRadiusM: positive("A player this far from the island's middle is told to turn back."),
  lostBeyondM: positive('A player this much further out has lost their aircraft.'),
  returnSeconds: positive('From being shot down to a fresh aircraft.'),
  closingSeconds: positive('From victory or defeat to the debriefing.'),
  loadingSeconds: positive('How long a start waits for slow pages once one is ready.'),
  engageWithinM: positive('Wingmen leave formation for an enemy this near their leader.'),
  difficulties: z.record(z.enum(DIFFICULTIES), difficulty).describe('What the host chooses from.'),
  targetTypes: z.array(targetType).describe('What can stand on the land or the sea.'),
});

export type Rulebook = z.infer<typeof RULEBOOK>;
export type Difficulty = z.infer<typeof difficulty>;

export const RULEBOOK_KIND: ContentKind<Rulebook> = {
  name: 'rulebook',
  about: 'The island, difficulties, kinds of target, and the figures that all missions share.',
  files: 'rulebook.yaml',
  schema: RULEBOOK,
};
