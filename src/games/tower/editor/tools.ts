import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices, within } from '../../../editor/placing.ts';
import type { Source, Spot, Tool } from '../../../editor/plugin.ts';
import { referenceTo } from '../../../loader/content-kind.ts';
import type { Box } from '../../../world/format/features.ts';
import { PROPS_KIND } from '../rules/props.ts';
import type { SectorPlan } from '../rules/schema/building.ts';
import { SCHEDULES, SECTOR_KINDS } from '../rules/schema/names.ts';
import type { Floor, WrittenSector } from './floor.ts';
import { between, nearestWall, onWall, pulled, tidy } from './walls.ts';
import { WALL_M } from '../rules/building/layout.ts';

const WINDOW = { sillM: 0.9, width: 1.4, height: 1.3 };
/** A decal that is put down nearer than this to a wall goes on it, and any other on the floor. */
const TO_WALL_M = 0.8;

/** A new room has a lamp, so that it can be seen. */
export function newSector(id: string, box: ReturnType<typeof between>, z: number, look: object): object {
  const lamp = { id: `${id}-lamp`, x: tidy(box.x + box.width / 2), y: tidy(box.y + box.depth / 2) };
  return { id, ...look, ...box, z, lamps: [lamp] };
}

export function toolsOf(floor: Floor): Tool[] {
  const { files, say } = floor;
  const tool = (id: string, icon: string) => ({
    id,
    icon,
    title: say(`tools.${id}.title`),
    hint: say(`tools.${id}.hint`),
  });
  const add = (list: Parameters<Floor['listOf']>[0], stem: string, value: object) =>
    files.insert(floor.listOf(list), { id: floor.freeId(stem), ...value });
  const boxOf = ({ west, south, east, north }: Box) =>
    between(pulled(floor, { x: west, y: south }), pulled(floor, { x: east, y: north }));
  const furnish = (
    list: keyof SectorPlan,
    at: Spot,
    make: (sector: WrittenSector['value']) => object,
  ): Source | void => {
    const sector = floor.sectorAt(at);
    if (!sector) return floor.editor.tell(say('needs-sector'));
    return files.insert(within(sector.source, list), make(sector.value));
  };
  /** What hangs on a wall goes on the nearest, facing the room. */
  const standing = (prop: string, at: Spot, heading: number | undefined, sector: WrittenSector['value']) => {
    const { mount, heightM } = files.sound(PROPS_KIND)?.[prop] ?? {};
    if (mount === 'ceiling') return { prop, x: at.x, y: at.y, z: tidy((sector.height ?? 2.7) - WALL_M) };
    if (mount !== 'wall') return { prop, x: at.x, y: at.y, ...(heading && { heading }) };
    const inner = {
      x: sector.x + WALL_M,
      y: sector.y + WALL_M,
      width: sector.width - 2 * WALL_M,
      depth: sector.depth - 2 * WALL_M,
    };
    const { x, y, heading: outwards } = onWall({ ...sector, ...inner }, at, 0.5);
    return { prop, x, y, z: heightM, heading: (outwards + 180) % 360 };
  };

  const sector = choices(
    z.object({ kind: z.enum(SECTOR_KINDS).default('bedroom'), look: referenceTo('look').default('bedroom') }),
  );
  const portal = choices(z.object({ kind: z.enum(['doorway', 'gap', 'window']).default('doorway') }));
  const door = choices(z.object({ type: referenceTo('door type') }), {
    type: floor.plan.peek()?.doorTypes[0]?.id ?? 'door',
  });
  const lamp = choices(
    z.object({ prop: referenceTo('prop').default('tube'), schedule: z.enum(SCHEDULES).default('buzzing') }),
  );
  const decal = choices(z.object({ decal: referenceTo('decal').default('hands') }));
  const prop = choices(z.object({ prop: referenceTo('prop').default('chair') }));
  const thing = choices(z.object({ prop: referenceTo('prop').default('teddy') }));
  return [
    {
      ...tool('sector', ICONS.building),
      kind: 'box',
      choices: sector,
      finish: (box) =>
        files.insert(
          floor.listOf('sectors'),
          newSector(floor.freeId(sector.value.kind), boxOf(box), floor.z, sector.value),
        ),
    },
    {
      ...tool('door', ICONS.door),
      kind: 'place',
      choices: door,
      place(at) {
        const { x, y, heading } = nearestWall(floor, at, 1 + 2 * WALL_M);
        const free = [...(floor.layout.value?.portals.values() ?? [])].find(
          (it) => !it.door && it.kind !== 'window' && it.z === floor.z && Math.hypot(it.x - x, it.y - y) < 1,
        );
        if (!free) add('portals', 'doorway', { x, y, z: floor.z });
        return add('doors', 'door', { ...door.value, x: free?.x ?? x, y: free?.y ?? y, z: floor.z, heading });
      },
    },
    {
      ...tool('portal', ICONS.link),
      kind: 'place',
      choices: portal,
      place(at) {
        const { kind } = portal.value;
        const { sillM, ...size } = kind === 'window' ? WINDOW : { sillM: 0, width: kind === 'gap' ? 1.6 : 1 };
        const { x, y } = nearestWall(floor, at, size.width + 2 * WALL_M);
        return add('portals', kind, { kind, x, y, z: tidy(floor.z + sillM), ...size });
      },
    },
    {
      ...tool('lamp', ICONS.lamp),
      kind: 'place',
      choices: lamp,
      place: (at) =>
        furnish('lamps', at, (room) => ({
          id: floor.freeId(`${room.id}-lamp`),
          ...lamp.value,
          ...standing(lamp.value.prop, at, 0, room),
        })),
    },
    {
      ...tool('decal', ICONS.stamp),
      kind: 'place',
      choices: decal,
      place: (at) =>
        furnish('decals', at, (room) => {
          const { side, x, y, awayM } = onWall(room, at, 1);
          return {
            ...decal.value,
            ...(awayM < TO_WALL_M ? { on: side, x, y } : { on: 'floor', x: at.x, y: at.y }),
          };
        }),
    },
    {
      ...tool('prop', ICONS.box),
      kind: 'place',
      choices: prop,
      place: (at, { heading }) =>
        furnish('props', at, (room) => standing(prop.value.prop, at, heading, room)),
    },
    {
      ...tool('thing', ICONS.star),
      kind: 'place',
      choices: thing,
      place: (at, { heading }) =>
        furnish('things', at, (room) => ({
          id: floor.freeId(thing.value.prop),
          ...standing(thing.value.prop, at, heading, room),
        })),
    },
    {
      ...tool('mark', ICONS.pin),
      kind: 'place',
      place: ({ x, y }, { heading = 0 }) => add('marks', 'mark', { x, y, z: floor.z, heading }),
    },
    {
      ...tool('region', ICONS.area),
      kind: 'box',
      finish: (box) => add('regions', 'region', { ...boxOf(box), z: floor.z }),
    },
    {
      ...tool('rail', ICONS.path),
      kind: 'path',
      finish: (points) =>
        add('rails', 'rail', { points: points.map(({ x, y }) => ({ x, y, z: floor.z })), speed: 2 }),
    },
  ];
}
