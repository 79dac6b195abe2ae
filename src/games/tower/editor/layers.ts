import { ICONS } from '../../../editor/icons.ts';
import { headingAt, keyOf, lineAt, spotAt, within } from '../../../editor/placing.ts';
import type { Layer, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import { EPISODE_KIND } from '../rules/kinds.ts';
import type { DoorPlan, PortalPlan, SectorPlan } from '../rules/schema/building.ts';
import type { Rail } from '../rules/schema/staging.ts';
import type { Floor, Written, WrittenSector } from './floor.ts';
import { outlineOf, pasteSector, sectorThing } from './sectors.ts';
import { nearestWall, tidy, type Rectangle } from './walls.ts';

type Part = Spot & {
  id?: string;
  heading?: number;
  prop?: string;
  decal?: string;
  text?: string;
  sprite?: string;
  schedule?: string;
};

const plain = ({ value, source }: Written<{ id?: string }>): Thing => ({
  id: keyOf(source),
  label: value.id ?? '',
  source,
});

/** Lamps, furniture and the like, which are written within their sector and measured from its floor. */
function partLayer(floor: Floor, list: keyof SectorPlan, usualZ: (sector: WrittenSector['value']) => number) {
  const { files } = floor;
  return {
    isDetail: true,
    things: () =>
      floor.inside<Part>(list).map(({ value, source, sector }): Thing => {
        const z = sector.z + (value.z ?? usualZ(sector));
        const move = (to: Spot) => {
          const rise = to.z !== undefined && to.z !== z && { z: Math.max(0, tidy(to.z - sector.z)) };
          files.set(source, { ...files.get<Part>(source), x: to.x, y: to.y, ...rise });
        };
        return {
          ...plain({ value, source }),
          label:
            value.id ?? value.prop ?? value.decal ?? value.sprite ?? files.message(value.text ?? '') ?? '',
          note: [sector.id, value.schedule].filter(Boolean).join(', '),
          at: { x: value.x, y: value.y, z },
          move,
          ...(list !== 'decals' && list !== 'sprites' && headingAt(files, within(source, 'heading'))),
        };
      }),
    paste(copy: unknown, at: Spot | undefined): Source | void {
      const part = { ...(copy as Part), ...(at && { x: at.x, y: at.y }) };
      const sector = floor.sectorAt(part);
      if (!sector) return floor.editor.tell(floor.say('needs-sector'));
      return files.insert(within(sector.source, list), {
        ...part,
        ...(part.id && { id: floor.freeId(part.id) }),
      });
    },
  };
}

/** A portal slides along walls, and takes its door along. */
function portalThing(floor: Floor, portal: Written<PortalPlan>): Thing {
  const { files } = floor;
  const { value, source } = portal;
  const doorId = floor.layout.value?.portals.get(value.id)?.door;
  const door = floor.listed<DoorPlan>('doors').find((each) => each.value.id === doorId);
  return {
    ...plain(portal),
    note: value.kind,
    at: { x: value.x, y: value.y, z: value.z + (value.height ?? 2.1) },
    staysLevel: true,
    move(to) {
      const { x, y } = nearestWall(floor, to, value.width ?? 1);
      for (const each of door ? [source, door.source] : [source])
        files.set(each, { ...files.get<object>(each), x, y });
    },
  };
}

export function layersOf(floor: Floor): Layer[] {
  const { files, editor } = floor;
  const layer = (id: string, colour: string, icon: string) => ({
    id,
    title: floor.say(`layers.${id}`),
    colour,
    icon,
  });
  const onLevel = <Value extends { z: number }>(list: Parameters<Floor['listed']>[0]) =>
    floor.listed<Value>(list).filter(({ value }) => floor.isLevel(value));
  const standing = (list: 'doors' | 'marks') => ({
    list: floor.listOf(list),
    things: () =>
      onLevel<DoorPlan>(list).map((each): Thing => ({
        ...plain(each),
        note: each.value.type,
        ...spotAt(files, each.source),
        ...headingAt(files, within(each.source, 'heading')),
      })),
  });
  /** Those of a file that has sectors on other floors only are shown there. */
  const ownFiles = () => {
    const here = new Set(
      floor.sectors.value.filter(({ value }) => value.z === floor.z).map(({ source }) => source.file),
    );
    return files
      .paths(EPISODE_KIND)
      .filter((file) => here.has(file) || !files.get({ file, path: ['sectors'] }));
  };
  const triggersOf = (file: string) => triggerLayer(editor, { file, path: ['triggers'] });
  return [
    { ...layer('doors', '#8a4b2a', ICONS.door), isDetail: true, ...standing('doors') },
    {
      ...layer('portals', '#2f63b5', ICONS.link),
      isDetail: true,
      list: floor.listOf('portals'),
      things: () => onLevel<PortalPlan>('portals').map((portal) => portalThing(floor, portal)),
    },
    {
      ...layer('lamps', '#9c7a10', ICONS.lamp),
      ...partLayer(floor, 'lamps', ({ height = 2.7 }) => height - 0.1),
    },
    { ...layer('things', '#b9372c', ICONS.star), ...partLayer(floor, 'things', () => 0) },
    { ...layer('decals', '#6b3d8c', ICONS.stamp), ...partLayer(floor, 'decals', () => 1.4) },
    { ...layer('props', '#6f6a5c', ICONS.box), ...partLayer(floor, 'props', () => 0) },
    { ...layer('sprites', '#a8552a', ICONS.dot), ...partLayer(floor, 'sprites', () => 0) },
    { ...layer('marks', '#1d8a4b', ICONS.pin), ...standing('marks') },
    {
      ...layer('rails', '#c2258f', ICONS.path),
      things: () =>
        floor
          .listed<Rail>('rails')
          .filter(({ value }) => value.points?.some((point) => floor.isLevel(point)))
          .map((rail) => ({
            ...plain(rail),
            lines: [lineAt(files, within(rail.source, 'points'), { hasArrows: true })],
          })),
    },
    {
      ...layer('regions', '#1d7a6b', ICONS.area),
      things: () =>
        onLevel<Rectangle & { id: string; z: number }>('regions').map((region) => ({
          ...plain(region),
          ...spotAt(files, region.source),
          lines: [{ ...outlineOf(floor, region.source, region.value), form: 'area' }],
        })),
    },
    {
      ...layer('sectors', '#46505a', ICONS.building),
      things: () => floor.sectors.value.map((sector) => sectorThing(floor, sector)),
      paste: (copy, at) => pasteSector(floor, copy as WrittenSector['value'], at),
    },
    {
      ...layer('cinematics', '#7a3b57', ICONS.camera),
      list: floor.listOf('cinematics'),
      things: () =>
        floor
          .listed<{ id: string }>('cinematics')
          .filter(({ source }) => ownFiles().includes(source.file))
          .map(plain),
      add: () =>
        files.insert(floor.listOf('cinematics'), { id: floor.freeId('cinematic'), shots: [{ seconds: 2 }] }),
    },
    {
      ...triggersOf(floor.file),
      things: () => ownFiles().flatMap((file) => triggersOf(file).things!()),
      add: () => files.insert(floor.listOf('triggers'), { id: floor.freeId('trigger') }),
    },
  ];
}
