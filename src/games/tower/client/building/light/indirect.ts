/**
 * Indirect light. Each sector has an even level, and soft glows: one under each lamp, where the floor throws its
 * light back, and one in each portal, which passes on what falls on its other side.
 */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../../rules/building/layout.ts';
import type { Link, Links } from '../links.ts';
import { dot, plus, scaled } from '../mesh/vectors.ts';
import type { Light } from './lights.ts';

export interface Glow {
  at: Point3;
  /** Added to the square of the distance, so that it is soft. */
  softness: number;
  colour: Point3;
  /** The way that it shines, or none for all round. */
  facing: Point3;
}

export interface Indirect {
  level: Point3;
  glows: Glow[];
}

const NONE: Point3 = [0, 0, 0];
/** The share of a lamp's light that comes back near it, and that ends up spread over the room. */
const NEAR_BOUNCE = 0.17;
const EVEN_BOUNCE = 0.45;
const SPILL = 1.1;
const EVEN_SPILL = 2.6;
/** What gets under a shut door. */
const UNDER_DOOR = 0.035;
/** Light is followed through this many portals. */
const BOUNCES = 2;
const WINDOW_GLOW = 0.16;
const OPEN_SKY = 0.1;

const areaOf = ({ width, depth, height }: Sector) => 2 * (width * depth + height * (width + depth));
export const brightness = ([red, green, blue]: Point3): number => 0.3 * red + 0.6 * green + 0.1 * blue;

function fromLamps(sector: Sector, lamps: readonly Light[], sky: Point3): Indirect {
  const lit = lamps.filter(({ colour }) => brightness(colour) > 0);
  const open = sector.parapet === undefined ? NONE : scaled(sky, OPEN_SKY);
  return {
    level: lit.reduce((sum, { colour }) => plus(sum, colour, EVEN_BOUNCE / areaOf(sector)), open),
    glows: lit.map(({ at: [x, y, z], colour }) => ({
      at: [x, y, Math.max(z - 1.5, (z + sector.z) / 2)],
      softness: 2.5,
      colour: scaled(colour, NEAR_BOUNCE),
      facing: NONE,
    })),
  };
}

function fallingOn(at: Point3, { level, glows }: Indirect, except: Point3): Point3 {
  return glows.reduce((sum, glow) => {
    const offset = plus(glow.at, at, -1);
    const isEcho = dot(offset, offset) < 1.5 && dot(glow.facing, except) < -0.5;
    return isEcho ? sum : plus(sum, glow.colour, 2 / (dot(offset, offset) + glow.softness + 1));
  }, level);
}

/** Works out a sector's light, and as much of its neighbours' as that takes. Make one for each frame. */
export class Bounces {
  private readonly known = Array.from({ length: BOUNCES + 1 }, () => new Map<Sector, Indirect>());

  constructor(
    private readonly links: Links,
    private readonly lampsOf: (sector: Sector) => readonly Light[],
    private readonly sky: Point3,
  ) {}

  in(sector: Sector, bounces = BOUNCES): Indirect {
    let light = this.known[bounces].get(sector);
    if (light) return light;
    if (bounces === 0) light = fromLamps(sector, this.lampsOf(sector), this.sky);
    else {
      const own = this.in(sector, 0);
      const spills = this.links.of(sector).flatMap((link) => this.spill(link, bounces - 1) ?? []);
      light = {
        level: spills.reduce((sum, { colour }) => plus(sum, colour, EVEN_SPILL / areaOf(sector)), own.level),
        glows: [...own.glows, ...spills],
      };
    }
    this.known[bounces].set(sector, light);
    return light;
  }

  private spill(link: Link, bounces: number): Glow | undefined {
    const { beyond, middle, inward, portal } = link;
    const passes = this.links.passes(link);
    if (passes === 0 && (!beyond || bounces < BOUNCES - 1)) return undefined;
    const falling = beyond
      ? fallingOn(middle, this.in(beyond, bounces), inward)
      : scaled(this.sky, WINDOW_GLOW);
    const area = Math.min(6, portal.width * portal.height);
    const at: Point3 = passes > 0 ? middle : [middle[0], middle[1], portal.z + 0.12];
    return {
      at: plus(at, inward, -0.1),
      softness: passes > 0 ? area / 2 : 0.06,
      colour: scaled(falling, SPILL * area * (passes || UNDER_DOOR)),
      facing: inward,
    };
  }
}
