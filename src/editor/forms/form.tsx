import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Desk } from '../desk.ts';
import { isMessageFile } from '../documents/message-places.ts';
import { ICONS } from '../icons.ts';
import { freeId, keyOf } from '../placing.ts';
import type { Choices, Source } from '../plugin.ts';
import { Field } from './field.tsx';
import { Context, useForm, type FormContext } from './form-context.ts';
import { ruleOf, type Rule } from './schema.ts';

const MESSAGES: Rule = { type: 'object' };
const boxes = new WeakMap<Element, string>();
let boxCount = 0;

/** All that is typed into one box at a sitting is one step of undo. */
export function typingRun(): string | undefined {
  const box = document.activeElement;
  if (!box?.matches('textarea, input:not([type=checkbox])')) return undefined;
  if (!boxes.has(box)) boxes.set(box, `box ${boxCount++}`);
  return boxes.get(box);
}

function contextOf(desk: Desk, file: string | undefined, around?: FormProps['around']): FormContext {
  const { say, files, names, camera } = desk;
  return {
    Field,
    say,
    files,
    names,
    file,
    edit(change) {
      if (files.isInStep) return change();
      const whole = () => {
        const after = around?.();
        change();
        after?.();
      };
      desk.act(say('editor.steps.change'), whole, typingRun());
    },
    pick(use) {
      const state = desk.state.peek();
      if (!state) return;
      desk.openFile.value = undefined;
      const words = { title: say('editor.steps.change'), hint: say('editor.form.pick-hint') };
      state.tool.value = {
        ...words,
        id: 'pick',
        icon: ICONS.pin,
        kind: 'place',
        place(at) {
          use(at);
          state.tool.value = undefined;
        },
      };
    },
    place() {
      const state = desk.state.peek();
      const { x, y } = state?.snap(camera.aim.peek()) ?? { x: 0, y: 0 };
      const beside = state?.selected.peek()[0]?.thing.at;
      return { x, y, z: beside?.z ?? state?.round(camera.aim.peek().z) ?? 0 };
    },
    text(rule, key) {
      if (rule.defines ?? rule.names ?? key === 'id')
        return names.free(rule, rule.defines ?? rule.names ?? 'new', file);
      const [pattern] = rule.messages ?? [];
      if (!pattern) return names.offered(rule, file)?.names[0] ?? rule.suggests ?? '';
      const [before] = pattern.split('*');
      const taken = files.messageKeys().map((each) => each.slice(before.length));
      const stem = `${before ? '' : `${desk.game}.`}${desk.state.peek()?.id ?? 'words'}.${key}`;
      return freeId(stem.toLowerCase(), [...taken, ...names.messagesNamed(pattern, file)]);
    },
  };
}

interface FormProps {
  desk: Desk;
  file?: string;
  /** It is called before each change, and what it gives is called after, in the same step. */
  around?: () => () => void;
  children: ComponentChildren;
}

/** Gives fields what they need to know. */
export function Form({ desk, file, around, children }: FormProps) {
  const context = useMemo(() => contextOf(desk, file, around), [desk, file, around]);
  return (
    <Context.Provider value={context}>
      <div class="editor-form" onFocusOut={() => desk.files.history.endRun()}>
        {children}
      </div>
    </Context.Provider>
  );
}

interface SourceProps {
  desk: Desk;
  source: Source;
  label: string;
  /** Fields that are edited elsewhere. */
  except?: Source[];
}

/** The value at a source, by its file's schema. It belongs in a `Form`. */
export function SourceField({ desk, source, label, except = [] }: SourceProps) {
  const { files, names } = desk;
  const { edit } = useForm();
  const rule = isMessageFile(source.file) ? MESSAGES : names.ruleAt(source);
  const hidden = except.flatMap((each) =>
    keyOf({ ...each, path: each.path.slice(0, -1) }) === keyOf(source) ? `${each.path.at(-1)}` : [],
  );
  return (
    <Field
      {...{ rule, label, hidden }}
      value={files.get(source)}
      set={(value) => edit(() => files.set(source, value))}
    />
  );
}

export function ChoicesForm({ desk, choices }: { desk: Desk; choices: Choices<object> }) {
  const set = (value: unknown) => {
    const { data } = choices.schema.safeParse(value);
    if (data) choices.value = data;
  };
  return (
    <Form desk={desk}>
      <Field rule={settled(ruleOf(choices.schema))} value={choices.value} label="" set={set} />
    </Form>
  );
}

/** A choice that has a default always has a value, so there is nothing to take away. */
function settled(rule: Rule): Rule {
  const fields = Object.entries(rule.properties ?? {});
  return {
    ...rule,
    required: [
      ...(rule.required ?? []),
      ...fields.flatMap(([key, field]) => ('default' in field ? key : [])),
    ],
  };
}
