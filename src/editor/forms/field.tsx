/** A form for any value, from its schema. The parts are in one file because each can hold any other. */

import { isKeyed, withKeyRenamed, withValue, type Keyed } from '../documents/values.ts';
import { ICONS } from '../icons.ts';
import { freeId } from '../placing.ts';
import { Fold, Help, IconButton, Row } from '../ui/parts.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { isAlwaysShown, isInline, labelOfForm, ruleFor, summaryOf } from './layout.ts';
import { blankOf, formOf, isClause, isNumeric, isPlace, isSimple, partRule, type Rule } from './schema.ts';
import { ChoiceField, NumberField, NumbersField, TextField, TickField } from './simple-fields.tsx';
import { Typed } from './typed.tsx';
import { wordsOf } from './words.ts';

/** In a longer list than this, each item is folded up. */
const MOST_OPEN = 5;

export function Field(given: FieldProps) {
  const props = { ...given, rule: ruleFor(given.rule, given.value) };
  const { rule } = props;
  if (rule.anyOf) return <UnionField {...props} />;
  if (rule.enum) return <ChoiceField {...props} options={rule.enum} />;
  if ('const' in rule || rule.type === 'null') return null;
  if (isNumeric(rule)) return <NumberField {...props} />;
  if (rule.type === 'boolean') return <TickField {...props} />;
  if (isSimple(rule)) return <TextField {...props} />;
  if (isInline(rule, props.value)) return <NumbersField {...props} isSpot={isPlace(rule)} />;
  if (isClause(rule)) return <ClauseField {...props} />;
  if (rule.type === 'array') return <ListField {...props} />;
  return rule.properties ? <ObjectField {...props} /> : <RecordField {...props} />;
}

function UnionField(props: FieldProps) {
  const { rule, value, set, label, name } = props;
  const form = useForm();
  const forms = rule.anyOf!;
  const shown = value ?? rule.default;
  const chosen = formOf(rule, shown);
  const change = (to: Rule) => {
    const blank = blankOf(to, form, name);
    const fits = ([key]: [string, unknown]) => to.properties?.[key] && !('const' in to.properties[key]);
    set(
      isKeyed(blank) && isKeyed(shown)
        ? { ...blank, ...Object.fromEntries(Object.entries(shown).filter(fits)) }
        : blank,
    );
  };
  return (
    <>
      <select
        class="form"
        aria-label={form.say('editor.form.form-of', { label })}
        value={forms.indexOf(chosen)}
        onChange={({ currentTarget }) => change(forms[Number(currentTarget.value)])}
      >
        {forms.map((each, index) => (
          <option key={index} value={index}>
            {labelOfForm(each, forms, form.say)}
          </option>
        ))}
      </select>
      <Field {...props} rule={chosen} value={shown} />
    </>
  );
}

function VerbPicker({
  rule,
  label,
  verb,
  prompt,
  onPick,
}: {
  rule: Rule;
  label: string;
  verb?: string;
  prompt: string;
  onPick: (clause?: Keyed) => void;
}) {
  const form = useForm();
  const verbs = Object.entries(rule.properties!).sort(([a], [b]) => a.localeCompare(b));
  return (
    <select
      class={verb ? 'verb' : 'verb empty'}
      aria-label={label}
      value={verb ?? ''}
      onChange={({ currentTarget }) => {
        const picked = currentTarget.value;
        currentTarget.value = verb ?? '';
        onPick(picked ? { [picked]: blankOf(rule.properties![picked], form, picked) } : undefined);
      }}
    >
      <option value="">{prompt}</option>
      {verbs.map(([key, { description }]) => (
        <option key={key} value={key} title={description}>
          {wordsOf(key)}
        </option>
      ))}
    </select>
  );
}

function ClauseField({ rule, value, set, label, isOptional }: FieldProps) {
  const { say } = useForm();
  const [verb, argument] = Object.entries(isKeyed(value) ? value : {})[0] ?? [];
  const inner = verb === undefined ? undefined : partRule(rule, value, verb);
  const pick = (clause?: Keyed) => {
    // All, any and not take in what was there, so that a condition can grow.
    const [[key, blank]] = Object.entries(clause ?? { '': undefined });
    const taker = rule.properties![key] as Rule | undefined;
    const isWrapper = verb !== undefined && taker && isClause(taker.items || taker);
    if (!isWrapper) set(clause ?? (isOptional ? undefined : {}));
    else
      set({
        [key]: Array.isArray(blank) ? (inner!.items && isClause(inner!.items) ? argument : [value]) : value,
      });
  };
  return (
    <div class="clause">
      <VerbPicker
        {...{ rule, label, verb }}
        prompt={say(isOptional ? 'editor.form.none' : 'editor.form.choose')}
        onPick={pick}
      />
      {inner && (
        <>
          <Help text={inner.description} />
          <div class="argument" key={verb}>
            <Field
              rule={inner}
              value={argument}
              name={verb}
              label={wordsOf(verb)}
              set={(part) => set({ [verb]: part })}
            />
          </div>
        </>
      )}
    </div>
  );
}

function ObjectField({ rule, value, set, hidden }: FieldProps) {
  const form = useForm();
  const shown = (isKeyed(value) ? value : (rule.default ?? {})) as Keyed;
  const strays = Object.keys(shown).filter((key) => key !== 'layer' && !Object.hasOwn(rule.properties!, key));
  const fields = [
    ...Object.entries(rule.properties!),
    ...strays.map((key) => [key, rule.additionalProperties || {}] as const),
  ].filter(([key]) => !hidden?.includes(key));
  const isShown = ([key]: readonly [string, Rule]) => key in shown || isAlwaysShown(rule, key);
  const setPart = (key: string) => (part: unknown) => set(withValue(shown, [key], part));
  const spare = fields.filter((field) => !isShown(field));
  return (
    <div class="fields">
      {fields.filter(isShown).map(([key, field]) => {
        const [label, isOptional] = [field.label ?? wordsOf(key), !rule.required?.includes(key)];
        const remove = isOptional &&
          key in shown && {
            title: form.say('editor.form.clear', { label }),
            run: () => setPart(key)(undefined),
          };
        return (
          !('const' in field) && (
            <Row
              key={key}
              {...{ label, remove }}
              help={field.description}
              isWide={!isInline(field, shown[key]) || isPlace(formOf(field, shown[key]))}
            >
              <Field
                {...{ label, isOptional }}
                rule={field}
                value={shown[key]}
                name={key}
                set={setPart(key)}
              />
            </Row>
          )
        );
      })}
      {spare.length > 0 && (
        <div class="spare">
          {spare.map(([key, field]) => (
            <button
              key={key}
              title={field.description}
              onClick={() => setPart(key)(blankOf({ ...field, minItems: field.minItems ?? 1 }, form, key))}
            >
              + {field.label ?? wordsOf(key)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function ListField({ rule, value, set, label, name, isOptional }: FieldProps) {
  const form = useForm();
  const { say } = form;
  const items = (Array.isArray(value) ? value : (rule.default ?? [])) as unknown[];
  const isFixed = rule.prefixItems !== undefined && !rule.items;
  const setAll = (list: unknown[]) =>
    set(isOptional && list.length === 0 && !rule.default ? undefined : list);
  const next = partRule(rule, items, items.length);
  const add = (item: unknown) => item !== undefined && setAll([...items, item]);
  return (
    <div class="items">
      {items.map((item, index) => {
        const itemRule = partRule(rule, items, index);
        const itemLabel = itemRule.label ?? `${label} ${index + 1}`;
        const field = () => (
          <Field
            rule={itemRule}
            value={item}
            label={itemLabel}
            name={name}
            set={(part) => setAll(withValue(items, [index], part) as unknown[])}
          />
        );
        const isFolded = items.length > MOST_OPEN && !isInline(itemRule, item) && !isClause(itemRule);
        return (
          <div class="item" key={index}>
            {isFolded ? (
              <Fold title={summaryOf(item) ?? itemLabel}>{field}</Fold>
            ) : (
              <div class="body">{field()}</div>
            )}
            {!isFixed && index > 0 && (
              <IconButton
                icon={ICONS.up}
                title={say('editor.form.earlier', { label: itemLabel })}
                onClick={() => setAll(items.toSpliced(index - 1, 2, item, items[index - 1]))}
              />
            )}
            {!isFixed && (isOptional || items.length > (rule.minItems ?? 0)) && (
              <IconButton
                icon={ICONS.close}
                title={say('editor.form.remove', { label: itemLabel })}
                onClick={() => setAll(items.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      {isClause(next) ? (
        <VerbPicker
          rule={next}
          label={say('editor.form.add-to', { label })}
          prompt={say('editor.form.add-one', { what: next.title ?? '' })}
          onPick={add}
        />
      ) : (
        !isFixed &&
        items.length < (rule.maxItems ?? Infinity) && (
          <button
            class="add"
            aria-label={say('editor.form.add-to', { label })}
            onClick={() => add(blankOf(next, form, name))}
          >
            {say('editor.form.add')}
          </button>
        )
      )}
    </div>
  );
}

function RecordField({ rule, value, set, label }: FieldProps) {
  const form = useForm();
  const { say, names, file, edit } = form;
  const record = (isKeyed(value) ? value : (rule.default ?? {})) as Keyed;
  const keys = Object.keys(record);
  const keyRule = rule.propertyNames ?? {};
  const inner = rule.additionalProperties || {};
  const offered = (keyRule.enum as string[] | undefined) ?? names.offered(keyRule, file)?.names;
  const rename = (from: string, to: string) =>
    edit(() => {
      set(withKeyRenamed(record, from, to));
      if (keyRule.defines && file) names.follow(keyRule, file, from, to);
    });
  const freeKey =
    offered?.find((key) => !keys.includes(key)) ?? freeId(keyRule.defines ?? keyRule.suggests ?? 'new', keys);
  return (
    <div class="items">
      {keys.map((key) => {
        const keyField = (
          <Typed
            waits
            label={say('editor.form.key-of', { label: key })}
            text={key}
            offers={offered}
            objection={(text) =>
              !text
                ? say('editor.form.must.fill')
                : text !== key && keys.includes(text)
                  ? say('editor.form.must.differ')
                  : undefined
            }
            onText={(text) => rename(key, text)}
          />
        );
        const field = () => (
          <>
            {keyField}
            <Field
              rule={inner}
              value={record[key]}
              label={key}
              name={key}
              set={(part) => set(withValue(record, [key], part))}
            />
          </>
        );
        const isFolded = typeof record[key] === 'object' && !isInline(inner, record[key]);
        return (
          <div class="item" key={key}>
            {isFolded ? (
              <Fold title={key} startsOpen={keys.length === 1}>
                {field}
              </Fold>
            ) : (
              <div class="body pair">{field()}</div>
            )}
            <IconButton
              icon={ICONS.close}
              title={say('editor.form.remove', { label: key })}
              onClick={() => set(withValue(record, [key], undefined))}
            />
          </div>
        );
      })}
      <button
        class="add"
        aria-label={say('editor.form.add-to', { label })}
        onClick={() => set({ ...record, [freeKey]: blankOf(inner, form, freeKey) })}
      >
        {say('editor.form.add')}
      </button>
    </div>
  );
}
