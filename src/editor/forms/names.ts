/** The ids and names in a game's content: what forms offer, and what follows when one is changed. */
import type { ContentKind } from '../../loader/content-kind.ts';
import { functionsIn } from '../../loader/script-kind.ts';
import type { ContentFiles } from '../documents/content-files.ts';
import { startsWith, withKeyRenamed, type Keyed, type Steps } from '../documents/values.ts';
import { freeId } from '../placing.ts';
import type { Source } from '../plugin.ts';
import { formOf, partRule, ruleAt, ruleOf, type Rule } from './schema.ts';

/** Nothing declares these: they exist by being used. */
const OPEN_SORTS = ['event', 'variable'];
const PREPARING_GAP_MS = 30;

interface Mention {
  rule: Rule;
  text: string;
  path: Steps;
  isKey?: boolean;
}

const isMarked = (rule: Rule) =>
  Boolean(rule.defines ?? rule.refersTo ?? rule.names ?? rule.suggests ?? rule.messages);
/** Versions of a file share most of their parts, so only what a change touched is searched again. */
const searched = new WeakMap<object, { rule: Rule; mentions: Mention[] }>();

function mentionsIn(rule: Rule, value: unknown): Mention[] {
  const form = formOf(rule, value);
  if (typeof value === 'string') return isMarked(form) ? [{ rule: form, text: value, path: [] }] : [];
  if (typeof value !== 'object' || value === null) return [];
  if (searched.get(value)?.rule === rule) return searched.get(value)!.mentions;
  const mentions = Object.entries(value).flatMap(([key, part]) => {
    const step = Array.isArray(value) ? Number(key) : key;
    const inner = mentionsIn(partRule(form, value, step), part).map((each) => ({
      ...each,
      path: [step, ...each.path],
    }));
    const { propertyNames: keys } = form;
    return keys && isMarked(keys) ? [...inner, { rule: keys, text: key, path: [], isKey: true }] : inner;
  });
  searched.set(value, { rule, mentions });
  return mentions;
}

const defined = new WeakMap<ContentKind, Set<string | undefined>>();

/** Whether any value of a kind could hold an id of a sort. */
function canDefine(kind: ContentKind, sort: string): boolean {
  if (!defined.has(kind)) {
    const seen = new Set<unknown>([ruleOf(kind.schema)]);
    for (const part of seen)
      if (typeof part === 'object' && part) Object.values(part).forEach((each) => seen.add(each));
    defined.set(kind, new Set([...seen].map((part) => (part as Rule | undefined)?.defines)));
  }
  return defined.get(kind)!.has(sort);
}

export class Names {
  /** What the open level adds. */
  suggest: (sort: string) => readonly string[] | undefined = () => undefined;

  constructor(private readonly files: ContentFiles) {}

  /** Works out each kind's rules in a task of its own, or the first form to need them would be slow to come. */
  async prepare(): Promise<void> {
    for (const { schema } of this.files.kinds) {
      await new Promise((next) => setTimeout(next, PREPARING_GAP_MS));
      ruleOf(schema);
    }
  }

  /** Anything goes in a file of no kind. */
  ruleAt({ file, path }: Source): Rule {
    const kind = this.files.kindOf(file);
    return kind ? ruleAt(ruleOf(kind.schema), this.files.get(file), path) : {};
  }

  /** What a text may be, if that is known. Where it `isOpen`, anything else will do too. */
  offered({ refersTo, suggests }: Rule, file?: string): { names: string[]; isOpen: boolean } | undefined {
    if (refersTo) return { names: this.idsOf(refersTo), isOpen: false };
    if (!suggests) return undefined;
    const declared = [...this.namesOf(suggests, file), ...(this.suggest(suggests) ?? [])];
    const isOpen = OPEN_SORTS.includes(suggests) || declared.length === 0;
    const used = isOpen ? this.mentions(file).filter(({ rule }) => rule.suggests === suggests) : [];
    return { names: [...new Set([...declared, ...used.map(({ text }) => text)])], isOpen };
  }

  /** The ids or names that one of this sort must differ from. */
  taken({ defines, names }: Rule, file?: string): string[] {
    return defines ? this.idsOf(defines) : names ? this.namesOf(names, file) : [];
  }

  /** What a file has in place of a pattern's `*`. */
  messagesNamed(pattern: string, file?: string): string[] {
    return this.mentions(file).flatMap(({ rule, text }) => (rule.messages?.includes(pattern) ? text : []));
  }

  free(rule: Rule, stem: string, file?: string): string {
    return freeId(stem, this.taken(rule, file));
  }

  /** Changes all that refers to an id, and moves its messages. */
  follow({ defines, names, messages = [] }: Rule, file: string, from: string, to: string): void {
    const { files } = this;
    for (const path of defines ? files.paths() : [file]) {
      for (const mention of this.mentions(path)) {
        const { refersTo, suggests } = mention.rule;
        if (mention.text !== from || (defines ? refersTo !== defines : suggests !== names)) continue;
        const source = { file: path, path: mention.path };
        files.set(source, mention.isKey ? withKeyRenamed(files.get<Keyed>(source)!, from, to) : to);
      }
    }
    for (const pattern of messages) this.moveMessages(pattern.replace('*', from), pattern.replace('*', to));
  }

  /** Removes the messages of the ids in something that is about to go. */
  dropMessages({ file, path }: Source): void {
    const { files } = this;
    const own = this.mentions(file).filter(
      (mention) => mention.rule.defines && startsWith(mention.path, path),
    );
    const keys = own.flatMap(
      ({ rule, text }) => rule.messages?.map((pattern) => pattern.replace('*', text)) ?? [],
    );
    if (keys.length === 0) return;
    for (const key of files.messageKeys())
      if (keys.some((each) => `${key}.`.startsWith(`${each}.`))) files.setMessage(key, undefined);
  }

  /** One message, or all that are under a key. */
  moveMessages(from: string, to: string, keepsOld = false): void {
    const { files } = this;
    if (from === to) return;
    for (const key of files.messageKeys()) {
      if (key !== from && !key.startsWith(`${from}.`)) continue;
      files.setMessage(to + key.slice(from.length), files.message(key));
      if (!keepsOld) files.setMessage(key, undefined);
    }
  }

  private idsOf(sort: string): string[] {
    const { files } = this;
    const ids = files.kinds.flatMap((kind) => {
      if (kind.format === 'script' && sort === 'script')
        return files
          .paths(kind)
          .flatMap((file) => functionsIn(files.get<string>(file)!).map(({ name }) => name));
      const mentions = canDefine(kind, sort) ? files.paths(kind).flatMap((file) => this.mentions(file)) : [];
      return mentions.filter(({ rule }) => rule.defines === sort).map(({ text }) => text);
    });
    return [...new Set(ids)];
  }

  private namesOf(sort: string, file?: string): string[] {
    return this.mentions(file).flatMap(({ rule, text }) => (rule.names === sort ? text : []));
  }

  private mentions(file = ''): Mention[] {
    const kind = this.files.kindOf(file);
    return kind ? mentionsIn(ruleOf(kind.schema), this.files.get(file)) : [];
  }
}
