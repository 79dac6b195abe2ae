import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Place } from './address.ts';
import type { Desk } from './desk.ts';

export function Back({ desk, to = { screen: 'front' } }: { desk: Desk; to?: Place }) {
  return (
    <button class="back" data-back onClick={() => desk.go(to)}>
      ← {desk.say(to.screen === 'front' ? 'to-front' : 'to-course')}
    </button>
  );
}

export const Problem = ({ text }: { text?: string }) =>
  text ? <p class="problem" role="alert" children={text} /> : null;

export const Waiting = ({ text }: { text: string }) => (
  <p class="waiting" role="status">
    <progress /> {text}
  </p>
);

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  name: (value: Value) => string;
  choose: (value: Value) => void;
}

/** Buttons rather than a list that drops down, so that a gamepad can work them. */
export function Choice<Value>({ label, values, value, name, choose }: ChoiceProps<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      <span class="label">{label}</span>
      {values.map((each) => (
        <button type="button" aria-pressed={each === value} onClick={() => choose(each)}>
          {name(each)}
        </button>
      ))}
    </div>
  );
}

export function Check(props: { isOn: boolean; set: (isOn: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.set(currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function FileButton(props: { desk: Desk; class?: string; name: string; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={props.class} onClick={() => picker.current!.click()} children={props.children} />
      <input
        ref={picker}
        type="file"
        name={props.name}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          props.desk.openFiles([...currentTarget.files!]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** It asks once more before it acts. */
export function DeleteButton({ desk: { say }, remove }: { desk: Desk; remove: () => void }) {
  const [isArmed, setArmed] = useState(false);
  return (
    <button
      class={isArmed ? 'danger' : ''}
      onBlur={() => setArmed(false)}
      onClick={isArmed ? remove : () => setArmed(true)}
    >
      {say(isArmed ? 'delete-surely' : 'delete')}
    </button>
  );
}

/** A `ref` that scrolls its element into view as it appears. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
