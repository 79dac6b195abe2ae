/** A part is data. Its own frame has x to the right, y forwards and z up, from the middle of its cells. */
import { z } from 'zod';
import { idOf } from '../../../../loader/content-kind.ts';

/** The side of one cell of the building grid. */
export const CELL_M = 0.5;

const PART_KINDS = [
  'chassis',
  'cockpit',
  'engine',
  'generator',
  'capacitor',
  'sink',
  'armour',
  'structure',
  'weapon',
  'gadget',
] as const;

const above0 = (about: string) => z.number().positive().describe(about);
const from0 = (about: string) => z.number().min(0).default(0).describe(about);
const triple = (each: z.ZodNumber) => z.tuple([each, each, each]);

const shape = z
  .strictObject({
    kind: z
      .enum(['box', 'wedge', 'cylinder', 'sphere'])
      .default('box')
      .describe('Each fills its `size`. A wedge is a box whose top slopes down to its front edge.'),
    at: triple(z.number()).default([0, 0, 0]).describe('Its middle, in metres.'),
    size: triple(z.number().positive()).describe('Its whole width, length and height, in metres.'),
    axis: z.enum(['x', 'y', 'z']).default('z').describe('What a cylinder lies along.'),
    finish: z
      .enum(['paint', 'trim', 'steel', 'dark', 'copper', 'glass', 'glow', 'hot', 'wood'])
      .default('paint')
      .describe('`paint` and `trim` are the team’s. `glow` shines with power, and `hot` with heat.'),
    moves: z
      .enum(['mount', 'barrel', 'rotor'])
      .optional()
      .describe(
        'A mount turns with its gun. A barrel also tilts, about the part’s middle, and a rotor spins about z. Neither of those two is solid.',
      ),
  })
  .meta({ title: 'Shape of a part' });

const wheels = z
  .strictObject({
    axlesM: z.array(z.number()).min(2).describe('How far forward each pair of wheels is, front first.'),
    trackM: above0('From the middle of a left wheel to that of a right one.'),
    radiusM: above0('A wheel’s radius.'),
    widthM: above0('A tyre’s width.'),
    travelM: above0('How far a wheel can hang below the middle of the deck.'),
    ratedKg: above0('The mass that its springs are made for. With more it sags and wallows.'),
    grip: above0('Its tyres’ friction on firm ground.'),
    lockDeg: above0('How far the front wheels turn.'),
    topSpeed: above0('The speed at which its gears run out, in m/s.'),
  })
  .meta({ title: 'Wheels' });

const weapon = z
  .strictObject({
    sort: z
      .enum(['light', 'medium', 'cannon', 'artillery', 'charged'])
      .describe('How it looks and sounds. The last two are plasma, and have a trigger of their own.'),
    damage: above0('Of one shot: for a charged gun, at full charge.'),
    reloadS: above0('The time between shots.'),
    pellets: z.int().min(1).default(1).describe('How many shots leave at once.'),
    speed: above0('Muzzle speed, in m/s.'),
    gravity: from0('How fast its shots drop, in m/s².'),
    rangeM: above0('How far its shots reach.'),
    spreadDeg: from0('How far a shot can stray from the barrel.'),
    recoil: from0('The kick of a shot, in newton seconds. What it hits is pushed as hard.'),
    energy: from0('Kilojoules for a shot, or for a full charge.'),
    heat: from0('The heat of a shot.'),
    blastM: from0('The radius of its area damage.'),
    blastPush: from0('The push at the middle of its blast, in newton seconds.'),
    chargeS: from0('The time to a full charge.'),
    holdKw: from0('The power that holds a full charge.'),
    arcDeg: z
      .number()
      .min(0)
      .max(180)
      .default(180)
      .describe('How far it turns each way from where it faces.'),
    pitchDeg: z.tuple([z.number(), z.number()]).default([-25, 60]).describe('How low and high it tilts.'),
    turnDegS: above0('How fast it turns.'),
    barrelM: above0('From the part’s middle to the muzzle.'),
  })
  .meta({ title: 'Weapon' });

export const partSchema = z
  .strictObject({
    id: idOf('part', { messages: ['gauntlet.part.*.name'] }),
    kind: z.enum(PART_KINDS).describe('Its shelf on the build screen.'),
    from: z
      .enum(['xp', 'token', 'enemy'])
      .default('xp')
      .describe('What unlocks it. An `enemy` part is never for players.'),
    xp: from0('The experience that unlocks it.'),
    cells: triple(z.int().min(1).max(15)).describe('Its width, length and height, in cells of 0.5 m.'),
    massKg: above0('Its mass.'),
    health: above0('The damage that destroys it.'),
    price: z.int().positive().describe('In scrap.'),
    armour: from0('Taken off each bullet or shell that hits it, down to a quarter.'),
    blastProof: z.number().min(0).max(1).default(0).describe('The share of area damage that it ignores.'),
    stands: z.boolean().default(false).describe('It must stand on something, and cannot hang from a side.'),
    carries: z.boolean().default(true).describe('Other parts can hang from it.'),
    makesKw: from0('The power that it makes.'),
    storesKj: from0('The energy that it stores.'),
    drawsKw: from0('The power that it draws: for an engine, at full throttle.'),
    heats: from0('The heat that it makes in a second: for an engine, at full throttle.'),
    cools: from0('The heat that it sheds in a second.'),
    soaks: from0('The heat that it holds before the machine overheats.'),
    pushN: from0('An engine’s push at the wheels, or a drone rotor’s thrust.'),
    bursts: from0('The area damage that it does when it is destroyed.'),
    rams: from0('A crash on this part hurts the other machine this many times more, and itself less.'),
    reachM: from0('How much further off the machine picks up scrap.'),
    mends: from0('The health that it gives back to the worst hurt part, each second.'),
    steadies: z.number().min(0).max(1).default(0).describe('The share of spread and recoil that it removes.'),
    base: z
      .enum(['wheels', 'hover', 'fixed', 'loose'])
      .optional()
      .describe('For a chassis: a vehicle, a drone, a turret or a crate.'),
    wheels: wheels.optional(),
    weapon: weapon.optional(),
    shapes: z.array(shape).min(1).describe('Its model. Its collider is the box around the solid ones.'),
  })
  .meta({ title: 'Part' });

export type Part = z.infer<typeof partSchema>;
export type Shape = z.infer<typeof shape>;
export type Weapon = z.infer<typeof weapon>;
export type Wheels = z.infer<typeof wheels>;

/** Every part, by its id. A name is the message `gauntlet.part.ID.name`, and a player's part has `.about`. */
export type Parts = Readonly<Record<string, Part>>;
