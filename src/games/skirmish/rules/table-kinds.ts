/** The spreadsheets as content, with what `trigpoint check` finds in them that their schemas cannot. */
import type { Checker, ContentKind } from '../../../loader/content-kind.ts';
import { tableKind } from '../../../loader/table-kind.ts';
import {
  ABILITY,
  CATEGORIES,
  CLASS,
  HOOK,
  INTERACTION,
  LEVEL,
  MANOEUVRE,
  MOST_MASKED_STATES,
  SKILL,
  STATE,
  type Tables,
} from './tables.ts';

/** A check that gives, for one row, the column at fault and the cause. */
const eachRow =
  <Row>(faultOf: (row: Row, index: number, rows: Row[]) => [column: keyof Row, cause: string] | false) =>
  (rows: Row[], checker: Checker): void => {
    for (const [index, row] of rows.entries()) {
      const fault = faultOf(row, index, rows);
      if (fault) checker.fault([index, fault[0]], fault[1]);
    }
  };

export const TABLE_KINDS: { [Name in keyof Tables]: ContentKind<Tables[Name]> } = {
  classes: tableKind({
    name: 'classes',
    about: 'Every kind of unit: commanders, soldiers, allies, monsters and structures.',
    file: 'tables/classes',
    row: CLASS,
    check(rows, checker) {
      for (const role of ['commander', 'soldier'])
        if (!rows.some((row) => row.role === role && row.level === 1))
          checker.fault([], `A new player needs a ${role} of level 1.`);
      if (new Set(rows.flatMap(({ aura }) => aura)).size > MOST_MASKED_STATES)
        checker.fault([], `Auras can spread at most ${MOST_MASKED_STATES} different states.`);
      eachRow<(typeof rows)[number]>(({ role, speedMps, health, isSolid }) => {
        if (role === 'structure') return false;
        if (speedMps === 0) return ['speedMps', 'Only a structure can have no speed.'];
        if (health === 0) return ['health', 'Only a structure can have no health.'];
        return isSolid && ['isSolid', 'Only a structure can be solid.'];
      })(rows, checker);
    },
  }),
  abilities: tableKind({
    name: 'abilities',
    about: 'Attacks, spells and shouts.',
    file: 'tables/abilities',
    row: ABILITY,
    check: eachRow(({ aim, areaM, rangeM }) => {
      if (aim === 'around' || aim === 'rally') return areaM === 0 && ['areaM', `"${aim}" needs an area.`];
      return rangeM === 0 && ['rangeM', 'With no range, it can never reach anyone.'];
    }),
  }),
  states: tableKind({
    name: 'states',
    about: 'Buffs and debuffs.',
    file: 'tables/states',
    row: STATE,
    check(rows, checker) {
      if (rows.filter(({ isShown }) => isShown).length > MOST_MASKED_STATES)
        checker.fault([], `At most ${MOST_MASKED_STATES} states can be shown.`);
    },
  }),
  interactions: tableKind({
    name: 'interactions',
    about: 'What one unit can do to another by standing beside it.',
    file: 'tables/interactions',
    row: INTERACTION,
  }),
  manoeuvres: tableKind({
    name: 'manoeuvres',
    about: 'The commands that cost resolve, and their upgrades.',
    file: 'tables/manoeuvres',
    row: MANOEUVRE,
    check(rows, checker) {
      for (const category of CATEGORIES)
        if (!rows.some((row) => row.category === category))
          checker.fault([], `There is no manoeuvre of the category "${category}".`);
      eachRow<(typeof rows)[number]>(
        ({ category, rangeM }) =>
          category !== 'hold' &&
          category !== 'reform' &&
          rangeM === 0 && ['rangeM', 'With no range, it goes nowhere.'],
      )(rows, checker);
    },
  }),
  hooks: tableKind({
    name: 'hooks',
    about: 'What each class does during a manoeuvre.',
    file: 'tables/hooks',
    row: HOOK,
  }),
  skills: tableKind({
    name: 'skills',
    about: 'What a commander can learn.',
    file: 'tables/skills',
    row: SKILL,
    check: eachRow(
      ({ needs }, index, rows) =>
        rows.findIndex(({ id }) => id === needs) >= index && [
          'needs',
          'It must be a skill from a row above.',
        ],
    ),
  }),
  levels: tableKind({
    name: 'levels',
    about: 'What each level takes, and gives.',
    file: 'tables/levels',
    row: LEVEL,
    check(rows, checker) {
      if (rows[0]?.experience !== 0) checker.fault([0, 'experience'], 'The first level must need 0.');
      eachRow<(typeof rows)[number]>(
        ({ experience }, index) =>
          index > 0 &&
          experience <= rows[index - 1].experience && ['experience', 'It must be more than the last.'],
      )(rows, checker);
    },
  }),
};
