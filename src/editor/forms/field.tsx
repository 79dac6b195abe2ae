import { isKeyed, withValue, type Keyed } from '../documents/values.ts';
import { Row } from '../ui/parts.tsx';
import { ClauseField } from './clause-field.tsx';
import { ListField, RecordField } from './collection-fields.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { isAlwaysShown, isInline, labelOfForm, ruleFor } from './layout.ts';
import { blankOf, formOf, isClause, isNumeric, isPlace, isSimple, type Rule } from './schema.ts';
import { ChoiceField, NumberField, NumbersField, TextField, TickField } from './simple-fields.tsx';
import { wordsOf } from './words.ts';

/** A form for any value, from its schema. */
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
