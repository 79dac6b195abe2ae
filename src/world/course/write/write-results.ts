import { controlsOf, titleOf, type Course } from '../course.ts';
import { checkPunches, type Punch } from '../punches.ts';
import { iofFile, isoTime, leaf, rounded, tag, type EventFacts, type Markup } from './tags.ts';
import { courseFacts } from './write-courses.ts';

export interface Run {
  runner: string;
  club?: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** To the finish. Null for a runner who gave up. */
  seconds: number | null;
  punches: Punch[];
  /** Points taken off on a score course, as for being late. */
  penalty?: number;
  /** A verdict that the card alone does not give. */
  ruling?: 'mispunched' | 'disqualified' | 'over-time';
}

export interface ClassResults {
  /** The course's title, unless given. */
  name?: string;
  course: Course;
  runs: Run[];
}

const RULINGS = { mispunched: 'MissingPunch', disqualified: 'Disqualified', 'over-time': 'OverTime' };
const SPLITS = { ok: undefined, missing: 'Missing', extra: 'Additional' };

/** IOF XML 3.0. Times are cut to whole seconds, as the sport's rules have them, and equal times share a place. */
export function writeResults(event: EventFacts, classes: ClassResults[]): string {
  return iofFile('ResultList', event, classes.map(classTag));
}

function judged(course: Course, run: Run) {
  const card = checkPunches(course, run.punches);
  const time = run.seconds === null ? undefined : Math.floor(rounded(run.seconds, 6));
  const byCard = time === undefined ? 'DidNotFinish' : card.isComplete ? 'OK' : 'MissingPunch';
  const points = course.format === 'score' ? card.points - (run.penalty ?? 0) : 0;
  return { run, splits: card.splits, time, points, status: run.ruling ? RULINGS[run.ruling] : byCard };
}

type Judged = ReturnType<typeof judged>;

const byMerit = (a: Judged, b: Judged) =>
  Number(b.status === 'OK') - Number(a.status === 'OK') ||
  b.points - a.points ||
  (a.time ?? 1e9) - (b.time ?? 1e9);

function classTag({ name, course, runs }: ClassResults): Markup {
  const isScore = course.format === 'score';
  const results = runs.map((run) => judged(course, run)).sort(byMerit);
  let place = 0;
  const people = results.map((result, index) => {
    const { run, splits, time, points, status } = result;
    if (index === 0 || byMerit(results[index - 1], result) !== 0) place = index + 1;
    const isPlaced = status === 'OK';
    const names = run.runner.trim().split(/\s+/);
    return tag('PersonResult', {}, [
      tag('Person', {}, [tag('Name', {}, [leaf('Family', names.pop()), leaf('Given', names.join(' '))])]),
      run.club ? tag('Organisation', {}, [leaf('Name', run.club)]) : [],
      tag('Result', {}, [
        leaf('StartTime', isoTime(run.startedAt)),
        time === undefined ? [] : leaf('FinishTime', isoTime(run.startedAt + 1000 * time)),
        leaf('Time', time),
        isPlaced && !isScore ? leaf('TimeBehind', time! - results[0].time!) : [],
        isPlaced ? leaf('Position', place) : [],
        leaf('Status', status),
        isScore ? leaf('Score', points, { type: 'Score' }) : [],
        isScore ? leaf('Score', run.penalty, { type: 'Penalty' }) : [],
        ...splits.map((split) =>
          tag('SplitTime', { status: SPLITS[split.status] }, [
            leaf('ControlCode', split.code),
            split.status === 'missing' ? [] : leaf('Time', Math.floor(rounded(split.seconds, 6))),
          ]),
        ),
      ]),
    ]);
  });
  return tag('ClassResult', {}, [
    tag('Class', {}, [leaf('Name', name ?? titleOf(course))]),
    tag('Course', {}, [...courseFacts(course), leaf('NumberOfControls', controlsOf(course).length)]),
    ...people,
  ]);
}
