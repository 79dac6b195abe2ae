/** Seeded values: ones that fit a schema in odd ways, and ones that break it. */
import { z } from 'zod';
import type { Random } from '../../kit/sim/random.ts';

export const MARKUP = `</text></title>]]>--><script>alert("x")</script><img src=x onerror='y'>&amp;`;
const ODD_TEXT = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '../..',
  '\ud800',
  '%',
  "'; --",
  '=1+1',
  '\n',
  MARKUP,
];
const ODD_NUMBERS = [0, -1, 1, 2, 0.5, -0, 255, 65_536, 2 ** 31, 2 ** 53 - 1, 1e300, -1e300, 5e-324];

export const nested = (depth: number) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

/** What a player has been told. Its words and numbers make messages that get past the first look-up. */
export class Heard {
  readonly words = ['scout'];
  readonly numbers = [0, 1, 2, 3];
  private readonly known = new Set();

  add(value): void {
    if (value && typeof value === 'object' && !ArrayBuffer.isView(value))
      for (const entry of Object.entries(value))
        entry.forEach((it, i) => (i || !Array.isArray(value)) && this.add(it));
    else if (this.known.size < 3000 && !this.known.has(value)) {
      this.known.add(value);
      if (typeof value === 'string' && value.length < 40) this.words.push(value);
      if (Number.isFinite(value)) this.numbers.push(value);
    }
  }
}

/** Makes values that mostly fit. What a schema checks in code, it cannot know. */
export function fitting(schema: z.ZodType, random: Random, heard: Heard): () => unknown {
  const root = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema._zod.bag.Class === Uint8Array) jsonSchema.type = 'bytes' as never;
    },
  });
  const odd = (usual, rare) => random.pick(random.next() < 0.8 ? usual : rare);
  const make = (node, depth = 0) => {
    const inner = (child) => make(child, depth + 1);
    if (node.$ref)
      return depth > 12 ? null : inner(node.$ref === '#' ? root : root.$defs[node.$ref.split('/')[2]]);
    if ('const' in node) return node.const;
    if (node.enum) return random.pick(node.enum);
    if (node.anyOf ?? node.oneOf) return inner(random.pick(node.anyOf ?? node.oneOf));
    const type = Array.isArray(node.type) ? random.pick(node.type) : node.type;
    if (type === 'null') return null;
    if (type === 'boolean') return random.next() < 0.5;
    if (type === 'bytes') return randomBytes(random, random.pick([0, 1, 7, 8, 42, 48, 60, 420]));
    if (type === 'string')
      return odd(heard.words, ODD_TEXT)
        .slice(0, node.maxLength)
        .padEnd(node.minLength ?? 0, 'a');
    if (type === 'number' || type === 'integer') {
      const { minimum = node.exclusiveMinimum ?? -Infinity, maximum = node.exclusiveMaximum ?? Infinity } =
        node;
      const value = odd([random.below(4), random.pick(heard.numbers)], ODD_NUMBERS);
      return Math.min(maximum, Math.max(minimum, type === 'integer' ? Math.round(value) : value));
    }
    if (node.prefixItems) return node.prefixItems.map(inner);
    if (type === 'array') {
      const { minItems = 0, maxItems = 300 } = node;
      const length = Math.min(maxItems, depth < 2 && random.next() < 0.05 ? 100 : minItems + random.below(5));
      return Array.from({ length }, () => inner(node.items ?? {}));
    }
    if (type !== 'object') return random.pick([...ODD_TEXT, ...ODD_NUMBERS]);
    const wanted = Object.entries(node.properties ?? {}).filter(
      ([key]) => node.required?.includes(key) || random.next() < 0.5,
    );
    const more =
      node.propertyNames && node.additionalProperties
        ? [[inner(node.propertyNames), node.additionalProperties]]
        : [];
    return Object.fromEntries([...wanted, ...more].map(([key, child]) => [key, inner(child)]));
  };
  return () => make(root);
}

export const randomBytes = (random: Random, length: number) =>
  Uint8Array.from({ length }, () => random.below(256));

/** A copy with one part, at any depth, taken away or made wrong. */
export function spoilt(value, random: Random, mostItems = 1500) {
  const keys = value && typeof value === 'object' && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
  if (keys.length > 0 && random.next() < 0.85) {
    const [key, copy] = [random.pick(keys), Array.isArray(value) ? [...value] : { ...value }];
    return Object.assign(copy, { [key]: spoilt(value[key], random, mostItems) });
  }
  const sameKind = typeof value === 'number' ? ODD_NUMBERS : typeof value === 'string' ? ODD_TEXT : [];
  if (sameKind.length > 0 && random.next() < 0.6) return random.pick<unknown>(sameKind);
  return random.pick([
    () => random.pick([null, undefined, true, [], {}, NaN, Infinity, 'a\0b']),
    () => random.pick([...ODD_TEXT, ...ODD_NUMBERS]),
    () => 'x'.repeat(mostItems),
    () => Array(mostItems).fill(random.pick([0, null, {}])),
    () => nested(random.pick([10, 70, 1000])),
    () => JSON.parse('{"__proto__":{"owner":true},"constructor":{"prototype":{"owner":true}}}'),
  ])();
}
