import { useEffect, useState } from 'preact/hooks';
import { useResting } from '../../../../stage/net/resting.ts';
import { DRILLS } from '../../rules/event.ts';
import type { CourseListing, Front, StoredCourse } from '../../rules/setting/listings.ts';
import { Board } from './board.tsx';
import { useFetched, useLayer, type Desk } from './desk.ts';
import { sayDate, sayFacts, sayResult } from './figures.ts';
import { handedOver } from './handover.ts';
import { FileButton, Problem, Waiting } from './parts.tsx';

const LISTED_AT_FIRST = 5;

export function FrontScreen({ desk }: { desk: Desk }) {
  useResting();
  const { say, table, page } = desk;
  const { value: front, problem } = useFetched(desk, () => desk.api<Front>(''), []);
  const today = useFetched(desk, async () => {
    if (!front) return undefined;
    const course = await desk.api<StoredCourse>(`/courses/${front.standing.today}`);
    // Asking has the server set them, so that neither keeps a runner waiting.
    for (const id of [front.standing.first, front.standing.practice])
      desk.api(`/courses/${id}`).catch(() => {});
    return course;
  }, [front]);
  const course = today.value?.course;
  useLayer(desk, { draw: (context) => course && table.drawCourse(context, course) });
  useEffect(() => {
    if (course ?? today.problem) table.show(course?.stops ?? []);
  }, [course, today.problem]);
  if (!front) return <Problem text={problem} />;

  const { standing } = front;
  const waiting = handedOver(page.worldId).at(0);
  const open = (id: string) => desk.go({ screen: 'course', course: id, drill: 'none' });
  return (
    <>
      {waiting && (
        <button class="row unplaced" onClick={() => desk.go({ screen: 'import' })}>
          {say('front.unplaced', { name: waiting.label })}
        </button>
      )}
      <section class="today">
        <p class="label">{say('front.today')}</p>
        {today.value ? (
          <>
            <h2>{today.value.name}</h2>
            <p class="facts">{sayFacts(say, today.value, course!.climbM)}</p>
          </>
        ) : (
          !today.problem && <Waiting text={say('front.setting')} />
        )}
        <Problem text={today.problem} />
        {!today.problem && (
          <div class="actions">
            <button
              class="go"
              data-first
              onClick={() => desk.run({ courseId: standing.today, drill: 'none' })}
            >
              {say('front.run-today')}
            </button>
            <button onClick={() => open(standing.today)}>{say('front.more')}</button>
          </div>
        )}
        <Board desk={desk} course={standing.today} drill="none" rows={3} />
      </section>
      <Courses desk={desk} title={say('front.club')} courses={front.club} open={open} />
      <section>
        <h2>{say('front.train')}</h2>
        <div class="tiles">
          <button class="wide" onClick={() => desk.run({ courseId: standing.first, drill: 'none' })}>
            <b>{say('front.first.title')}</b>
            {say('front.first.text')}
          </button>
          {DRILLS.slice(1).map((drill) => (
            <button onClick={() => desk.run({ courseId: standing.practice, drill })}>
              <b>{say(`drills.${drill}.title`)}</b>
              {say(`drills.${drill}.text`)}
            </button>
          ))}
        </div>
      </section>
      <section>
        <h2>{say('front.make')}</h2>
        <div class="tiles three">
          {(['generate', 'set'] as const).map((screen) => (
            <button onClick={() => desk.go({ screen })}>
              <b>{say(`front.${screen}.title`)}</b>
              {say(`front.${screen}.text`)}
            </button>
          ))}
          <FileButton desk={desk} name="courses">
            <b>{say('front.import.title')}</b>
            {say('front.import.text')}
          </FileButton>
        </div>
      </section>
      <Courses desk={desk} title={say('front.mine')} courses={front.mine} open={open} />
      <Rows
        desk={desk}
        title={say('front.runs')}
        rows={front.runs.map(({ id, courseName, result, at }) => ({
          name: courseName,
          aside: sayResult(say, result),
          facts: [sayDate(page.locale, at), result.drill !== 'none' && say(`drills.${result.drill}.title`)]
            .filter(Boolean)
            .join(' · '),
          open: () => desk.go({ screen: 'run', run: id }),
        }))}
      />
    </>
  );
}

function Courses(props: { desk: Desk; title: string; courses: CourseListing[]; open: (id: string) => void }) {
  const { desk, title, courses, open } = props;
  const rows = courses.map((each) => ({
    name: each.name,
    facts: sayFacts(desk.say, each),
    open: () => open(each.id),
  }));
  return <Rows {...{ desk, title, rows }} />;
}

interface Row {
  name: string;
  facts: string;
  aside?: string;
  open: () => void;
}

function Rows({ desk, title, rows }: { desk: Desk; title: string; rows: Row[] }) {
  const [most, setMost] = useState(LISTED_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      {rows.slice(0, most).map(({ name, facts, aside, open }) => (
        <button class="row" onClick={open}>
          <b>{name}</b>
          <span class="figure">{aside}</span>
          <small>{facts}</small>
        </button>
      ))}
      {rows.length > most && (
        <button class="link" onClick={() => setMost(Infinity)}>
          {desk.say('front.all', { count: rows.length })}
        </button>
      )}
    </section>
  );
}
