/** Trucks, their catchments, and the links that mend the roads between them. */
import { ICONS } from '../../../editor/icons.ts';
import type { Layer, Overlay, Shape, Spot } from '../../../editor/plugin.ts';
import type { Box } from '../../../world/format/features.ts';
import { boxesTouch, boxOf, lineLength, simplify } from '../../../world/format/plane.ts';
import { withId } from '../rules/ids.ts';
import type { Stretch } from '../rules/transport/state.ts';
import { COLOURS, hueOf, type Desk } from './desk.ts';
import { lineOf, placeOf, pointOf, ringOf, spotsIn, spotsOf } from './places.ts';
import { handlesOf, layerOf } from './things.ts';

const TRACK_WIDTH_M = 3;
/** In a view that is wider than this, roads are drawn roughly, and with no width. */
const DETAILED_WITHIN_M = 2500;
const ROUGH_M = 25;

const drawings = new WeakMap<Stretch, { box: Box; fine: Spot[]; rough: Spot[] }>();

function drawingOf(road: Stretch) {
  const { points } = road;
  if (!drawings.has(road))
    drawings.set(road, {
      box: boxOf(points),
      fine: spotsOf(points),
      rough: spotsOf(simplify(points, ROUGH_M)),
    });
  return drawings.get(road)!;
}

/** The roads in view, in the colours of their trucks. One that no truck reaches is red. */
function roadShapes(roads: readonly Stretch[], view: Box): Shape[] {
  const isClose = view.east - view.west < DETAILED_WITHIN_M;
  const batches = new Map<string, Shape & { kind: 'lines'; lines: unknown[] }>();
  for (const road of roads) {
    const { box, fine, rough } = drawingOf(road);
    if (!boxesTouch(box, view)) continue;
    const colour = road.truck === null ? COLOURS.refused : hueOf(road.truck + 1);
    const widthM = isClose ? road.width : undefined;
    const key = `${colour} ${widthM}`;
    if (!batches.has(key)) batches.set(key, { kind: 'lines', lines: [], role: 'route', colour, widthM });
    batches.get(key)!.lines.push((isClose ? fine : rough).map(pointOf));
  }
  return [...batches.values()];
}

export function truckLayer(desk: Desk): Layer {
  const { editor, word, wishes, proofs } = desk;
  return layerOf(desk, {
    sort: 'trucks',
    icon: ICONS.truck,
    list: ({ transport }) => transport.trucks,
    lasting: 2,
    pasted: (_, at) => ({ at }),
    thing(known) {
      const { id, proved, wish } = known;
      const roads = () => proofs.sheet.value.transport.roads.filter(({ truck }) => truck === id);
      const corners = () => spotsIn(wishes.all('trucks').get(id)?.catchment) ?? [];
      const outline = lineOf(corners, (catchment) => wishes.set('trucks', id, { catchment }), {
        least: 3,
        form: 'area',
        isDashed: true,
      });
      return {
        ...handlesOf(desk, 'trucks', known, false),
        note: wish.name ?? proved?.name,
        lines: wish.catchment && [outline],
        omits: ['catchment'],
        actions: wish.catchment && [
          { title: word('drop.catchment'), run: () => wishes.set('trucks', id, { catchment: undefined }) },
        ],
        copy: () => ({}),
        facts: () => [
          [
            word('fact.catchment'),
            word('km', {
              km: Math.round(roads().reduce((sum, it) => sum + lineLength(it.points), 0) / 100) / 10,
            }),
          ],
          [word('fact.neighbours'), proved?.neighbours.join(', ') ?? ''],
        ],
        // It is parked on the nearest verge, which may be some way from where it was put.
        shapes: () => [
          ...roadShapes(roads(), editor.inView.value),
          { kind: 'points', points: proved ? [pointOf(proved)] : [], role: 'start', colour: COLOURS.trucks },
        ],
      };
    },
  });
}

export function linkLayer(desk: Desk): Layer {
  const { word, wishes } = desk;
  return layerOf(desk, {
    sort: 'links',
    icon: ICONS.link,
    pasted: (copy, at, from) => ({
      ...copy,
      path: spotsIn(copy.path)?.map(({ x, y }) => placeOf({ x: x + at.x - from.x, y: y + at.y - from.y })),
    }),
    thing({ id, wish }) {
      const points = () => spotsIn(wishes.all('links').get(id)?.path) ?? [];
      const look = wish.isCut ? { isDashed: true } : { widthM: TRACK_WIDTH_M };
      return {
        note: wish.isCut ? word('cut') : word('metres', { count: Math.round(lineLength(ringOf(points()))) }),
        omits: ['path'],
        lines: [lineOf(points, (path) => wishes.set('links', id, { path }), { least: 2, ...look })],
      };
    },
  });
}

export function roadOverlays({ editor, word, proofs }: Desk): Overlay[] {
  const network = () => proofs.sheet.value.transport;
  return [
    {
      id: 'catchments',
      title: word('overlay.catchments'),
      shapes: () => roadShapes(network().roads, editor.inView.value),
    },
    {
      id: 'gaps',
      title: word('overlay.gaps'),
      shapes() {
        const { roads, junctionCount } = network();
        const meeting = new Uint8Array(junctionCount);
        for (const { from, to } of roads) for (const junction of [from, to]) meeting[junction]++;
        const ends = roads.flatMap((road) => {
          const { fine } = drawingOf(road);
          return [
            ...(meeting[road.from] === 1 ? [fine[0]] : []),
            ...(meeting[road.to] === 1 ? [fine.at(-1)!] : []),
          ];
        });
        const unserved = roads.filter(({ truck }) => truck === null);
        return [
          ...roadShapes(unserved, editor.inView.value),
          { kind: 'points', points: ends.map(pointOf), role: 'goal' },
        ];
      },
    },
    {
      id: 'neighbours',
      title: word('overlay.neighbours'),
      shapes() {
        const { trucks } = network();
        const lines = trucks.flatMap((truck) =>
          truck.neighbours.flatMap((id) =>
            id > truck.id ? [[truck, withId(trucks, id)!].map(pointOf)] : [],
          ),
        );
        return [{ kind: 'lines', lines, role: 'edge', colour: COLOURS.trucks }];
      },
    },
  ];
}
