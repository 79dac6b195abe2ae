import { useEffect, useMemo } from 'preact/hooks';
import { useKeys } from '../../../../../stage/input/use-keys.ts';
import { clockOf } from '../../../../../stage/ui/clock.ts';
import { controlsOf, COURSE_LIMITS, legTo, lengthOf } from '../../../../../world/course/course.ts';
import { sayDescription } from '../../../../../world/course/description.ts';
import { lineLength } from '../../../../../world/format/plane.ts';
import { cutOffStops } from '../../../rules/setting/appraise.ts';
import { inFormat } from '../../../rules/setting/draft.ts';
import { useLayer, useWork, type Desk } from '../desk.ts';
import { sayFacts, sayLength, sayStop } from '../figures.ts';
import { FormatChoice } from '../generate.tsx';
import { ALARM, drawDisc, drawLine, drawPin } from '../marks.ts';
import { Back, Check, Problem } from '../parts.tsx';
import { Editing } from './editing.ts';
import { StopForm } from './stop-form.tsx';
import './setter.css';

export function SetterScreen({ desk }: { desk: Desk }) {
  const { say, table } = desk;
  const editing = useMemo(() => new Editing(desk), []);
  const work = useWork(desk);
  const [course, selected] = [editing.dragged.value ?? editing.course.value, editing.selected.value];
  const { stops } = course;
  const judged = editing.judgement.value?.course.stops === stops ? editing.judgement.value : undefined;
  const cutOff = judged ? cutOffStops(course, judged.legs) : [];
  const isLine = course.format === 'line';
  const climbM =
    isLine && judged && cutOff.length === 0 ? 5 * Math.round(judged.appraisal.climbM / 5) : undefined;

  useEffect(() => {
    if (stops.length > 1) table.show(stops);
    return editing.listenForDrags();
  }, []);
  useKeys((key, { ctrlKey, metaKey, shiftKey, target }) => {
    if ((target as Element).matches('input:not([type=checkbox]), select')) return;
    if (key === 'Delete' || key === 'Backspace') editing.removeSelected();
    if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) editing[shiftKey || key === 'y' ? 'redo' : 'undo']();
  });
  useLayer(desk, {
    tap: (at) => editing.tap(at),
    draw(context) {
      for (const [leg, routes] of (isLine && judged ? judged.legs : []).entries()) {
        for (const [rank, { points }] of routes.slice(0, leg + 1 === selected ? 3 : 0).entries())
          drawLine(context, table, points, {
            colour: '#0b62c4',
            width: 2.5,
            dash: rank > 0 ? [1, 6] : [7, 6],
          });
      }
      const picked = stops[selected ?? -1];
      if (picked)
        drawDisc(context, table.map.toScreen(picked.x, picked.y), 4 * table.unitPx, '#ffb30044', '#d98a00');
      if (stops.length > 0) table.drawCourse(context, course);
      for (const index of cutOff) drawPin(context, table, stops[index], say('set.no-way'), ALARM);
    },
  });

  const save = async () => {
    const courses = [
      { ...course, name: course.name.trim() || say('set.untitled'), climbM: course.climbM ?? climbM },
    ];
    const { ids } = await desk.api<{ ids: string[] }>('/courses', { courses });
    editing.forget();
    desk.go({ screen: 'course', course: ids[0], drill: 'none' });
  };
  const controls = controlsOf(course).length;
  return (
    <section class="setter" aria-busy={editing.pending.value > 0 || (stops.length > 1 && !judged)}>
      <Back desk={desk} />
      <input
        class="name"
        aria-label={say('set.name')}
        maxLength={COURSE_LIMITS.name}
        value={course.name}
        onInput={({ currentTarget }) => editing.rename(currentTarget.value)}
      />
      <p class="facts" role="status">
        {sayFacts(say, { format: course.format, lengthM: lengthOf(course), controls }, climbM)}
        {climbM !== undefined && ` · ${say('set.best', { time: clockOf(judged!.appraisal.seconds) })}`}
      </p>
      <p class="hint">
        {say(`set.steps.${stops.length === 0 ? 'start' : controls === 0 ? 'controls' : 'more'}`)}
      </p>
      <FormatChoice
        desk={desk}
        format={course.format}
        choose={(format) => editing.commit(inFormat(course, format))}
      />
      <Check
        isOn={editing.snaps.value}
        set={(isOn) => (editing.snaps.value = isOn)}
        children={say('set.snap')}
      />
      <div class="actions small">
        <button onClick={() => editing.tap(table.map.view)}>{say('set.add-here')}</button>
        <button
          disabled={editing.past.value.length === 0}
          onClick={() => editing.undo()}
          children={say('set.undo')}
        />
        <button
          disabled={editing.future.value.length === 0}
          onClick={() => editing.redo()}
          children={say('set.redo')}
        />
        <button
          disabled={stops.length === 0}
          onClick={() => editing.commit({ name: course.name, format: course.format, stops: [] })}
        >
          {say('set.clear')}
        </button>
      </div>
      {cutOff.map((index) => (
        <Problem text={say('set.unreachable', { stop: sayStop(say, course, index) })} />
      ))}
      <ol class="stops">
        {stops.map((stop, index) => (
          <li aria-current={index === selected}>
            <button
              class="row"
              onClick={() => (editing.selected.value = index === selected ? undefined : index)}
            >
              <b>
                {sayStop(say, course, index)}{' '}
                {stop.kind === 'control' && isLine && <small>({stop.code})</small>}
              </b>
              <span class="figure">
                {isLine ? index > 0 && sayLength(say, lineLength(legTo(course, index))) : stop.points}
              </span>
              <small>
                {sayDescription(stop.description ?? {}, desk.page.say) ||
                  (stop.kind === 'control' && say('set.undescribed'))}
                {judged &&
                  isLine &&
                  (['dogLegs', 'unattackable', 'choices'] as const).map(
                    (remark) =>
                      judged.appraisal[remark].includes(index) && (
                        <em class={remark}>{say(`set.remarks.${remark}`)}</em>
                      ),
                  )}
              </small>
            </button>
            {index === selected && (
              <StopForm key={`${index} ${stop.x} ${stop.y}`} {...{ desk, editing, index }} />
            )}
          </li>
        ))}
      </ol>
      <footer>
        <button
          class="go"
          disabled={controls === 0 || editing.pending.value > 0}
          onClick={() => work.start(save)}
        >
          {say('set.save')}
        </button>
        <Problem text={work.problem} />
      </footer>
    </section>
  );
}
