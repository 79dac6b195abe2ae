/** The things that stand at one place: the camp, Guides, benches, views and pylons. */
import { ICONS } from '../../../editor/icons.ts';
import { spotOf, within } from '../../../editor/placing.ts';
import type { Layer, Shape, Spot, Thing } from '../../../editor/plugin.ts';
import { distance, TAU } from '../../../kit/sim/exact-math.ts';
import { CAMP_MIDDLE_M } from '../rules/layer.ts';
import type { Pylon } from '../rules/threats/state.ts';
import type { View } from '../rules/views/state.ts';
import { COLOURS, type Desk } from './desk.ts';
import { degreesOf, middleOf, placeOf, pointOf, spotsOf } from './places.ts';
import { facingOf, handlesOf, layerOf } from './things.ts';

const VIEW_REACH_M = 150;
const CHAIR_M = 15;
/** A screen is about this much wider than it is tall. */
const WIDE = 1.6;

const ahead = ({ x, y }: Spot, radians: number, metres: number): Spot => ({
  x: x + metres * Math.sin(radians),
  y: y + metres * Math.cos(radians),
});

export function coneOf(
  view: Spot & Pick<View, 'heading' | 'fov'>,
  colour: string,
  reachM = VIEW_REACH_M,
): Shape {
  const edges = [-0.5, 0.5].map((side) => ahead(view, view.heading + side * WIDE * view.fov, reachM));
  return { kind: 'polygon', rings: [[view, ...edges].map(pointOf)], role: 'route', colour };
}

export function reachOf({ survey }: Desk, at: Spot, { kind, beat }: Pick<Pylon, 'kind' | 'beat'>): Shape[] {
  const radius = survey.tuning().threats.pylons[kind]?.rangeM ?? 0;
  const round = beat ? [...beat.points, ...(beat.isLoop ? [beat.points[0]] : [])] : [];
  return [
    { kind: 'circle', centre: pointOf(at), radius, role: 'edge', colour: COLOURS.pylons },
    { kind: 'lines', lines: [round.map(pointOf)], role: 'route', colour: COLOURS.pylons },
  ];
}

function campThing({ editor: { files }, word, plain, wishes, proofs }: Desk): Thing {
  const source = wishes.sourceOf('camp');
  const wish = files.get<{ at?: unknown; facing?: number }>(source);
  const { camp } = wish ? proofs.sheet.value : plain;
  const refusals = proofs.refused.value.filter(({ path }) => path[0] === 'camp');
  return {
    id: 'camp',
    label: word('thing.camp'),
    icon: refusals.length > 0 ? ICONS.warning : ICONS.flag,
    ...(refusals.length > 0 && { colour: COLOURS.refused }),
    source,
    at: spotOf(wish?.at) ?? ahead(camp, camp.heading, CAMP_MIDDLE_M),
    move: (to) => files.set(within(source, 'at'), placeOf(to)),
    heading: wish?.facing ?? degreesOf(camp.heading),
    turn: (facing) => files.set(within(source, 'facing'), facingOf(facing)),
    remove: false,
    facts: () => refusals.map(({ cause }) => [word('refused'), cause]),
    actions: wish ? [{ title: word('revert'), run: () => wishes.revert('camp') }] : [],
  };
}

export function guideLayer(desk: Desk): Layer {
  const { editor, word, wishes, proofs } = desk;
  const layer = layerOf(desk, {
    sort: 'guides',
    icon: ICONS.person,
    list: ({ guides }) => guides,
    lasting: 2,
    pasted: ({ facing }, at) => ({ at, facing }),
    thing(known) {
      const { id, proved, wish } = known;
      const guide = proved ?? known.plain;
      const character = wish.character ?? guide?.character;
      const handles = handlesOf(desk, 'guides', id === 0 ? { ...known, plain: guide } : known);
      const jobs = () => proofs.sheet.value.jobs.filter((job) => job.guide === id);
      const isThere = guide && handles.at && distance(guide, handles.at) < 1;
      const chair = spotOf(wish.chair) ?? (isThere ? { x: guide.chair.x, y: guide.chair.y } : undefined);
      const move = (_: number, to: Spot) => wishes.set('guides', id, { chair: placeOf(to) });
      return {
        ...handles,
        // The first Guide moves only with the camp.
        ...(id === 0 && { move: undefined }),
        note: [character && editor.files.message(`guide.${character}.name`), guide?.place]
          .filter(Boolean)
          .join(', '),
        lines: chair && [{ points: [chair], from: handles.at, isDashed: true, move }],
        copy: () => ({ facing: handles.heading }),
        actions:
          !chair && handles.at
            ? [{ title: word('own-chair'), run: () => move(0, ahead(handles.at!, 0, CHAIR_M)) }]
            : [],
        facts: () => [
          [
            word('fact.jobs'),
            jobs()
              .map((job) => job.id)
              .join(', '),
          ],
        ],
        shapes: () =>
          handles.at && guide
            ? [
                {
                  kind: 'lines',
                  lines: jobs().map(({ area }) => [handles.at!, middleOf(spotsOf(area))].map(pointOf)),
                  role: 'edge',
                  colour: COLOURS.jobs,
                },
                {
                  kind: 'circle',
                  centre: pointOf(guide.hint),
                  radius: guide.hint.radiusM,
                  role: 'edge',
                  colour: COLOURS.guides,
                },
                coneOf(guide.hint.photo, COLOURS.guides, VIEW_REACH_M / 3),
              ]
            : [],
      };
    },
  });
  return { ...layer, things: () => [campThing(desk), ...layer.things!()] };
}

export const benchLayer = (desk: Desk): Layer =>
  layerOf(desk, {
    sort: 'benches',
    isDetail: true,
    icon: ICONS.tree,
    list: ({ views }) => views.benches,
    pasted: ({ facing }, at) => ({ at, facing }),
    thing(known) {
      const handles = handlesOf(desk, 'benches', known);
      return {
        ...handles,
        copy: () => ({ facing: handles.heading }),
        shapes: () => known.proved?.views.slice(0, 1).map((view) => coneOf(view, COLOURS.benches)) ?? [],
      };
    },
  });

export function viewLayer(desk: Desk): Layer {
  // A view's id is its place in the bare land's list, so the list that layers make of it is no guide.
  const views = desk.plain.views.scenic.map((view, id) => ({ ...view, id }));
  return layerOf(desk, {
    sort: 'views',
    isDetail: true,
    icon: ICONS.camera,
    list: () => views,
    middleOf: (view) => view,
    pasted: (copy, at) => ({ ...copy, at }),
    thing(known) {
      const { plain, wish } = known;
      const handles = handlesOf(desk, 'views', known);
      const { at, heading = 0 } = handles;
      const fov = wish.fov === undefined ? (plain?.fov ?? 0.8) : (wish.fov * TAU) / 360;
      return {
        ...handles,
        copy: () => ({ ...wish, facing: heading }),
        shapes: () => (at ? [coneOf({ ...at, heading: (heading * TAU) / 360, fov }, COLOURS.views)] : []),
      };
    },
  });
}

export const pylonLayer = (desk: Desk): Layer =>
  layerOf(desk, {
    sort: 'pylons',
    isDetail: true,
    icon: ICONS.pylon,
    list: ({ threats }) => threats.pylons,
    middleOf: (pylon) => pylon,
    pasted: ({ kind }, at) => ({ at, kind }),
    thing(known) {
      const { proved, wish } = known;
      const kind = wish.kind ?? (known.plain ?? proved)?.kind ?? 'spike';
      const handles = handlesOf(desk, 'pylons', known, false);
      return {
        ...handles,
        note: kind,
        copy: () => ({ kind }),
        shapes: () => (handles.at ? reachOf(desk, handles.at, { kind, beat: proved?.beat }) : []),
      };
    },
  });
