/** Purple Pen names description symbols by their numbers in the standard of 2004, such as 2.4 or 11.1NE. */
import { COURSE_LIMITS } from '../course.ts';
import {
  APPEARANCES,
  DIRECTIONS,
  FEATURE_GROUPS,
  RANKS,
  SERVICES,
  type Description,
} from '../description.ts';
import type { Element } from '../../format/xml.ts';

// prettier-ignore
const FLAGS: Description['flag'][] = ['side', 'edge', 'part', 'inside-corner', 'outside-corner', 'tip', undefined, 'end',
  'upper-part', 'lower-part', 'top', 'beneath', 'foot', 'foot', 'between'];
const COMBINED = new Map<string, Description['combination']>([
  ['10.1', 'crossing'],
  ['10.2', 'junction'],
  ['11.7', 'bend'],
]);
/** No symbols have the numbers 5.21 and 5.22. */
const GAP = { group: 5, from: 21, length: 2 };

function symbolOf(reference: string, box: string | undefined): Description | undefined {
  const [, ...parts] = /^(\d+)\.(\d+)([NESW]*)$/.exec(reference) ?? [];
  const [group, number] = parts.map(Number);
  const direction = DIRECTIONS.find((each) => each === parts[2]);
  const symbol = <Key extends keyof Description>(key: Key, value: Description[Key]) =>
    value && { [key]: value };
  if (COMBINED.has(reference)) return { combination: COMBINED.get(reference) };
  if (group === 0) return symbol('which', direction ?? RANKS[number - 3]);
  if (group === 8) return symbol('appearance', APPEARANCES[number - 1]);
  if (group === 11) return FLAGS[number - 1] && { flag: FLAGS[number - 1], ...(direction && { direction }) };
  if (group === 12) return symbol('service', SERVICES[number - 1]);
  const skipped = group === GAP.group && number >= GAP.from ? GAP.length : 0;
  if (skipped && number < GAP.from + GAP.length) return undefined;
  return symbol(box === 'D' ? 'feature' : 'second', FEATURE_GROUPS[group - 1]?.[number - 1 - skipped]);
}

/** Adds to `unknown` the numbers that have no symbol here. */
export function descriptionIn(control: Element, unknown: Set<string>): Description | undefined {
  const description: Description = {};
  for (const cell of control.all('description')) {
    const [box, reference] = [cell.attribute('box'), cell.attribute('iof-2004-ref')];
    if (box === 'F' && cell.text) description.size = cell.text.slice(0, 20);
    if (box === 'all' || !reference) continue;
    const symbol = symbolOf(reference, box);
    if (symbol) Object.assign(description, symbol);
    else unknown.add(reference.slice(0, 10));
  }
  const words = control.textOf('description-text');
  if (words) description.words = words.slice(0, COURSE_LIMITS.name);
  return Object.keys(description).length > 0 ? description : undefined;
}
