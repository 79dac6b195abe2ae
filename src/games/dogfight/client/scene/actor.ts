import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Effects } from '../../../../stage/effects/effects.ts';
import type { Effect } from '../../../../stage/effects/particle.ts';
import { pointOn } from '../../rules/flight/flight.ts';
import { SECTIONS, sectionState, type Section } from '../../rules/flight/sections.ts';
import { Vector } from '../../rules/flight/vector.ts';
import { Figure } from '../models/fleet.ts';
import { kitOf } from '../models/kit-of.ts';
import type { Model } from '../models/schema.ts';
import { GONE } from '../models/skin.ts';
import type { Shown, ShownAircraft, ShownTarget } from '../session/shown.ts';
import { Vapour } from './trails.ts';

type Offset = readonly [number, number, number];

/** A far aircraft is drawn larger than life, so that its shape and the way that it is turning can be told. */
const SWELLING = { fromM: 280, perM: 1 / 800, most: 3.2 };
const FULL_PITCH_RATE = 0.9;
const SINKING_S = 25;

const scratch = new Vector();

/** A point of a body, which effects follow. */
class Anchor extends Vector {
  constructor(
    readonly offset: Offset,
    readonly velocity: Vector,
  ) {
    super();
  }
}

/** All that is shown of one aircraft or target. */
export class Actor {
  readonly figure: Figure;
  readonly vapours: Vapour[] = [];
  readonly muzzles: Anchor[] = [];
  private readonly tips: Offset[] = [];
  private readonly source: Anchor;
  private trail: { name: string; effect: Effect } | undefined;
  private damp = 0;
  private downS = 0;

  constructor(
    readonly body: Shown,
    model: Model,
    private readonly effects: Effects,
  ) {
    const { velocity } = body.flight;
    if (body.kind === 'target') {
      const { model: id, radiusM } = body.entry;
      this.figure = Object.assign(new Figure(id), { scale: (1.15 * radiusM) / kitOf(model).radiusM });
      this.source = new Anchor([0, -0.8 * radiusM, 0], velocity);
      return;
    }
    const { type, paint } = body.entry;
    const paints = Object.keys(model.paints);
    this.figure = new Figure(
      type,
      typeof paint === 'number' ? paint % paints.length : Math.max(0, paints.indexOf(paint)),
    );
    this.source = new Anchor(this.centreOf('engine'), velocity);
    this.muzzles = body.airframe.type.mounts.map(
      ({ at }) => new Anchor([at[0], at[1] + 0.5, at[2]], velocity),
    );
    const [x, y, z, chord] = model.shapes.find((shape) => shape.is === 'wing')!.stations.at(-1)!;
    this.tips = [-1, 1].map((side) => [side * x, y - 0.6 * chord, z]);
    this.vapours = this.tips.map(() => new Vapour());
  }

  /** The middle of a section, in the aircraft's axes. */
  centreOf(section: Section | undefined): Offset {
    const boxes = this.body.kind === 'aircraft' ? this.body.airframe.hitBoxes : [];
    return boxes.find((box) => box.section === section)?.centre ?? [0, 0, 2];
  }

  anchor(offset: Offset): Anchor {
    const anchor = new Anchor(offset, this.body.flight.velocity);
    pointOn(this.body.flight, offset, anchor);
    return anchor;
  }

  update(seconds: number, nowS: number, eye: Vector): void {
    const { body, figure, source } = this;
    const { x, y, z, w } = body.flight.attitude;
    figure.position.copy(body.flight.position);
    figure.attitude.set(x, y, z, w);
    pointOn(body.flight, source.offset, source);
    if (body.kind === 'target') this.stand(body, seconds);
    else this.fly(body, seconds, nowS, eye.distanceTo(figure.position));
  }

  leave(): void {
    this.leaveTrail(undefined);
  }

  private fly(
    { flight, airframe, fall, opacity }: ShownAircraft,
    seconds: number,
    nowS: number,
    awayM: number,
  ): void {
    const { figure } = this;
    const { states } = figure;
    for (const section of SECTIONS) states[section] = sectionState(flight.sections[section]);
    figure.opacity = opacity;
    figure.scale = clamp(1 + SWELLING.perM * (awayM - SWELLING.fromM), 1, SWELLING.most);
    figure.roll = clamp((1.5 * flight.rollRate) / airframe.rollRate, -1, 1);
    figure.pitch = clamp(flight.pitchRate / FULL_PITCH_RATE, -1, 1);
    figure.yaw = clamp(flight.yawRate / airframe.yawRate, -1, 1);
    figure.blades = fall || states.engine === GONE ? 9 * nowS : undefined;
    for (const muzzle of this.muzzles) pointOn(flight, muzzle.offset, muzzle);
    this.damp += ((flight.vapour ? opacity : 0) - this.damp) * Math.min(1, 7 * seconds);
    this.vapours.forEach((vapour, i) =>
      vapour.follow(pointOn(flight, this.tips[i], scratch), this.damp, nowS),
    );
    const worst = Math.max(states.engine, states.body);
    if (opacity < 0.5) this.leaveTrail(undefined);
    else if (fall || worst >= 3) this.leaveTrail('burning', fall ? 1 : 0.45);
    else
      this.leaveTrail(
        worst === 2 || Math.max(states.leftWing, states.rightWing, states.tail) >= 3 ? 'leak' : undefined,
      );
  }

  private stand({ health, flight, entry }: ShownTarget, seconds: number): void {
    const { figure } = this;
    const isAfloat = flight.position.z < 0.5;
    figure.states.body = Math.min(3, sectionState(health));
    this.leaveTrail(isAfloat && health > 0 && flight.speed > 0.5 ? 'wake' : undefined, entry.radiusM / 30);
    if (health > 0) return;
    // A ship goes down by the stern, and a building slumps.
    const sunk = Math.min(isAfloat ? 1 : 0.15, (this.downS += seconds) / SINKING_S);
    figure.position.z -= 0.9 * entry.radiusM * sunk * sunk;
    const { x, y, z, w } = figure.attitude;
    const tilt = 0.25 * sunk;
    figure.attitude.set(x + w * tilt, y + z * tilt, z - y * tilt, w - x * tilt).normalize();
  }

  private leaveTrail(name: string | undefined, size = 1): void {
    if (this.trail?.name !== name) {
      if (this.trail) this.trail.effect.isStopped = true;
      this.trail = name ? { name, effect: this.effects.spawn(name, this.source) } : undefined;
    }
    if (this.trail) this.trail.effect.parameters.size = size;
  }
}
