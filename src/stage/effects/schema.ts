/** Effects as content. This file needs no renderer, so a server can check them. */
import { z } from 'zod';
import type { ContentKind } from '../../loader/content-kind.ts';
import { idOf, referenceTo } from '../../loader/content-kind.ts';
import { HOOKS } from './hooks.ts';

const amount = z.number().nonnegative();
const colour = z.string().regex(/^#[\da-f]{6}$/i, 'It must be a colour, such as "#ffb347".');
const vector = z.tuple([z.number(), z.number(), z.number()]);
/** One value stands for both of a pair. */
const pair = <T>(one: z.ZodType<T>) =>
  z.union([one, z.tuple([one, one])]).transform((it) => (Array.isArray(it) ? it : [it, it]) as [T, T]);

function emitterSchema(hooks: readonly string[]) {
  const hook = z.enum(hooks).optional();
  return z
    .strictObject({
      emits: z
        .enum(['glow', 'flash', 'flare', 'flame', 'spark', 'smoke', 'ring', 'light'])
        .describe('What it makes.'),
      offset: vector.default([0, 0, 0]).describe("Metres right, ahead and up from the effect's place."),
      delay: amount.default(0).describe('Seconds before it starts.'),
      lasts: z
        .union([amount, z.literal('until-stopped'), z.strictObject({ while: z.string() })])
        .default(0)
        .describe('Seconds, `until-stopped`, or `{ while: PARAMETER }`. At 0 it spawns once.'),
      every: z.number().min(0.001).optional().describe('Seconds between spawns. Without it there is one.'),
      variance: amount.max(0.95).default(0).describe('The share by which each interval may differ.'),
      count: z.int().min(1).max(1000).default(1).describe('Particles in each spawn.'),
      life: pair(z.number().positive())
        .optional()
        .describe('Seconds, or the least and the most. Without it a particle lives as long as its emitter.'),
      radiusM: amount.default(0).describe('Particles start on a sphere of this radius.'),
      speed: pair(z.number()).default([0, 0]).describe('Outwards, in m/s, or the least and the most.'),
      velocity: vector.default([0, 0, 0]).describe('Right, ahead and up in m/s, added to that.'),
      gravity: z.number().default(0).describe('Downwards, in m/s². Below 0, particles rise.'),
      drag: amount.default(0).describe('The rate at which speed is lost, per second.'),
      sizeM: pair(amount).describe('The radius, or that at birth and at death. For a light, its halo.'),
      colour: pair(colour).default(['#ffffff', '#ffffff']).describe('One, or that at birth and at death.'),
      opacity: amount.max(1).default(1).describe('At its strongest.'),
      fadesIn: amount.max(0.9).default(0).describe('The share of its life over which it appears.'),
      reachM: amount.default(10).describe('How far a light shines.'),
      strength: amount.default(30).describe("A light's intensity, in candela."),
      follows: z
        .boolean()
        .default(false)
        .describe('Particles move and turn with the effect after they are made.'),
      scaledBy: z
        .partialRecord(z.enum(['count', 'size', 'speed', 'opacity']), z.string())
        .default({})
        .describe('The parameter that multiplies each of `count`, `size`, `speed` and `opacity`.'),
      before: hook.describe('A hook that is called before a particle is made, and may refuse it.'),
      after: hook.describe('A hook that is called once a particle is made.'),
      update: hook.describe('A hook that is called for each particle in each frame.'),
    })
    .meta({ title: 'Emitter' });
}

function bookSchema(hooks: readonly string[]) {
  const effect = z.strictObject({
    parameters: z
      .record(z.string(), z.number())
      .default({})
      .describe('What may be given at spawn, with defaults.'),
    fullWithinM: z
      .number()
      .positive()
      .default(60)
      .describe('Beyond this, particles are fewer and live longer.'),
    rangeM: z.number().positive().default(2000).describe('Beyond this, none are made.'),
    emitters: z.array(emitterSchema(hooks)).min(1).describe('They run side by side.'),
    next: referenceTo('effect').optional().describe('The effect that takes over when all its emitters end.'),
  });
  return z.record(idOf('effect'), effect.meta({ title: 'Effect' }));
}

export type EffectBook = z.infer<ReturnType<typeof bookSchema>>;
export type EffectData = EffectBook[string];
export type EmitterData = EffectData['emitters'][number];

/** A game's `effects/*.yaml`, which may name its own hooks as well as those that are built in. */
export function effectsKind(ownHooks: readonly string[] = []): ContentKind<EffectBook> {
  return {
    name: 'effects',
    about: 'Particles and lights.',
    files: 'effects/*.yaml',
    schema: bookSchema([...Object.keys(HOOKS), ...ownHooks]),
    check(book, checker) {
      for (const [id, { emitters, parameters }] of Object.entries(book)) {
        emitters.forEach(({ lasts, scaledBy, life }, i) => {
          const path = [id, 'emitters', i];
          for (const name of [
            ...Object.values(scaledBy),
            ...(typeof lasts === 'object' ? [lasts.while] : []),
          ])
            if (!(name in parameters)) checker.fault(path, `The effect has no parameter "${name}".`);
          if (!life && lasts === 0)
            checker.fault(path, 'It needs `life` or `lasts`, or it would never show.');
        });
      }
    },
  };
}
