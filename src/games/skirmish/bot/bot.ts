import type { MatchSetup } from '../../../kit/net/match-run.ts';
import type { Battle, Theatre } from '../rules/battle.ts';
import { classesAt, newCommander, veteran } from '../rules/commander.ts';
import type { Input } from '../rules/commands.ts';
import type { Difficulty } from '../rules/rulebook.ts';
import { THINK_STEPS } from '../rules/squads/seats.ts';
import { sightingsOf } from '../rules/tactics/sightings.ts';
import { Tactician } from '../rules/tactics/tactician.ts';

/** `plain` gives every order but manoeuvres, and `idle` gives none. */
export type Style = 'full' | 'plain' | 'idle';

/** So many people in the first seats, with what the lobby would offer them. */
export function setupFor(
  { plan }: Pick<Theatre, 'plan'>,
  people = 1,
  difficulty: Difficulty = 'normal',
): MatchSetup {
  const teams = plan.teams.flatMap(({ id, seats }) => Array.from({ length: seats }, () => id));
  const places = teams.map((team, seat) => ({
    team,
    ...(seat < people && { person: { number: seat + 1, name: null, choices: {} } }),
  }));
  return { options: { difficulty }, places };
}

/** A player in a person's seat. It sees what their page would, and gives orders twice a second. */
export class Bot {
  private readonly tactician: Tactician;

  constructor(
    private readonly battle: Battle,
    readonly seat: number,
    private readonly style: Style = 'full',
  ) {
    this.tactician = new Tactician(battle.tables, seat);
  }

  /** A commander of each class by turns. */
  muster(turn: number, level = 1): Input {
    const { tables } = this.battle;
    const classes = classesAt(tables, 'commander', 1);
    const fresh = newCommander(tables, 'Bot', classes[turn % classes.length].id);
    return { type: 'muster', commander: veteran(tables, fresh, tables.levels[level - 1].experience) };
  }

  /** Asked before each step. */
  commands(): Input[] {
    const { battle, seat, style } = this;
    if (style === 'idle' || (battle.combat.now + seat) % THINK_STEPS !== 0) return [];
    const board = battle.board(seat);
    if (style === 'plain' && board.own) board.own.manoeuvres = [];
    return this.tactician.decide(board, sightingsOf(battle, seat));
  }
}
