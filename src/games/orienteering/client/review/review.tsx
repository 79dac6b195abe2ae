import { useEffect, useMemo, useState } from 'preact/hooks';
import { useKeys } from '../../../../stage/input/use-keys.ts';
import { ShareLink } from '../../../../stage/ui/lobby/share-link.tsx';
import { titleOf, type Position } from '../../../../world/course/course.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import type { RunListing, StoredCourse, StoredRun } from '../../rules/setting/listings.ts';
import { linkTo, type Place } from '../desk/address.ts';
import { Board } from '../desk/board.tsx';
import { Missing } from '../desk/course.tsx';
import { useFetched, useLayer, useWork, type Desk } from '../desk/desk.ts';
import { Back, Check, DeleteButton, Problem } from '../desk/parts.tsx';
import { BehindGraph } from './behind-graph.tsx';
import { drawStudy } from './drawing.ts';
import { ReplayBar } from './replay-bar.tsx';
import { Replay } from './replay.ts';
import { Runners } from './runners.tsx';
import { SplitsTable } from './splits-table.tsx';
import { Study, type Subject } from './study.ts';
import { Guesses, Summary } from './summary.tsx';
import './review.css';

const MOST_GHOSTS = 8;
const TAP_PX = 30;

type Studied = Extract<Place, { screen: 'run' | 'study' }>;

export function ReviewScreen({ desk, place }: { desk: Desk; place: Studied }) {
  const { value, problem } = useFetched(desk, () => subjectOf(desk, place), []);
  return value ? <Review desk={desk} subject={value} /> : <Missing desk={desk} problem={problem} />;
}

async function subjectOf(desk: Desk, place: Studied): Promise<Subject> {
  const fieldOf = (id: string) => desk.api<RunListing[]>(`/courses/${encodeURIComponent(id)}/runs`);
  if (place.screen === 'study') {
    const { id, course } = await desk.api<StoredCourse>(`/courses/${encodeURIComponent(place.course)}`);
    return { courseId: id, course, drill: place.drill, field: await fieldOf(id) };
  }
  const run = await desk.page.api<StoredRun>(`/runs/${encodeURIComponent(place.run)}`);
  const { courseId, course, record, world } = run;
  if (world !== desk.page.worldId) location.replace(linkTo(world, place));
  return { courseId, course, drill: record.drill, run, field: await fieldOf(courseId) };
}

function Review({ desk, subject }: { desk: Desk; subject: Subject }) {
  const { say, table, page } = desk;
  const { courseId, course, drill, run } = subject;
  const study = useMemo(() => new Study(desk, subject), []);
  const replay = useMemo(() => new Replay(study), []);
  const [showsRoutes, setShowsRoutes] = useState(true);
  const work = useWork(desk);
  const [leg, focus, parts] = [study.leg.value, study.focus.value, replay.parts.value];
  const routes = study.routes.value[leg ?? -1];
  const choose = (to?: number) => {
    replay.stop();
    study.leg.value = to;
  };

  useLayer(desk, {
    draw: (context) => drawStudy(context, desk, study, replay, showsRoutes),
    tap: (at) => choose(legAt(study, at, TAP_PX * table.map.view.metresPerPixel) ?? leg),
  });
  useEffect(() => () => replay.pause(), []);
  useEffect(() => {
    const marks = focus?.guesses?.map(({ mark }) => mark) ?? [];
    if (leg === undefined) return table.show([...course.stops, ...marks]);
    // A leg is read as it is run: up the page.
    const { from, to } = study.legs[leg];
    const ways = [...(routes ?? []), ...parts.map(({ part }) => part)].flatMap(({ points }) => points);
    table.show([from.x, from.y, to.x, to.y, ...ways], Math.atan2(to.x - from.x, to.y - from.y));
  }, [leg, routes]);
  useKeys((key, event) => {
    const target = event.target as Element;
    if (target.matches('input:not([type=checkbox])') || event.altKey || study.legs.length === 0) return;
    const to = (leg ?? -1) + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN);
    if (to >= -1) choose(to >= 0 && to < study.legs.length ? to : undefined);
    else if (key === ' ' && !target.matches('button, input, summary')) replay.toggle();
    else return;
    event.preventDefault();
  });

  const ghosts = drill === 'locate' ? [] : study.shown.value.slice(0, MOST_GHOSTS).map(({ track }) => track!);
  const toCourse: Place = { screen: 'course', course: courseId, drill };
  const remove = () => page.api('/remove', { id: run!.id }).then(() => desk.go({ screen: 'front' }));
  return (
    <>
      <section class="review">
        <Back desk={desk} to={toCourse} />
        {leg !== undefined && <button hidden data-back onClick={() => choose()} />}
        <h2>
          {titleOf(course)} {drill !== 'none' && <small>{say(`drills.${drill}.title`)}</small>}
        </h2>
        {focus ? (
          <Summary desk={desk} study={study} focus={focus} />
        ) : (
          <p class="hint">{say('review.nobody')}</p>
        )}
        <div class="actions">
          {ghosts.length > 0 && (
            <button class="go" data-first onClick={() => desk.run({ courseId, drill, ghosts })}>
              {say('review.race', { count: ghosts.length })}
            </button>
          )}
          <button data-first onClick={() => desk.run({ courseId, drill })}>
            {say(run?.isYours ? 'review.again' : 'course.run')}
          </button>
        </div>
      </section>
      {study.legs.length > 0 ? (
        <section>
          <SplitsTable {...{ desk, study, choose }} />
          <p class="hint">{say('review.legs-hint')}</p>
          <Check isOn={showsRoutes} set={setShowsRoutes} children={say('review.routes')} />
          <BehindGraph {...{ desk, study, choose }} />
          <ReplayBar {...{ desk, study, replay }} />
        </section>
      ) : (
        focus && <Guesses desk={desk} focus={focus} />
      )}
      <Runners desk={desk} study={study} />
      <section>
        <h2>{say('leaderboard')}</h2>
        <Board desk={desk} course={courseId} drill={drill} />
      </section>
      {run && <ShareLink say={page.say} url={linkTo(page.worldId, { screen: 'run', run: run.id })} />}
      {run?.isYours && <DeleteButton desk={desk} remove={() => work.start(remove)} />}
      <Problem text={work.problem} />
    </>
  );
}

function legAt({ legs }: Study, { x, y }: Position, withinM: number): number | undefined {
  const away = legs.map(({ from, to }) => distanceToLine([from.x, from.y, to.x, to.y], x, y));
  const least = Math.min(...away);
  return least <= withinM ? away.indexOf(least) : undefined;
}
