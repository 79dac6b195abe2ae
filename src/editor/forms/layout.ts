/** What a form shows, and what it calls things. */
import type { Say } from '../../loader/messages.ts';
import { isKeyed } from '../documents/values.ts';
import { formOf, isClause, isNumeric, isPlace, isSimple, type Rule } from './schema.ts';
import { wordsOf } from './words.ts';

const MOST_SIDE_BY_SIDE = 4;

/** Where the schema says nothing, the value's own shape does. */
export function ruleFor(rule: Rule, value: unknown): Rule {
  if (rule.type ?? rule.anyOf ?? rule.enum ?? 'const' in rule) return rule;
  const type = Array.isArray(value) ? 'array' : isKeyed(value) ? 'object' : typeof value;
  return {
    ...rule,
    type: ['array', 'object', 'number', 'boolean'].includes(type) ? (type as Rule['type']) : 'string',
  };
}

/** It fits on one line. */
export function isInline(given: Rule, value: unknown): boolean {
  const rule = ruleFor(given, value);
  if (rule.anyOf) return isSimple(formOf(rule, value ?? rule.default)) && !formOf(rule, value).messages;
  if (isSimple(rule)) return !rule.messages;
  const { prefixItems: parts } = rule;
  return (
    isPlace(rule) || (parts !== undefined && parts.length <= MOST_SIDE_BY_SIDE && parts.every(isNumeric))
  );
}

/** Other fields wait behind a button until they are wanted. Conditions and the first list of actions never do. */
export function isAlwaysShown({ properties = {}, required = [] }: Rule, key: string): boolean {
  const field = properties[key];
  const actions = Object.keys(properties).find((each) => isClause(properties[each].items || {}));
  return required.includes(key) || field.default !== undefined || isClause(field) || key === actions;
}

/** One form of a union, by what tells it from the others. */
export function labelOfForm(form: Rule, forms: readonly Rule[], say: Say): string {
  if (form.label) return form.label;
  const fields = Object.entries(form.properties ?? {});
  const fixed = [form, ...fields.map(([, field]) => field)].find((each) => 'const' in each);
  if (fixed) return wordsOf(`${fixed.const as string}`);
  if (isPlace(form)) return say('editor.form.forms.place');
  const isOwn = (key: string) => forms.every((other) => other === form || !other.properties?.[key]);
  const own = (form.required ?? []).filter(isOwn);
  const isOnlyObject = forms.filter(({ properties }) => properties).length === 1;
  if (own.length > 0) return wordsOf(isOnlyObject ? own.at(-1)! : own[0]);
  if (form.title) return wordsOf(form.title);
  if (fields.length > 0) return fields.map(([key]) => wordsOf(key)).join(', ');
  const named = form.refersTo ?? form.suggests;
  if (named) return say('editor.form.forms.name');
  if (form.prefixItems?.length === 2 && form.prefixItems.every(isNumeric))
    return say('editor.form.forms.range');
  return say(`editor.form.forms.${form.enum ? 'choice' : (form.type ?? 'string')}`);
}

/** What a folded item is called: its id, or else its first text. */
export function summaryOf(item: unknown): string | undefined {
  if (!isKeyed(item)) return Array.isArray(item) ? JSON.stringify(item).replaceAll(',', ', ') : undefined;
  return [item.id, item.name, ...Object.values(item)].find((part) => typeof part === 'string');
}
