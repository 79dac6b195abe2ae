/** The families of symbols, in the order of the hundreds that number them in every orienteering standard. */
export const SYMBOL_GROUPS = ['landforms', 'rock', 'water', 'vegetation', 'built', 'north'] as const;

export type SymbolGroup = (typeof SYMBOL_GROUPS)[number];

/** For the contours-only drill. */
export const CONTOURS_ONLY: SymbolGroup[] = ['landforms', 'north'];

/** The group of a code such as `526.4`. Courses, logos and a club's own symbols have none. */
export function groupOfCode(code: string): SymbolGroup | undefined {
  return SYMBOL_GROUPS[Math.floor(parseInt(code) / 100) - 1];
}
