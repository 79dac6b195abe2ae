import { Effects } from '../../../../stage/effects/effects.ts';
import type { Point, Tint } from '../../../../stage/effects/particle.ts';
import type { EffectBook } from '../../../../stage/effects/schema.ts';
import { BLOW } from '../../rules/events.ts';
import type { Ability, Tables } from '../../rules/tables.ts';
import type { Look } from '../look-kinds.ts';
import type { Blow } from '../session/session.ts';
import type { BattleSound } from '../sound/battle-sound.ts';
import type { Actor } from './actor.ts';
import type { Battlefield } from './battlefield.ts';
import { INKS } from './colours.ts';
import { MARK } from './ground-marks.ts';
import { glowOf, missileOf, Missiles } from './missiles.ts';

const PARTICLES = 2400;
/** Small effects stop at this many in a frame, so that a great fight stays readable and quick. */
const SPARKS_A_FRAME = 10;
const WAVE_S = 0.55;
const SCORCH_S = 14;
/** A smaller area is only a wide swing. */
const LEAST_SHOWN_AREA_M = 1.7;
const ARROWS_PER_SQUARE_M = 0.3;

interface Stain extends Point {
  shape: number;
  radiusM: number;
  tint: Tint;
  seconds: number;
  age: number;
}

/** Turns the blows of a battle into swings, missiles, effects and sounds. */
export class Spectacle {
  readonly effects: Effects;
  readonly missiles: Missiles;
  /** Told of what should shake the camera. */
  onShock?: (at: Point, strength: number) => void;
  private stains: Stain[] = [];
  private sparks = 0;
  private readonly fiery: Set<Ability>;

  constructor(
    private readonly field: Battlefield,
    private readonly book: EffectBook,
    { abilities, states }: Tables,
    private readonly sound: Pick<BattleSound, 'play'>,
  ) {
    this.effects = new Effects(book, { particles: PARTICLES, lights: 0 });
    this.missiles = new Missiles(this.effects);
    field.add(this.effects.object);
    field.add(this.missiles.strokes.object);
    const burns = (id: string) =>
      states.some((state) => state.id === id && state.damagePerS > 0 && state.stacks === 1);
    this.fiery = new Set(abilities.filter((it) => it.isFatal || it.states.some(burns)));
  }

  /** An effect of which there may be very many. */
  spark(name: string, actor: Actor, tint?: Tint): void {
    if (actor.isInView && this.sparks++ < SPARKS_A_FRAME) this.effects.spawn(name, actor, { tint });
  }

  wave(at: Point, radiusM: number, tint: Tint): void {
    this.stain(MARK.wave, at, radiusM, tint, WAVE_S);
  }

  show({ kind, unit, target, ability, amount, x, y }: Blow): void {
    const place = () => ({ x, y, z: this.field.surfaceAt(x, y) });
    if (kind === BLOW.swing && unit) {
      unit.swing(amount);
      const isThreat = ability && ability.areaM > 3 && ability.aim === 'around' && unit.seat < 0;
      if (isThreat) this.stain(MARK.zone, unit, ability.areaM, INKS.danger, amount);
    } else if (kind === BLOW.launch && unit)
      this.launch(unit, ability?.areaM ? place() : (target ?? place()), ability, amount);
    else if (kind === BLOW.burst && ability) this.burst(place(), ability, unit?.look);
    else if (!target) return;
    else if (kind === BLOW.hit) this.hit(target, unit, ability);
    else if (kind === BLOW.heal && ability) {
      this.spark('heal', target);
      this.sound.play('heal', target);
    } else if (kind === BLOW.thrown) {
      target.toss(6.5);
      this.spark('slam', target);
    } else if (kind === BLOW.death) this.fell(target);
  }

  /** Call it between the ground marks' `begin` and `end`. */
  advance(seconds: number, eye: Point): void {
    this.sparks = 0;
    this.missiles.advance(seconds, eye);
    this.effects.update(seconds, eye);
    this.stains = this.stains.filter((stain) => (stain.age += seconds) < stain.seconds);
    for (const stain of this.stains) {
      const share = stain.age / stain.seconds;
      this.field.marks
        .ink(stain.shape, stain.tint, stain.shape === MARK.scorch ? 1 - share : 1, share)
        .put(stain, stain.radiusM);
    }
  }

  dispose(): void {
    this.effects.dispose();
    this.missiles.strokes.dispose();
  }

  private stain(shape: number, { x, y, z }: Point, radiusM: number, tint: Tint, seconds: number): void {
    this.stains.push({ shape, x, y, z, radiusM, tint, seconds, age: 0 });
  }

  private launch(unit: Actor, to: Point, ability: Ability | undefined, seconds: number): void {
    const { look } = unit;
    const from = { x: unit.x, y: unit.y, z: unit.z + 0.8 * unit.heightM };
    const areaM = ability?.areaM ?? 0;
    const isBolt = missileOf(look) === 'bolt';
    this.sound.play(isBolt ? 'spell' : 'twang', unit);
    this.missiles.launch(look, from, to, seconds, areaM > 0);
    for (let more = isBolt ? 0 : ARROWS_PER_SQUARE_M * Math.PI * areaM * areaM; more >= 1; more--) {
      const [outM, turn] = [areaM * Math.sqrt(Math.random()), 2.4 * more];
      const [x, y] = [to.x + outM * Math.sin(turn), to.y + outM * Math.cos(turn)];
      this.missiles.launch(
        look,
        from,
        { x, y, z: this.field.surfaceAt(x, y) },
        seconds * (0.9 + 0.3 * Math.random()),
        true,
      );
    }
  }

  /** An effect with the ability's own id is used if there is one. */
  private burst(at: Point, ability: Ability, look: Look | undefined): void {
    const { id, aim, areaM, knockBackM } = ability;
    const isFiery = this.fiery.has(ability);
    if (areaM < LEAST_SHOWN_AREA_M || (look?.stance === 'bow' && !isFiery && ability.flightMps > 0)) return;
    const isMagic = look?.stance === 'staff' || look?.body === 'whirlwind';
    const tint =
      aim === 'rally'
        ? ability.heals
          ? INKS.healing
          : INKS.gold
        : isFiery
          ? INKS.gold
          : isMagic
            ? glowOf(look)
            : INKS.white;
    const name =
      id in this.book ? id : aim === 'rally' ? 'blessing' : isFiery ? 'blast' : isMagic ? 'gust' : 'quake';
    this.effects.spawn(name, at, {
      parameters: { radius: areaM },
      tint: name === 'blessing' ? tint : undefined,
    });
    this.wave(at, areaM, tint);
    if (isFiery) this.stain(MARK.scorch, at, 0.8 * areaM, tint, SCORCH_S);
    if (aim === 'rally' || !(isFiery || knockBackM > 2)) return;
    this.sound.play('blast', at);
    this.onShock?.(at, Math.min(0.7, 0.12 * areaM));
  }

  private hit(target: Actor, unit: Actor | undefined, ability: Ability | undefined): void {
    const { push } = target;
    push.x = push.y = 0;
    if (!ability) return;
    target.hurtS = 0;
    if (unit && unit !== target) {
      const force =
        Math.min(10, 1.6 + 2.6 * ability.knockBackM) /
        Math.max(1, target.type.weight) /
        (Math.hypot(target.x - unit.x, target.y - unit.y) || 1);
      push.x = force * (target.x - unit.x);
      push.y = force * (target.y - unit.y);
    }
    if (unit && ability.flightMps > 0 && missileOf(unit.look) === 'bolt')
      this.spark('spell', target, glowOf(unit.look));
    else this.spark('hit', target);
    this.sound.play(ability.kind === 'melee' && target.type.armour > 0.2 ? 'clang' : 'thud', target);
  }

  private fell(target: Actor): void {
    const isGreat = target.isFixture || target.type.radiusM > 0.8;
    if (!isGreat) {
      this.spark(Math.hypot(target.vx, target.vy) > 5 ? 'slam' : 'death', target);
      return this.sound.play('cry', target, 1 / Math.sqrt(target.look.scale));
    }
    this.effects.spawn('quake', target, { parameters: { radius: 2 + target.type.radiusM } });
    this.sound.play('blast', target);
    this.onShock?.(target, 0.8);
  }
}
