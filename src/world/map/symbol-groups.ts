/** The families of symbols, in the order of the hundreds that number them in every orienteering standard. */
export const SYMBOL_GROUPS = ['landforms', 'rock', 'water', 'vegetation', 'built', 'north'] as const;

export type SymbolGroup = (typeof SYMBOL_GROUPS)[number];

/** For the contours-only drill. */
export const CONTOURS_ONLY: SymbolGroup[] = ['landforms', 'north'];

/** The group of a code such as `526.4`. Courses, logos and a club's own symbols have none. */
export function groupOfCode(code: string): SymbolGroup | undefined {
  return SYMBOL_GROUPS[Math.floor(parseInt(code) / 100) - 1];
}

/** Our own symbols, besides buildings, ways and other things that people made. */
const OWN_GROUPS: [RegExp, SymbolGroup][] = [
  [/contour|knoll|depression|gully|earth/, 'landforms'],
  [/boulder|cliff|rock|stony|sand/, 'rock'],
  [/^sea|cover.water|stream|spring|marsh|salt/, 'water'],
  [/^cover.(?!paved|town)|tree|bush|hedge/, 'vegetation'],
  [/north-line/, 'north'],
];

/** Whether one of our own symbols is drawn. */
export function shows({ only }: { only?: SymbolGroup[] }, symbol: string): boolean {
  if (!only) return true;
  const own = symbol.startsWith('structure') ? undefined : OWN_GROUPS.find(([names]) => names.test(symbol));
  return only.includes(own?.[1] ?? 'built');
}
