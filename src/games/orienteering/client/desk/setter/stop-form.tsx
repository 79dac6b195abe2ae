import { COURSE_LIMITS, type Stop } from '../../../../../world/course/course.ts';
import {
  APPEARANCES,
  COMBINATIONS,
  DIRECTIONS,
  FEATURES,
  LEVELS,
  RANKS,
  sayDescription,
  SIDES,
  type Description,
} from '../../../../../world/course/description.ts';
import { amended } from '../../../rules/setting/draft.ts';
import type { Desk } from '../desk.ts';
import { reveal } from '../parts.tsx';
import type { Editing } from './editing.ts';

const COLUMNS = {
  feature: FEATURES,
  which: [...DIRECTIONS, ...RANKS],
  appearance: APPEARANCES,
  combination: COMBINATIONS,
  second: FEATURES,
  flag: [...SIDES, ...LEVELS],
  direction: DIRECTIONS,
} as const;

/** Corrects one stop: its description column by column, its code and its points. */
export function StopForm({ desk, editing, index }: { desk: Desk; editing: Editing; index: number }) {
  const { say, page, table } = desk;
  const course = editing.course.value;
  const { description = {}, code, points, kind } = course.stops[index];
  const amend = (change: Partial<Stop>) => editing.commit(amended(course, index, change));
  const describe = (column: keyof Description, value: string) =>
    amend({ description: { ...description, words: undefined, [column]: value || undefined } });
  const nameOf = (column: string, value: string) =>
    column === 'direction'
      ? page.say(`course.direction.${value}`)
      : sayDescription({ [column === 'second' ? 'feature' : column]: value }, page.say).toLowerCase();
  const recode = (field: HTMLInputElement) => {
    const wanted = field.value.trim();
    const isTaken = wanted !== code && course.stops.some((stop) => stop.code === wanted);
    field.setCustomValidity(isTaken ? say('set.code-taken', { code: wanted }) : '');
    if (field.reportValidity() && wanted) amend({ code: wanted });
  };
  const field = (name: string, input: preact.ComponentChildren) => (
    <label>
      <span class="label">{say(`set.columns.${name}`)}</span>
      {input}
    </label>
  );
  return (
    <div class="stop-form" ref={reveal}>
      {kind !== 'finish' &&
        Object.entries(COLUMNS).map(([column, values]) =>
          field(
            column,
            <select
              value={description[column as keyof Description] ?? ''}
              onChange={({ currentTarget }) => describe(column as keyof Description, currentTarget.value)}
            >
              <option value="">–</option>
              {values
                .map((value) => ({ value, name: nameOf(column, value) }))
                .sort((a, b) => (values === FEATURES ? a.name.localeCompare(b.name) : 0))
                .map(({ value, name }) => (
                  <option value={value}>{name}</option>
                ))}
            </select>,
          ),
        )}
      {kind === 'control' && (
        <>
          {field(
            'size',
            <input
              maxLength={20}
              defaultValue={description.size}
              onChange={(event) => describe('size', event.currentTarget.value)}
            />,
          )}
          {field(
            'code',
            <input
              required
              maxLength={COURSE_LIMITS.code}
              defaultValue={code}
              onChange={(event) => recode(event.currentTarget)}
            />,
          )}
          {course.format === 'score' &&
            field(
              'points',
              <input
                type="number"
                required
                min={1}
                max={1000}
                defaultValue={points}
                onChange={({ currentTarget: it }) =>
                  it.reportValidity() && amend({ points: it.valueAsNumber })
                }
              />,
            )}
        </>
      )}
      <div class="actions">
        <button onClick={() => editing.move(index, table.map.view)}>{say('set.move-here')}</button>
        <button onClick={() => editing.removeSelected()}>{say('set.remove')}</button>
      </div>
    </div>
  );
}
