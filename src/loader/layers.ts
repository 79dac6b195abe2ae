/** Named layers. Any set of keys in content may say `layer: NAME`, and then ships only if that layer does. */
import { z } from 'zod';
import type { ContentKind, Path } from './content-kind.ts';

const LAYER = z.strictObject({
  export: z
    .boolean()
    .describe('Whether what is on it ships. If not, it is only in the editor and its tests.'),
  about: z.string().optional().describe('What it is for.'),
});

export type Layers = Record<string, z.infer<typeof LAYER>>;

/** Every game may have this file. */
export const LAYERS: ContentKind<{ layers: Layers }> = {
  name: 'layers',
  about: 'The named layers of a game.',
  files: 'layers.yaml',
  schema: z.strictObject({
    layers: z.record(
      z.string().regex(/^[a-z0-9][a-z0-9-]*$/, 'A name has only lower-case letters, digits and hyphens'),
      LAYER,
    ),
  }),
};

export interface Sifted {
  /** With no `layer` keys. Undefined if the whole of it is left out. */
  value: unknown;
  /** Where a part of that value was before. */
  origin: (path: Path) => Path;
  /** Every `layer` key that was met. */
  uses: { layer: string; path: Path }[];
}

/** Leaves out whatever is on a layer that is not kept. */
export function sift(whole: unknown, isKept: (layer: string) => boolean): Sifted {
  const uses: Sifted['uses'] = [];
  /** For each list that has lost items, by its path before, where those that are left were. */
  const places = new Map<string, number[]>();
  const visit = (value: unknown, path: PropertyKey[]): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item, i) => visit(item, [...path, i]));
      if (!items.includes(undefined)) return items;
      const kept = [...items.keys()].filter((i) => items[i] !== undefined);
      places.set(path.join('\n'), kept);
      return kept.map((i) => items[i]);
    }
    const { layer, ...rest } = value as Record<string, unknown>;
    if (typeof layer === 'string') uses.push({ layer, path: [...path, 'layer'] });
    const parts = Object.entries(typeof layer === 'string' ? rest : value)
      .map(([key, part]) => [key, visit(part, [...path, key])])
      .filter(([, part]) => part !== undefined);
    return typeof layer !== 'string' || isKept(layer) ? Object.fromEntries(parts) : undefined;
  };
  const origin = (path: Path) =>
    path.reduce<Path>(
      (before, step) => [...before, places.get(before.join('\n'))?.[Number(step)] ?? step],
      [],
    );
  return { value: visit(whole, []), origin, uses };
}
