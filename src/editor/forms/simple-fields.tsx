/** Fields with one control: numbers, texts, choices and places. */
import type { Say } from '../../loader/messages.ts';
import { withValue } from '../documents/values.ts';
import { ICONS } from '../icons.ts';
import { IconButton } from '../ui/parts.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { partRule, type Rule } from './schema.ts';
import { Typed } from './typed.tsx';
import { wordsOf } from './words.ts';

const textOf = (value: unknown) => `${(value as string | undefined) ?? ''}`;
const numberIn = (text: string) => (text.trim() ? Number(text.replace(',', '.')) : NaN);

function objectionToNumber(say: Say, rule: Rule, value: number): string | undefined {
  if (!Number.isFinite(value)) return say('editor.form.must.number');
  if (rule.type === 'integer' && !Number.isInteger(value)) return say('editor.form.must.whole');
  const broken = [
    ['at-least', rule.minimum, value < rule.minimum!],
    ['at-most', rule.maximum, value > rule.maximum!],
    ['above', rule.exclusiveMinimum, value <= rule.exclusiveMinimum!],
    ['below', rule.exclusiveMaximum, value >= rule.exclusiveMaximum!],
  ].find(([, , isBroken]) => isBroken);
  return broken && say(`editor.form.must.${broken[0]}`, { limit: broken[1] as number });
}

export function NumberField({ rule, value, set, label, isOptional }: FieldProps) {
  const { say } = useForm();
  return (
    <Typed
      kind="number"
      label={label}
      text={textOf(value)}
      placeholder={textOf(rule.default)}
      objection={(text) => (isOptional && !text ? undefined : objectionToNumber(say, rule, numberIn(text)))}
      onText={(text) => set(text ? numberIn(text) : undefined)}
    />
  );
}

export function ChoiceField({
  rule,
  value,
  set,
  label,
  isOptional,
  options,
}: FieldProps & { options: readonly unknown[] }) {
  const { say } = useForm();
  const shown = value ?? rule.default;
  const isKnown = options.includes(shown);
  return (
    <select
      aria-label={label}
      aria-invalid={!isKnown && shown !== undefined}
      value={isKnown ? textOf(shown) : ''}
      onChange={({ currentTarget }) => set(options.find((option) => textOf(option) === currentTarget.value))}
    >
      {(!isKnown || (isOptional && rule.default === undefined)) && (
        <option value="">
          {(!isKnown && textOf(shown)) || say(isOptional ? 'editor.form.none' : 'editor.form.choose')}
        </option>
      )}
      {options.map((option) => (
        <option key={option} value={textOf(option)}>
          {textOf(option)}
        </option>
      ))}
    </select>
  );
}

export function TickField({ rule, value, set, label, isOptional }: FieldProps) {
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={(value ?? rule.default) === true}
      onChange={({ currentTarget: { checked } }) =>
        set(isOptional && checked === rule.default ? undefined : checked)
      }
    />
  );
}

export function TextField(props: FieldProps) {
  const { rule, value, set, label, isOptional, isBare, name } = props;
  const { say, names, files, file, edit } = useForm();
  const text = textOf(value);
  const offered = names.offered(rule, file);
  if (offered && !offered.isOpen) return <ChoiceField {...props} options={offered.names} />;

  const isId = Boolean(rule.defines ?? rule.names);
  const objection = (typed: string) => {
    if (!typed)
      return isOptional || !(rule.minLength ?? rule.pattern) ? undefined : say('editor.form.must.fill');
    if (typed.length > rule.maxLength!) return say('editor.form.must.fit', { limit: rule.maxLength! });
    if (typed !== text && names.taken(rule, file).includes(typed)) return say('editor.form.must.differ');
    if (!rule.pattern || new RegExp(rule.pattern).test(typed)) return undefined;
    return say(rule.pattern.includes('#') ? 'editor.form.must.colour' : 'editor.form.must.match');
  };
  const onText = (typed: string) =>
    edit(() => {
      set(typed || (isOptional ? undefined : ''));
      if (isId && file && text && typed) names.follow(rule, file, text, typed);
    });
  const patterns = isBare ? [] : (rule.messages ?? []);
  const [before, after] = !isId && patterns.length === 1 ? patterns[0].split('*') : [];
  const keys =
    before === undefined
      ? undefined
      : files.messageKeys().filter((key) => key.startsWith(before) && key.endsWith(after));
  const key = text || textOf(rule.default);
  return (
    <>
      {/^#[\da-f]{6}$/i.test(text) && (
        <input
          type="color"
          aria-label={label}
          value={text}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      <Typed
        {...{ label, text, objection, onText }}
        kind={!isBare && (text.length > 40 || text.includes('\n')) && !isId && !keys ? 'lines' : 'line'}
        placeholder={textOf(rule.default)}
        waits={isId || name === 'id'}
        offers={offered?.names ?? keys?.map((each) => each.slice(before.length, each.length - after.length))}
      />
      {key &&
        patterns.map((pattern) => (
          <MessageField
            key={pattern}
            message={pattern.replace('*', key)}
            label={
              pattern.endsWith('*')
                ? say(`editor.form.${rule.default ? 'words-of' : 'words'}`, { name: key })
                : wordsOf(pattern.split('.').at(-1)!)
            }
          />
        ))}
    </>
  );
}

/** The English text of a message, written in place. */
export function MessageField({ message, label }: { message: string; label: string }) {
  const { say, files, edit } = useForm();
  const text = files.message(message);
  const under = text === undefined ? files.messageKeys().filter((key) => key.startsWith(`${message}.`)) : [];
  if (under.length > 0)
    return under.map((key) => (
      <MessageField key={key} message={key} label={wordsOf(key.slice(message.length + 1))} />
    ));
  return (
    <label class="message" title={message}>
      <span>{label}</span>
      <Typed
        kind="lines"
        label={label}
        text={text ?? ''}
        placeholder={say('editor.form.write')}
        onText={(typed) => edit(() => files.setMessage(message, typed || undefined))}
      />
    </label>
  );
}

/** A few numbers side by side. If they are a place, it can be picked in the view. */
export function NumbersField({ rule, value, set, label, isSpot }: FieldProps & { isSpot: boolean }) {
  const { say, pick } = useForm();
  const shown = (value ?? rule.default) as Record<string | number, unknown> | undefined;
  // On a real place it may be given in degrees instead.
  const isInDegrees = shown?.lat !== undefined || shown?.lon !== undefined;
  const steps: (string | number)[] =
    rule.prefixItems?.map((_, index) => index) ??
    Object.keys(rule.properties!).filter((key) => key.length > 1 === isInDegrees);
  const axisOf = (step: string | number) => (typeof step === 'number' ? 'xyz'[step] : step);
  const [x, y] = steps;
  return (
    <span class="numbers">
      {steps.map((step) => (
        <NumberField
          key={step}
          rule={partRule(rule, shown, step)}
          value={shown?.[step]}
          label={`${label} ${isSpot ? say(`editor.form.axes.${axisOf(step)}`) : Number(step) + 1}`}
          isOptional={step === 'z' && !rule.required?.includes(step)}
          set={(part) => set(withValue(shown ?? (rule.prefixItems ? steps.map(() => 0) : {}), [step], part))}
        />
      ))}
      {isSpot && pick && !isInDegrees && (
        <IconButton
          icon={ICONS.pin}
          title={say('editor.form.pick', { label })}
          onClick={() => pick((at) => set(withValue(withValue(shown, [x], at.x), [y], at.y)))}
        />
      )}
    </span>
  );
}
