/** Objects that carry their own look in place of a symbol, as logos, titles and imported drawings do. */
import type { ClubSymbol } from '../club-map.ts';
import { inkColour, type ColourTable } from '../colours.ts';
import { plainLine } from '../styles.ts';
import { fieldsOf, symbolNumberOf } from './fields.ts';
import { POINT_BYTES, type OcadRecord } from './record.ts';
import { Parameters } from './settings.ts';
import { MM_PER_POINT, nibOf } from './styles.ts';
import { ALIGNS, TYPES, type OcadSymbol } from './symbols.ts';

/** A graphic has a colour of the table. An image lies under the map and a layout over it, each in its own colour. */
const [GRAPHIC, IMAGE, LAYOUT] = [-2, -3, -4];
const USUAL = { points: 10, leading: 1.2 };

/** Returns the colour's number, which is beyond those of the table. */
function addOwnColour(object: OcadRecord, table: ColourTable): number {
  const { colour } = fieldsOf(object);
  const number = -symbolNumberOf(object) * 2 ** 32 + (object.integer(colour) >>> 0);
  const cmyk = [0, 1, 2, 3].map((ink) => object.byte(colour + ink) / 255);
  table.add(number, inkColour('', cmyk));
  return number;
}

/** These go into the table first, so that they print on top, with the last drawn uppermost. */
export function addLayoutColours(objects: OcadRecord[], table: ColourTable): void {
  for (const object of objects.toReversed())
    if (symbolNumberOf(object) === LAYOUT) addOwnColour(object, table);
}

export function looseSymbol(object: OcadRecord, table: ColourTable): OcadSymbol | undefined {
  const number = symbolNumberOf(object);
  if (![GRAPHIC, IMAGE, LAYOUT].includes(number)) return undefined;
  const at = fieldsOf(object);
  const type = object.byte(at.type);
  const colour = number === GRAPHIC ? object.integer(at.colour) : addOwnColour(object, table);
  const made = (own: Partial<ClubSymbol>): OcadSymbol => ({
    number,
    type,
    symbol: {
      code: '',
      name: '',
      kind: 'line',
      isHidden: false,
      isHelper: false,
      lines: [],
      areas: [],
      ...own,
    },
  });
  if (type === TYPES.area)
    return made({ kind: 'area', areas: [{ colour: table.find(colour), patterns: [] }] });
  if (type === TYPES.line) {
    const nib = nibOf(table, colour, object.length(at.width), object.word(at.width + 2));
    return made({ lines: [plainLine([{ ...nib, offset: 0 }])] });
  }
  if (type !== TYPES.text || number !== LAYOUT || object.file.version < 12) return undefined;

  // How it is lettered follows its words.
  const start = at.points + POINT_BYTES * (object.integer(at.count) + object.word(at.textSize));
  const look = new Parameters(object.text(start, POINT_BYTES * object.word(at.textSize + 2), true));
  const size = MM_PER_POINT * look.number('s', USUAL.points);
  const [isBold, isItalic] = ['b', 'i'].map((letter) => look.number(letter) !== 0);
  const text = {
    colour: table.find(colour),
    family: '',
    size,
    isBold,
    isItalic,
    leading: USUAL.leading * size,
    letterSpacing: 0,
  };
  return {
    ...made({ kind: 'text', text }),
    setting: { align: ALIGNS[look.number('a') & 3], stand: 'baseline' },
  };
}
