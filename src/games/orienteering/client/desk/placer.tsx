import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CourseFile } from '../../../../world/course/course-file.ts';
import { controlsOf, lengthOf, titleOf, type Course } from '../../../../world/course/course.ts';
import type { PlaceOptions } from '../../../../world/course/place/place-course.ts';
import type { NamedGrid } from '../../../../world/course/place/readings.ts';
import { cutOffStops } from '../../rules/setting/appraise.ts';
import { useFetched, useLayer, useWork, type Desk } from './desk.ts';
import { sayFacts, sayStop } from './figures.ts';
import { ALARM, drawPin } from './marks.ts';
import { Check, Choice, Problem, Waiting } from './parts.tsx';
import { asPinned, farthestCode, needsGrids, tryPlacing } from './placing.ts';
import { lacksDescription } from './surveyor.ts';

const SAVED_AT_ONCE = 50;
const TICKED_AT_FIRST = 30;

/** Puts one file's courses on the map, and keeps those that are ticked. */
export function Placer({
  desk,
  file,
  next,
}: {
  desk: Desk;
  file: CourseFile;
  next: (ids?: string[]) => void;
}) {
  const { say, site, table } = desk;
  const grids = useFetched(
    desk,
    async () => (needsGrids(file, site) ? desk.api<NamedGrid[]>('/grids') : []),
    [],
  );
  const [chosen, setChosen] = useState<PlaceOptions>({});
  const [shown, setShown] = useState(0);
  const [ticked, setTicked] = useState(() => file.courses.map((_, index) => index < TICKED_AT_FIRST));
  /** The code whose pin the next click on the map puts down. */
  const [pinning, setPinning] = useState<string | undefined>(undefined);
  const [isDescribing, setDescribing] = useState(true);
  const work = useWork(desk);
  const options = { grids: grids.value, ...chosen };
  const placings = useMemo(
    () => file.courses.map((each) => tryPlacing(file, each, site, options)),
    [chosen, grids],
  );
  const [given, placing] = [file.courses[shown], placings[shown]];
  const preview = useMemo(() => placing.course ?? asPinned(file, given, site, options), [placing]);
  const cutOff = useCutOff(desk, placing.course);
  const pins = chosen.pins ?? [];
  const start = given.stops[0]?.code;
  const nextPin = pinning ?? (placing.canPin && pins.length === 0 ? start : undefined);

  useLayer(desk, {
    draw(context) {
      if (preview) table.drawCourse(context, preview, placing.course ? undefined : ALARM);
      for (const index of cutOff) drawPin(context, table, preview!.stops[index], say('set.no-way'), ALARM);
      for (const pin of pins) drawPin(context, table, pin, pin.code);
    },
    tap({ x, y }) {
      if (!nextPin) return;
      const others = pins.filter(({ code }) => code !== nextPin);
      setChosen({ pins: [...others.slice(0, 1), { code: nextPin, x, y }] });
      setPinning(others.length === 0 ? farthestCode(given) : nextPin);
    },
  });
  useEffect(() => {
    if (pins.length === 0) table.show(placing.course?.stops ?? []);
  }, [placing]);
  const ways = useMemo(() => {
    const tried: [string, PlaceOptions][] = [
      [say('import.by-paper'), { by: 'paper' }],
      ...(grids.value ?? []).map((grid): [string, PlaceOptions] => [
        say('import.by-grid', { grid: grid.name }),
        { grids: [grid] },
      ]),
    ];
    return placing.canPin ? tried.filter(([, way]) => tryPlacing(file, given, site, way).course) : [];
  }, [placing]);
  if (!grids.value && !grids.problem) return <Waiting text={say('import.placing')} />;

  const courses = placings.flatMap(({ course }, index) => (course && ticked[index] ? course : []));
  const save = async () => {
    const ids: string[] = [];
    const kept = isDescribing
      ? await Promise.all(courses.map((each) => desk.surveyor.described(each)))
      : courses;
    // The lists show the newest first.
    const inOrder = kept.toReversed();
    for (let from = 0; from < inOrder.length; from += SAVED_AT_ONCE) {
      const batch = { courses: inOrder.slice(from, from + SAVED_AT_ONCE) };
      ids.push(...(await desk.api<{ ids: string[] }>('/courses', batch)).ids);
    }
    next(ids);
  };
  const codes = [...new Set(given.stops.map(({ code }) => code))];
  return (
    <>
      <Problem text={placing.problem} />
      {cutOff.length > 0 && (
        <Problem
          text={say('import.unreachable', {
            stops: cutOff.map((index) => sayStop(say, placing.course!, index)).join(', '),
          })}
        />
      )}
      {[...file.notes, ...placing.notes].map((note) => (
        <p class="hint">{note}</p>
      ))}
      <div class="actions small">
        {ways.map(([name, way]) => (
          <button onClick={() => [setChosen(way), setPinning(undefined)]}>{name}</button>
        ))}
        {!nextPin && placing.course && (
          <button onClick={() => setPinning(start)}>{say('import.repin')}</button>
        )}
        {pins.length > 0 && (
          <button onClick={() => [setChosen({}), setPinning(undefined)]}>{say('import.unpin')}</button>
        )}
      </div>
      {nextPin && (
        <div class="pinning">
          <p role="status">
            {say(
              nextPin === start ? 'import.pin-start' : pins.length > 0 ? 'import.pin-second' : 'import.pin',
              { code: nextPin },
            )}
          </p>
          <Choice
            label={say('import.pinned')}
            values={codes}
            value={nextPin}
            name={String}
            choose={setPinning}
          />
          <button onClick={() => table.layer?.tap?.(table.map.view)}>{say('import.pin-here')}</button>
        </div>
      )}
      <ul class="courses">
        {file.courses.map((each, index) => {
          const { course } = placings[index];
          return (
            <li aria-current={index === shown}>
              <input
                type="checkbox"
                aria-label={say('import.keep-one', { name: titleOf(each) })}
                disabled={!course}
                checked={!!course && ticked[index]}
                onChange={() => setTicked(ticked.with(index, !ticked[index]))}
              />
              <button class="row" onClick={() => setShown(index)}>
                <b>{titleOf(each)}</b>
                <span />
                <small>
                  {course
                    ? sayFacts(say, {
                        format: course.format,
                        lengthM: lengthOf(course),
                        controls: controlsOf(course).length,
                      })
                    : say('import.unplaced')}
                </small>
              </button>
            </li>
          );
        })}
      </ul>
      {courses.some(({ stops }) => stops.some(lacksDescription)) && (
        <Check isOn={isDescribing} set={setDescribing} children={say('import.describe')} />
      )}
      <footer class="actions">
        <button
          class="go"
          data-first
          disabled={courses.length === 0 || work.isBusy}
          onClick={() => work.start(save)}
        >
          {say('import.keep', { count: courses.length })}
        </button>
        <button onClick={() => next()}>{say('import.skip')}</button>
        <Problem text={work.problem} />
      </footer>
    </>
  );
}

function useCutOff({ surveyor }: Desk, course: Course | undefined): number[] {
  const [found, setFound] = useState<{ course?: Course; stops: number[] }>({ stops: [] });
  useEffect(() => {
    let isStale = false;
    if (course)
      void surveyor
        .legsOf(course, () => isStale)
        .then((legs) => isStale || setFound({ course, stops: cutOffStops(course, legs) }));
    return () => void (isStale = true);
  }, [course]);
  return found.course === course ? found.stops : [];
}
