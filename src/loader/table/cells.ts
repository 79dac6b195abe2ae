/** What a cell's text means, in whichever language and number format the spreadsheet was set to. */
import type { JsonSchema } from '../json-schema.ts';

export class CellFault extends Error {}

/** A workbook's cells are typed already. */
export type Cell = string | number | boolean;
export type DecimalMark = '.' | ',';

const YES =
  /^(true|yes|y|x|1|wahr|ja|vrai|oui|verdadero|verdadeiro|vero|s[iíì]|sim|waar|sant|sann|sand|tosi|prawda|pravda|igaz|истина)$/i;
const NO =
  /^(false|no|n|0|falsch|nein|faux|non|falso|não|onwaar|nee|falskt?|usann|epätosi|fałsz|nepravda|hamis|ложь)$/i;
/** Either a thousand and a half, or one and a half. */
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const NUMBER = {
  '.': /^[+-]?(\d{1,3}(,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d{1,3}(\.\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};

/** A spreadsheet would run this as a formula. Signed numbers, and lists of them, are left alone. */
const FORMULA = /^'*([=@]|[+-](?![\d\s.,%e+-]*$))/;

/** An apostrophe keeps it text, and is dropped again when it is read. */
export const asCell = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

const digitsOf = (text: string) =>
  text
    .replace('\u2212', '-')
    .replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '')
    .replace(/\s*%$/, '');

const isNumeric = ({ type }: JsonSchema) => type === 'number' || type === 'integer';
const formsOf = (schema: JsonSchema) => (schema.anyOf ?? schema.oneOf ?? [schema]) as JsonSchema[];
const itemsOf = (text: string, item: JsonSchema) =>
  text.split(isNumeric(item) ? /,?\s+|\s*;\s*/ : /[\s,;]+/).filter(Boolean);

/** The decimal marks that a cell can only be read with. */
export function marksShownBy(cell: Cell, schema: JsonSchema): DecimalMark[] {
  if (typeof cell !== 'string') return [];
  if (schema.type === 'array') {
    const item = schema.items as JsonSchema;
    return itemsOf(cell, item).flatMap((text) => marksShownBy(text, item));
  }
  const digits = digitsOf(cell);
  if (!formsOf(schema).some(isNumeric) || DOUBTFUL.test(digits)) return [];
  const marks = marksThatFit(digits);
  return marks.length === 1 ? marks : [];
}

function marksThatFit(digits: string): DecimalMark[] {
  if (/^[+-]?0[.,]\d+$/.test(digits)) return [digits.includes(',') ? ',' : '.'];
  return /\d/.test(digits) ? (['.', ','] as const).filter((mark) => NUMBER[mark].test(digits)) : [];
}

function numberIn(text: string, tableMark?: DecimalMark): number | undefined {
  const digits = digitsOf(text);
  const [fitting] = marksThatFit(digits);
  if (!fitting) return undefined;
  const mark = DOUBTFUL.test(digits) ? tableMark : fitting;
  if (!mark) {
    const [whole, part] = digits.split(/[.,]/);
    throw new CellFault(
      `"${text}" could be ${whole}${part} or a fraction. Write ${whole}${part}, or ${digits}0.`,
    );
  }
  const plain = digits.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.');
  // Moving the point in the text keeps 7% from becoming 0.07000000000000001.
  return text.endsWith('%') && !/e/i.test(plain) ? Number(`${plain}e-2`) : Number(plain);
}

/** A cell that is not of its column's type is left as it is, for the schema to word the fault. */
export function valueIn(cell: Cell, schema: JsonSchema, mark?: DecimalMark): unknown {
  const text = String(cell).replace(/^'.*/s, (all) => (FORMULA.test(all) ? all.slice(1) : all));
  if (schema.type === 'array') {
    const item = schema.items as JsonSchema;
    return (typeof cell === 'string' ? itemsOf(text, item) : [cell]).map((each) => valueIn(each, item, mark));
  }
  for (const form of formsOf(schema)) {
    const choices = form.enum ?? ('const' in form ? [form.const] : []);
    const choice = choices.find((each) => String(each).toLowerCase() === text.toLowerCase());
    if (choice !== undefined) return choice;
    if (form.type === 'boolean' && (YES.test(text) || NO.test(text))) return YES.test(text);
    const number = isNumeric(form) ? (typeof cell === 'number' ? cell : numberIn(text, mark)) : undefined;
    if (number !== undefined) return number;
    if (form.defines ?? form.refersTo) return text.toLowerCase();
  }
  return text;
}
