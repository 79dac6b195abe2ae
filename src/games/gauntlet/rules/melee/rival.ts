import { distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { Pilot } from '../ai/pilot.ts';
import type { Battle, Controls, Machine } from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { priceOf } from '../design/figures.ts';
import { padAt, type Level, type Pad } from '../levels/level.ts';
import type { Armoury } from '../parts/armoury.ts';
import type { Rulebook } from '../rulebook.ts';
import { Fender } from './fender.ts';

const DEAREST = 3;
const PATROL_SPEED = 18;

/** One of the dearest ready-made designs that a budget pays for. */
export function rivalDesign({ parts, designs }: Armoury, budget: number, random: Random): Design {
  const offered = Object.values(designs)
    .filter(
      (design) => design.role === 'starter' || (design.role === 'rival' && priceOf(parts, design) <= budget),
    )
    .sort((a, b) => priceOf(parts, b) - priceOf(parts, a));
  return random.pick(offered.slice(0, DEAREST));
}

/** It can no longer shoot, cool itself or drive at speed. */
export const isCrippled = ({ totals, guns, health }: Machine): boolean =>
  totals.makesKw === 0 ||
  totals.pushN === 0 ||
  totals.cools < totals.idleHeat ||
  guns.every(({ part }) => health[part] === 0);

/** An AI in a melee. It roams until it sees somebody, and makes for a pad when it is rich or crippled. */
export class Rival {
  readonly fender: Fender;
  private readonly pilot: Pilot;
  private pad?: Pad;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly arena: Level,
    battle: Battle,
    private readonly machine: Machine,
    seed: number,
  ) {
    const path = new Random(seed, 'patrol').shuffled(arena.road).slice(0, 8);
    const options = { skill: rulebook.melee.aiSkill, seed, path, gathers: true, pace: PATROL_SPEED };
    this.fender = new Fender(battle, machine);
    this.pilot = new Pilot(battle, rulebook.armoury, machine, options);
  }

  think(): Readonly<Controls> {
    const { machine, pilot, arena } = this;
    if (!this.pad && (machine.scrap >= this.rulebook.melee.aiBanksAt || isCrippled(machine))) {
      // The pad that it has just come down on would not take it.
      const gap = (pad: Pad) =>
        pad === padAt(arena, machine.position) ? 1e6 : distance(pad, machine.position);
      this.pad = arena.pads.reduce((nearest, pad) => (gap(pad) < gap(nearest) ? pad : nearest));
      Object.assign(pilot.options, { keepsCourse: true, gathers: false });
      pilot.travel([this.pad]);
    }
    return pilot.think();
  }
}
