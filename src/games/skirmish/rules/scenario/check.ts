/** What `trigpoint check` finds in a scenario that its schema cannot. */
import { analyseTriggers } from '../../../../kit/triggers/index.ts';
import type { Checker, Path } from '../../../../loader/content-kind.ts';
import { checkTimeLimit } from '../../../../loader/time-limit.ts';
import type { Battle } from '../battle.ts';
import { TABLE_KINDS } from '../table-kinds.ts';
import { checkPlaces } from './check-places.ts';
import { newsOf } from './forces.ts';
import { PLAYERS, type Actions, type Conditions, type ScenarioPlan } from './schema.ts';
import { unlockingOf, VOCABULARY } from './vocabulary.ts';

/** The keys whose text names a region, a named unit, either that or a spawner, or any of those or the players. */
const NAMING: Record<string, 'region' | 'unit' | 'force' | 'anyone' | undefined> = {
  inside: 'region',
  used: 'unit',
  unlock: 'unit',
  dead: 'force',
  spawn: 'force',
  remove: 'force',
  of: 'force',
  to: 'anyone',
  attacks: 'anyone',
};
/** Under these keys are a designer's own names for variables. */
const FREE_KEYS = ['set', 'add', 'with', 'variables'];

function* entriesIn(value: unknown, path: Path = []): Iterable<[path: Path, key: string, part: unknown]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    yield [at, key, part];
    if (!FREE_KEYS.includes(key)) yield* entriesIn(part, at);
  }
}

/** Each name that is given twice, or that stands for nothing. A battle cannot be fought with any. */
function nameFaultsOf(plan: ScenarioPlan): [path: Path, cause: string][] {
  const faults: [Path, string][] = [];
  const idsOf = (lists: ('regions' | 'units' | 'spawners' | 'teams')[], ids = new Set<string>()) => {
    for (const list of lists)
      for (const [index, { id }] of plan[list].entries()) {
        if (ids.has(id)) faults.push([[list, index, 'id'], `The name "${id}" is taken.`]);
        ids.add(id);
      }
    return ids;
  };
  idsOf(['teams']);
  const regions = idsOf(['regions']);
  const forces = idsOf(['units', 'spawners'], new Set([PLAYERS]));
  for (const [path, key, name] of entriesIn(plan)) {
    const sort = NAMING[key];
    if (!sort || typeof name !== 'string') continue;
    const unit = plan.units.find(({ id }) => id === name);
    if (sort === 'region') {
      if (!regions.has(name)) faults.push([path, `This scenario has no region called "${name}".`]);
    } else if (!forces.has(name) || (name === PLAYERS && sort !== 'anyone'))
      faults.push([path, `This scenario has no unit or spawner called "${name}".`]);
    else if (sort === 'unit' && !unit?.interaction) faults.push([path, `"${name}" has no interaction.`]);
  }
  return faults;
}

export function checkScenario(plan: ScenarioPlan, checker: Checker): void {
  const faults = nameFaultsOf(plan);
  for (const [path, cause] of faults) checker.fault(path, cause);
  checkUnits(plan, checker);
  checkPlaces(plan, checker);
  checkWinning(plan, checker);
  checkTimeLimit(plan, checker);
  if (faults.length > 0) return;
  const provided = [
    ...plan.units.filter(({ isLater }) => !isLater).map(({ id }) => newsOf(id)),
    ...plan.units.filter(({ isLocked }) => !isLocked).map(({ id }) => unlockingOf(id)),
    ...plan.spawners.filter(({ isThereAtStart }) => isThereAtStart).map(({ id }) => newsOf(id)),
  ];
  checker.report(
    analyseTriggers<Battle, Conditions, Actions>(plan, { ...VOCABULARY, provided }).map(
      ({ cause, ...finding }) => ({
        ...finding,
        cause: cause
          .replace(/nothing provides "force:(.*?)"/, 'it waits for "$1", which is never spawned')
          .replace(/nothing provides "unlocked:(.*?)"/, '"$1" is never unlocked'),
      }),
    ),
  );
  const spawned = [...entriesIn(plan)].filter(([, key]) => key === 'spawn').map(([, , name]) => name);
  for (const list of ['units', 'spawners'] as const)
    for (const [index, { id }] of plan[list].entries())
      if (!provided.includes(newsOf(id)) && !spawned.includes(id))
        checker.warn([list, index, 'id'], `Nothing spawns "${id}".`);
}

function checkUnits({ units, spawners }: ScenarioPlan, checker: Checker): void {
  const classes = checker.valueOf(TABLE_KINDS.classes);
  const interactions = checker.valueOf(TABLE_KINDS.interactions);
  if (!classes || !interactions) return;
  const isStructure = (ofClass: string) =>
    classes.some(({ id, role }) => id === ofClass && role === 'structure');
  for (const [index, unit] of units.entries()) {
    const effect = interactions.find(({ id }) => id === unit.interaction)?.effect;
    if (unit.isControlPoint && (effect !== 'join' || !isStructure(unit.class)))
      checker.fault(
        ['units', index],
        'A control point must be a structure, with an interaction that joins it.',
      );
    if (effect === 'revive')
      checker.fault(['units', index, 'interaction'], 'Only a commander can be revived.');
  }
  for (const [index, spawner] of spawners.entries())
    for (const [each, { base, perAlly, perEnemy, isOneOff }] of spawner.units.entries())
      if (!isOneOff && Math.max(base, perAlly, perEnemy) <= 0)
        checker.warn(['spawners', index, 'units', each], 'None can ever come: no term is above 0.');
}

function checkWinning(plan: ScenarioPlan, checker: Checker): void {
  const { scoring, teams, units, respawnSeconds } = plan;
  const hasWin = [...entriesIn(plan)].some(
    ([, key, part]) => key === 'win' && teams.some(({ id }) => id === (part as { team: string }).team),
  );
  const canScore =
    scoring &&
    ([scoring.down, scoring.wipe, ...Object.values(scoring.kills)].some((points) => points > 0) ||
      (scoring.hold + scoring.capture > 0 && units.some(({ isControlPoint }) => isControlPoint)));
  if (!hasWin && !canScore && (teams.length < 2 || respawnSeconds !== undefined))
    checker.fault(
      ['triggers'],
      'The scenario cannot be won: no trigger has `win` for a team, and nothing scores.',
    );
}
