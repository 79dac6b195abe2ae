import { z } from 'zod';
import type { MatchProtocol, Standings } from '../../kit/net/match-protocol.ts';
import type { MatchRules, MatchSetup, Person } from '../../kit/net/match-run.ts';
import { Random } from '../../kit/sim/random.ts';
import { stateHash } from '../../kit/sim/state-hash.ts';
import type { GameServer } from '../game-server.ts';
import { MatchRoom } from './match-room.ts';
import type { ScenarioGiven } from './match-schemas.ts';
import type { MatchPlayer } from './seated-room.ts';

/** `snap` makes the rules throw. */
export const HEAVE = z.enum(['pull', 'snap']);
type Heave = z.infer<typeof HEAVE>;

export type Tug = MatchProtocol<Heave> & {
  events: { rope: { at: number; pulls: number[]; people: (number | null)[] } };
};

const ROPE = 20;

/** The account at the top of each game's results. */
export const CHAMPIONS: string[] = [];

/** A tug of war. The first team pulls the rope up, and the other down. */
export class TugRules implements MatchRules<Heave> {
  at = 0;
  readonly pulls: number[];
  private readonly random: Random;

  constructor(
    seed: number,
    readonly setup: MatchSetup,
  ) {
    this.random = new Random(seed);
    this.pulls = setup.places.map(() => 0);
  }

  seat(seat: number, person: Person | undefined) {
    this.setup.places[seat].person = person;
  }

  command(seat: number, heave: Heave) {
    if (heave === 'snap') throw new Error('The rope snapped.');
    const strength = this.setup.places[seat].person?.choices.puller === 'ox' ? 2 : 1;
    this.at += this.way(seat) * strength * this.random.between(1, this.setup.options.mud ? 1.2 : 2);
    this.pulls[seat]++;
  }

  step() {
    const chance = { idle: 0, keen: 0.03, fierce: 0.5 }[this.setup.options.rivals as string] ?? 0;
    for (const [seat, { person }] of this.setup.places.entries())
      if (!person && this.random.chance(chance)) this.command(seat, 'pull');
  }

  isOver() {
    return Math.abs(this.at) >= ROPE;
  }

  result() {
    const rows = this.pulls.map((pulls, seat) => ({
      seat,
      hasWon: this.way(seat) * this.at >= ROPE,
      figures: { pulls },
    }));
    rows.sort((a, b) => +b.hasWon - +a.hasWon || b.figures.pulls - a.figures.pulls);
    return { rows, details: this.hash() };
  }

  hash() {
    return stateHash([this.at, this.pulls, this.random.state, this.setup]);
  }

  private way(seat: number) {
    return this.setup.places[seat].team === this.setup.places[0].team ? 1 : -1;
  }
}

export class TugRoom extends MatchRoom<Tug, Heave, TugRules> {
  protected readonly command = HEAVE;

  protected load() {
    return { contentHash: 'tug', begin: (seed: number, setup: MatchSetup) => new TugRules(seed, setup) };
  }

  protected show({ at, pulls, setup }: TugRules, player: MatchPlayer<Tug>) {
    player.send('rope', { at, pulls, people: setup.places.map(({ person }) => person?.number ?? null) });
  }

  protected override finished({ rows, places }: Standings) {
    const { person } = places[rows[0].seat];
    if (person) CHAMPIONS.push(this.accountIdOf(person));
  }

  protected stepped(rules: TugRules) {
    for (const [player] of this.playing()) this.show(rules, player);
  }
}

const teams = (seats: number) => ['hill', 'dale'].map((id) => ({ id, seats }));
const choices = [
  { name: 'puller', values: ['pony', 'ox'] },
  { name: 'ribbon', by: 'puller', values: { pony: ['red', 'blue'], ox: ['blue', 'gold', 'green'] } },
];
const options = [
  { name: 'rivals', values: ['idle', 'keen', 'fierce'] },
  { name: 'mud', values: [false, true] },
];

/** The smallest game that has matches. `changes` apply to every scenario. */
export function tug(changes: Partial<ScenarioGiven> = {}, usesWorld = false): GameServer {
  const scenarios: ScenarioGiven[] = [
    { id: 'fair', teams: teams(2), choices, options, hasAi: true, dropIn: true },
    {
      id: 'feud',
      teams: teams(4),
      choices,
      options,
      hasAi: true,
      dropIn: true,
      start: ['two-ready', 'alone'],
    },
    { id: 'duel', teams: teams(1), choices, evenTeams: true, start: ['all-ready'] },
  ];
  const catalogue = {
    usesWorld,
    scenarios: () => scenarios.map((scenario) => ({ ...scenario, ...changes })),
    unlisted: (id: string) =>
      id.startsWith('own:') ? { id, title: id.slice(4), teams: teams(1), ...changes } : undefined,
  };
  return { id: 'tug', start: (services) => services.defineMatches(catalogue, TugRoom, services) };
}
