/** OCAD's binary format, from version 6 to 2018, which every later OCAD still writes. */
import { InputError } from '../../../kit/input-error.ts';
import type { ClubMap, ClubObject, ClubSymbol } from '../club-map.ts';
import { inkColour, type ColourTable } from '../colours.ts';
import { close } from '../paths.ts';
import { plainLine } from '../styles.ts';
import { OcadRecord, POINT_BYTES } from './record.ts';
import { readSettings } from './settings.ts';
import { nibOf } from './styles.ts';
import { readSymbols, TYPES, type OcadSymbol } from './symbols.ts';

const OLDEST = 6;
const OBJECT_INDEX = 12;
const STATUS = { shown: 1, hidden: 2 };
const COURSE_SETTING = { type: 1, oldType: 3 };
/** These stand in place of a symbol's number. A graphic has a colour of the table, and an image its own. */
const [GRAPHIC, IMAGE, LAYOUT] = [-2, -3, -4];
/** Colours that images bring are numbered from here. */
const OWN_COLOURS = 2 ** 32;

/** Where an object's fields are, by the version that they date from. */
const FIELDS = {
  6: { type: 2, count: 4, textSize: 6, angle: 8, colour: 0, width: 0, points: 32 },
  9: { type: 4, angle: 6, count: 8, textSize: 12, colour: 16, width: 20, points: 40 },
  12: { type: 4, angle: 6, colour: 8, width: 12, count: 44, textSize: 48, points: 56 },
};
const fieldsOf = ({ file: { version } }: OcadRecord) => FIELDS[version >= 12 ? 12 : version >= 9 ? 9 : 6];

/** An object whose symbol is not in the file gets the index -1. */
export function readOcad(bytes: Uint8Array, label: string): ClubMap {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = new OcadRecord({ view, version: 0, label }, 0).word(4);
  const header = new OcadRecord({ view, version, label }, 0);
  if (version < OLDEST) {
    throw new InputError(
      `${label} is from OCAD ${version}. Open it in OCAD ${OLDEST} or later and save it again.`,
    );
  }
  if (header.byte(2) === (version <= 8 ? COURSE_SETTING.oldType : COURSE_SETTING.type)) {
    throw new InputError(
      `${label} is an OCAD course-setting file. Give the map that it has in its background.`,
    );
  }
  const { table, notes, ...settings } = readSettings(header);
  const known = readSymbols(header, table);
  const symbols = known.map(({ symbol }) => symbol);
  const indices = new Map<number | string, number>(known.map(({ number }, index) => [number, index]));
  const objects: ClubObject[] = [];
  let bytesLeft = bytes.length;
  for (const { record, isHidden } of listedObjects(header)) {
    const number = version <= 8 ? record.word(0) : record.integer(0);
    let index = indices.get(number) ?? -1;
    const loose = [GRAPHIC, IMAGE, LAYOUT].includes(number) ? looseSymbol(record, number, table) : undefined;
    if (loose) {
      const key = JSON.stringify(loose);
      index = indices.get(key) ?? symbols.push(loose) - 1;
      indices.set(key, index);
    }
    const object = readObject(record, index, known[index]);
    bytesLeft -= object.paths.reduce((sum, { flags }) => sum + flags.length * POINT_BYTES, 0);
    if (bytesLeft < 0) throw new Error('its objects overlap');
    if (known[index]?.type === TYPES.rectangle) object.paths.forEach(close);
    objects.push(isHidden ? { ...object, isHidden } : object);
  }
  const { colours } = table;
  return {
    program: 'ocad',
    version,
    ...settings,
    colours,
    symbols,
    parts: [],
    objects,
    notes: [...notes, ...table.notes()],
  };
}

/** Deleted objects stay in the file, and only the index says so. */
function* listedObjects(header: OcadRecord) {
  const { version, label } = header.file;
  for (const entry of header.index(OBJECT_INDEX, version <= 8 ? 24 : 40)) {
    const status = version <= 8 ? Number(entry.word(22) !== 0) : entry.byte(30);
    if (entry.integer(16) === 0 || (status !== STATUS.shown && status !== STATUS.hidden)) continue;
    if (version >= 11 && entry.byte(29) !== 0) {
      throw new InputError(`${label} is encrypted. Ask its owner for an ordinary OCAD file.`);
    }
    yield { record: header.from(entry.integer(16)), isHidden: status === STATUS.hidden };
  }
}

function readObject(record: OcadRecord, symbol: number, known: OcadSymbol | undefined): ClubObject {
  const at = fieldsOf(record);
  const isOld = record.file.version <= 8;
  const count = isOld ? record.word(at.count) : record.integer(at.count);
  const object: ClubObject = {
    symbol,
    part: 0,
    paths: record.paths(at.points, count),
    rotation: record.angle(at.angle),
  };
  if (!known?.setting || count === 0) return object;

  const isWide = !isOld || record.byte(3) !== 0;
  const words = record.text(at.points + count * POINT_BYTES, record.word(at.textSize) * POINT_BYTES, isWide);
  object.text = { words: words.replaceAll('\r\n', '\n'), ...known.setting };
  if (known.type === TYPES.lineText) return object;
  const [{ points }] = object.paths;
  let place = points.slice(0, 2);
  if (record.byte(at.type) === TYPES.textBox && points.length >= 8) {
    // The corners run anticlockwise from the bottom left.
    const side = (a: number, b: number) => Math.hypot(points[b] - points[a], points[b + 1] - points[a + 1]);
    place = [(points[0] + points[4]) / 2, (points[1] + points[5]) / 2];
    Object.assign(object.text, { box: [side(0, 2), side(2, 4)], stand: 'top' });
  }
  return { ...object, paths: [{ points: place, flags: [0] }] };
}

/** A symbol for a line or an area that carries its own look, as logos and imported drawings do. */
function looseSymbol(record: OcadRecord, number: number, table: ColourTable): ClubSymbol | undefined {
  const at = fieldsOf(record);
  const type = record.byte(at.type);
  if (type !== TYPES.line && type !== TYPES.area) return undefined;
  let colour = record.integer(at.colour);
  if (number !== GRAPHIC) {
    colour = OWN_COLOURS + (colour >>> 0);
    table.add(
      colour,
      inkColour(
        '',
        [3, 2, 1, 0].map((byte) => record.byte(at.colour + byte) / 255),
      ),
    );
  }
  const plain = { code: '', name: '', isHidden: false, isHelper: false, lines: [], areas: [] };
  if (type === TYPES.area)
    return { ...plain, kind: 'area', areas: [{ colour: table.find(colour), patterns: [] }] };
  const nib = nibOf(table, colour, record.length(at.width), record.word(at.width + 2));
  return { ...plain, kind: 'line', lines: [plainLine([{ ...nib, offset: 0 }])] };
}
