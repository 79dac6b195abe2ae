import { distance } from '../../../kit/sim/exact-math.ts';
import { Pilot } from '../rules/ai/pilot.ts';
import type { Controls } from '../rules/battle/types.ts';
import { isCrippled } from '../rules/melee/rival.ts';
import type { Armoury } from '../rules/parts/armoury.ts';
import type { Sortie } from '../rules/run/sortie.ts';

const SKILL = 0.8;
const PACE = 22;
const REVIEW_TICKS = 15;
/** With no new ground and no new wreck for this long, it presses on until it has made this much way. */
const PATIENCE = { ticks: 900, stations: 15 };
/** With less of its cockpit or chassis than this, it runs for the pad. */
const NERVE = 0.4;
const STRAYED_M = 15;

/** Drives a level with a player's controls: it fights what it sees, gathers scrap, and runs when it is hurt. */
export class RoadBot {
  private readonly pilot: Pilot;
  private best = { station: 0, kills: 0, at: 0 };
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
    const { battle, machine, level, kills } = this.sortie;
    const gaps = level.route.map((place) => distance(place, machine.position));
    const strayM = Math.min(...gaps);
    const station = gaps.indexOf(strayM);
    if (station > this.best.station || kills > this.best.kills)
      this.best = { station: Math.max(station, this.best.station), kills, at: battle.ticks };
    if (battle.ticks - this.best.at > PATIENCE.ticks) {
      this.pressesTo = this.best.station + PATIENCE.stations;
      this.best.at = battle.ticks;
    }
    const vitals = machine.layout.parts.flatMap(({ part }, index) =>
      part.kind === 'cockpit' || part.kind === 'chassis' ? machine.health[index] : [],
    );
    const flees = isCrippled(machine) || Math.min(...vitals) < NERVE;
    const presses = station < this.pressesTo;
    Object.assign(this.pilot.options, { keepsCourse: flees || presses, gathers: !flees && !presses });
    // Off the road, the way back is to the nearest part of it.
    if (strayM > STRAYED_M) this.pilot.travel(level.route.slice(station));
  }
}
