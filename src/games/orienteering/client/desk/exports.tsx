import { useState } from 'preact/hooks';
import { download } from '../../../../stage/ui/download.ts';
import { sayAuthor } from '../../../../stage/ui/leaderboard.tsx';
import { titleOf, type Course } from '../../../../world/course/course.ts';
import type { Run } from '../../../../world/course/write/write-results.ts';
import type { Drill } from '../../rules/event.ts';
import type { Printed, RunListing } from '../../rules/setting/listings.ts';
import { useWork, type Desk } from './desk.ts';
import { Check, Choice, Problem, Waiting } from './parts.tsx';

const SCALES = [4000, 7500, 10_000, 15_000];
const OWN_SCALE = 10_000;

/** The ways in which a course leaves the page: on paper, and as files for other programs. */
export function Exports({
  desk,
  course,
  drill,
  runs,
}: {
  desk: Desk;
  course: Course;
  drill: Drill;
  runs: RunListing[];
}) {
  const { say, page, site } = desk;
  const usual = site.clubMap?.scale ?? OWN_SCALE;
  const [scale, setScale] = useState(usual);
  const [inWords, setInWords] = useState(false);
  const [printed, setPrinted] = useState<Printed | undefined>(undefined);
  const work = useWork(desk);
  const title = titleOf(course);
  const event = () => ({ name: page.world.header.name, createdAt: Date.now() });

  const print = async () => {
    const made = await desk.api<Printed>('/print', {
      course,
      scale,
      inWords,
      isContoursOnly: drill === 'contours',
    });
    download(
      `${title}.pdf`,
      Uint8Array.from(atob(made.pdf), (letter) => letter.charCodeAt(0)),
    );
    setPrinted(made);
  };
  const exportCourse = async () => {
    const { writeCourses } = await import('../../../../world/course/write/write-courses.ts');
    download(`${title}.xml`, writeCourses(event(), [course], site));
  };
  const counted = runs.filter(({ result }) => !result.isAided && drill !== 'locate');
  const exportResults = async () => {
    const { writeResults } = await import('../../../../world/course/write/write-results.ts');
    const written = counted.map(({ author, startedAt, result }): Run => ({
      runner: sayAuthor(page.say, author),
      startedAt,
      seconds: result.verdict === 'retired' ? null : result.seconds,
      punches: result.punches,
      penalty: result.penaltyPoints,
      ruling:
        result.verdict === 'disqualified'
          ? 'disqualified'
          : result.verdict === 'mispunch'
            ? 'mispunched'
            : undefined,
    }));
    download(
      `${say('exports.results-file', { title })}.xml`,
      writeResults(event(), [{ course, runs: written }]),
    );
  };
  return (
    <section>
      <h2>{say('exports.title')}</h2>
      <Choice
        label={say('exports.scale')}
        values={[...new Set([...SCALES, usual])].sort((a, b) => a - b)}
        value={scale}
        name={(each) => say('exports.ratio', { scale: each })}
        choose={setScale}
      />
      <Check isOn={inWords} set={setInWords} children={say('exports.words')} />
      <div class="actions">
        <button onClick={() => work.start(print)}>{say('exports.pdf')}</button>
        <button onClick={() => work.start(exportCourse)}>{say('exports.course')}</button>
        <button disabled={counted.length === 0} onClick={() => work.start(exportResults)}>
          {say('exports.results')}
        </button>
      </div>
      {work.isBusy && <Waiting text={say('exports.busy')} />}
      {printed && !work.isBusy && (
        <p
          class="hint"
          role="status"
          children={say('exports.printed', { paper: printed.paper, scale: printed.scale })}
        />
      )}
      <Problem text={work.problem} />
    </section>
  );
}
