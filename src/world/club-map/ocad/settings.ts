/** The scale, grid, colours and notes. Up to version 8 they are records, and from 9 they are lines of text. */
import type { ClubMap, Grid } from '../club-map.ts';
import { inkColour, type ColourTable } from '../colours.ts';
import { epsgOfGrid, LOCAL_GRID } from './grids.ts';
import type { OcadRecord } from './record.ts';

const STRING_INDEX = 32;
const STRINGS = { colour: 9, oldRemarks: 11, scale: 1039, remarks: 1061 };
const OLD = {
  setup: 16,
  colourCount: 48,
  inkCount: 50,
  colours: 72,
  colourBytes: 72,
  inkBytes: 24,
  full: 200,
};

type Settings = Pick<ClubMap, 'scale' | 'grid' | 'remarks' | 'notes'>;

/** A name, and then fields between tabs, each of which starts with a letter that says what it is. */
export class Parameters {
  readonly name: string;
  private readonly fields: string[];

  constructor(text: string) {
    [this.name, ...this.fields] = text.split('\t');
  }

  all(letter: string): string[] {
    return this.fields.filter((field) => field[0] === letter).map((field) => field.slice(1));
  }

  number(letter: string, otherwise = 0): number {
    const value = parseFloat(this.all(letter)[0]?.replace(',', '.'));
    return Number.isFinite(value) ? value : otherwise;
  }
}

/** Adds the file's colours to a table. */
export function readSettings(header: OcadRecord, table: ColourTable): Settings {
  const strings = new Map(Object.values(STRINGS).map((type) => [type, [] as Parameters[]]));
  for (const entry of header.file.version >= 8 ? header.index(STRING_INDEX, 16) : []) {
    if (entry.integer(0) <= 0) continue;
    strings.get(entry.integer(8))?.push(new Parameters(header.text(entry.integer(0), entry.integer(4))));
  }
  const remarks = [...strings.get(STRINGS.remarks)!, ...strings.get(STRINGS.oldRemarks)!]
    .map(({ name }) => name)
    .join('\n')
    .trim();
  if (header.file.version <= 8) {
    const setup = header.from(header.integer(OLD.setup));
    const grid = gridOf(setup.double(32), setup.double(40), setup.double(48));
    addOldColours(header, table);
    return { scale: setup.double(24), grid, remarks, notes: [] };
  }

  for (const colour of strings.get(STRINGS.colour)!) {
    const shares = colour.all('p');
    const spots = Object.fromEntries(colour.all('s').map((ink, i) => [ink, Number(shares[i]) / 100 || 0]));
    const cmyk = ['c', 'm', 'y', 'k'].map((ink) => colour.number(ink) / 100);
    table.add(
      colour.number('n'),
      inkColour(colour.name, cmyk, { spots, opacity: colour.number('t', 100) / 100 }),
    );
  }
  const [paper = new Parameters('')] = strings.get(STRINGS.scale)!;
  const grid = gridOf(paper.number('x'), paper.number('y'), paper.number('a'));
  const system = paper.number('i', LOCAL_GRID) || LOCAL_GRID;
  const notes: string[] = [];
  // A system may be chosen before the offsets are, and then says nothing of where the map is.
  if (grid && (grid.east !== 0 || grid.north !== 0) && system !== LOCAL_GRID) {
    const epsg = epsgOfGrid(system);
    if (epsg) grid.crs = { epsg };
    else notes.push(`OCAD's coordinate system ${system} is not a known one. Name it with --crs EPSG:N.`);
  }
  return { scale: paper.number('m'), grid, remarks, notes };
}

function gridOf(east: number, north: number, degrees: number): Grid | null {
  if (!Number.isFinite(east + north + degrees) || (east === 0 && north === 0 && degrees === 0)) return null;
  return { east, north, angle: (degrees * Math.PI) / 180, factor: 1, crs: null };
}

function addOldColours(header: OcadRecord, table: ColourTable): void {
  const inks = Array.from({ length: Math.min(32, header.word(OLD.inkCount)) }, (_, ink) =>
    header.countedText(OLD.colours + 256 * OLD.colourBytes + ink * OLD.inkBytes),
  );
  for (let i = 0; i < Math.min(256, header.word(OLD.colourCount)); i++) {
    const colour = header.from(OLD.colours + i * OLD.colourBytes);
    const cmyk = [4, 5, 6, 7].map((offset) => colour.byte(offset) / OLD.full);
    const shares = inks.map((name, ink) => [name, colour.byte(40 + ink) / OLD.full] as const);
    const spots = Object.fromEntries(shares.filter(([, share]) => share <= 1));
    table.add(colour.word(0), inkColour(colour.countedText(8), cmyk, { spots }));
  }
}
