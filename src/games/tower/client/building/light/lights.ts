/** Everything that throws direct light: lamps, the sky through windows, and the torch. */
import { TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { glowOf, scheduleOf } from '../../../rules/building/lamps.ts';
import type { Lamp, Sector } from '../../../rules/building/layout.ts';
import type { Props } from '../../../rules/props.ts';
import { SIDES } from '../../../rules/schema/names.ts';
import type { BuildingState } from '../../../rules/state.ts';
import type { Links } from '../links.ts';
import { linearOf } from '../mesh/coats.ts';
import { placeLamp } from '../mesh/lamp-place.ts';
import { boundsRound, INWARD } from '../mesh/room.ts';
import { cross, plus, scaled, sizeOf, unit, UP } from '../mesh/vectors.ts';
import { eased } from './flash-limit.ts';

/** The shader knows these by number. The last three shine one way, and the rest all round. */
export const BEAMS = { down: 0, round: 1, rotating: 2, disco: 3, torch: 4, window: 5, sky: 6 } as const;

export interface Light {
  sector: Sector | undefined;
  beam: number;
  at: Point3;
  /** Where it is for choosing among lights: the sky's is at its windows. */
  middle: Point3;
  direction: Point3;
  /** The tangent of half its cone, or 0. */
  spread: number;
  nearM: number;
  reachM: number;
  /** What it gives now, in linear light. */
  colour: Point3;
  isOn: boolean;
}

const LAMP_STRENGTH = 2.3;
/** A lamp in the open has further to throw, and no walls to help it. */
const OUTDOOR_GAIN = 3;
const SKY_AWAY_M = 40;
/** The sky's cone is this much wider than its windows. */
export const SKY_MARGIN = 1.1;
/** With flashing limited, beams turn this much slower. */
const CALM_TURNING = 0.25;

export class LampLight implements Light {
  beam = 0;
  readonly at: Point3;
  readonly middle: Point3;
  direction: Point3 = UP;
  readonly spread = 0;
  readonly nearM = 0.08;
  readonly reachM: number;
  colour: Point3 = [0, 0, 0];
  isOn = false;
  /** Its colour at a strength of 1, and how brightly it burns, from 0 to 1. */
  tint: Point3;
  level = 0;
  isSparking = false;
  private readonly own: Point3;
  private readonly isHung: boolean;
  private readonly power: number;
  private seenAt: number | undefined;

  constructor(
    readonly lamp: Lamp,
    readonly sector: Sector,
    props: Props,
  ) {
    const prop = props[lamp.prop];
    this.at = this.middle = prop ? placeLamp(lamp, sector, prop).source : [lamp.x, lamp.y, lamp.z];
    this.isHung = prop?.mount === 'ceiling';
    this.power = lamp.power * (sector.parapet === undefined ? 1 : OUTDOOR_GAIN);
    this.reachM = 3 + 4.5 * Math.sqrt(this.power);
    this.tint = this.own = linearOf(lamp.colour);
  }

  follow({ lamps, seconds: now }: BuildingState, limitsFlashing: boolean): void {
    const state = lamps[this.lamp.id];
    const schedule = scheduleOf(state);
    const { level, hue, turn } = glowOf(this.lamp, state, now);
    const seconds = this.seenAt === undefined ? Infinity : Math.abs(now - this.seenAt);
    this.seenAt = now;
    this.level = limitsFlashing ? eased(this.level, level, seconds) : level;
    const wheel = (third: number) => 0.55 + 0.45 * Math.cos(TAU * (hue + third / 3));
    const wanted = schedule === 'disco' ? [0, 1, 2].map((third) => wheel(third) ** 2) : this.own;
    this.tint = wanted.map((part, i) =>
      limitsFlashing ? eased(this.tint[i], part, seconds) : part,
    ) as Point3;
    const angle = turn * (limitsFlashing ? CALM_TURNING : 1);
    this.direction = [Math.sin(angle), Math.cos(angle), 0];
    this.beam =
      schedule === 'rotating' || schedule === 'disco'
        ? BEAMS[schedule]
        : this.isHung
          ? BEAMS.down
          : BEAMS.round;
    this.isSparking = schedule === 'sparking';
    this.isOn = schedule !== 'off' || this.level > 0;
    this.colour = scaled(this.tint, LAMP_STRENGTH * this.power * this.level);
  }
}

function skyLight(sector: Sector, corners: Point3[], direction: Point3, depthM: number): Light {
  const { low, high } = boundsRound(corners);
  const [middle, radius] = [scaled(plus(low, high), 0.5), sizeOf(plus(high, low, -1)) / 2];
  const awayM = SKY_AWAY_M + 2 * radius;
  return {
    sector,
    beam: sector.parapet === undefined ? BEAMS.window : BEAMS.sky,
    at: plus(middle, direction, -awayM),
    middle,
    direction,
    spread: (SKY_MARGIN * radius) / awayM,
    nearM: awayM - radius,
    reachM: awayM + depthM,
    colour: [0, 0, 0],
    isOn: true,
  };
}

/** Towards the sun at dawn, and the moon by night. */
export const SUN = unit([0.85, 0.35, 0.3]);

/** One over a sector that is open to the sky, or one for each wall that has windows onto it. */
export function skyLightsOf(sector: Sector, links: Links): Light[] {
  const { west, south, east, north, z, width, depth } = sector;
  if (sector.parapet !== undefined)
    return [
      skyLight(
        sector,
        [
          [west, south, z],
          [east, north, z + 4],
        ],
        scaled(SUN, -1),
        width + depth,
      ),
    ];
  return SIDES.flatMap((side) => {
    const across = cross(UP, INWARD[side]);
    const corners = links
      .of(sector)
      .filter(({ opening, portal, beyond }) => opening.side === side && portal.kind === 'window' && !beyond)
      .flatMap(({ middle, portal }) =>
        [-0.5, 0.5].map((way) => plus(plus(middle, across, way * portal.width), UP, way * portal.height)),
      );
    const direction = unit(plus(plus(INWARD[side], across, 0.35), UP, -0.62));
    return corners.length > 0 ? [skyLight(sector, corners, direction, 5 + 2 * sector.height)] : [];
  });
}

export const newTorch = (): Light => ({
  sector: undefined,
  beam: BEAMS.torch,
  at: [0, 0, 0],
  middle: [0, 0, 0],
  direction: [0, 1, 0],
  spread: 0.72,
  nearM: 0.15,
  reachM: 18,
  colour: [6.4, 5.8, 4.6],
  isOn: false,
});
