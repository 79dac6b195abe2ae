/** Choosing a part to shoot at, and working the triggers. */
import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { isPlasma } from '../battle/guns.ts';
import type { Battle, Controls, Machine } from '../battle/types.ts';
import { apart, DEGREE, grow, minus, plus, toLocal, toWorld, UP, vec } from '../battle/vector.ts';
import { entry } from '../design/rays.ts';
import type { Part } from '../parts/schema.ts';

/** What destroying a part is worth. */
const WORTH: Partial<Record<Part['kind'], number>> = {
  cockpit: 10,
  chassis: 10,
  generator: 4,
  weapon: 2.5,
  sink: 1.5,
  engine: 1,
};
const PICK_TICKS = 45;
const WANDER_TICKS = 20;
/** At no skill, and at full. */
const ERROR_DEG = [2.6, 0.12];
/** The share of a change in the target's velocity that it notices in a step. */
const ALERTNESS = [0.03, 0.4];
const WARY_HEAT = 0.88;
const LOW_KJ = 2;
const WORTHWHILE_CHARGE = 0.35;

export type Triggers = Pick<Controls, 'aim' | 'aimVelocity' | 'fire' | 'firePlasma'>;

export class Gunner {
  private readonly battle: Battle;
  private readonly self: Machine;
  private readonly skill: number;
  private readonly random: Random;
  private target?: Machine;
  private part = 0;
  private pickedAt = 0;
  private velocity = vec();
  private readonly error = vec();
  private errorGoal = vec();

  constructor(battle: Battle, self: Machine, skill: number, random: Random) {
    this.battle = battle;
    this.self = self;
    this.skill = skill;
    this.random = random;
  }

  work(target: Machine, isReady: boolean): Triggers {
    const { self, skill, random, battle } = this;
    if (target !== this.target) this.velocity = vec();
    if (target !== this.target || target.health[this.part] === 0 || battle.ticks - this.pickedAt > PICK_TICKS)
      this.pick(target);
    if (battle.ticks % WANDER_TICKS === 0)
      this.errorGoal = vec(random.between(-1, 1), random.between(-1, 1), random.between(-0.5, 0.5));
    grow(this.error, minus(this.errorGoal, this.error), 2 / WANDER_TICKS);
    grow(
      this.velocity,
      minus(target.velocity, this.velocity),
      lerp(ALERTNESS[0], ALERTNESS[1], skill * skill),
    );
    const gap = apart(target.position, self.position);
    const mark = toWorld(target, target.layout.parts[this.part].collider.centre);
    const aim = plus(mark, this.error, gap * lerp(ERROR_DEG[0], ERROR_DEG[1], skill) * DEGREE);

    const guns = self.guns.filter(({ part, weapon }) => self.health[part] > 0 && gap < weapon.rangeM);
    const mayFire = isReady && !(skill >= 0.5 && self.heat > WARY_HEAT);
    // Aim mode lets a charge go when the aim drifts. It also goes when it is full, or when no more can be put in.
    const charges = guns.filter(({ charge }) => charge > 0).map(({ charge }) => charge);
    const letsGo =
      charges.length > 0 && Math.min(...charges) >= (self.energyKj < LOW_KJ ? WORTHWHILE_CHARGE : 1);
    return {
      aim,
      // Bouncing on springs is not worth leading.
      aimVelocity: { ...this.velocity, z: this.velocity.z / 2 },
      fire: mayFire && guns.some(({ weapon }) => !isPlasma(weapon)),
      firePlasma: (mayFire || charges.length > 0) && !letsGo && guns.some(({ weapon }) => isPlasma(weapon)),
    };
  }

  /** With skill, the part that is worth most for all that must be shot through to destroy it. Without, any. */
  private pick(target: Machine): void {
    const { parts } = target.layout;
    const eye = plus(this.self.position, UP, this.self.layout.topM - 0.3);
    const from = toLocal(target, eye);
    const isShrewd = this.random.chance(this.skill);
    const scored = parts.flatMap(({ part, collider }, index) => {
      if (target.health[index] === 0 || (isShrewd && !WORTH[part.kind])) return [];
      if (!isShrewd) return { index, score: this.random.next() };
      const way = minus(collider.centre, from);
      const inTheWay = parts.reduce(
        (sum, other, each) =>
          sum + (entry(other.collider, from, way) <= 1 ? other.part.health * target.health[each] : 0),
        0,
      );
      const kin = parts.filter(
        (other, each) => other.part.kind === part.kind && target.health[each] > 0,
      ).length;
      return { index, score: WORTH[part.kind]! / Math.sqrt(kin) / (inTheWay + 300) };
    });
    scored.sort((a, b) => b.score - a.score);
    const isClear = ({ index }: { index: number }) =>
      !this.battle.cast(eye, toWorld(target, parts[index].collider.centre), { landOnly: true });
    const highest = () =>
      scored.reduce((a, b) => (parts[b.index].centre.z > parts[a.index].centre.z ? b : a));
    this.part = (scored.slice(0, 3).find(isClear) ?? highest()).index;
    this.target = target;
    this.pickedAt = this.battle.ticks;
  }
}
