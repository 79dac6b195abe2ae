/** A trigger's condition or action: a verb, and a form for its argument. */
import { isKeyed, type Keyed } from '../documents/values.ts';
import { Help } from '../ui/parts.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { blankOf, isClause, partRule, type Rule } from './schema.ts';
import { wordsOf } from './words.ts';

export function VerbPicker({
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

export function ClauseField({ rule, value, set, label, isOptional }: FieldProps) {
  const { say, Field } = useForm();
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
