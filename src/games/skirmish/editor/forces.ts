/** What a scenario puts on its map: teams, spawners, named units, regions and scenery. */
import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import {
  choices,
  freeId,
  headingAt,
  idsIn,
  lineAt,
  listLayer,
  spotAt,
  within,
} from '../../../editor/placing.ts';
import type { Layer, Source, Spot, Tool } from '../../../editor/plugin.ts';
import { referenceTo } from '../../../loader/content-kind.ts';
import { PROP_KINDS, type Prop } from '../rules/field/map.ts';
import type { NamedUnit, Region, Spawner } from '../rules/scenario/schema.ts';
import { TEAMS, type TeamName } from '../rules/teams.ts';
import type { Board } from './board.ts';

export const TEAM_COLOURS: Record<TeamName, string> = {
  blue: '#2f63b5',
  red: '#b9372c',
  monsters: '#6b3d8c',
  neutral: '#6f6a5c',
};

/** With one player against them, at normal difficulty. */
export const countFor = ({ isOneOff, base = 0, perEnemy = 0 }: Partial<Spawner['units'][number]>): number =>
  isOneOff ? 1 : Math.max(0, Math.round(base + perEnemy));

const flat = ({ x, y }: Spot) => ({ x, y });

export function forceLayers({ editor: { files }, scenario, mapFile, say }: Board): Layer[] {
  const facing = (source: Source) => headingAt(files, within(source, 'heading'));
  const layer = (id: string, colour: string, icon: string) => ({
    id,
    title: say(`layers.${id}`),
    colour,
    icon,
  });
  const props = () =>
    listLayer<Prop>(
      files,
      { file: mapFile.value, path: ['props'] },
      {
        ...layer('props', '#7a6240', ICONS.box),
        isDetail: true,
        thing: ({ kind }, source) => ({ label: kind, ...spotAt(files, source), ...facing(source) }),
      },
    );
  return [
    listLayer<{ id: TeamName }>(files, within(scenario, 'teams'), {
      ...layer('teams', TEAM_COLOURS.blue, ICONS.flag),
      thing: ({ id }, source) => ({ colour: TEAM_COLOURS[id], ...facing(source) }),
    }),
    listLayer<Partial<Spawner>>(files, within(scenario, 'spawners'), {
      ...layer('spawners', TEAM_COLOURS.monsters, ICONS.group),
      thing: ({ at, team = 'monsters', units = [], route, patrols, leashM }, source) => ({
        ...facing(source),
        colour: TEAM_COLOURS[team],
        note: units.map((unit) => `${countFor(unit)} ${unit.class}`).join(', '),
        lines: route && [
          lineAt(files, within(source, 'route'), {
            from: at,
            hasArrows: true,
            form: patrols ? 'loop' : 'path',
          }),
        ],
        ...(leashM && { radiusM: leashM, resize: (radiusM) => files.set(within(source, 'leashM'), radiusM) }),
      }),
    }),
    listLayer<NamedUnit>(files, within(scenario, 'units'), {
      ...layer('units', TEAM_COLOURS.neutral, ICONS.person),
      thing: (unit, source) => ({
        ...facing(source),
        colour: TEAM_COLOURS[unit.team ?? 'neutral'],
        note: unit.class,
      }),
    }),
    listLayer<Partial<Region>>(files, within(scenario, 'regions'), {
      ...layer('regions', '#1d7a6b', ICONS.target),
      thing: ({ radiusM, states = [] }, source) => ({
        radiusM,
        note: states.join(', '),
        resize: (to) => files.set(within(source, 'radiusM'), to),
      }),
    }),
    { ...props(), things: () => props().things!() },
  ];
}

export function forceTools({ editor: { files, selected, tell }, scenario, mapFile, say }: Board): Tool[] {
  const tool = (id: string, icon: string) => ({
    id,
    icon,
    title: say(`tools.${id}.title`),
    hint: say(`tools.${id}.hint`),
  });
  // Triggers know spawners and units by one set of names.
  const named = (stem: string) =>
    freeId(
      stem,
      ['spawners', 'units', 'regions'].flatMap((list) => idsIn(files, within(scenario, list))),
    );
  const team = z.enum(TEAMS).default('monsters');
  const spawner = choices(
    z.object({
      class: referenceTo('class').default('raider'),
      count: z.int().min(1).max(5000).default(8),
      team,
    }),
  );
  const unit = choices(z.object({ class: referenceTo('class').default('warlord'), team }));
  const prop = choices(z.object({ kind: z.enum(PROP_KINDS).default('tent') }));
  return [
    {
      ...tool('spawner', ICONS.group),
      kind: 'place',
      choices: spawner,
      place(at, { heading }) {
        const { class: kind, count, team: side } = spawner.value;
        return files.insert(within(scenario, 'spawners'), {
          id: named(`${kind}s`),
          at: flat(at),
          ...(heading && { heading }),
          team: side,
          units: [{ class: kind, base: count }],
          isThereAtStart: true,
        });
      },
    },
    {
      ...tool('route', ICONS.path),
      kind: 'path',
      least: 1,
      finish(points) {
        const source = selected.value.find((thing) => thing.source?.path[0] === 'spawners')?.source;
        if (source) files.set(within(source, 'route'), points.map(flat));
        else tell(say('tools.route.needs'));
        return source;
      },
    },
    {
      ...tool('unit', ICONS.person),
      kind: 'place',
      choices: unit,
      place: (at, { heading }) =>
        files.insert(within(scenario, 'units'), {
          id: named(unit.value.class),
          ...unit.value,
          at: flat(at),
          ...(heading && { heading }),
        }),
    },
    {
      ...tool('region', ICONS.target),
      kind: 'place',
      place: (at) =>
        files.insert(within(scenario, 'regions'), { id: named('region'), at: flat(at), radiusM: 6 }),
    },
    {
      ...tool('prop', ICONS.box),
      kind: 'place',
      choices: prop,
      place: (at, { heading }) =>
        void files.insert(
          { file: mapFile.value, path: ['props'] },
          { ...prop.value, ...flat(at), ...(heading && { heading }) },
        ),
    },
  ];
}
