import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BROWSER_KIT } from '../../../../stage/map/browser-kit.ts';
import { sayAuthor } from '../../../../stage/ui/leaderboard.tsx';
import { ShareLink } from '../../../../stage/ui/lobby/share-link.tsx';
import type { Course } from '../../../../world/course/course.ts';
import {
  COLUMNS,
  descriptionRows,
  drawDescriptions,
} from '../../../../world/course/draw/description-sheet.ts';
import { CanvasPen, measureWith } from '../../../../world/map/canvas-pen.ts';
import { CONTOURS_ONLY } from '../../../../world/map/symbol-groups.ts';
import { drillsFor, type Drill } from '../../rules/event.ts';
import { rankingOf, trackOf } from '../../rules/record.ts';
import type { RunListing, StoredCourse, StoredRun } from '../../rules/setting/listings.ts';
import { linkTo } from './address.ts';
import { Board } from './board.tsx';
import { useFetched, useLayer, useWork, type Desk } from './desk.ts';
import { Exports } from './exports.tsx';
import { sayFacts, sayResult } from './figures.ts';
import { Back, Check, Choice, DeleteButton, Problem, Waiting } from './parts.tsx';
import { draftOf } from './setter/editing.ts';

export function CourseScreen({ desk, id, drill: asked }: { desk: Desk; id: string; drill: Drill }) {
  const { say, table, page } = desk;
  const path = `/courses/${encodeURIComponent(id)}`;
  const { value: stored, problem } = useFetched(desk, () => desk.api<StoredCourse>(path), []);
  const field = useFetched(desk, () => desk.api<RunListing[]>(`${path}/runs`), []).value ?? [];
  const [isRacing, setRacing] = useState(false);
  const work = useWork(desk);
  const course = stored?.course;
  const drill = course && drillsFor(course).includes(asked) ? asked : 'none';
  // Whoever is to be dropped at these controls must not see them first.
  const isHidden = drill === 'locate';
  useLayer(desk, { draw: (context) => course && !isHidden && table.drawCourse(context, course) });
  useEffect(() => course && table.show(course.stops), [course]);
  useEffect(() => {
    table.map.showOnly(drill === 'contours' ? CONTOURS_ONLY : undefined);
    return () => table.map.showOnly();
  }, [drill]);
  if (!stored || !course) return <Missing desk={desk} problem={problem} />;

  const runs = field.filter(({ result }) => result.drill === drill);
  const leader = isHidden ? undefined : bestOf(runs);
  const run = async (withFriends: boolean) => {
    const ghost = isRacing && leader && (await page.api<StoredRun>(`/runs/${leader.id}`));
    const ghosts = ghost ? [trackOf(ghost.record, sayAuthor(page.say, ghost.author))] : [];
    desk.run({ courseId: id, drill, withFriends, ghosts });
  };
  const edit = () => {
    draftOf(desk).value = { course: { ...course, name: stored.name, fork: undefined } };
    desk.go({ screen: 'set' });
  };
  const remove = () => page.api('/remove', { id }).then(() => desk.go({ screen: 'front' }));
  return (
    <>
      <section>
        <Back desk={desk} />
        <h2>{stored.name}</h2>
        <p class="facts">{sayFacts(say, stored, course.climbM)}</p>
        {stored.difficulty && !course.stops.some(({ description }) => description) && (
          <p class="hint">{say('course.by-compass')}</p>
        )}
        {stored.author.tag && !stored.isYours && (
          <p class="hint">{say('course.by', { name: sayAuthor(page.say, stored.author) })}</p>
        )}
        <Choice
          label={say('course.drill')}
          values={drillsFor(course)}
          value={drill}
          name={(each) => say(`drills.${each}.title`)}
          choose={(each) => desk.go({ screen: 'course', course: id, drill: each })}
        />
        <p class="hint">{say(`drills.${drill}.text`)}</p>
        {leader && (
          <Check isOn={isRacing} set={setRacing}>
            {say('course.race', {
              name: sayAuthor(page.say, leader.author),
              result: sayResult(say, leader.result),
            })}
          </Check>
        )}
        <div class="actions">
          <button class="go" data-first onClick={() => work.start(() => run(false))}>
            {say('course.run')}
          </button>
          <button onClick={() => work.start(() => run(true))}>{say('course.friends')}</button>
        </div>
        <Problem text={work.problem} />
      </section>
      <ShareLink say={page.say} url={linkTo(page.worldId, { screen: 'course', course: id, drill })} />
      <section>
        <h2>{say('leaderboard')}</h2>
        <Board desk={desk} course={id} drill={drill} />
        <button onClick={() => desk.go({ screen: 'study', course: id, drill })}>{say('course.study')}</button>
      </section>
      <Exports {...{ desk, course, drill, runs }} />
      {!isHidden && (
        <details>
          <summary>{say('course.descriptions')}</summary>
          <Descriptions desk={desk} course={course} />
        </details>
      )}
      <div class="actions">
        <button onClick={edit}>{say('course.edit')}</button>
        {(stored.isYours || (page.account.owner && stored.author.tag)) && (
          <DeleteButton desk={desk} remove={() => work.start(remove)} />
        )}
      </div>
    </>
  );
}

export function Missing({ desk, problem }: { desk: Desk; problem?: string }) {
  const isGone = problem === desk.page.say('site.errors.not-found');
  return (
    <section>
      <Back desk={desk} />
      {problem ? (
        <Problem text={isGone ? desk.say('gone') : problem} />
      ) : (
        <Waiting text={desk.say('fetching')} />
      )}
    </section>
  );
}

/** In order of merit, with those that have no rank last. */
export const byMerit = (runs: RunListing[]): RunListing[] =>
  runs
    .map((run) => ({
      run,
      ranking: rankingOf({ ...run.result, track: [], guesses: [] }) ?? Number.MAX_VALUE,
    }))
    .sort((a, b) => a.ranking - b.ranking)
    .map(({ run }) => run);

const bestOf = (runs: RunListing[]) => byMerit(runs).find(({ result }) => result.verdict === 'ok');

const CELL_PX = 30;

function Descriptions({ desk, course }: { desk: Desk; course: Course }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = descriptionRows(course, desk.page.say);
  const [width, height] = [COLUMNS * CELL_PX + 4, rows.length * CELL_PX + 4];
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.setTransform(2, 0, 0, 2, 0, 0);
    drawDescriptions(
      new CanvasPen(context, BROWSER_KIT),
      measureWith(context, BROWSER_KIT),
      rows,
      2,
      2,
      CELL_PX,
    );
  }, [course]);
  const words = rows.map((row) => row.words).join('. ');
  return (
    <canvas
      ref={canvas}
      width={2 * width}
      height={2 * height}
      style={{ width: `${width}px` }}
      role="img"
      aria-label={words}
    />
  );
}
