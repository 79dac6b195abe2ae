/** What `trigpoint check` finds in a mission that its schema cannot. */
import { length } from '../../../../kit/sim/exact-math.ts';
import { analyseTriggers } from '../../../../kit/triggers/index.ts';
import type { Checker, Path } from '../../../../loader/content-kind.ts';
import { checkTimeLimit, earliestOf } from '../../../../loader/time-limit.ts';
import { AIRCRAFT_KIND } from '../flight/aircraft-kind.ts';
import { attacks } from '../sky/teams.ts';
import { RULEBOOK_KIND } from './rulebook.ts';
import { PLAYERS, type MissionPlan } from './schema.ts';
import { scriptOf } from './script.ts';
import { VOCABULARY } from './vocabulary.ts';

const MOST_AT_ONCE = 512;
/** The keys whose text, or whose `of`, names a wing or targets. */
const NAMING_KEYS =
  'arrived departed destroyed finished damaged reached near assign depart strike escort from'.split(' ');

interface Mention {
  path: Path;
  key: string;
  name: string;
  count?: number;
  waypoint?: number;
}

function* mentionsIn(value: unknown, path: Path = []): Iterable<Mention> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value as Record<string, unknown>)) {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    const { of: name = part, ...more } = (typeof part === 'object' ? (part ?? {}) : {}) as { of?: unknown };
    if (typeof name === 'string' && (NAMING_KEYS.includes(key) || path.at(-1) === 'marks'))
      yield { ...more, path: at, key, name };
    yield* mentionsIn(part, at);
  }
}

export function checkMission(plan: MissionPlan, checker: Checker): void {
  const { id, flights, wings, objectives, killsToWin } = plan;
  const types = checker.valueOf(AIRCRAFT_KIND)?.aircraft ?? [];
  for (const [index, flight] of flights.entries()) {
    if (types.some((type) => type.id === flight.aircraft && type.role !== 'fighter'))
      checker.fault(['flights', index, 'aircraft'], 'Players fly only fighters.');
    if (flights.findIndex((other) => other.id === flight.id) < index)
      checker.fault(['flights', index, 'id'], `There is already a flight "${flight.id}".`);
  }
  for (const [index, objective] of objectives.entries()) {
    checker.needMessage(['objectives', index, 'id'], `dogfight.missions.${id}.objectives.${objective.id}`);
    if (!objective.victory && !objective.defeat)
      checker.fault(['objectives', index], 'It needs a `victory` or a `defeat`.');
  }
  if (!killsToWin && !objectives.some(({ victory, bonus }) => victory && !bonus))
    checker.fault(
      ['objectives'],
      'The mission cannot be won: no objective that it depends on has a `victory`.',
    );
  if (wings.reduce((sum, { size, threshold = 0 }) => sum + size + threshold, 0) > MOST_AT_ONCE)
    checker.fault(['wings'], `More than ${MOST_AT_ONCE} aircraft could be in the sky at once.`);
  for (const list of ['wings', 'targets'] as const)
    for (const [index, force] of plan[list].entries())
      if (force.id === PLAYERS)
        checker.fault([list, index, 'id'], `"${PLAYERS}" already names the players' flights.`);
  for (const [index, { size, waves, threshold = 0 }] of wings.entries())
    if (waves > 1 && threshold >= size)
      checker.warn(
        ['wings', index, 'threshold'],
        `A wave has only ${size}, so the next comes before any is lost.`,
      );
  checkPlaces(plan, checker);
  checkTimes(plan, checker);

  const mentions = [...mentionsIn(plan)];
  const causes = mentions.map((mention) => faultOf(mention, plan, mentions));
  for (const [index, cause] of causes.entries()) if (cause) checker.fault(mentions[index].path, cause);
  if (!causes.some(Boolean)) checkScript(plan, checker);
}

function checkTimes(plan: MissionPlan, checker: Checker): void {
  const waits = plan.objectives.map(({ id, from, victory }, index) => ({
    path: ['objectives', index],
    seconds: earliestOf(from) + earliestOf(victory),
    subject: `"${id}" cannot be won`,
  }));
  checkTimeLimit(plan, checker, waits);
}

/** Players must start in the area, and be able to get to whatever does not move. */
function checkPlaces({ flights, targets, objectives }: MissionPlan, checker: Checker): void {
  const rulebook = checker.valueOf(RULEBOOK_KIND);
  if (!rulebook) return;
  const { island, areaRadiusM } = rulebook;
  const middle = 500 * island.sizeKm;
  const check = (path: Path, [x, y]: readonly number[]) => {
    if (length(x - middle, y - middle) > areaRadiusM)
      checker.fault(path, `Players may fly only within ${areaRadiusM} m of [${middle}, ${middle}].`);
  };
  for (const [index, { at }] of flights.entries()) check(['flights', index, 'at'], at);
  for (const [index, { at }] of objectives.entries()) if (at) check(['objectives', index, 'at'], at);
  for (const [index, { at, path }] of targets.entries())
    if (!path) for (const [each, spot] of at.entries()) check(['targets', index, 'at', each], spot);
}

function faultOf(
  { path, key, name, count, waypoint }: Mention,
  plan: MissionPlan,
  all: Mention[],
): string | undefined {
  const wing = plan.wings.find(({ id }) => id === name);
  const target = plan.targets.find(({ id }) => id === name);
  if (name !== PLAYERS && !wing && !target) return `This mission has no wing or targets called "${name}".`;
  if ((key === 'assign' || key === 'depart') && !wing) return `"${name}" is not a wing, and takes no orders.`;
  if (name === PLAYERS) {
    if (key === 'reached' || key === 'finished') return 'The players have no path. Use `near`.';
    return key === 'destroyed' && !count
      ? 'Give a `count`: the mission is lost anyway once all are down.'
      : undefined;
  }
  const isItsOwn = path[0] === 'wings' && plan.wings[path[1] as number] === wing;
  if (isItsOwn && path[2] === 'task' && key === 'strike') return 'A wing cannot strike itself.';
  if (isItsOwn && path[2] === 'at' && wing.waves === 1) return 'A wing cannot be placed from itself.';
  const total = wing ? wing.size * wing.waves : target!.at.length;
  if (count && count > total) return `It can never hold: "${name}" has only ${total}.`;
  const isReassigned = all.some((other) => other.key === 'assign' && other.name === name);
  const stops = wing
    ? typeof wing.task === 'object' && 'waypoints' in wing.task
      ? wing.task.waypoints
      : []
    : (target!.path ?? []);
  if ((key === 'reached' || key === 'finished') && !isReassigned && stops.length < (waypoint ?? 1))
    return `It can never hold: the path of "${name}" has ${stops.length} waypoints.`;
  const isGoal = path[2] === 'victory' && key === 'destroyed' && !path.includes('not');
  return isGoal && (wing ?? target)!.team === 'ally' && !plan.wings.some(({ team }) => attacks(team, 'ally'))
    ? `The mission cannot be won: nobody can shoot "${name}", which is allied.`
    : undefined;
}

function checkScript(plan: MissionPlan, checker: Checker): void {
  const script = scriptOf(plan);
  const findings = analyseTriggers(script, VOCABULARY).map(
    ({ path: [list, index, key, ...rest], ...finding }) => {
      const [from, at, when] = script.sources[list as 'triggers' | 'groups'][index as number];
      const within = key === 'when' ? [when, ...rest] : from === 'triggers' && key ? [key, ...rest] : [];
      const cause = finding.cause.replace(
        /nothing provides "force:(.*?)"/,
        'it waits for "$1", which never comes',
      );
      return { ...finding, cause, path: [from, at, ...within] };
    },
  );
  checker.report(findings);
}
