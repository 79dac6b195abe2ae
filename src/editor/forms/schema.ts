/** What forms need to know of a schema. They read its JSON Schema, with every `$ref` followed. */
import { z } from 'zod';
import type { Marks } from '../../loader/content-kind.ts';
import { isKeyed, partOf, type Keyed, type Steps } from '../documents/values.ts';

export interface Rule extends Marks {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'null';
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Rule[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: Rule | false;
  prefixItems?: Rule[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Rule>;
  required?: string[];
  additionalProperties?: Rule | false;
  propertyNames?: Rule;
  maxProperties?: number;
}

type Raw = Rule & { $ref?: string; $defs?: Record<string, Raw>; oneOf?: Rule[]; allOf?: Rule[] };

const rules = new WeakMap<z.ZodType, Rule>();

export function ruleOf(schema: z.ZodType): Rule {
  if (!rules.has(schema))
    rules.set(schema, linked(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Raw));
  return rules.get(schema)!;
}

function linked(root: Raw): Rule {
  const seen = new Set<Rule>();
  const follow = (rule: Raw): Raw => {
    const { $ref, ...own } = rule;
    if (!$ref) return rule;
    delete rule.$ref;
    return Object.assign(rule, follow($ref === '#' ? root : root.$defs![$ref.split('/').at(-1)!]), own);
  };
  const visit = (rule: Raw | false | undefined): void => {
    if (!rule || seen.has(rule)) return;
    seen.add(follow(rule));
    const { properties = {}, prefixItems = [], anyOf = rule.oneOf, allOf = [], type } = rule;
    const parts = [rule.items, rule.additionalProperties, rule.propertyNames];
    [...Object.values(properties), ...prefixItems, ...(anyOf ?? []), ...allOf, ...parts].forEach(visit);
    if (anyOf) rule.anyOf = anyOf.flatMap((form) => form.anyOf ?? form);
    if (Array.isArray(type))
      Object.assign(rule, { type: undefined, anyOf: type.map((each: unknown) => ({ type: each })) });
    if (rule.anyOf?.every((form) => 'const' in form || form.enum))
      Object.assign(rule, {
        enum: rule.anyOf.flatMap((form) => form.enum ?? [form.const]),
        anyOf: undefined,
      });
    for (const side of allOf) {
      const required = [...(rule.required ?? []), ...(side.required ?? [])];
      Object.assign(rule, side, { properties: { ...rule.properties, ...side.properties }, required });
    }
  };
  visit(root);
  return root;
}

/** A condition or an action: an object with one key out of many. */
export const isClause = (rule: Rule): boolean => rule.maxProperties === 1 && rule.properties !== undefined;

export const isNumeric = ({ type }: Rule): boolean => type === 'number' || type === 'integer';

export const isPlace = (rule: Rule): boolean =>
  rule.isPlace ??
  (['x', 'y'].every((key) => isNumeric(rule.properties?.[key] ?? {})) &&
    Object.keys(rule.properties!).every((key) => /^([xyz]|lat|lon)$/.test(key)));

/** It takes a single control. */
export const isSimple = (rule: Rule): boolean =>
  rule.anyOf
    ? rule.anyOf.every(isSimple)
    : rule.enum !== undefined || ((rule.type ?? 'object') !== 'object' && rule.type !== 'array');

function typeOf(value: unknown): Rule['type'] {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as Rule['type']);
}

/** How well a value fits one form of a union, even if it is not sound. */
function fitOf(form: Rule, value: unknown): number {
  if ('const' in form || form.enum) return (form.enum ?? [form.const]).includes(value) ? 1000 : -1000;
  if (typeOf(value) !== (isNumeric(form) ? 'number' : form.type)) return -Infinity;
  if (Array.isArray(value)) {
    if (form.prefixItems && form.prefixItems.length !== value.length) return -1;
    return value.length > 0 && fitOf(formOf(partRule(form, value, 0), value[0]), value[0]) < 0 ? -2 : 0;
  }
  if (!isKeyed(value) || !form.properties) return 0;
  const missing = (form.required ?? []).filter((key) => !(key in value)).length;
  return Object.entries(value).reduce((fit, [key, part]) => {
    const field = partOf(form.properties, key) as Rule | undefined;
    return fit + (!field ? -2 : 'const' in field || field.enum ? fitOf(field, part) / 100 : 1);
  }, -missing);
}

/** The form of a union that a value has. Any other rule is its own form. */
export const formOf = (rule: Rule, value: unknown): Rule =>
  rule.anyOf?.reduce((best, form) => (fitOf(form, value) > fitOf(best, value) ? form : best)) ?? rule;

export function partRule(rule: Rule, value: unknown, step: string | number): Rule {
  const { properties, additionalProperties, prefixItems, items } = formOf(rule, value);
  return (
    (partOf(properties ?? prefixItems, step) as Rule | undefined) ?? (additionalProperties || items || {})
  );
}

export function ruleAt(rule: Rule, value: unknown, [step, ...rest]: Steps): Rule {
  return step === undefined ? rule : ruleAt(partRule(rule, value, step), partOf(value, step), rest);
}

/** What a new value needs to know of its surroundings. */
export interface Beginnings {
  text(rule: Rule, key: string): string;
  place(): { x: number; y: number; z: number };
}

/** The least that has the right shape. A clause is left without its verb, for the designer to choose. */
export function blankOf(rule: Rule, from: Beginnings, key = ''): unknown {
  if ('const' in rule) return rule.const;
  if (rule.default !== undefined) return rule.default;
  if (rule.enum) return rule.enum[0];
  if (rule.anyOf) return blankOf(rule.anyOf[0], from, key);
  if (isPlace(rule)) {
    const place: Keyed = from.place();
    if (rule.prefixItems) return rule.prefixItems.map((part, i) => allowed(part, place['xyz'[i]] as number));
    return Object.fromEntries(['x', 'y', ...(rule.required ?? [])].map((axis) => [axis, place[axis]]));
  }
  switch (rule.type) {
    case 'number':
    case 'integer':
      return allowed(rule, 0);
    case 'boolean':
      return true;
    case 'null':
      return null;
    case 'array':
      return (rule.prefixItems ?? Array.from({ length: rule.minItems ?? 0 }, () => rule.items || {})).map(
        (part) => blankOf(part, from, key),
      );
    case 'object':
      return Object.fromEntries(
        (rule.required ?? []).map((name) => [name, blankOf(partRule(rule, {}, name), from, name)]),
      );
    default:
      return from.text(rule, key);
  }
}

function allowed(rule: Rule, wanted: number): number {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum: above = -Infinity } = rule;
  const most = Math.min(maximum, rule.exclusiveMaximum ?? Infinity);
  if (wanted <= above) return above + 1 < most || rule.type === 'integer' ? above + 1 : (above + most) / 2;
  return Math.max(minimum, Math.min(most, wanted));
}
