import type { Battle } from '../battle.ts';
import type { Outcome } from '../board.ts';
import { stepsIn } from '../combat/compendium.ts';
import type { Company } from '../squads/company.ts';
import { areEnemies, MONSTERS, TEAMS } from '../teams.ts';

/** Who gets the credit for what, and in a battle for points, each team's total. */
export class Score {
  /** For blue and red. */
  readonly teams = [0, 0];

  constructor(private readonly battle: Battle) {}

  /** A unit has been killed, or a commander downed. */
  felled(unit: number): void {
    const { combat, units, seats, plan, rulebook } = this.battle;
    const seat = seats.all[combat.attackerSeat[unit]];
    const company = seat?.company;
    if (!company || !areEnemies(company.team, units.team[unit])) return;
    const { id, role, bounty } = combat.breedOf(unit).row;
    company.figures.kills++;
    company.gainResolve(rulebook.resolve.perKill);
    if (!seat.tactician)
      company.bounties[Math.max(0, company.roster.indexOf(combat.attacker[unit]))] += bounty;
    const { scoring } = plan;
    if (!scoring) company.figures.score += bounty;
    else this.award(company, role === 'commander' ? scoring.down : (scoring.kills[id] ?? 0));
  }

  wiped({ team }: Company, bySeat: number): void {
    const company = this.battle.seats.all[bySeat]?.company;
    if (company && company.team !== team) this.award(company, this.battle.plan.scoring?.wipe ?? 0);
  }

  captured(company: Company): void {
    company.figures.captures++;
    this.award(company, this.battle.plan.scoring?.capture ?? 0);
  }

  step(): void {
    const { plan, combat, forces } = this.battle;
    if (!plan.scoring || combat.now % Math.max(1, stepsIn(plan.scoring.holdSeconds)) !== 0) return;
    for (const team of this.teams.keys())
      this.add(team, plan.scoring.hold * forces.controlPointsOf(team).length);
  }

  /** Whether the points, the clock or the loss of every squad has decided the battle. */
  verdict(): Outcome | undefined {
    const { plan, seats, seconds } = this.battle;
    const [blue, red] = this.teams;
    const leader = blue === red ? -1 : Number(red > blue);
    if (plan.scoring && Math.max(blue, red) >= plan.scoring.toWin && leader >= 0)
      return { winner: leader, reason: 'skirmish.endings.points' };
    if (seconds >= plan.limitMinutes * 60) return { winner: leader, reason: TIME_IS_UP };
    const isOut = (team: number) => {
      const taken = seats.all.filter((seat) => seat.team === team && (seat.person ?? seat.company));
      return taken.length > 0 && taken.every(({ company }) => company?.isOut);
    };
    const sides = plan.teams.map(({ id }) => TEAMS.indexOf(id));
    if (!sides.some(isOut)) return undefined;
    const winner = sides.find((team) => !isOut(team)) ?? MONSTERS;
    return { winner, reason: 'skirmish.endings.wiped' };
  }

  private award(company: Company, points: number): void {
    if (points === 0 || this.battle.outcome) return;
    company.figures.score += points;
    this.add(company.team, points);
    this.battle.tell({ kind: 'scored', seat: company.seat, team: company.team, points });
  }

  private add(team: number, points: number): void {
    if (!this.battle.outcome) this.teams[team] += points;
  }
}

export const TIME_IS_UP = 'skirmish.endings.time';
