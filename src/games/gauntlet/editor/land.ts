/** The road, the brush strokes and the landmarks of a world, and a site's spawns and pads. */
import { ICONS } from '../../../editor/icons.ts';
import { headingAt, keyOf, listLayer, spotAt, within } from '../../../editor/placing.ts';
import type { Layer, Source, Spot } from '../../../editor/plugin.ts';
import type { Land } from '../rules/worlds/land-schema.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import type { Desk } from './desk.ts';
import { byRoad, tenths, turnOf, type Offset } from './frames.ts';

export type RoadPoint = Land['road'][number];
export type Stroke = Land['strokes'][number];

export function listIn<Item>({ files, land }: Desk, key: string): Item[] {
  const list = files.get<Item[]>(within(land, key));
  return Array.isArray(list) ? list : [];
}

function roadLayer(desk: Desk): Layer {
  const { editor, files, word } = desk;
  const list = within(desk.land, 'road');
  const halve = (index: number) => {
    const [from, to] = listIn<RoadPoint>(desk, 'road').slice(index);
    const middle = [0, 1, 2].map((axis) => tenths(((from[axis] as number) + (to[axis] as number)) / 2));
    editor.select(files.insert(list, [...middle, from[3], from[4]], index + 1));
  };
  const { list: _, ...layer } = listLayer<RoadPoint>(files, list, {
    id: 'road',
    title: word('layer.road'),
    colour: '#4a4540',
    icon: ICONS.dot,
    startsHidden: true,
    thing(point, source) {
      const [index, count] = [Number(source.path.at(-1)), listIn(desk, 'road').length];
      const sides = (['left', 'right'] as const).map((side, i) => {
        const [floor = 0, wall = 0, water = 0] = [point[3 + i]].flat();
        return [word(`fact.${side}`), word('side', { floor, wall, water })] as const;
      });
      return {
        label: word('thing.point', { number: index + 1 }),
        ...spotAt(files, source),
        facts: () => sides,
        actions: index + 1 < count ? [{ title: word('halve'), run: () => halve(index) }] : [],
        ...(count <= 2 && { remove: false }),
      };
    },
  });
  return layer;
}

const strokeLayer = ({ files, land, word }: Desk): Layer =>
  listLayer<Partial<Stroke>>(files, within(land, 'strokes'), {
    id: 'strokes',
    isDetail: true,
    title: word('layer.strokes'),
    colour: '#8a5a22',
    icon: ICONS.hill,
    thing: ({ brush, radiusM, heightM = 0 }, source) => ({
      label: word(`thing.${brush === 'hill' && heightM < 0 ? 'hollow' : (brush ?? 'hill')}`),
      note: brush === 'paint' ? undefined : word('metres', { metres: heightM }),
      icon: brush === 'paint' ? ICONS.brush : undefined,
      radiusM,
      resize: (metres) => files.set(within(source, 'radiusM'), Math.max(1, Math.round(metres))),
    }),
  });

/** A landmark's `at`: along the road, and then to its right. */
export const landmarkAt = ({ road }: Desk, at: Spot): number[] =>
  byRoad(road.peek(), at).map(Math.round).reverse();

function landmarkLayer(desk: Desk): Layer {
  const { files, word } = desk;
  const list = within(desk.land, 'landmarks');
  return listLayer<{ prop: string; at?: Partial<Offset>; turn?: number }>(files, list, {
    id: 'landmarks',
    title: word('layer.landmarks'),
    colour: '#6e6a22',
    icon: ICONS.building,
    paste: (copy, at) => files.insert(list, { ...(copy as object), ...(at && { at: landmarkAt(desk, at) }) }),
    thing({ prop, at: [alongM = 0, rightM = 0] = [], turn = 0 }, source) {
      const { x, y, heading } = desk.road.value.at(alongM, rightM);
      return {
        label: prop,
        at: { x, y },
        move: (to) => files.set(within(source, 'at'), landmarkAt(desk, to)),
        heading: heading / DEGREE + turn,
        turn: (to) => files.set(within(source, 'turn'), turnOf(to - heading / DEGREE)),
      };
    },
  });
}

export const landLayers = (desk: Desk): Layer[] => [landmarkLayer(desk), strokeLayer(desk), roadLayer(desk)];

/** Each is `[x, y]`, and a spawn has a heading after those. */
export function siteLayers(desk: Desk): Layer[] {
  const { files, word } = desk;
  return (['spawns', 'pads'] as const).map((key): Layer => {
    const list = within(desk.land, key);
    const moveTo = (source: Source, { x, y }: Spot) =>
      files.set(source, [x, y, ...files.get<number[]>(source)!.slice(2)]);
    return {
      id: key,
      title: word(`layer.${key}`),
      colour: key === 'spawns' ? '#1d7a46' : '#0f7c86',
      icon: key === 'spawns' ? ICONS.flag : ICONS.target,
      paste: (copy, at) => at && files.insert(list, [at.x, at.y, ...(copy as number[]).slice(2)]),
      things: () =>
        listIn<number[]>(desk, key).map(([x, y], index) => {
          const source = within(list, index);
          return {
            id: keyOf(source),
            label: word(`thing.${key}`, { number: index + 1 }),
            source,
            at: { x, y },
            move: (to) => moveTo(source, to),
            ...(key === 'spawns'
              ? headingAt(files, within(source, 2))
              : { radiusM: desk.sound.peek().atlas.plan.padRadiusM }),
          };
        }),
    };
  });
}
