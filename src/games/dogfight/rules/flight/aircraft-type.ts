/** The table of aircraft: real figures, from which handling, hit boxes and models all derive. */
import { z } from 'zod';
import { idOf } from '../../../../loader/content-kind.ts';

const figure = (low: number, high: number, about: string) => z.number().min(low).max(high).describe(about);
const calibreMm = figure(5, 40, 'The bore, in millimetres. Damage grows with it.');
const offset = z.number().min(-40).max(40);
const at = z
  .tuple([offset, offset, offset])
  .describe("The muzzle, in metres right of, ahead of and above the middle of the aircraft's length.");

const mount = z
  .strictObject({
    calibreMm,
    count: z.int().min(1).max(4).default(1).describe('How many guns fire together here.'),
    at,
  })
  .meta({ title: 'Gun mount' });

const gunner = z
  .strictObject({
    calibreMm,
    at,
    facing: z.enum(['ahead', 'astern']).describe('The half of the sky covered.'),
  })
  .meta({ title: 'Gunner' });

const published = z
  .strictObject({
    topSpeedKmh: figure(100, 700, 'The top speed. `check` warns if the aircraft flies far from it.'),
    climbMs: figure(1, 30, 'The best climb, in metres a second. `check` warns likewise.'),
    ceilingM: figure(4000, 15_000, 'The service ceiling. In the game the engine starves at 40% of it.'),
  })
  .meta({ title: 'Published performance' });

const aircraftType = z
  .strictObject({
    id: idOf('aircraft').describe('What missions and paint schemes call it.'),
    maker: z.string().min(1).describe('Who built it.'),
    name: z.string().min(1).describe('Its name, which is the same in every language.'),
    year: z.int().min(1900).max(1960).describe('When it first flew.'),
    role: z.enum(['fighter', 'bomber', 'transport']).describe('Players fly fighters.'),
    wings: z.enum(['biplane', 'low', 'mid', 'high']).describe('Two wings, or where the one wing sits.'),
    engine: z.enum(['radial', 'inline']).describe('The kind of engine.'),
    engines: z.int().min(1).max(4).default(1).describe('How many engines.'),
    gear: z.enum(['fixed', 'spatted', 'retracting']).describe('The undercarriage.'),
    cockpit: z.enum(['open', 'closed']).describe('Whether it has a canopy.'),
    spanM: figure(5, 45, 'From wing tip to wing tip.'),
    lengthM: figure(4, 35, 'From nose to tail.'),
    heightM: figure(1.5, 10, 'On its wheels.'),
    wingAreaM2: figure(8, 250, 'Of all its wings. It gives lift and drag.'),
    emptyKg: figure(300, 20_000, 'Empty weight. With size, it gives hit points.'),
    takeOffKg: figure(400, 30_000, 'Loaded weight.'),
    powerKw: figure(50, 2000, 'Of each engine. With the loaded weight, it gives thrust.'),
    dragCoefficient: figure(
      0.01,
      0.1,
      'Drag for each square metre of wing: 0.02 is clean, 0.04 is all struts.',
    ),
    published,
    mounts: z.array(mount).max(8).default([]).describe('Guns that fire ahead, in this order.'),
    gunners: z.array(gunner).max(4).default([]).describe('Guns that the crew aim by themselves.'),
    bombs: z.int().min(0).max(24).default(0).describe('The trigger drops these, if there are no mounts.'),
  })
  .meta({ title: 'Aircraft' });

export const aircraftTableSchema = z.strictObject({
  aircraft: z.array(aircraftType).min(1).describe('Every aircraft, in the order in which players see them.'),
});

export type AircraftType = z.infer<typeof aircraftType>;
export type AircraftTable = z.infer<typeof aircraftTableSchema>;
