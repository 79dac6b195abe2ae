import type { ClubSymbol, Writing } from '../club-map.ts';
import type { ColourTable } from '../colours.ts';
import { plainLine } from '../styles.ts';
import type { OcadRecord } from './record.ts';
import { nibOf, readArea, readFigure, readLine, readText } from './styles.ts';

export const TYPES = { point: 1, line: 2, area: 3, text: 4, textBox: 5, lineText: 6, rectangle: 7 };
const SYMBOL_INDEX = 8;
const [TURNS, HIDDEN, MITERED] = [1, 2, 4];
export const ALIGNS = ['left', 'center', 'right', 'left'] as const;
const STANDS = ['baseline', 'middle', 'top', 'baseline'] as const;

export interface OcadSymbol {
  number: number;
  type: number;
  symbol: ClubSymbol;
  /** In OCAD this belongs to the symbol, and not to each text. */
  setting?: Pick<Writing, 'align' | 'stand'>;
  border?: number;
}

export function readSymbols(header: OcadRecord, table: ColourTable): OcadSymbol[] {
  const starts = new Set([...header.index(SYMBOL_INDEX, 4)].map((entry) => entry.integer(0)));
  const all = [...starts].flatMap((at) => (at > 0 ? [readSymbol(header.from(at), table)] : []));
  const lines = new Map(
    all.flatMap(({ number, type, symbol }) => (type === TYPES.line ? [[number, symbol.lines]] : [])),
  );
  for (const { symbol, border } of all) if (border) symbol.lines = lines.get(border) ?? [];
  return all;
}

function headingOf(record: OcadRecord) {
  const { version } = record.file;
  if (version > 8) {
    const name = version >= 11 ? record.text(56, 128, true) : record.countedText(56);
    const body = record.from(version >= 11 ? 796 : 572);
    return {
      number: record.integer(4),
      perCode: 1000,
      type: record.byte(8),
      flags: record.byte(9),
      name,
      body,
    };
  }
  const oldType = record.word(4);
  const isLineText = oldType === TYPES.line && record.byte(6) === 1;
  const type = isLineText ? TYPES.lineText : oldType === 5 ? TYPES.rectangle : oldType;
  const [name, body] = [record.countedText(52), record.from(348)];
  return { number: record.word(2), perCode: 10, type, flags: record.byte(7), name, body };
}

function readSymbol(record: OcadRecord, table: ColourTable): OcadSymbol {
  const { number, perCode, type, flags, name, body } = headingOf(record);
  const variant = number % perCode;
  const symbol: ClubSymbol = {
    code: `${(number - variant) / perCode}${variant ? `.${variant}` : ''}`,
    name: name.trim(),
    kind: 'line',
    isHidden: (record.byte(11) & HIDDEN) !== 0,
    isHelper: false,
    lines: [],
    areas: [],
  };
  const read: OcadSymbol = { number, type, symbol };
  const turns = (flags & TURNS) !== 0;
  if (type === TYPES.point) {
    // An angle is stored only for a point that may turn.
    Object.assign(symbol, { kind: 'point', figure: readFigure(body.from(4), body.word(0), table) });
  } else if (type === TYPES.line) {
    symbol.lines = [readLine(body, table)];
  } else if (type === TYPES.area) {
    Object.assign(symbol, { kind: 'area', areas: [readArea(body, table, turns)] });
    if (record.file.version > 8 && body.byte(19)) read.border = body.integer(0);
  } else if (type === TYPES.text || type === TYPES.lineText) {
    Object.assign(symbol, { kind: 'text', text: readText(body, table, type === TYPES.lineText) });
    read.setting = { align: ALIGNS[body.word(44) & 3], stand: STANDS[(body.word(44) >> 2) & 3] };
  } else if (type === TYPES.rectangle) {
    symbol.lines = [plainLine([{ ...nibOf(table, body.short(0), body.length(2), MITERED), offset: 0 }])];
  }
  return read;
}
