import { ICONS } from '../../../editor/icons.ts';
import { headingAt, lineAt, listLayer, spotAt, spotOf, within } from '../../../editor/placing.ts';
import type { Layer, Line, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import { clamp } from '../../../kit/sim/exact-math.ts';
import { offset } from '../rules/missions/placing.ts';
import { PLAYERS } from '../rules/missions/schema.ts';
import { TEAM_COLOURS } from '../rules/pilots/shapes.ts';
import { degreesTo, type Item, type MissionDraft } from './draft.ts';

const USUAL_PATROL_M = 1200;

export function layersOf(draft: MissionDraft): Layer[] {
  const { files, say } = draft;
  const named = (id: string, colour: string, icon: string) => ({
    id,
    title: say(`layers.${id}`),
    colour,
    icon,
  });
  return [
    listLayer<Item<'flights'>>(files, draft.list('flights'), {
      ...named('flights', '#1d6b3c', ICONS.aircraft),
      hasModels: true,
      thing: ({ seats, aircraft }, source) => ({
        note: `${seats} × ${aircraft}`,
        ...headingAt(files, within(source, 'heading')),
      }),
    }),
    listLayer<Item<'wings'>>(files, draft.list('wings'), {
      ...named('wings', TEAM_COLOURS.enemy, ICONS.aircraft),
      hasModels: true,
      thing: (wing, source) => wingOf(draft, wing, source),
    }),
    listLayer<Item<'targets'>>(files, draft.list('targets'), {
      ...named('targets', TEAM_COLOURS.enemy, ICONS.target),
      hasModels: true,
      thing: (targets, source) => targetsOf(draft, targets, source),
    }),
    listLayer<Item<'objectives'>>(files, draft.list('objectives'), {
      ...named('objectives', '#a626a4', ICONS.flag),
      thing: (objective, source) => objectiveOf(draft, objective, source),
    }),
    triggerLayer(draft.editor, draft.list('triggers'), (source) => zoneOf(draft, within(source, 'when'))),
  ];
}

function wingOf(draft: MissionDraft, wing: Item<'wings'>, source: Source): Partial<Thing> {
  const { files } = draft;
  const { id, team = 'enemy', size = 1, aircraft } = wing;
  const { at, heading } = draft.startOf(id) ?? {};
  const lines = at ? linesOf(draft, wing, at, within(source, 'task')) : [];

  return {
    at,
    lines,
    colour: TEAM_COLOURS[team],
    note: `${size} × ${aircraft}`,
    trigger: `${id} comes`,
    ...headingAt(files, within(source, 'heading'), heading),
    ...(!Array.isArray(wing.at) && nearOthers(draft, wing.at, within(source, 'at'))),
  };
}

/** A wing that comes near others is drawn from where those start, and dragging it changes the distance and bearing. */
function nearOthers(
  draft: MissionDraft,
  place: Exclude<Item<'wings'>['at'], unknown[]>,
  source: Source,
): Partial<Thing> {
  const from = place.from ?? PLAYERS;
  const anchor = draft.startOf(from);
  if (!anchor) return {};
  const { at, heading } = anchor;
  const [distanceM, aboveM] = [
    ({ x, y }: Spot) => clamp(10 * Math.round(Math.hypot(x - at.x, y - at.y) / 10), 100, 10_000),
    ({ z = 0 }: Spot) => clamp(Math.round(z - (at.z ?? 0)), -1000, 1000),
  ];
  return {
    facts: () => [[draft.say('comes-near'), from]],
    shapes: () => [{ kind: 'circle', role: 'edge', centre: [at.x, at.y], radius: place.distanceM, z: at.z }],
    move(to) {
      const bearing = Math.round((degreesTo(at, to) - heading + 900) % 360) - 180;
      draft.files.set(source, { ...place, distanceM: distanceM(to), bearing, aboveM: aboveM(to) });
    },
  };
}

function linesOf(
  draft: MissionDraft,
  { task = 'dogfight' }: Item<'wings'>,
  from: Spot,
  source: Source,
): Line[] {
  const { files } = draft;
  if (task === 'dogfight') return [];
  if ('waypoints' in task)
    return [
      lineAt(files, within(source, 'waypoints'), {
        from,
        hasArrows: true,
        form: task.loops ? 'loop' : 'path',
      }),
    ];
  if ('patrol' in task) {
    const { at: centre, move } = spotAt(files, within(source, 'patrol'));
    const ring = Array.from({ length: 48 }, (_, i) =>
      offset({ z: 0, ...centre! }, (i * Math.PI) / 24, task.radiusM ?? USUAL_PATROL_M),
    );
    return [
      { from, points: [centre!], isDashed: true, move: (_, to) => move!(to), sourceOf: () => source },
      { points: ring, form: 'loop', hasArrows: true, isDashed: true },
    ];
  }
  const subject = draft.startOf('strike' in task ? task.strike : task.escort);
  return subject ? [{ from, points: [subject.at], isDashed: true }] : [];
}

/** The first has the pin, and the others move with it. */
function targetsOf({ files }: MissionDraft, targets: Item<'targets'>, source: Source): Partial<Thing> {
  const { id, team = 'enemy', type, at: spots, path } = targets;
  const at = spotOf(spots[0])!;
  return {
    at,
    move: ({ x, y }) =>
      files.set(
        within(source, 'at'),
        spots.map(([east, north]) => [east + x - at.x, north + y - at.y]),
      ),
    lines: [
      lineAt(files, within(source, 'at'), { form: 'dots' }),
      ...(path ? [lineAt(files, within(source, 'path'), { from: at, hasArrows: true })] : []),
    ],
    colour: TEAM_COLOURS[team],
    icon: path ? ICONS.ship : ICONS.target,
    note: `${spots.length} × ${type}`,
    trigger: `${id} comes`,
  };
}

function objectiveOf(
  draft: MissionDraft,
  { id, victory }: Item<'objectives'>,
  source: Source,
): Partial<Thing> {
  const key = draft.objectiveKey(id);
  const [marker, zone] = [
    spotAt(draft.files, within(source, 'at')),
    zoneOf(draft, within(source, 'victory')),
  ];
  return {
    ...zone,
    ...(marker.at && {
      at: marker.at,
      move(to) {
        marker.move!(to);
        zone.move?.({ x: zone.at!.x + to.x - marker.at!.x, y: zone.at!.y + to.y - marker.at!.y });
      },
    }),
    note: draft.files.message(key),
    words: [{ label: draft.say('objective-text'), key }],
    trigger: victory ? id : `${id} fails`,
  };
}

/** The first `near` in a condition, as a circle with handles. */
function zoneOf(draft: MissionDraft, condition: Source): Pick<Thing, 'at' | 'move' | 'radiusM' | 'resize'> {
  const { files } = draft;
  const value = files.get(condition);
  if (typeof value !== 'object' || value === null) return {};
  if (!('near' in value))
    return (
      Object.keys(value)
        .map((key) => zoneOf(draft, within(condition, key)))
        .find(({ at }) => at) ?? {}
    );
  const radius = within(condition, 'near', 'withinM');
  return {
    ...spotAt(files, within(condition, 'near', 'at')),
    radiusM: files.get<number>(radius),
    resize: (metres) => files.set(radius, metres),
  };
}
