/** How an aircraft handles, worked out from its row of the table. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { AircraftType } from './aircraft-type.ts';
import { GRAVITY } from './flight.ts';
import { gunneryOf, type Gunnery } from './guns.ts';
import type { Section } from './sections.ts';

const HALF_AIR_DENSITY = 0.6125;
const PROPELLER_EFFICIENCY = 0.82;
/** Below about this speed, in metres a second, a propeller's thrust stops growing. */
const PROPELLER_SLIP = 38;
/** Kinder than life, so that fights stay close: lift is greater, and costs less. */
const MOST_LIFT = 1.7;
const LIFT_DRAG_SHARE = { fighter: 0.6, bomber: 0.9, transport: 0.9 };
const SPAN_EFFICIENCY = { biplane: 1.5, monoplane: 0.8 };
const CEILING_SHARE = 0.4;

/** In metres right of, ahead of and above the aircraft's middle. */
export interface HitBox {
  section: Section;
  centre: readonly [number, number, number];
  half: readonly [number, number, number];
}

/** Speeds are in metres a second, and rates in radians a second. */
export interface Airframe {
  type: AircraftType;
  hitPoints: number;
  /** Watts of thrust for each kilogram. */
  drive: number;
  /** Deceleration for each unit of speed squared. */
  drag: number;
  /** Deceleration at 1 g, times the speed squared. */
  liftDrag: number;
  stallSpeed: number;
  /** What it holds in level flight at the default throttle, and at full throttle. */
  cruiseSpeed: number;
  topSpeed: number;
  /** In g. */
  loadLimit: number;
  rollRate: number;
  yawRate: number;
  /** Where the engine gives nothing. */
  ceilingM: number;
  guns: Gunnery;
  hitBoxes: readonly HitBox[];
  /** Of a ball that holds all the boxes. */
  radiusM: number;
}

type Forces = Pick<Airframe, 'drive' | 'drag' | 'liftDrag' | 'stallSpeed'>;

/** The acceleration that the engine gives at full power. */
export const thrustAt = ({ drive }: Forces, speed: number): number =>
  drive / Math.sqrt(speed * speed + PROPELLER_SLIP * PROPELLER_SLIP);

export const dragAt = ({ drag, liftDrag }: Forces, speed: number, load: number): number =>
  drag * speed * speed + (liftDrag * load * load) / Math.max(speed * speed, 100);

/** The speed that a share of full power holds in level flight. */
export function levelSpeed(forces: Forces, power: number): number {
  let [slow, fast] = [1.3 * forces.stallSpeed, 300];
  while (fast - slow > 0.01) {
    const speed = (slow + fast) / 2;
    if (power * thrustAt(forces, speed) > dragAt(forces, speed, 1)) slow = speed;
    else fast = speed;
  }
  return slow;
}

function hitBoxesOf({ spanM, lengthM, wingAreaM2, wings, engines }: AircraftType): HitBox[] {
  const girth = 0.25 + 0.05 * lengthM;
  const halfChord = wingAreaM2 / spanM / (wings === 'biplane' ? 3.2 : 2);
  const wingY = 0.17 * lengthM;
  const wingZ = girth * { biplane: 0.5, low: -0.7, mid: 0, high: 1.2 }[wings];
  // The wing roots count as body, as shots are thick and would otherwise seldom reach it.
  const root = girth + 0.8;
  const wingHalf = [(spanM / 2 - root) / 2, halfChord, wings === 'biplane' ? 0.085 * spanM : 0.3] as const;
  const box = (section: Section, centre: HitBox['centre'], half: HitBox['half']) => ({
    section,
    centre,
    half,
  });
  const nacelle = (side: number) =>
    box('engine', [side * 0.14 * spanM, wingY + halfChord, wingZ], [0.8, halfChord, 0.8]);
  const hasNoseEngine = engines % 2 === 1;
  const nose = hasNoseEngine ? 0.28 : 0.5;
  return [
    ...(hasNoseEngine ? [box('engine', [0, 0.39 * lengthM, 0], [girth, 0.11 * lengthM, girth])] : []),
    ...(engines > 1 ? [nacelle(-1), nacelle(1)] : []),
    box('body', [0, ((nose - 0.3) / 2) * lengthM, 0], [girth, ((nose + 0.3) / 2) * lengthM, girth]),
    box('tail', [0, -0.4 * lengthM, 0.6 * girth], [0.16 * spanM, 0.1 * lengthM, girth]),
    box('leftWing', [-root - wingHalf[0], wingY, wingZ], wingHalf),
    box('rightWing', [root + wingHalf[0], wingY, wingZ], wingHalf),
  ];
}

function derive(type: AircraftType): Airframe {
  const { spanM, lengthM, wingAreaM2, takeOffKg, emptyKg } = type;
  const layout = type.wings === 'biplane' ? 'biplane' : 'monoplane';
  const liftingDisc = HALF_AIR_DENSITY * Math.PI * spanM * spanM * SPAN_EFFICIENCY[layout];
  const forces: Forces = {
    drive: (PROPELLER_EFFICIENCY * type.powerKw * type.engines * 1000) / takeOffKg,
    drag: (HALF_AIR_DENSITY * type.dragCoefficient * wingAreaM2) / takeOffKg,
    liftDrag: (LIFT_DRAG_SHARE[type.role] * takeOffKg * GRAVITY * GRAVITY) / liftingDisc,
    stallSpeed: Math.sqrt((takeOffKg * GRAVITY) / (HALF_AIR_DENSITY * wingAreaM2 * MOST_LIFT)),
  };
  const hitBoxes = hitBoxesOf(type);
  const corner = ({ centre, half }: HitBox) =>
    Math.sqrt(centre.reduce((sum, at, i) => sum + (Math.abs(at) + half[i]) * (Math.abs(at) + half[i]), 0));
  return {
    type,
    hitPoints: Math.round(2 * Math.sqrt(emptyKg) + 0.4 * spanM * lengthM),
    drive: forces.drive,
    drag: forces.drag,
    liftDrag: forces.liftDrag,
    stallSpeed: forces.stallSpeed,
    cruiseSpeed: levelSpeed(forces, 0.6),
    topSpeed: levelSpeed(forces, 1),
    loadLimit: type.role === 'fighter' ? 7.5 : 2.5,
    rollRate: clamp((layout === 'biplane' ? 250 : 280) / (spanM * spanM), 0.6, 3.6),
    yawRate: clamp(3.2 / lengthM, 0.15, 0.45),
    ceilingM: type.published.ceilingM * CEILING_SHARE,
    guns: gunneryOf(type),
    hitBoxes,
    radiusM: Math.max(...hitBoxes.map(corner)),
  };
}

const derived = new WeakMap<AircraftType, Airframe>();

export function airframeOf(type: AircraftType): Airframe {
  if (!derived.has(type)) derived.set(type, derive(type));
  return derived.get(type)!;
}
