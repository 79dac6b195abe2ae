import { Mesh, Sphere, type BufferGeometry } from 'three';
import type { Effect, Tint } from '../../../../stage/effects/particle.ts';
import { MeshWriter } from '../../../../stage/models/structures/mesh-writer.ts';
import {
  StructureMaterial,
  structureGeometry,
} from '../../../../stage/models/structures/structure-material.ts';
import { HexGrid } from '../../rules/field/hex-grid.ts';
import { shownStates, type State, type Tables } from '../../rules/tables.ts';
import { TOWER_HEIGHT_M } from '../figures/fixtures.ts';
import { writeDraft } from '../land/masonry.ts';
import { drawTower, PROPS } from '../land/props.ts';
import type { Actor, Drill } from './actor.ts';
import type { Battlefield } from './battlefield.ts';
import { DYES, FADED_DYES, INKS } from './colours.ts';
import { MARK } from './ground-marks.ts';
import type { Spectacle } from './spectacle.ts';

/** With more than this many in view, only squads and giants keep their fine models. */
const MOST_FINE = 260;
const DUST_PER_S = 12;
const STATE_SIGNS_PER_S = 5;
/** A tower burns below this share of its health. */
const BURNS_BELOW = 0.45;

const HIDES_M = 15;

/** What the cast is drawn from. */
export interface Troupe {
  actors: Map<number, Actor>;
  fallen: Set<Actor>;
  /** By seat. */
  drills: Map<number, Drill>;
  seat: number;
  squad: { x: number; y: number };
  /** How far the present lies between the last two reports. */
  share: number;
}

/** Moves and animates every unit, and writes those in view to the crowd and the ground. */
export class Cast {
  inView = 0;

  /** It turns to glass while it hides the squad. */
  private readonly stone = Object.assign(new StructureMaterial(), { transparent: true });
  private readonly masonry = new Map<Actor, Mesh<BufferGeometry>>();
  private readonly fires = new Map<Actor, Effect>();
  private readonly sphere = new Sphere();
  private readonly states: State[];
  private readonly isWall: (x: number, y: number) => boolean;

  constructor(
    private readonly field: Battlefield,
    private readonly spectacle: Spectacle,
    tables: Tables,
  ) {
    this.states = shownStates(tables);
    const grid = new HexGrid(field.land.map);
    this.isWall = (x, y) => grid.groundOf(grid.cellAt(x, y)) === 'wall';

    for (const { kind, x, y, scale } of field.land.map.props) {
      const fire = kind === 'tree' ? undefined : PROPS[kind].fire;
      if (fire)
        spectacle.effects.spawn(
          'bonfire',
          { x, y, z: field.surfaceAt(x, y) + scale * fire[0] },
          { parameters: { size: scale * fire[1] } },
        );
    }
  }

  /** Call it between the ground marks' `begin` and `end`. `isLit` says which beacons burn. */
  advance(seconds: number, troupe: Troupe, isLit: (beacon: Actor) => boolean): void {
    const { field, sphere } = this;
    const { crowd, marks, settings } = field;
    const view = field.view();
    const areAllFine = settings.rich && this.inView < MOST_FINE;
    const show = (actor: Actor) => {
      actor.move(seconds, troupe.share, field.surfaceAt);
      if (actor.isFixture) this.furnish(actor, isLit);
      sphere.center.set(actor.x, actor.z + actor.heightM / 2, -actor.y);
      sphere.radius = 1.3 * actor.heightM;
      if (!(actor.isInView = view.intersectsSphere(sphere))) return;
      const isLed = actor.seat >= 0;
      const drill = isLed ? troupe.drills.get(actor.seat) : undefined;
      this.inView++;
      actor.dye = (isLed || actor.isFixture || actor.team > 1 ? DYES : FADED_DYES)[actor.team];
      actor.animate(seconds, drill);
      crowd.add(actor, areAllFine || actor.isFixture || (!settings.plain && (isLed || actor.size > 2)));
      if (actor.isFixture || actor.deadS >= 0) return;
      const isOwn = actor.seat === troupe.seat;
      const ink = actor.type.role === 'commander' ? INKS.gold : INKS.white;
      marks.ink(isOwn ? MARK.own : MARK.shadow, ink, 0.85).put(actor, 0.3 + actor.type.radiusM);
      if (drill || actor.states) this.adorn(seconds, actor, drill);
    };
    this.inView = 0;
    crowd.begin();
    troupe.actors.forEach(show);
    for (const actor of troupe.fallen)
      if (actor.isGone) troupe.fallen.delete(actor);
      else actor.meetWalls(seconds, this.isWall);
    troupe.fallen.forEach(show);
    crowd.end();
    const { position: eye } = field.lens.camera;
    const hides = ({ x, y, type }: Actor) => {
      const turn = Math.atan2(troupe.squad.x - x, troupe.squad.y - y) - Math.atan2(x - eye.x, y + eye.z);
      const awayM = Math.hypot(troupe.squad.x - x, troupe.squad.y - y);
      return awayM < HIDES_M && Math.cos(turn) > 0.2 && awayM * Math.abs(Math.sin(turn)) < 2.5 * type.radiusM;
    };
    const opacity = [...this.masonry.keys()].some(hides) ? 0.4 : 1;
    this.stone.opacity += (opacity - this.stone.opacity) * Math.min(1, 6 * seconds);
    const isThere = (actor: Actor) => troupe.actors.get(actor.id) === actor || troupe.fallen.has(actor);
    for (const [actor, fire] of this.fires) if (!isThere(actor)) fire.isStopped = this.fires.delete(actor);
    for (const [actor, mesh] of this.masonry) {
      if (isThere(actor)) continue;
      mesh.removeFromParent().geometry.dispose();
      this.masonry.delete(actor);
    }
  }

  dispose(): void {
    this.stone.dispose();
    for (const { geometry } of this.masonry.values()) geometry.dispose();
  }

  private furnish(actor: Actor, isLit: (beacon: Actor) => boolean): void {
    const { body } = actor.look;
    if (body === 'tower') {
      if (!this.masonry.has(actor)) {
        const writer = writeDraft(new MeshWriter(), (draft) =>
          drawTower(draft, actor.type.radiusM / actor.size),
        );
        const mesh = new Mesh(structureGeometry(writer.finish()), this.stone);
        mesh.castShadow = mesh.receiveShadow = true;
        mesh.scale.setScalar(actor.size);
        this.field.add(mesh);
        this.masonry.set(actor, mesh);
      }
      this.masonry.get(actor)!.position.set(actor.x, actor.z, -actor.y);
      this.field.marks.ink(MARK.shadow, INKS.white).put(actor, 1.7 * actor.type.radiusM);
    }
    const burns = body === 'tower' ? actor.health < BURNS_BELOW : body === 'beacon' && isLit(actor);
    if (!burns || this.fires.has(actor)) return;
    const at = {
      x: actor.x,
      y: actor.y,
      z: actor.z + actor.size * (body === 'tower' ? TOWER_HEIGHT_M - 0.4 : 2.4),
    };
    this.fires.set(
      actor,
      this.spectacle.effects.spawn('bonfire', at, { parameters: { size: body === 'tower' ? 2 : 1.3 } }),
    );
  }

  private adorn(seconds: number, actor: Actor, drill: Drill | undefined): void {
    const { spectacle } = this;
    const luck = Math.random() / seconds;
    if (drill?.phase === 'wind-up' && luck < 2 * DUST_PER_S) spectacle.effects.spawn('resolve', actor);
    else if (drill && actor.speed > 4.5 && luck < DUST_PER_S)
      spectacle.effects.spawn('dust', actor, {
        parameters: { strength: drill.category === 'charge' ? 1.5 : 0.7 },
      });
    let ink: Tint | undefined;
    for (let bit = 0; bit < this.states.length; bit++) {
      if (!(actor.states & (1 << bit))) continue;
      const { damagePerS, healsPerS, stuns, pace, isExclusive, kind, stacks } = this.states[bit];
      if (isExclusive) ink = kind === 'buff' ? INKS.gold : INKS.danger;
      else if (stuns || pace < 0) ink ??= INKS.frost;
      if (luck < STATE_SIGNS_PER_S && damagePerS > 0 && stacks === 1) spectacle.spark('burning', actor);
      else if (luck < STATE_SIGNS_PER_S / 5 && healsPerS > 0) spectacle.spark('heal', actor);
    }
    if (ink) this.field.marks.ink(MARK.target, ink, 0.8).put(actor, 0.5 + actor.type.radiusM);
  }
}
