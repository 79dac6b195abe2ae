import { distance } from '../../../kit/sim/exact-math.ts';
import { Pilot } from '../rules/ai/pilot.ts';
import type { Controls } from '../rules/battle/types.ts';
import { isCrippled } from '../rules/melee/rival.ts';
import type { Armoury } from '../rules/parts/armoury.ts';
import type { Sortie } from '../rules/run/sortie.ts';

/** Short of the best, so that the road is not tuned for a perfect aim. The enemies of the last worlds have more. */
const SKILL = 0.76;
const PACE = 27;
const REVIEW_TICKS = 15;
/** With nothing gained for this long, in a fight or out of one, it presses on for this many stations. */
const PATIENCE = { fighting: 900, gathering: 210, stations: 8 };
/** With less of its cockpit or chassis than this, it runs for the pad. */
const NERVE = 0.4;
const STRAYED_M = 15;

/** Drives a level with a player's controls: it fights what it sees, gathers scrap, and runs when it is hurt. */
export class RoadBot {
  private readonly pilot: Pilot;
  private furthest = 0;
  private gains = 0;
  private gainedAt = 0;
  private pressesTo = -1;

  constructor(
    armoury: Armoury,
    private readonly sortie: Sortie,
    seed: number,
  ) {
    const { battle, machine, level, isWet } = sortie;
    this.pilot = new Pilot(battle, armoury, machine, {
      skill: SKILL,
      seed,
      gathers: true,
      pace: PACE,
      avoids: isWet,
    });
    this.pilot.travel(level.route);
  }

  think(): Readonly<Controls> {
    if (this.sortie.battle.ticks % REVIEW_TICKS === 0) this.review();
    return this.pilot.think();
  }

  private review(): void {
    const { pilot } = this;
    const { battle, machine, level, kills } = this.sortie;
    const gaps = level.route.map((place) => distance(place, machine.position));
    const strayM = Math.min(...gaps);
    const station = gaps.indexOf(strayM);
    this.furthest = Math.max(station, this.furthest);
    const gains = this.furthest + kills + machine.scrap;
    if (gains > this.gains) [this.gains, this.gainedAt] = [gains, battle.ticks];
    if (battle.ticks - this.gainedAt > (pilot.target ? PATIENCE.fighting : PATIENCE.gathering))
      this.pressesTo = this.furthest + PATIENCE.stations;
    const isFailing = machine.layout.parts.some(
      ({ part }, index) =>
        (part.kind === 'cockpit' || part.kind === 'chassis') && machine.health[index] < NERVE,
    );
    const hurries = isFailing || isCrippled(machine) || station < this.pressesTo;
    Object.assign(pilot.options, { keepsCourse: hurries, gathers: !hurries });
    // Off the road, the way back is to the nearest part of it.
    if (strayM > STRAYED_M) pilot.travel(level.route.slice(station));
  }
}
