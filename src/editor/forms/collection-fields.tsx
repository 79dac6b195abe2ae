import { isKeyed, withKeyRenamed, withValue, type Keyed } from '../documents/values.ts';
import { ICONS } from '../icons.ts';
import { freeId } from '../placing.ts';
import { Fold, IconButton } from '../ui/parts.tsx';
import { VerbPicker } from './clause-field.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { isInline, summaryOf } from './layout.ts';
import { blankOf, isClause, partRule } from './schema.ts';
import { Typed } from './typed.tsx';

/** In a longer list than this, each item is folded up. */
const MOST_OPEN = 5;

export function ListField({ rule, value, set, label, name, isOptional }: FieldProps) {
  const form = useForm();
  const { say, Field } = form;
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
            {!isFixed && items.length > 1 && (
              <IconButton
                disabled={index === 0}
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

export function RecordField({ rule, value, set, label }: FieldProps) {
  const form = useForm();
  const { say, names, file, edit, Field } = form;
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
