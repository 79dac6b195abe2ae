/** What is told of each squad: on the board during a battle, and in its result. */
import type { Battle } from '../battle.ts';
import type { Board, OwnSquad, SeatReport } from '../board.ts';
import { stepsIn } from '../combat/compendium.ts';
import { FOR_GOOD } from '../combat/states.ts';
import type { Spoils } from '../commander.ts';
import { STEP_S } from '../units.ts';
import type { Company } from './company.ts';

const secondsOf = (steps: number): number => Math.round(steps * STEP_S * 100) / 100;
const shareOf = (now: number, since: number, until: number): number =>
  Math.min(1, (now - since) / Math.max(1, until - since));

export function seatReportOf(company: Company): SeatReport {
  const { battle, seat, team, commander, leader, isDowned, figures } = company;
  return {
    seat,
    team,
    name: commander.name,
    class: commander.class,
    level: company.levelAt(0),
    isAi: battle.seats.all[seat].tactician !== undefined,
    unit: leader,
    isDowned,
    soldiersLeft: company.members().filter((unit) => unit !== leader).length,
    figures: { ...figures },
  };
}

export function channelsOf({ battle, seat, errands }: Company): Board['channels'] {
  if (errands.current?.since === undefined) return [];
  const { doer, target, interaction, since } = errands.current;
  const share = shareOf(battle.combat.now, since, since + stepsIn(interaction.channelS));
  return [{ seat, unit: doer, target, interaction: interaction.id, share }];
}

function statesOf({ combat, tables }: Battle, unit: number): OwnSquad['states'] {
  return tables.states.flatMap(({ id }, state) => {
    const stacks = combat.states.stacksOf(unit, state);
    const end = combat.states.endOf(unit, state);
    return stacks > 0 ? { id, stacks, ...(end < FOR_GOOD && { leftS: secondsOf(end - combat.now) }) } : [];
  });
}

export function ownSquadOf(company: Company): OwnSquad {
  const { battle, squad, leader, isDowned, manoeuvres, errands, orders, respawnAt } = company;
  const { combat } = battle;
  const { underway } = manoeuvres;
  const memberOf = (unit: number, ofClass: string, level: number) => ({
    unit,
    class: ofClass,
    level,
    health: unit < 0 ? 0 : Math.ceil(combat.health[unit]),
    fullHealth: Math.ceil(unit < 0 ? battle.compendium.breed(ofClass).row.health : combat.fullHealth[unit]),
  });
  return {
    members: [
      ...company.roster.map((unit, slot) => memberOf(unit, company.classAt(slot), company.levelAt(slot))),
      ...company.guests.map((unit) => memberOf(unit, combat.breedOf(unit).row.id, 1)),
    ],
    resolve: Math.floor(company.resolve),
    fullResolve: battle.rulebook.resolve.full,
    mode: squad?.mode ?? 'defend',
    ...(orders.goal && { goal: orders.goal }),
    formation: company.formation,
    formations: [...company.commander.formations],
    manoeuvres: manoeuvres.known.map(({ id, category }) => ({
      id,
      category,
      readyInS: secondsOf(manoeuvres.stepsUntilReady(category)),
    })),
    abilities: company.abilities.map((art) => ({
      id: art.id,
      readyInS: squad ? secondsOf(combat.attacks.stepsUntilReady(leader, art)) : 0,
    })),
    states: squad ? statesOf(battle, leader) : [],
    ...(underway && {
      manoeuvre: {
        id: underway.row.id,
        phase: underway.phase,
        share: shareOf(combat.now, underway.since, underway.until),
        to: underway.to,
      },
    }),
    isDowned,
    ...(isDowned && errands.current && { reviver: errands.current.doer }),
    ...(!squad && !company.isOut && { respawnInS: secondsOf(respawnAt - combat.now) }),
    experience: spoilsOf(company).experience,
  };
}

/** Only those who are there at the end share in a victory. */
export function spoilsOf(company: Company): Spoils {
  const { battle, bounties, stepsPlayed, team, seat, commander } = company;
  const { won, perMinute, soldierShare } = battle.rulebook.experience;
  const { company: seated, tactician } = battle.seats.all[seat];
  const hasWon = battle.outcome?.winner === team && seated === company && !tactician;
  const earned = bounties.reduce((sum, bounty) => sum + bounty) + (perMinute * stepsPlayed * STEP_S) / 60;
  const total = earned + (hasWon ? won : 0);
  const scaled = (amount: number) => Math.floor(amount * battle.difficulty.experience);
  return {
    experience: scaled(total),
    soldierExperience: bounties.slice(1).map((own) => scaled(own + soldierShare * total)),
    formations: commander.formations,
  };
}
