import { useEffect, useState } from 'preact/hooks';
import { download } from '../../../../stage/ui/download.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { TrackFile } from '../../../../world/course/track.ts';
import { useWork, type Desk } from '../desk/desk.ts';
import { sayDate, sayResult } from '../desk/figures.ts';
import { FileButton, Problem, reveal } from '../desk/parts.tsx';
import type { Runner, Study } from './study.ts';

const LISTED_AT_FIRST = 8;
const MOST_TRACK_BYTES = 50e6;

/** Who is on the map, and so who can be raced. A watch's track joins them here. */
export function Runners({ desk, study }: { desk: Desk; study: Study }) {
  const { say, page, site } = desk;
  const [most, setMost] = useState(LISTED_AT_FIRST);
  const [news, setNews] = useState<string[]>([]);
  /** A track that could not be placed by its own positions. */
  const [adrift, setAdrift] = useState<TrackFile | undefined>(undefined);
  const work = useWork(desk);
  const [runners, shownIds, focus] = [study.runners.value, study.shownIds.value, study.focus.value];

  const join = async (file: TrackFile, isPinned: boolean) => {
    const { placeTrack } = await import('../../../../world/course/place/place-track.ts');
    const { x, y } = study.subject.course.stops[0];
    setAdrift(isPinned ? undefined : file);
    const { track, notes } = placeTrack(file, site, isPinned ? [{ seconds: 0, x, y }] : []);
    setAdrift(undefined);
    const found = say('review.joined', {
      name: track.name,
      found: study.join(track),
      count: Math.max(0, study.legs.length - 1),
    });
    setNews([found, ...file.notes, ...notes]);
  };
  const dropped = desk.droppedTracks.value;
  useEffect(() => {
    if (dropped.length === 0 || work.isBusy) return;
    desk.droppedTracks.value = [];
    setAdrift(undefined);
    setNews([]);
    work.start(async () => {
      const { readGpx } = await import('../../../../world/course/read/read-gpx.ts');
      for (const each of dropped) {
        const file = readGpx(
          new Uint8Array(await each.slice(0, MOST_TRACK_BYTES + 1).arrayBuffer()),
          each.name,
        );
        await join({ ...file, name: (file.name || each.name).slice(0, 40) }, false);
      }
    });
  }, [dropped, work.isBusy]);
  const exportTrack = async () => {
    const { writeGpx } = await import('../../../../world/course/write/write-gpx.ts');
    download(`${study.subject.course.name}, ${focus!.name}.gpx`, writeGpx(focus!.track!, site));
  };
  const resultOf = ({ run, track }: Runner) =>
    run ? sayResult(say, run.result) : clockOf(track!.seconds.at(-1)!);
  const factsOf = ({ run }: Runner) =>
    run &&
    [
      run.isYours && say('review.yours'),
      run.result.isAided && say('review.aided'),
      sayDate(page.locale, run.at),
    ]
      .filter(Boolean)
      .join(' · ');

  const listed = runners.filter(
    ({ id, run }, index) => index < most || !run || run.isYours || shownIds.includes(id),
  );
  return (
    <section>
      <h2>{say('review.runners')}</h2>
      <p class="hint">{say('review.runners-hint')}</p>
      <ul class="courses runners">
        {listed.map((runner) => (
          <li key={runner.id} aria-current={runner === focus}>
            <input
              type="checkbox"
              aria-label={say('review.show', { name: runner.name })}
              style={{ accentColor: runner.colour }}
              checked={shownIds.includes(runner.id)}
              onChange={({ currentTarget }) => study.show(runner.id, currentTarget.checked)}
            />
            <button class="row" onClick={() => study.focusOn(runner)}>
              <b>
                {runner.name} <small>{factsOf(runner)}</small>
              </b>
              <span class="figure">{resultOf(runner)}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="actions small">
        {listed.length < runners.length && (
          <button onClick={() => setMost(Infinity)}>{say('front.all', { count: runners.length })}</button>
        )}
        <FileButton desk={desk} name="tracks" children={say('review.add-gpx')} />
        {focus?.track && <button onClick={() => work.start(exportTrack)}>{say('review.export-gpx')}</button>}
      </div>
      <div ref={(work.problem ?? news[0]) ? reveal : undefined} key={work.problem ?? news[0]}>
        <Problem text={work.problem} />
        {work.problem && adrift && (
          <button onClick={() => work.start(() => join(adrift, true))}>{say('review.pin-track')}</button>
        )}
        {news.map((note) => (
          <p class="hint" role="status" children={note} />
        ))}
      </div>
    </section>
  );
}
