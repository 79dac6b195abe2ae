/** Rewrites only those parts of a YAML text whose values have changed, so its comments and layout stay. */
import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isKeyed, isSame, originsOf, partOf, type Keyed } from './values.ts';
import { block, entry, inline, keyText } from './yaml-print.ts';

/** A pair or an item of a collection, as it is written. */
interface Written {
  /** What lies between it and the one before: commas, line breaks and comments. */
  lead: string;
  start: number;
  keyEnd: number;
  end: number;
  key?: string;
  node: Node | null;
}

const COMMENT = /(?<=^|\s)#.*/g;
const hasComment = (gap: string) => gap.includes('#');

export const keyOfPair = ({ key }: Pair): string => (isScalar(key) ? `${(key.value as string) ?? ''}` : '');

export function patchYaml(text: string, root: Node | null, before: unknown, after: unknown): string {
  if (isSame(before, after)) return text;
  const patcher = new Patcher(text);
  if (!root || before === null) return `${text.replace(/\S$/, '$&\n')}${block(after)}\n`;
  const [start, end] = [root.range![0], patcher.endOf(root)];
  const isEmpty = isCollection(root) && root.items.length === 0;
  const patched = isEmpty ? undefined : patcher.rewrite(root, before, after, false);
  return text.slice(0, start) + (patched ?? block(after)) + text.slice(end);
}

class Patcher {
  constructor(private readonly text: string) {}

  /** A block runs to the end of its last line, so that what is added comes after any comment there. */
  endOf(node: Node): number {
    if (isCollection(node) && !node.flow)
      return this.lineEnd(this.endOfItem(node.items.at(-1) as Node | Pair));
    let end = node.range![1];
    while (end > node.range![0] && /\s/.test(this.text[end - 1])) end--;
    return end;
  }

  /** The node's new text, or nothing if whatever holds it must write it afresh. */
  rewrite(node: Node, before: unknown, after: unknown, isInFlow: boolean): string | undefined {
    const isOneWord =
      isScalar(node) && !node.tag && /^[^|>].*$/.test(this.text.slice(node.range![0], this.endOf(node)));
    if (isOneWord && typeof after !== 'object' && !`${after as string}`.includes('\n'))
      return inline(after, !isInFlow);
    const isAlike = isMap(node) ? isKeyed(after) : isSeq(node) && Array.isArray(after);
    if (!isAlike || !isCollection(node)) return undefined;
    if (node.items.length === 0 || Object.keys(after as object).length === 0) return undefined;
    const isBare = isInFlow && !'[{'.includes(this.text[node.range![0]]);
    return isBare ? undefined : this.collection(node, before, after as Keyed | unknown[]);
  }

  private collection(node: YAMLMap | YAMLSeq, before: unknown, after: Keyed | unknown[]): string {
    const { text } = this;
    const isFlow = node.flow === true;
    const written = this.itemsOf(node);
    const column = written[0].start - text.lastIndexOf('\n', written[0].start - 1) - 1;
    const lastLead = written.at(-1)!.lead;
    const usualLead =
      isFlow && !lastLead.includes('\n') ? ', ' : `${isFlow ? ',' : ''}\n${' '.repeat(column)}`;
    const wanted = Array.isArray(after)
      ? originsOf(before as unknown[], after).map((was, index) => ({
          was,
          key: undefined,
          value: after[index],
        }))
      : pairsOf(written, before as Keyed, after);

    // A comment over something that is gone goes with it, unless it is also the heading of what follows.
    const leads = written.map(({ lead }) => lead);
    const kept = new Set(wanted.map(({ was }) => was));
    for (let index = 1; index < leads.length - 1; index++) {
      if (!kept.has(index) && !hasComment(leads[index + 1]) && hasComment(leads[index]))
        leads[index + 1] = leads[index];
    }

    const parts = wanted.map(({ was, key, value }, index) => {
      const lead = leads[was ?? 0] || usualLead;
      const opening = hasComment(lead) ? (isFlow ? lead.replace(',', ' ') : lead.trimStart()) : '';
      const body =
        was === undefined
          ? fresh(key, value, isFlow, column)
          : this.item(written[was], partOf(before, written[was].key ?? was), key, value, isFlow, column);
      return (index === 0 ? opening : lead) + body;
    });
    const [head, tail] = [
      text.slice(node.range![0], written[0].start),
      text.slice(written.at(-1)!.end, this.endOf(node)),
    ];
    return head + parts.join('') + tail;
  }

  private item(
    old: Written,
    before: unknown,
    key: string | undefined,
    value: unknown,
    isFlow: boolean,
    column: number,
  ) {
    const { text } = this;
    const { start, keyEnd, end, node } = old;
    const name = key === old.key ? text.slice(start, keyEnd) : keyText(key!);
    if (isSame(before, value)) return name + text.slice(keyEnd, end);
    if (!node) return fresh(key, value, isFlow, column);
    const [gap, rest] = [text.slice(keyEnd, node.range![0]), text.slice(this.endOf(node), end)];
    const inner = this.rewrite(node, before, value, isFlow);
    if (inner !== undefined) return name + gap + inner + rest;
    if (isFlow) return fresh(key, value, isFlow, column);

    const header = isScalar(node) && /^[|>].*/.exec(text.slice(node.range![0], end))?.[0];
    const [beside, ...above] = [rest.trim(), ...(`${gap}\n${header || ''}`.match(COMMENT) ?? [])];
    const lines = [...above, ''].join(`\n${' '.repeat(column)}`);
    return lines + entry(key, value, column).replace(/$/m, () => (beside ? rest : ''));
  }

  private itemsOf(collection: YAMLMap | YAMLSeq): Written[] {
    const { text } = this;
    let from = collection.range![0] + (collection.flow ? 1 : 0);
    const gap = /(?:[\s,]|#.*)*/y;
    return (collection.items as (Node | Pair)[]).map((item, index) => {
      gap.lastIndex = from;
      const lead = gap.exec(text)![0];
      const start = from + lead.length;
      from = collection.flow ? this.endOfItem(item) : this.lineEnd(this.endOfItem(item));
      const pair = isPair(item)
        ? { key: keyOfPair(item), keyEnd: (item.key as Node).range![1], node: item.value as Node | null }
        : { keyEnd: start, node: item };
      return { lead: index === 0 ? '' : lead, start, end: from, ...pair };
    });
  }

  private endOfItem(item: Node | Pair): number {
    return this.endOf(isPair(item) ? ((item.value ?? item.key) as Node) : item);
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }
}

function fresh(key: string | undefined, value: unknown, isFlow: boolean, column: number): string {
  if (!isFlow) return entry(key, value, column);
  return key === undefined ? inline(value) : `${keyText(key)}: ${inline(value)}`;
}

/** Keys stay in their order, new ones come last, and one that is only renamed keeps its place and its comments. */
function pairsOf(written: Written[], before: Keyed, after: Keyed) {
  const added = new Set(Object.keys(after).filter((key) => !Object.hasOwn(before, key)));
  const kept = written.flatMap(({ key: old }, was) => {
    const key = Object.hasOwn(after, old!)
      ? old
      : [...added].find((each) => isSame(after[each], before[old!]));
    if (key === undefined) return [];
    added.delete(key);
    return { was, key, value: after[key] };
  });
  return [...kept, ...[...added].map((key) => ({ was: undefined, key, value: after[key] }))];
}
