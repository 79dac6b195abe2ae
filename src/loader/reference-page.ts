/** Writes the reference page from the schemas. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar, parseDocument } from 'yaml';
import { contentPath } from './content-folder.ts';
import type { ContentKind, GameContent } from './content-kind.ts';
import { jsonSchemaOf, type JsonSchema } from './json-schema.ts';

import { readText } from './yaml-file.ts';

const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const cell = (text: string) => text.replace(/[|<]/g, '\\$&').replace(/\s+/g, ' ').trim();
const schemasIn = (...parts: unknown[]) =>
  parts.flat().filter((part) => typeof part === 'object') as JsonSchema[];

function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonSchema): string {
  const bounds = {
    'at least': minimum,
    above: exclusiveMinimum,
    'at most': maximum,
    below: exclusiveMaximum,
  };
  return Object.entries(bounds)
    .filter(([, bound]) => typeof bound === 'number' && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
    .map(([words, bound]) => `, ${words} ${bound}`)
    .join('');
}

function textOf({ defines, refersTo, asset, messages }: JsonSchema): string {
  const plain = messages ? 'message key' : 'text';
  const what = defines ? `new ${defines} id` : refersTo ? `${refersTo} id` : asset ? 'file path' : plain;
  const keys = messages?.filter((key) => key !== '*').map(code) ?? [];
  return keys.length > 0 ? `${what}, for ${keys.join(' and ')}` : what;
}

/** The comment above each key of a file, by the key's dotted path. */
function commentsIn(file: string): Map<string, string> {
  const comments = new Map<string, string>();
  const collect = (node: unknown, within: string) => {
    if (!isMap(node)) return;
    node.items.forEach(({ key, value }, i) => {
      if (!isScalar(key)) return;
      const comment = key.commentBefore ?? (i === 0 ? node.commentBefore : undefined);
      if (comment) comments.set(within + String(key.value), comment);
      collect(value, `${within}${String(key.value)}.`);
    });
  };
  if (existsSync(file)) collect(parseDocument(readText(file)).contents, '');
  return comments;
}

/** One kind's tables: its own keys, then each schema in it that has a title, such as a condition. */
class Section {
  private readonly root: JsonSchema;
  private readonly titled = new Map<string, JsonSchema>();
  private rows: string[] = [];

  constructor(
    private readonly kind: ContentKind,
    private readonly comments: Map<string, string>,
  ) {
    this.root = jsonSchemaOf(kind);
  }

  lines(): string[] {
    const { name, files, about } = this.kind;
    const lines = [`### ${name}`, '', `${code(files)}. ${about}`, '', ...this.table(this.root)];
    for (const [title, schema] of this.titled) {
      const note = schema.maxProperties === 1 ? ['It has exactly one of these keys.', ''] : [];
      lines.push(`#### ${name}: ${title}`, '', ...note, ...this.table(schema));
    }
    return lines;
  }

  private table(schema: JsonSchema): string[] {
    this.rows = [];
    const whole = this.valueOf({ ...schema, title: undefined }, '');
    if (this.rows.length === 0) return [`It holds: ${whole}.`, ''];
    return ['| Key | Value | Meaning |', '| --- | --- | --- |', ...this.rows, ''];
  }

  private resolve(schema: JsonSchema): JsonSchema {
    const { $ref, allOf, ...own } = schema;
    const name = $ref?.replace('#/$defs/', '');
    const bases = schemasIn(allOf, name === '#' ? this.root : name && this.root.$defs?.[name]);
    return Object.assign({}, ...bases.map((base) => this.resolve(base)), own) as JsonSchema;
  }

  private addRow(key: string, given: JsonSchema, isOptional: boolean): void {
    const schema = this.resolve(given);
    const at = this.rows.push('') - 1;
    const value = this.valueOf(given, key);
    const presence =
      'default' in schema ? `; ${code(schema.default)} unless given` : isOptional ? '; optional' : '';
    const meaning = schema.description ?? this.comments.get(key) ?? '';
    const isBare = value === 'keys' && !presence && !meaning;
    if (isBare) this.rows.splice(at, 1);
    else this.rows[at] = `| ${[code(key), value + presence, meaning].map(cell).join(' | ')} |`;
  }

  private valueOf(given: JsonSchema, key: string): string {
    const schema = this.resolve(given);
    // Only what repeats itself is behind a reference, and that needs a name to end on.
    const title = schema.title ?? (given.$ref && schema.properties && given.$ref.replace(/.*\/_*/, ''));
    if (title) {
      if (!this.titled.has(title) && title !== this.root.title) this.titled.set(title, schema);
      return title;
    }
    // One that repeats itself with no keys to name is free-form JSON.
    if (given.$ref && schema.anyOf) return 'anything';
    const forms = schemasIn(schema.anyOf, schema.oneOf);
    if (forms.length > 0) return [...new Set(forms.map((form) => this.valueOf(form, key)))].join(', or ');
    const choices = schema.enum ?? ('const' in schema ? [schema.const] : []);
    if (choices.length > 0) return choices.map(code).join(', ');
    if (Array.isArray(schema.type))
      return schema.type.map((type) => this.valueOf({ type }, key)).join(', or ');
    const within = (name: string) => (key ? `${key}.${name}` : name);
    switch (schema.type) {
      case 'object': {
        for (const [name, inner] of Object.entries(schema.properties ?? {})) {
          const isOptional = !schema.required?.includes(name) && schema.maxProperties !== 1;
          this.addRow(within(name), inner as JsonSchema, isOptional);
        }
        const [[names], [values]] = [schemasIn(schema.propertyNames), schemasIn(schema.additionalProperties)];
        if (!values) return 'keys';
        const from = names ? this.valueOf(names, key).replace(/^text$/, 'name') : 'name';
        return `map from ${from} to ${this.valueOf(values, within('*'))}`;
      }
      case 'array': {
        const items = schemasIn(schema.prefixItems ?? schema.items).map((item) =>
          this.valueOf(item, `${key}[]`),
        );
        return schema.prefixItems ? `[${items.join('; ')}]` : `list of ${items[0] ?? 'anything'}`;
      }
      case 'string':
        return textOf(schema);
      case 'number':
      case 'integer':
        return (schema.type === 'number' ? 'number' : 'whole number') + rangeOf(schema);
      case 'boolean':
        return 'true or false';
      default:
        return schema.type ?? 'anything';
    }
  }
}

/** A key whose schema has no description takes the comment above it in the shipped file. */
export function referencePage(games: GameContent[], folder = contentPath()): string {
  return [
    '# Content reference',
    '',
    'Every key of every kind of [content](content.md). This page is made from the schemas: after changing one, run',
    '`npx vitest run src/app/content -u`. In a key, `[]` is each item of a list, and `*` is any name.',
    '',
    ...games.flatMap(({ title, id, kinds }) => [
      `## ${title}`,
      '',
      `In ${code(`content/${id}`)}.`,
      '',
      ...kinds.flatMap((kind) => new Section(kind, commentsIn(join(folder, id, kind.files))).lines()),
    ]),
  ].join('\n');
}
