/** OCAD's binary format, from version 6 to 2018, which every later OCAD still writes. */
import { InputError } from '../../../kit/input-error.ts';
import type { ClubMap, ClubObject } from '../club-map.ts';
import { ColourTable } from '../colours.ts';
import { close } from '../paths.ts';
import { fieldsOf, symbolNumberOf } from './fields.ts';
import { addLayoutColours, looseSymbol } from './loose.ts';
import { OcadRecord, POINT_BYTES } from './record.ts';
import { readSettings } from './settings.ts';
import { readSymbols, TYPES, type OcadSymbol } from './symbols.ts';

const OLDEST = 6;
const OBJECT_INDEX = 12;
const STATUS = { shown: 1, hidden: 2 };
const COURSE_SETTING = { type: 1, oldType: 3 };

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
  const listed = [...listedObjects(header)];
  const table = new ColourTable();
  addLayoutColours(
    listed.map(({ record }) => record),
    table,
  );
  const { notes, ...settings } = readSettings(header, table);
  const known = readSymbols(header, table);
  const indices = new Map<number | string, number>(known.map(({ number }, index) => [number, index]));
  const objects: ClubObject[] = [];
  let bytesLeft = bytes.length;
  for (const { record, isHidden } of listed) {
    let index = indices.get(symbolNumberOf(record)) ?? -1;
    const loose = looseSymbol(record, table);
    if (loose) {
      const key = JSON.stringify(loose);
      index = indices.get(key) ?? known.push(loose) - 1;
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
    symbols: known.map(({ symbol }) => symbol),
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
