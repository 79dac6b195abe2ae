/** What is wrong with a building, beyond what its schema can say. */
import { analyseTriggers, type Finding } from '../../../kit/triggers/index.ts';
import { Building } from './building/building.ts';
import { inscriptionsOf, MOST_INSCRIPTIONS } from './building/inscriptions.ts';
import { byId, type Sector } from './building/layout.ts';
import { Site } from './building/site.ts';
import { newState } from './checkpoint.ts';
import type { TowerContent } from './content.ts';
import { marksOf } from './episode.ts';
import { MOST_LAMPS } from './schema/building.ts';
import type { EpisodePlan } from './schema/episode.ts';
import { faultsOfAction, faultsOfCondition, faultsOfPlace, type Names } from './staging/names-check.ts';
import { VOCABULARY } from './staging/vocabulary.ts';

type Content = Omit<TowerContent, 'scripts'>;
type Fault = [path: Finding['path'], cause: string];
const SLACK_M = 0.01;

export function checkEpisode(content: Content): Finding[] {
  const { plan, props } = content;
  if (plan.sectors.length === 0)
    return [{ severity: 'fault', path: ['sectors'], cause: 'A building needs a sector.' }];
  const site = Site.of(plan, props);
  const state = newState(content, site.layout);
  const names: Names = {
    layout: site.layout,
    marks: marksOf(plan),
    regions: byId(plan.regions),
    state,
    content,
  };
  const faults = [...faultsOfSectors(site), ...faultsOfLinks(plan, site), ...faultsOfStaging(plan, names)];
  const written = inscriptionsOf(site.layout).length;
  if (written > MOST_INSCRIPTIONS)
    faults.push([
      ['sectors'],
      `There are ${written} different inscriptions and door plates, and a building can have ${MOST_INSCRIPTIONS}.`,
    ]);
  const start = names.marks.get('start');
  if (!start) faults.push([['marks'], 'There is no mark called "start".']);
  else if (faults.length === 0 && !new Building(site, state, content.rulebook.sound).footing(start))
    faults.push([
      ['marks', plan.marks.findIndex(({ id }) => id === 'start')],
      'Nobody can stand at the start.',
    ]);
  return [...faults.map(([path, cause]): Finding => ({ severity: 'fault', path, cause })), ...analyse(plan)];
}

function* faultsOfSectors(site: Site): Generator<Fault> {
  const { layout, graph } = site;
  const overlap = (a: Sector, b: Sector) =>
    Math.min(
      a.east - b.west,
      b.east - a.west,
      a.north - b.south,
      b.north - a.south,
      a.z + a.height - b.z,
      b.z + b.height - a.z,
    ) > SLACK_M;
  for (const [i, sector] of [...layout.sectors.values()].entries()) {
    const other = site
      .sectorsIn(sector, sector.z, sector.z + sector.height)
      .find((it) => it.place !== sector.place && overlap(it, sector));
    if (other) yield [['sectors', i], `It overlaps "${other.id}", and is not a variant of it.`];
    if (layout.sectors.get(sector.place)?.variantOf)
      yield [
        ['sectors', i, 'variantOf'],
        'Name the first sector of the place, which is not itself a variant.',
      ];
    if (graph.nodesIn.get(sector.id)!.length === 0)
      yield [['sectors', i], 'There is nowhere to stand in it.'];
    for (const { portal } of graph.obstructed.filter((it) => it.sector === sector.id))
      yield [['sectors', i], `Nobody can stand in front of its portal "${portal}".`];
    if (sector.lamps.length > MOST_LAMPS)
      yield [['sectors', i, 'lamps', MOST_LAMPS], `A sector can have ${MOST_LAMPS} lamps. Split it in two.`];
    for (const list of ['props', 'things', 'lamps'] as const) {
      for (const [j, { x, y }] of sector[list].entries()) {
        if (x < sector.west || x > sector.east || y < sector.south || y > sector.north)
          yield [['sectors', i, list, j], 'It is outside its sector.'];
      }
    }
  }
}

function* faultsOfLinks(plan: EpisodePlan, site: Site): Generator<Fault> {
  for (const [i, { id, kind }] of plan.portals.entries()) {
    const found = site.layout.portals.get(id)!.sides.filter((side) => side.length > 0).length;
    if (found < (kind === 'window' ? 1 : 2))
      yield [
        ['portals', i],
        found ? 'It has a sector on one side only.' : 'It does not fit in the wall of any sector.',
      ];
  }
  for (const [i, { id }] of plan.doors.entries())
    if (!site.layout.doors.has(id)) yield [['doors', i], 'There is no free portal within a metre of it.'];
  const isOutside = ({ x, y, z }: { x: number; y: number; z: number }) =>
    site.sectorsIn({ west: x, east: x, south: y, north: y }, z, z + 0.1).length === 0;
  for (const [i, mark] of plan.marks.entries())
    if (isOutside(mark)) yield [['marks', i], 'It is outside the building.'];
  for (const [i, { points }] of plan.rails.entries())
    for (const [j, point] of points.entries())
      if (isOutside(point)) yield [['rails', i, 'points', j], 'It is outside the building.'];
}

/** Every list of actions in the cinematics, with its path. */
const sceneActions = ({ cinematics }: EpisodePlan) =>
  cinematics.flatMap(({ shots, after }, i) => [
    { path: ['cinematics', i, 'after'], actions: after },
    ...shots.flatMap((shot, j) => [
      { path: ['cinematics', i, 'shots', j, 'do'], actions: shot.do },
      { path: ['cinematics', i, 'shots', j, 'prompt', 'ifMissed'], actions: shot.prompt?.ifMissed ?? [] },
    ]),
  ]);

function* faultsOfStaging(plan: EpisodePlan, names: Names): Generator<Fault> {
  const lists = plan.triggers.flatMap((trigger, i) =>
    (['do', 'ifNever'] as const).map((key) => ({ path: ['triggers', i, key], actions: trigger[key] ?? [] })),
  );
  for (const { path, actions } of [...lists, ...sceneActions(plan)]) {
    for (const [i, action] of actions.entries())
      for (const cause of faultsOfAction(action, names)) yield [[...path, i], cause];
  }
  for (const [i, { when, regions = [] }] of plan.triggers.entries()) {
    for (const cause of when ? faultsOfCondition(when, names) : []) yield [['triggers', i, 'when'], cause];
    for (const id of regions)
      if (!names.layout.sectors.has(id))
        yield [['triggers', i, 'regions'], `There is no sector called "${id}".`];
  }
  for (const [i, { shots }] of plan.cinematics.entries()) {
    for (const [j, { target, camera, from }] of shots.entries()) {
      for (const cause of target ? faultsOfPlace(names, target) : [])
        yield [['cinematics', i, 'shots', j, 'target'], cause];
      if (!from && ['corner', 'fixed', 'follow'].includes(camera))
        yield [['cinematics', i, 'shots', j], `A ${camera} camera needs "from".`];
    }
  }
}

/** The analysis knows only triggers, so a cinematic's actions are laid after those of whatever starts it. */
function analyse(plan: EpisodePlan): Finding[] {
  const scenes = sceneActions(plan);
  const actionsIn = (id: string) =>
    scenes
      .filter(({ path }) => plan.cinematics[path[1] as number].id === id)
      .flatMap(({ actions }) => actions);
  const triggers = plan.triggers.map((trigger): EpisodePlan['triggers'][number] => ({
    ...trigger,
    do: [
      ...(trigger.do ?? []),
      ...(trigger.do ?? []).flatMap((action) => ('cinematic' in action ? actionsIn(action.cinematic) : [])),
    ],
  }));
  const provided = plan.sectors
    .flatMap(({ things }) => things)
    .flatMap(({ id, item, note, puzzle }) => [
      `thing:${id}`,
      `item:${item}`,
      `note:${note}`,
      `puzzle:${puzzle}`,
    ]);
  const vocabulary: typeof VOCABULARY = { ...VOCABULARY, provided };
  return analyseTriggers({ triggers }, vocabulary);
}
