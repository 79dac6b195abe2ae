import { length } from '../../../../kit/sim/exact-math.ts';
import { stepsIn } from '../combat/compendium.ts';
import type { Refusal } from '../events.ts';
import type { Squad } from '../march/squad.ts';
import type { Interaction } from '../tables.ts';
import type { Company } from './company.ts';

/** How many units may join a squad during a battle. */
const MOST_GUESTS = 8;
/** The squad stops this far short of what its commander is going to use... */
const STAND_OFF_M = 3;
/** ...and the commander leaves their slot once it is this near. */
const STEP_OUT_M = 9;
/** Being jostled this far out of range does not break a channel. */
const JOSTLE_M = 1.5;
/** A soldier who is under attack would never finish, so counts as this much further off. */
const BESET_M = 8;
const BESET_STEPS = 40;
/** A soldier who has not got to the commander in so many steps gives up, so that another can be called. */
const PATIENCE_STEPS = 200;

interface Errand {
  doer: number;
  target: number;
  interaction: Interaction;
  isSent: boolean;
  givesUpAt: number;
  /** The step at which its channel began. */
  since?: number;
}

/** A squad's one interaction at a time: going there, the channel, and what comes of it. */
export class Errands {
  current: Errand | undefined;
  /** The last soldier who could not get through. */
  private stuck = -1;

  constructor(private readonly company: Company) {}

  interact(squad: Squad, target: number): Refusal | undefined {
    const { company } = this;
    const { forces, units } = company.battle;
    const interaction = forces.interactionFor(target, company.team);
    if (!interaction) return 'no-target';
    if (this.current?.target === target) return undefined;
    if (interaction.effect === 'join' && units.speed[target] > 0 && company.guests.length >= MOST_GUESTS)
      return 'full';
    company.orders.stop();
    this.current = { doer: company.leader, target, interaction, isSent: false, givesUpAt: Infinity };
    const [east, north] = [units.x[target] - squad.x, units.y[target] - squad.y];
    const share = 1 - (STAND_OFF_M + units.radiusM[target]) / length(east, north);
    if (share > 0) company.orders.walk(squad, { x: squad.x + east * share, y: squad.y + north * share });
    return undefined;
  }

  callForRevival(): Refusal | undefined {
    const { company } = this;
    const { units, combat, tables, rulebook } = company.battle;
    if (this.current) return 'busy';
    const costOf = (unit: number) =>
      units.gapM(unit, company.leader) + (combat.now - combat.hurtAt[unit] < BESET_STEPS ? BESET_M : 0);
    const [doer] = company
      .members()
      .sort((a, b) => Number(a === this.stuck) - Number(b === this.stuck) || costOf(a) - costOf(b));
    if (doer === undefined) return 'nobody';
    const interaction = tables.interactions.find(({ id }) => id === rulebook.revival.interaction)!;
    this.current = {
      doer,
      target: company.leader,
      interaction,
      isSent: false,
      givesUpAt: combat.now + PATIENCE_STEPS,
    };
    return undefined;
  }

  step(): void {
    const { current, company } = this;
    if (!current) return;
    const { combat, units, forces } = company.battle;
    const { doer, target, interaction, since } = current;
    const isOpen = target === company.leader || forces.interactionFor(target, company.team) === interaction;
    if (!isOpen || !combat.isFit[doer]) return this.cancel();
    if (since === undefined) return this.approach(current);
    const isHurt = interaction.breaksOnDamage && combat.hurtAt[doer] > since;
    if (isHurt || combat.shakenAt[doer] > since || units.gapM(doer, target) > interaction.rangeM + JOSTLE_M)
      this.cancel();
    else if (combat.now >= since + stepsIn(interaction.channelS)) this.complete(current);
  }

  cancel(): void {
    this.end('broken');
  }

  private approach(errand: Errand): void {
    const { squad, battle } = this.company;
    const { units, march, combat } = battle;
    const { doer, target, interaction } = errand;
    const [x, y] = [units.x[target], units.y[target]];
    if (units.gapM(doer, target) <= interaction.rangeM && units.canStrike(doer, target)) {
      if (combat.states.isStunned[doer] || march.isThrown(doer)) return;
      errand.since = combat.now;
      combat.isChannelling[doer] = 1;
      combat.attacks.winding[doer] = 0;
      this.announce(errand);
    } else if (combat.now >= errand.givesUpAt) {
      this.stuck = doer;
      this.cancel();
    } else if (!errand.isSent || march.hasArrived(doer)) {
      errand.isSent = doer !== this.company.leader || length(x - squad!.x, y - squad!.y) < STEP_OUT_M;
      if (errand.isSent)
        march.sendTo(doer, x, y, units.radiusM[doer] + units.radiusM[target] + interaction.rangeM / 2);
    }
  }

  private complete({ doer, target, interaction }: Errand): void {
    const { company } = this;
    const { battle, seat } = company;
    const { combat, compendium } = battle;
    this.end('done');
    for (const id of interaction.states) combat.states.give(doer, compendium.state(id), target);
    if (target === company.leader) {
      combat.revive(target, battle.rulebook.revival.healthShare);
      battle.tell({ kind: 'revived', seat });
    } else battle.forces.use(target, interaction, company);
  }

  private end(end: 'done' | 'broken'): void {
    const { current } = this;
    if (!current) return;
    const { combat, march, units } = this.company.battle;
    this.current = undefined;
    combat.isChannelling[current.doer] = 0;
    if (units.has(current.doer)) march.release(current.doer);
    if (current.since !== undefined) this.announce(current, end);
  }

  private announce({ doer, interaction }: Errand, end?: 'done' | 'broken'): void {
    const { battle, seat } = this.company;
    battle.tell({ kind: 'channel', seat, unit: doer, interaction: interaction.id, ...(end && { end }) });
  }
}
