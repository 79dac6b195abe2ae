import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Say } from '../../../loader/messages.ts';
import { sayError } from '../api.ts';

interface Props {
  say: Say;
  /** The text on its button. */
  action: string;
  act: (fields: Record<string, string>) => Promise<void>;
  /** Its button looks like a link. */
  isMinor?: boolean;
  children?: ComponentChildren;
}

/** A form that waits for the server, and keeps what was typed if it is refused. */
export function ActionForm({ say, action, act, isMinor, children }: Props) {
  const busy = useSignal(false);
  const problem = useSignal('');
  async function submit(form: HTMLFormElement) {
    busy.value = true;
    problem.value = '';
    try {
      await act(Object.fromEntries(new FormData(form)) as Record<string, string>);
      form.reset();
    } catch (error) {
      problem.value = sayError(say, error);
    }
    busy.value = false;
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      <button class={isMinor ? 'link' : 'primary'} disabled={busy.value}>
        {action}
      </button>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
    </form>
  );
}
