import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { TargetedEvent } from 'preact';

interface TypedProps {
  label: string;
  text: string;
  placeholder?: string;
  /** Why a text will not do. One that will not is never handed on. */
  objection?: (text: string) => string | undefined;
  onText: (text: string) => void;
  /** Hands the text on only once it is finished, as for an id that others refer to. */
  waits?: boolean;
  kind?: 'line' | 'number' | 'lines';
  offers?: readonly string[];
}

/** A box to type in. What is typed stays as it is while the box has the focus, though the value may be tidier. */
export function Typed({
  label,
  text,
  placeholder,
  objection,
  onText,
  waits,
  kind = 'line',
  offers,
}: TypedProps) {
  const typed = useSignal<string | undefined>(undefined);
  const list = useId();
  const shown = typed.value ?? text;
  const complaint = typed.value === undefined ? undefined : objection?.(shown);
  const finish = () => {
    const last = typed.peek();
    typed.value = undefined;
    if (waits && last !== undefined && last !== text && !objection?.(last)) onText(last);
  };
  const shared = {
    'aria-label': label,
    'aria-invalid': complaint !== undefined,
    value: shown,
    placeholder,
    onBlur: finish,
    onInput({ currentTarget: { value } }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) {
      typed.value = value;
      if (!waits && !objection?.(value)) onText(value);
    },
  };
  return (
    <span class="typed">
      {kind === 'lines' ? (
        <textarea {...shared} />
      ) : (
        <input
          {...shared}
          class={kind}
          inputMode={kind === 'number' ? 'decimal' : undefined}
          list={offers && list}
          autocomplete="off"
          spellcheck={false}
          onKeyDown={({ key }) => key === 'Enter' && !complaint && finish()}
        />
      )}
      {offers && (
        <datalist id={list}>
          {offers.map((offer) => (
            <option key={offer} value={offer} />
          ))}
        </datalist>
      )}
      {complaint && <em role="alert">{complaint}</em>}
    </span>
  );
}
