import { Mesh, ShaderMaterial } from 'three';
import { lerp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { Effects } from '../../../../stage/effects/effects.ts';
import type { EffectBook } from '../../../../stage/effects/schema.ts';
import { placed } from '../../../../stage/models/people/placing.ts';
import type { Happening } from '../../rules/happenings.ts';
import type { Sound } from '../../rules/schema/names.ts';
import type { Creature, Doing, Stage, State } from '../../rules/state.ts';
import type { Viewpoint } from '../play/viewpoint.ts';
import { CreatureFigure } from './creature-figure.ts';
import type { PoseName } from './creature-poses.ts';
import { PlayerFigure } from './player-figure.ts';

const STAGE_POSES: Record<Stage, PoseName> = {
  calm: 'slumped',
  wary: 'listening',
  searching: 'groping',
  hunting: 'loping',
};
const DEED_POSES: Partial<Record<Doing, PoseName>> = {
  run: 'loping',
  listen: 'listening',
  peer: 'groping',
  knock: 'knocking',
  open: 'knocking',
  batter: 'battering',
  scream: 'shrieking',
  stagger: 'reeling',
  grab: 'seizing',
  rest: 'kneeling',
};
/** The effect that goes with a sound, at its place. */
const SOUND_EFFECTS: Partial<Record<Sound, string>> = {
  glass: 'shards',
  fuseBlow: 'sparks',
  kick: 'splinters',
  bang: 'plaster',
  steelBang: 'plaster',
  crash: 'collapse',
};
const SHOT_EFFECTS = { creature: 'ash', lamp: 'sparks', wall: 'chips' };
/** A move longer than this in one step is a cut. */
const CUT_M = 2;
/** How near the creature stands to a player whom it holds. */
const GRIP_M = 1.35;

export const poseOf = ({ doing, stage }: Pick<Creature, 'doing' | 'stage'>): PoseName =>
  DEED_POSES[doing] ?? STAGE_POSES[stage];

/** All that is drawn in the building and is not part of it: the creature, the player, and effects. */
export class Cast {
  readonly player = new PlayerFigure();
  readonly creature;
  readonly effects;
  /** Where the creature's face was last drawn. */
  readonly face = { x: 0, y: 0, z: 0 };
  private readonly before = { x: 0, y: 0, z: 0 };
  private heading = 0;
  private grip = 0;

  constructor(book: EffectBook, isCoarse: boolean) {
    this.creature = new CreatureFigure(isCoarse ? 1.45 : 1);
    this.effects = new Effects(book, { particles: 512, lights: 1 });
    // Out of doors, a landscape tells smoke how it is lit.
    this.effects.object.traverse((it) => {
      if (it instanceof Mesh && it.material instanceof ShaderMaterial)
        it.material.defines = { airSkylight: 'vec3(.12)', airSunlight: 'vec3(.2)' };
    });
  }

  /** Each is lit by the room that it is in. */
  get parts() {
    return [this.player, this.creature, this.effects];
  }

  /** Call it before each step. */
  remember({ x, y, z }: Creature): void {
    Object.assign(this.before, { x, y, z });
  }

  show(happening: Happening, { player }: State): void {
    const { effects } = this;
    if (happening.type === 'shot') {
      effects.spawn('muzzle', { ...this.player.muzzle(), heading: player.heading });
      effects.spawn(SHOT_EFFECTS[happening.hit], { ...happening.to, heading: player.heading });
    } else if (happening.type === 'shake') {
      effects.spawn('collapse', { x: player.x, y: player.y, z: player.z + 1.2, heading: player.heading });
    } else if (happening.type === 'sound') {
      const effect = SOUND_EFFECTS[happening.sound];
      if (effect) effects.spawn(effect, { ...happening.at, heading: player.heading });
    }
  }

  /** Before the viewpoint, which may look at its face. */
  moveCreature(seconds: number, blend: number, { creature, player, phase }: State): void {
    const { before } = this;
    this.creature.object.visible = creature.isPresent;
    if (!creature.isPresent) return;
    const isCut = Math.hypot(creature.x - before.x, creature.y - before.y, creature.z - before.z) > CUT_M;
    const ease = (perSecond: number) => (isCut ? 1 : 1 - Math.exp(-perSecond * seconds));
    const drawn = (axis: 'x' | 'y' | 'z') => lerp(before[axis], creature[axis], isCut ? 1 : blend);
    const at = { x: drawn('x'), y: drawn('y'), z: drawn('z') };
    const bearingOf = (to: { x: number; y: number }) => Math.atan2(to.x - at.x, to.y - at.y);
    const awayM = Math.hypot(player.x - at.x, player.y - at.y);
    const isGripping = creature.doing === 'grab' || (phase === 'caught' && awayM < 3);
    this.grip = lerp(this.grip, Number(isGripping), ease(10));
    // It holds the player at arm's length, and draws them in at the last.
    const closerM = this.grip * (awayM - (phase === 'caught' ? 0.8 : 1) * GRIP_M);
    const towards = bearingOf(player);
    this.heading += wrapAngle((isGripping ? towards : creature.heading) - this.heading) * ease(9);
    const sought = isGripping || creature.seesPlayer ? player : creature.lead;
    const lookRight = sought ? wrapAngle(bearingOf(sought) - this.heading) : 0;
    at.x += closerM * Math.sin(towards);
    at.y += closerM * Math.cos(towards);
    placed(this.creature, at, this.heading);
    const pose = isGripping ? 'seizing' : poseOf(creature);
    this.creature.update(seconds, { pose, speed: isGripping ? 0 : creature.speed, lookRight }, awayM);
    this.creature.faceAt(this.face);
  }

  /** After the viewpoint, which the player's body and hands are fixed to. */
  movePlayer(seconds: number, state: State, viewpoint: Viewpoint): void {
    this.player.update(seconds, state, viewpoint);
    this.player.backlight = state.player.isTorchOn ? 0.16 : 0.03;
    this.effects.update(seconds, viewpoint.eye);
  }

  dispose(): void {
    for (const held of this.parts) held.dispose();
  }
}
