import { z } from 'zod';
import type { Marks, Path } from '../content-kind.ts';

export interface Marked extends Marks {
  text: string;
  path: Path;
}

/** Every text in a sound value whose schema says that it is an id, a reference, a message or an asset. */
export function* markedIn(schema: z.core.$ZodType, value: unknown, path: Path = []): Generator<Marked> {
  if (value === undefined || value === null) return;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const parts = typeof value === 'object' ? Object.entries(value) : [];
  switch (def.type) {
    case 'string':
      if (typeof value === 'string') yield { ...(z.globalRegistry.get(schema) as Marks), text: value, path };
      return;
    case 'object':
      for (const [key, part] of parts) {
        const inner = Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall;
        if (inner) yield* markedIn(inner, part, [...path, key]);
      }
      return;
    case 'record':
      for (const [key, part] of parts) {
        yield* markedIn(def.keyType, key, [...path, key]);
        yield* markedIn(def.valueType, part, [...path, key]);
      }
      return;
    case 'array':
    case 'tuple':
      for (const [i, [, part]] of parts.entries()) {
        yield* markedIn(def.type === 'array' ? def.element : (def.items[i] ?? def.rest), part, [...path, i]);
      }
      return;
    case 'union': {
      const form = def.options.find((option) => z.safeParse(option, value).success);
      if (form) yield* markedIn(form, value, path);
      return;
    }
    case 'intersection':
      for (const side of [def.left, def.right]) yield* markedIn(side, value, path);
      return;
    case 'lazy':
      return yield* markedIn(def.getter(), value, path);
    case 'pipe':
      return yield* markedIn(def.in, value, path);
    default:
      if ('innerType' in def) yield* markedIn(def.innerType, value, path);
  }
}
