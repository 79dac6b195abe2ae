import { isMap, isSeq, parseDocument, visit, type Document, type Node } from 'yaml';
import type { Reading } from './version.ts';
import { isSame, type Steps } from './values.ts';
import { keyOfPair, patchYaml } from './yaml-patch.ts';
import { block, inline } from './yaml-print.ts';

/** With the failsafe schema, which messages use, every plain value is text. */
export function readYaml(text: string, schema: 'core' | 'failsafe' = 'core'): Reading {
  const parse = (source: string) => parseDocument(source, { schema, prettyErrors: false, uniqueKeys: false });
  const document = parse(text);
  const value = valueOf(document);
  if (value instanceof Error) {
    const offset = document.errors[0]?.pos[0] ?? 0;
    return { problem: { line: text.slice(0, offset).split('\n').length, cause: value.message } };
  }
  const aliases: Node[] = [];
  if (text.includes('*')) visit(document, { Alias: (_, alias) => void aliases.push(alias) });

  const write = (after: unknown, isChecked: boolean): string => {
    const patched = patchYaml(text, document.contents, value, after);
    if ((!isChecked && aliases.length === 0) || isSame(valueOf(parse(patched)), after)) return patched;
    if (aliases.length === 0) return `${(text.match(/^\s*#.*\n/gm) ?? []).join('')}${block(after)}\n`;
    // A change to an anchor would change its aliases too, so they are spelt out.
    const spelt = aliases.reduceRight(
      (rest, alias) =>
        rest.slice(0, alias.range![0]) + inline(alias.toJS(document)) + rest.slice(alias.range![1]),
      text,
    );
    return readYaml(spelt, schema).write!(after, true);
  };
  return { value: value ?? undefined, write, pathAt: (line) => pathAt(text, document, line) };
}

function valueOf(document: Document): unknown {
  try {
    const value: unknown = document.errors[0] ?? document.toJS();
    // An alias inside its own anchor would make a value with no end.
    JSON.stringify(value);
    return value;
  } catch (error) {
    return error;
  }
}

/** Of the first thing that starts on a line, or else of whatever holds the line. */
function pathAt(text: string, document: Document, line: number): Steps {
  const lines = text.split('\n', line);
  const end = lines.join('\n').length;
  const start = end - lines.at(-1)!.length;
  const path: (string | number)[] = [];
  for (let node: unknown = document.contents; isMap(node) || isSeq(node);) {
    const parts: { step: string | number; from: number; node: unknown }[] = isMap(node)
      ? node.items.map((pair) => ({ step: keyOfPair(pair), from: startOf(pair.key), node: pair.value }))
      : node.items.map((item, step) => ({ step, from: startOf(item), node: item }));
    const part =
      parts.find(({ from }) => from >= start && from <= end) ?? parts.findLast(({ from }) => from < start);
    if (!part) break;
    path.push(part.step);
    node = part.from < start && part.node;
  }
  return path;
}

const startOf = (node: unknown) => (node as Node | null)?.range?.[0] ?? Infinity;
