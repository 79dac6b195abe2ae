import type { Keyed } from '../documents/values.ts';
import { ICONS } from '../icons.ts';
import { IconButton } from '../ui/parts.tsx';
import { Field } from './field.tsx';
import { useForm, type FieldProps } from './form-context.ts';
import { blankOf, isNumeric } from './schema.ts';
import { Typed } from './typed.tsx';
import { wordsOf } from './words.ts';

/** A table as a spreadsheet shows it, with a control for each cell. */
export function Table({ file }: { file: string }) {
  const form = useForm();
  const { say, files, names, edit } = form;
  const rows = files.get<Keyed[]>(file) ?? [];
  const rule = names.ruleAt({ file, path: [0] });
  const columns = Object.entries(rule.properties ?? {});
  const [first, firstRule] = columns[0];
  const put = (path: (string | number)[], value: unknown) => edit(() => files.set({ file, path }, value));
  const copy = (row: Keyed, index: number) => {
    const id = firstRule.defines && { [first]: names.free(firstRule, row[first] as string) };
    edit(() => {
      files.insert({ file, path: [] }, { ...row, ...id }, index + 1);
      for (const pattern of (id && firstRule.messages) || [])
        names.moveMessages(
          pattern.replace('*', row[first] as string),
          pattern.replace('*', (id as Keyed)[first] as string),
          true,
        );
    });
  };
  return (
    <>
      <table>
        <thead>
          <tr>
            {columns.map(([key, { description }]) => (
              <th key={key} title={description}>
                {wordsOf(key)}
              </th>
            ))}
            <th />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const name = `${(row[first] as string | undefined) ?? index + 1}`;
            return (
              <tr key={index}>
                {columns.map(([key, column]) => {
                  const Cell = column.type === 'array' ? ListCell : Field;
                  return (
                    <td key={key}>
                      <Cell
                        isBare
                        rule={column}
                        value={row[key]}
                        name={key}
                        label={say('editor.files.cell', { row: name, column: wordsOf(key) })}
                        isOptional={!rule.required?.includes(key)}
                        set={(value) => put([index, key], value === '' ? undefined : value)}
                      />
                    </td>
                  );
                })}
                <td>
                  <IconButton
                    icon={ICONS.copy}
                    title={say('editor.files.copy-row', { row: name })}
                    onClick={() => copy(row, index)}
                  />
                  <IconButton
                    icon={ICONS.trash}
                    title={say('editor.form.remove', { label: name })}
                    onClick={() => put([index], undefined)}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <button class="add" onClick={() => put([rows.length], blankOf(rule, form))}>
        {say('editor.files.add-row')}
      </button>
    </>
  );
}

/** A list in one cell, with spaces between its items. */
function ListCell({ rule, value, set, label }: FieldProps) {
  const { say } = useForm();
  const isNumbers = isNumeric(rule.items || {});
  const itemsIn = (text: string) =>
    text
      .split(/\s+/)
      .filter(Boolean)
      .map((item) => (isNumbers ? Number(item) : item));
  return (
    <Typed
      label={label}
      text={[(value as string[] | undefined) ?? []].flat().join(' ')}
      objection={(text) => (itemsIn(text).some(Number.isNaN) ? say('editor.form.must.number') : undefined)}
      onText={(text) => set(text.trim() ? itemsIn(text) : undefined)}
    />
  );
}
