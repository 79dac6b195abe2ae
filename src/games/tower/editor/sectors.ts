import { keyOf } from '../../../editor/placing.ts';
import type { Line, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { GRID_M, type Floor, type WrittenSector } from './floor.ts';
import { between, cornersOf, pulled, tidy, type Rectangle } from './walls.ts';

type Sector = WrittenSector['value'];
/** A sector's pin is this share of its size from its south-west corner, since its lamp hangs in the middle. */
const PIN = { x: 0.25, y: 0.7 };
const OWN_LAYERS = ['lamps', 'decals', 'props', 'sprites', 'things'] as const;
const PARTS = ['decks', 'blocks', ...OWN_LAYERS] as const;

const onGrid = (metres: number) => tidy(Math.round(metres / GRID_M) * GRID_M);

/** A sector's contents have places of their own, so they are moved with it. */
function shifted(sector: Sector, east: number, north: number): Sector {
  const shift = <Placed extends Spot>(it: Placed) => ({ ...it, x: tidy(it.x + east), y: tidy(it.y + north) });
  const parts = PARTS.flatMap((key) => (sector[key] ? [[key, sector[key].map(shift)]] : []));
  return { ...shift(sector), ...Object.fromEntries(parts) } as Sector;
}

/** With new ids for itself, its lamps and its things. */
function copyOf(floor: Floor, sector: Sector): Sector {
  const taken: string[] = [];
  const renamed = <Named extends { id: string }>(it: Named) => {
    taken.push(floor.freeId(it.id, taken));
    return { ...it, id: taken.at(-1)! };
  };
  const { lamps, things } = sector;
  return {
    ...renamed(sector),
    ...(lamps && { lamps: lamps.map(renamed) }),
    ...(things && { things: things.map(renamed) }),
  };
}

export function pasteSector(floor: Floor, copy: Sector, at: Spot | undefined): Source {
  const { variantOf: _, ...own } = copy;
  const corner = at
    ? pulled(floor, { x: onGrid(at.x - PIN.x * copy.width), y: onGrid(at.y - PIN.y * copy.depth) })
    : { x: copy.x + copy.width, y: copy.y };
  const sector = { ...copyOf(floor, shifted(own, corner.x - copy.x, corner.y - copy.y)), z: floor.z };
  return floor.files.insert(floor.listOf('sectors'), sector);
}

/** Dragging a corner keeps the opposite one where it is. */
export function outlineOf(floor: Floor, source: Source, box: Rectangle & { id: string }): Line {
  const points = cornersOf(box).map((corner) => ({ ...corner, z: floor.z }));
  return {
    points,
    form: 'loop',
    staysLevel: true,
    move(index, to) {
      const now = floor.files.get<Rectangle>(source)!;
      const opposite = cornersOf(now)[(index + 2) % 4];
      floor.files.set(source, { ...now, ...between(opposite, pulled(floor, to, box.id)) });
    },
  };
}

export function sectorThing(floor: Floor, { value: sector, source }: WrittenSector): Thing {
  const { files, say, editor } = floor;
  const thing = { id: keyOf(source), label: sector.id, source, omits: OWN_LAYERS };
  const note = sector.variantOf
    ? editor.say('tower.editor.variant-of', { id: sector.variantOf })
    : sector.kind;
  if (!floor.isShown(sector))
    return { ...thing, note, actions: [{ title: say('show-variant'), run: () => floor.show(source) }] };
  const addVariant = () => {
    const { id, ...rest } = copyOf(floor, sector);
    const variant = { id, ...rest, variantOf: sector.variantOf ?? sector.id };
    const added = files.insert({ file: source.file, path: ['sectors'] }, variant);
    floor.show(added);
    editor.select(added);
  };
  return {
    ...thing,
    note,
    at: { x: sector.x + PIN.x * sector.width, y: sector.y + PIN.y * sector.depth, z: floor.z },
    staysLevel: true,
    lines: [outlineOf(floor, source, sector)],
    actions: [{ title: say('add-variant'), run: addVariant }],
    move(to) {
      const now = files.get<Sector>(source)!;
      const [low, , high] = cornersOf({
        ...now,
        x: onGrid(to.x - PIN.x * now.width),
        y: onGrid(to.y - PIN.y * now.depth),
      });
      const [pulledLow, pulledHigh] = [pulled(floor, low, now.id), pulled(floor, high, now.id)];
      const along = (axis: 'x' | 'y') =>
        pulledLow[axis] !== low[axis] ? pulledLow[axis] : low[axis] + pulledHigh[axis] - high[axis];
      files.set(source, shifted(now, along('x') - now.x, along('y') - now.y));
    },
  };
}
