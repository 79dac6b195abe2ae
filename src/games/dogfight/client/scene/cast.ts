import { Color, Group } from 'three';
import { Random } from '../../../../kit/sim/random.ts';
import { Effects } from '../../../../stage/effects/effects.ts';
import type { EffectBook } from '../../../../stage/effects/schema.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import { BULLET_LIFE_S, MUZZLE_SPEED, muzzleOf } from '../../rules/flight/guns.ts';
import { SECTIONS, type Section } from '../../rules/flight/sections.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import type { Team } from '../../rules/sky/teams.ts';
import { FLYING_HOOKS } from '../effects-kind.ts';
import { Fleet } from '../models/fleet.ts';
import type { Models } from '../models/schema.ts';
import { GONE } from '../models/skin.ts';
import type { Happening, Shown } from '../session/shown.ts';
import { Actor } from './actor.ts';
import { Debris } from './debris.ts';
import { drawSpecks, Tracers, type Tracer } from './trails.ts';

const [GOLD, RED, DUST] = [
  new Color(1.6, 0.95, 0.2),
  new Color(1.7, 0.22, 0.08),
  new Color(0.62, 0.45, 0.26),
];
const TRACER_TINTS: Record<Team, Color> = { ally: GOLD, neutral: GOLD, enemy: RED, hostile: RED };
const TRACERS_SEEN_M = 1800;
const VAPOUR_SEEN_M = 1400;
const MOST_DEBRIS = 48;
/** The share of a surface gun's rounds that are shown to burst. */
const BURSTING = 0.16;
/** Nothing on the island is higher, so a bullet above it has no ground to look for. */
const HIGHEST_LAND_M = 1500;

export interface Looks {
  models: Models;
  effects: EffectBook;
}

/** All that moves in the sky: aircraft, targets, what they shoot and what falls off them. It needs no renderer. */
export class Cast {
  readonly object = new Group();
  readonly effects: Effects;
  readonly debris: Debris[] = [];
  /** Told of each shell that bursts, which the rules do not know of. */
  onFlak: (at: Point) => void = () => {};
  private readonly fleet: Fleet;
  private readonly strokes = new Strokes(4096);
  private readonly tracers = new Tracers();
  private readonly actors = new Map<number, Actor>();
  private readonly random = new Random(0, 'cast');
  private readonly eye = new Vector();
  private seconds = 0;

  constructor(
    private readonly looks: Looks,
    private readonly surfaceAt: (x: number, y: number) => number,
  ) {
    this.fleet = new Fleet(looks.models);
    this.effects = new Effects(looks.effects, { particles: 3072, lights: 0, hooks: FLYING_HOOKS });
    this.strokes.object.renderOrder = 4;
    this.object.add(this.fleet.object, this.effects.object, this.strokes.object);
  }

  /** `happenings` are those since the last call, which `bodies` already has. */
  advance(
    seconds: number,
    eye: Point,
    bodies: ReadonlyMap<number, Shown>,
    happenings: readonly Happening[],
  ): void {
    const { actors, debris } = this;
    this.seconds += seconds;
    this.eye.copy(eye);
    for (const body of bodies.values()) {
      if (actors.get(body.id)?.body === body) continue;
      actors.get(body.id)?.leave();
      const { entry } = body;
      actors.set(
        body.id,
        new Actor(body, this.looks.models[entry.kind === 'target' ? entry.model : entry.type], this.effects),
      );
    }
    for (const actor of actors.values()) actor.update(seconds, this.seconds, this.eye);
    this.tracers.advance(seconds, this.isSpent);
    for (let i = debris.length - 1; i >= 0; i--)
      if (!this.keepFalling(debris[i], seconds)) debris.splice(i, 1);
    // What is spawned now is already where this frame has it.
    this.effects.update(seconds, eye);
    for (const happening of happenings) this.show(happening);
    for (const [id, actor] of actors) {
      if (bodies.has(id)) continue;
      actor.leave();
      actors.delete(id);
    }
  }

  /** `damp` is how thick the cloud is at the eye. */
  draw(eyeVelocity: Vector, damp: number): void {
    const { fleet, strokes, eye } = this;
    fleet.begin(eye, this.seconds);
    strokes.begin(eye);
    this.tracers.draw(strokes, eye, eyeVelocity);
    if (!this.effects.isCalm) drawSpecks(strokes, eye, eyeVelocity, damp);
    for (const { figure, vapours } of this.actors.values()) {
      fleet.add(figure);
      if (eye.distanceTo(figure.position) > VAPOUR_SEEN_M) continue;
      for (const vapour of vapours) vapour.draw(strokes, eye, this.seconds);
    }
    for (const { figure } of this.debris) fleet.add(figure);
    fleet.end();
    strokes.end();
  }

  dispose(): void {
    for (const part of [this.fleet, this.effects, this.strokes]) part.dispose();
  }

  private show(news: Happening): void {
    const { effects, random } = this;
    if (news.kind === 'bombBurst') return this.blast(news.at, news.surface, 1.2);
    if (news.kind === 'crashed' && news.surface !== 'air') return this.blast(news.at, news.surface, 1);
    const actor = 'id' in news ? this.actors.get(news.id as number) : undefined;
    if (!actor) return;
    const { body } = actor;
    const isNear = this.eye.distanceTo(body.flight.position) < TRACERS_SEEN_M;
    const tint = TRACER_TINTS[body.entry.team];
    if (news.kind === 'fired' && body.kind === 'aircraft' && isNear) {
      effects.spawn('muzzle', actor.muzzles[news.mount]);
      const tracer = this.tracers.add(tint, BULLET_LIFE_S);
      if (!tracer) return;
      muzzleOf(body.flight, body.airframe.type, news.mount, tracer.at, tracer.velocity);
      tracer.velocity.scale(MUZZLE_SPEED).add(body.flight.velocity, 1);
    } else if (news.kind === 'shot') {
      const bursts = body.kind === 'target' && random.chance(BURSTING);
      const tracer = this.tracers.add(tint, news.lifeS * (bursts ? random.between(0.55, 0.95) : 1), bursts);
      // An aircraft is drawn further on than the server had it.
      tracer?.at.copy(body.kind === 'target' ? news.at : body.flight.position);
      tracer?.velocity.copy(news.velocity);
    } else if (news.kind === 'hit') {
      const [x, y, z] = actor.centreOf(news.section);
      effects.spawn(
        'hit',
        body.kind === 'target' ? news.at : actor.anchor([x + random.between(-0.6, 0.6), y, z]),
      );
    } else if (news.kind === 'sectionChanged' && news.state === GONE) {
      effects.spawn(
        news.section === 'body' ? 'explosion' : 'tear',
        actor.anchor(actor.centreOf(news.section)),
      );
      this.tearOff(actor, news.section);
    } else if (news.kind === 'crashed') {
      effects.spawn('explosion', actor.anchor([0, 0, 0]));
      for (const section of SECTIONS) if (actor.figure.states[section] < GONE) this.tearOff(actor, section);
    } else if (news.kind === 'destroyed' && body.kind === 'target') this.blast(news.at, 'land', 1.5);
    else if (news.kind === 'destroyed')
      effects.spawn('explosion', actor.anchor([0, 0, 0]), { parameters: { size: 0.45 } });
    else if (news.kind === 'bombDropped') this.debris.push(Debris.bomb(news.at, news.velocity));
  }

  private tearOff(actor: Actor, section: Section): void {
    if (this.debris.length >= MOST_DEBRIS) return;
    const piece = Debris.torn(actor.figure, actor.body.flight.velocity, section, actor.centreOf(section));
    if (section === 'engine' || section === 'body')
      piece.smoke = this.effects.spawn('burning', piece, { parameters: { size: 0.6 } });
    this.debris.push(piece);
  }

  private blast(at: Point, surface: 'land' | 'sea', size: number): void {
    this.effects.spawn(
      surface === 'sea' ? 'splash' : 'explosion',
      { ...at, z: at.z + 3 },
      { parameters: { size } },
    );
    if (surface === 'land') this.effects.spawn('pyre', at);
  }

  private keepFalling(piece: Debris, seconds: number): boolean {
    const surface = this.surfaceAt(piece.x, piece.y);
    if (piece.fall(seconds) && piece.z > surface) return true;
    if (piece.smoke) piece.smoke.isStopped = true;
    if (piece.z <= surface && piece.figure.only) this.spurt(piece, surface);
    return false;
  }

  private readonly isSpent = ({ at, age, lifeS, bursts }: Tracer): boolean => {
    if (age >= lifeS && bursts) {
      this.effects.spawn('flak', at.toPoint());
      this.onFlak(at.toPoint());
    }
    if (age >= lifeS || at.z > HIGHEST_LAND_M) return age >= lifeS;
    const surface = this.surfaceAt(at.x, at.y);
    if (at.z < surface) this.spurt(at, surface);
    return at.z < surface;
  };

  private spurt({ x, y }: Point, surface: number): void {
    this.effects.spawn('spurt', { x, y, z: surface + 0.5 }, { tint: surface > 0.2 ? DUST : undefined });
  }
}
