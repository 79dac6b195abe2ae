/** What `trigpoint check` finds in worlds and set pieces that their schemas cannot. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { resolve } from '../../../../kit/spawn/index.ts';
import { analyseTriggers } from '../../../../kit/triggers/index.ts';
import type { Checker, Path } from '../../../../loader/content-kind.ts';
import type { Land } from '../worlds/land-schema.ts';
import { clearanceOf, modelOf } from '../worlds/props.ts';
import { Road } from '../worlds/road.ts';
import { END_M, planLevel } from './plan.ts';
import type { Atlas, Entry, Piece } from './schema.ts';
import { ROOM_M } from './site.ts';
import { STAGING } from './staging.ts';
import { tableOf, type Item } from './tables.ts';

const STEEPEST = 0.25;
const LEAST_STEP_M = 10;
/** A piece is resolved this many times, at levels up to as many, in search of things that stand in each other. */
const TRIALS = 16;
const MACHINES_APART_M = 2.9;

const partsOf = (entry: Entry): [key: string, parts: Entry[]][] =>
  (['all', 'either', 'of'] as const).map((key) => [key, entry[key] ?? []]);

/** `leastM` is the road that its levels need. Returns whether the road can be laid at all. */
export function checkLand(land: Land, path: Path, checker: Checker, leastM = 0): boolean {
  let isSound = true;
  land.road.forEach(([x, y, z], i) => {
    const fault = (cause: string) => checker.fault([...path, 'road', i], cause);
    if (land.liquid && z < land.liquid.z + 0.5)
      fault(`The road is not clear of the ${land.liquid.kind} here.`);
    if (i === 0) return;
    const [lastX, lastY, lastZ] = land.road[i - 1];
    const stepM = distance({ x, y }, { x: lastX, y: lastY });
    isSound &&= stepM >= LEAST_STEP_M;
    if (stepM < LEAST_STEP_M) fault(`It is within ${LEAST_STEP_M} m of the point before.`);
    else if (Math.abs(z - lastZ) > STEEPEST * stepM)
      fault(`The road to here is steeper than 1 in ${1 / STEEPEST}.`);
  });
  if (!isSound) return false;
  const { lengthM } = new Road(land);
  if (lengthM < leastM)
    checker.fault([...path, 'road'], `The road is ${lengthM} m long, and its levels need ${leastM} m.`);
  land.landmarks.forEach(({ at }, i) => {
    if (at[0] < 0 || at[0] > lengthM)
      checker.fault([...path, 'landmarks', i], `The road ends at ${lengthM} m.`);
  });
  return true;
}

export const roadNeededM = (plan: Atlas['plan']) => plan.lengthM[1] + 2 * END_M;

/** `isCrate` answers for a design, if it is known. */
export function checkEntry(
  entry: Entry,
  path: Path,
  checker: Checker,
  isCrate: (id: string) => boolean | undefined,
): void {
  for (const [key, range, list, listKey] of [
    ['between', entry.between, entry.of, 'of'],
    ['some', entry.some, entry.spots, 'spots'],
  ] as const) {
    const count = list?.length ?? 0;
    if (range && (range[0] > range[1] || range[1] > count))
      checker.fault(
        [...path, key],
        `It asks for ${range[0]} to ${range[1]}, and \`${listKey}\` has ${count}.`,
      );
  }
  if ((entry.fromLevel ?? 1) > (entry.toLevel ?? Infinity))
    checker.fault([...path, 'toLevel'], 'It is before fromLevel.');
  if (entry.enemy && isCrate(entry.enemy)) checker.fault([...path, 'enemy'], `"${entry.enemy}" is a crate.`);
  if (entry.crate && isCrate(entry.crate) === false)
    checker.fault([...path, 'crate'], `"${entry.crate}" is not a crate.`);
  for (const [key, parts] of partsOf(entry))
    parts.forEach((part, i) => checkEntry(part, [...path, key, i], checker, isCrate));
}

/** The names of the reserves in an entry, and in the squads that it holds. It must not be endless. */
export function reservesIn(entry: Entry | undefined, squads: Atlas['squads']): string[] {
  if (!entry) return [];
  const parts = entry.squad ? [squads[entry.squad]] : partsOf(entry).flatMap(([, list]) => list);
  return [entry.reserve ?? [], ...parts.map((part) => reservesIn(part, squads))].flat();
}

export function checkStaging(
  { all, triggers = [] }: Pick<Piece, 'all' | 'triggers'>,
  path: Path,
  checker: Checker,
  atlas: Atlas,
): void {
  const findings = analyseTriggers({ triggers }, STAGING);
  checker.report(findings.map((finding) => ({ ...finding, path: [...path, ...finding.path] })));
  const reserves = new Set(reservesIn({ all }, atlas.squads));
  const released = new Set<string>();
  for (const [i, trigger] of triggers.entries())
    for (const key of ['do', 'ifNever'] as const)
      for (const [j, action] of trigger[key]?.entries() ?? []) {
        if (!('release' in action)) continue;
        released.add(action.release);
        if (!reserves.has(action.release))
          checker.fault(
            [...path, 'triggers', i, key, j],
            `Nothing in it is in the reserve "${action.release}".`,
          );
      }
  for (const reserve of reserves)
    if (!released.has(reserve))
      checker.fault([...path, 'all'], `No trigger releases the reserve "${reserve}".`);
}

/** Whether an entry comes round to a squad that it is already within. */
export function isEndless(
  entry: Entry | undefined,
  squads: Atlas['squads'],
  within: readonly string[] = [],
): boolean {
  if (!entry) return false;
  if (entry.squad)
    return within.includes(entry.squad) || isEndless(squads[entry.squad], squads, [...within, entry.squad]);
  return partsOf(entry).some(([, parts]) => parts.some((part) => isEndless(part, squads, within)));
}

/** Whether all that an entry names is there. What is not has a fault of its own. */
export function isKnown(entry: Entry | undefined, atlas: Atlas): boolean {
  if (!entry) return false;
  if (entry.squad) return isKnown(atlas.squads[entry.squad], atlas);
  if (entry.prop) return Object.hasOwn(atlas.props, entry.prop);
  const design = entry.enemy ?? entry.crate;
  return design
    ? Object.hasOwn(atlas.values, design)
    : partsOf(entry).every(([, parts]) => parts.every((part) => isKnown(part, atlas)));
}

const placeOf = ({ at: [x, y] }: Item) => ({ x, y });
const named = ({ id, at }: Item) => `"${id}" at ${at.map((metres) => Math.round(metres)).join(', ')}`;

/** The first machine that is found to stand in a prop or in another machine. */
export function clashIn(all: Entry[], atlas: Atlas): string | undefined {
  const random = new Random(1);
  for (let level = 1; level <= TRIALS; level++) {
    const items = resolve(tableOf(all, atlas.squads, level), random);
    const machines = items.filter(({ sort }) => sort !== 'prop');
    for (const [i, machine] of machines.entries()) {
      const other = machines
        .slice(0, i)
        .find((it) => distance(placeOf(it), placeOf(machine)) < MACHINES_APART_M);
      if (other) return `${named(machine)} stands on ${named(other)}.`;
    }
    for (const item of items.filter(({ sort }) => sort === 'prop')) {
      const prop = {
        ...placeOf(item),
        z: 0,
        heading: item.turn,
        size: item.size,
        model: modelOf(item.id, atlas.props[item.id]),
      };
      const roomOf = ({ sort }: Item) => ROOM_M[sort === 'enemy' ? 'enemy' : 'crate'];
      const machine = machines.find((it) => clearanceOf(prop, ...it.at, roomOf(it)) < roomOf(it));
      if (machine)
        return `${named(machine)} is within ${roomOf(machine)} m of ${named(item)}, which would be left out.`;
    }
  }
  return undefined;
}

/** Plans each level of a run's first round once. */
export function checkBudgets(atlas: Atlas, checker: Checker): void {
  const { worlds, levelsAWorld, budgets } = atlas.plan;
  for (let number = 1; number <= worlds.length * levelsAWorld; number++) {
    const { isMet, world, budget } = planLevel(atlas, 1, number);
    if (isMet) continue;
    const path = ['budgets', Math.min(number, budgets.length) - 1];
    checker.fault(
      path,
      `The set pieces of "${world}" cannot fill level ${number} to ${budget}, with its share of enemies.`,
    );
  }
}
