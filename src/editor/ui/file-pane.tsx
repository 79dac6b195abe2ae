import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Desk } from '../desk.ts';
import { isWorkbook } from '../documents/content-files.ts';
import { isMessageFile } from '../documents/message-places.ts';
import { inMannerOf, plainText } from '../documents/version.ts';
import { Form, SourceField, typingRun } from '../forms/form.tsx';
import { MessageList } from '../forms/message-list.tsx';
import { Table } from '../forms/table.tsx';
import { ICONS } from '../icons.ts';
import { FindingLine } from './findings.tsx';
import { Help, IconButton } from './parts.tsx';

interface Props {
  desk: Desk;
  path: string;
  line?: number;
}

/** One file, as a form, a table or text. */
export function FilePane({ desk, path, line }: Props) {
  const { say, files, workspace } = desk;
  const wantsText = useSignal(line !== undefined);
  const version = files.version(path);
  if (!version) return null;
  const kind = files.kindOf(path);
  const hasForm = (kind && kind.format !== 'script') ?? isMessageFile(path);
  const { problem } = version;
  const isText = wantsText.value || !hasForm || problem !== undefined;
  const findings = problem
    ? [{ ...problem, file: path, isFault: true }]
    : desk.checks.within({ file: path, path: [] });
  const remove = () =>
    desk.act(say('editor.files.remove'), () => {
      desk.names.dropMessages({ file: path, path: [] });
      files.set(path, undefined);
      desk.openFile.value = undefined;
    });
  return (
    <section class="file-pane" aria-label={path}>
      <header>
        <h2>
          {path}
          <Help text={isWorkbook(path) ? say('editor.cannot.workbook', { file: path }) : kind?.about} />
        </h2>
        {hasForm && (
          <span class="switch">
            <button
              aria-pressed={!isText}
              disabled={problem !== undefined}
              onClick={() => (wantsText.value = false)}
            >
              {say(kind?.format === 'table' ? 'editor.files.table' : 'editor.files.form')}
            </button>
            <button aria-pressed={isText} onClick={() => (wantsText.value = true)}>
              {say('editor.files.text')}
            </button>
          </span>
        )}
        <IconButton
          icon={ICONS.undo}
          title={say('editor.files.revert')}
          disabled={!workspace.unsaved.value.includes(path)}
          onClick={() => desk.act(say('editor.files.revert'), () => workspace.revert(path))}
        />
        <IconButton icon={ICONS.trash} title={say('editor.files.remove')} onClick={remove} />
        <IconButton
          icon={ICONS.close}
          title={say('editor.files.close')}
          onClick={() => (desk.openFile.value = undefined)}
        />
      </header>
      {isText ? (
        <TextEditor
          {...{ desk, path, line }}
          marked={findings.map((finding) => finding.line)}
          onType={() => (wantsText.value = true)}
        />
      ) : (
        <div class="scroll">
          <Form desk={desk} file={path}>
            {kind?.format === 'table' ? (
              <Table file={path} />
            ) : kind ? (
              <SourceField desk={desk} source={{ file: path, path: [] }} label={kind.name} />
            ) : (
              <MessageList file={path} />
            )}
          </Form>
        </div>
      )}
      {findings.length > 0 && (
        <ul class="findings here">
          {findings.slice(0, 4).map((finding, index) => (
            <li key={index}>
              <FindingLine {...{ desk, finding }} />{' '}
              <code>{say('editor.files.line', { line: finding.line })}</code>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function TextEditor({ desk, path, line, marked, onType }: Props & { marked: number[]; onType: () => void }) {
  const { files, say } = desk;
  const box = useRef<HTMLTextAreaElement>(null);
  const { text } = files.version(path)!;
  const lines = plainText(text).split('\n');
  useLayoutEffect(() => {
    if (line === undefined) return;
    const end = lines.slice(0, line).join('\n').length;
    box.current!.focus({ preventScroll: true });
    box.current!.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    box.current!.previousElementSibling!.children[line - 1]?.scrollIntoView({ block: 'center' });
  }, [line]);
  const write = (typed: string) => {
    onType();
    desk.act(
      say('editor.steps.typing'),
      () => files.setText(path, inMannerOf(text, typed)),
      `${typingRun()} ${typed.split('\n').length}`,
    );
  };
  return (
    <div class="scroll source" onFocusOut={() => files.history.endRun()}>
      <div aria-hidden="true">
        {lines.map((_, index) => (
          <div key={index} class={marked.includes(index + 1) ? 'marked' : undefined}>
            {index + 1}
          </div>
        ))}
      </div>
      <textarea
        ref={box}
        aria-label={say('editor.files.text')}
        rows={lines.length + 1}
        wrap="off"
        spellcheck={false}
        readOnly={isWorkbook(path)}
        value={lines.join('\n')}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
    </div>
  );
}
