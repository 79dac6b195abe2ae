import type { Points, Structure } from '../format/features.ts';
import { boxAround, boxesTouch, ringArea } from '../format/plane.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { boundingRadius, footprint } from '../ground/structures/footprint.ts';
import { STRUCTURE_ICONS } from '../ground/structures/icons.ts';
import { ORIENTEERING, WALKING, type Detail } from './detail.ts';
import { dot, type Drawing } from './drawing.ts';
import { BLACK, BLUE, tint, WHITE } from './inks.ts';
import { uncrowded } from './uncrowded.ts';

const ICON_BOX = 24;
/** In symbol millimetres, for each step of detail: a landmark's icon, and the room that an icon needs. */
const ICON_SIZES = [2.7, 2.5, 2.2, 2];
const ICON_ROOM = [1.9, 2.8, 4.5, 6.5];
const MINOR_ICON_SHARE = 0.75;
const LEAST_BUILDING = [0.45, 0.3, 0.22, 0.2];
/** Above this many square millimetres a building is grey, and not a blot of black. */
const LARGE_BUILDING = 16;
/** From this close all buildings are grey, so that neighbours can be told apart. */
const CLOSE_UNIT_M = 11;

export interface Icon {
  structure: Structure;
  sizeM: number;
}

export function hasIcon({ kind }: Pick<Structure, 'kind'>, { step }: Pick<Detail, 'step'>): boolean {
  const { building, landmark, signed } = STRUCTURE_TYPES[kind];
  return landmark || ((signed || !building) && step === ORIENTEERING);
}

export function iconFor(structure: Structure, { step, unitM }: Detail): Icon {
  const share = STRUCTURE_TYPES[structure.kind].landmark ? 1 : MINOR_ICON_SHARE;
  return { structure, sizeM: ICON_SIZES[step] * share * unitM };
}

/** An icon gives way to a grander one too near it. */
export function chooseIcons(structures: Structure[], detail: Detail): Icon[] {
  const roomM = ICON_ROOM[detail.step] * detail.unitM;
  const rank = ({ kind, height }: Structure) => height + (STRUCTURE_TYPES[kind].landmark ? 1000 : 0);
  const candidates = structures
    .filter((structure) => hasIcon(structure, detail))
    .sort((a, b) => rank(b) - rank(a) || a.id - b.id);
  return uncrowded(candidates, roomM).map((structure) => iconFor(structure, detail));
}

export function drawIcon({ pen, used }: Drawing, { structure: { kind, x, y }, sizeM }: Icon): void {
  const scale = sizeM / ICON_BOX;
  const colour = kind === 'well' || kind === 'fountain' ? BLUE : BLACK;
  used.add(`structure.${kind}`);
  pen.transformed([scale, 0, 0, -scale, x - sizeM / 2, y + sizeM / 2], () =>
    pen.path(STRUCTURE_ICONS[kind], colour, { colour: WHITE, width: 3.4 }),
  );
}

/** Whether a black icon would be lost in the black around it. */
export function isAmongBuildings({ structure: own, sizeM }: Icon, structures: Structure[]): boolean {
  const isUnder = (it: Structure) =>
    STRUCTURE_TYPES[it.kind].building &&
    (it === own
      ? boundingRadius(it) > sizeM / 2
      : Math.max(Math.abs(it.x - own.x), Math.abs(it.y - own.y)) <
        0.7 * sizeM + Math.max(it.width, it.depth) / 2);
  return (
    structures.filter(isUnder).reduce((area, it) => area + it.width * it.depth, 0) > 0.15 * sizeM * sizeM
  );
}

/** The rims go under all of the plates, so that neighbours merge into one shape. */
export function drawIconPlates({ pen, detail }: Drawing, icons: Icon[]): void {
  for (const [colour, rim] of [[tint(BLACK, 0.55), 0.16] as const, [WHITE, 0] as const]) {
    for (const { structure, sizeM } of icons) {
      const width = 1.22 * sizeM + rim * detail.unitM;
      pen.stroke([dot(structure.x, structure.y, detail)], { colour, width, round: true });
    }
  }
}

/** The ground that a structure covers on the map, where the smallest buildings are enlarged to be seen. */
export function mappedFootprint(structure: Structure, { step, unitM }: Detail): Points[] {
  const leastM = LEAST_BUILDING[step] * unitM;
  const { kind, width, depth } = structure;
  if (!STRUCTURE_TYPES[kind].building || (structure.outline && Math.max(width, depth) > leastM)) {
    return footprint(structure);
  }
  const [wide, deep] = [Math.max(width, leastM), Math.max(depth, leastM)];
  return footprint({ ...structure, outline: undefined, width: wide, depth: deep });
}

export function drawFootprints({ pen, detail, box, used }: Drawing, structures: Structure[]): void {
  const { step, unitM } = detail;
  for (const structure of structures) {
    const { kind, x, y } = structure;
    if (!boxesTouch(box, boxAround(x, y, boundingRadius(structure) + unitM / 2))) continue;
    const rings = mappedFootprint(structure, detail);
    const outline = (width: number) =>
      pen.stroke(rings, { colour: BLACK, width: width * unitM, shape: 'ring' });
    if (!STRUCTURE_TYPES[kind].building || structure.clearance) {
      if (step > WALKING) continue;
      pen.fill(rings, tint(BLACK, 0.3));
      outline(0.08);
      continue;
    }
    used.add('structure.building');
    const isGrey = unitM <= CLOSE_UNIT_M || Math.abs(ringArea(rings[0])) > LARGE_BUILDING * unitM * unitM;
    pen.fill(rings, tint(BLACK, isGrey ? 0.62 : step > WALKING ? 0.85 : 1));
    if (isGrey) outline(0.14);
  }
}
