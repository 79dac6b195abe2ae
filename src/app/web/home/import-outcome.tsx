import type { Say } from '../../../loader/messages.ts';
import type { ImportJob } from '../../../server/worlds/imports.ts';
import { assetUrl } from '../api.ts';
import { gamesOn } from './plates.tsx';

const reveal = (element: Element | null) => {
  element?.scrollIntoView({ block: 'nearest' });
};

export function ImportProgress(props: { say: Say; stage: string; done: number; onCancel: () => void }) {
  const { say, stage, done, onCancel } = props;
  return (
    <div class="outcome working" ref={reveal}>
      <label>
        {stage || say('site.import.starting')}
        <progress value={done} />
      </label>
      <button onClick={onCancel}>{say('site.import.cancel')}</button>
    </div>
  );
}

interface ResultProps {
  say: Say;
  job: ImportJob;
  /** The course files that came with the map. */
  courseFiles: number;
  onClose: () => void;
  onFlip?: () => void;
}

export function ImportResult({ say, job, courseFiles, onClose, onFlip }: ResultProps) {
  if (job.state === 'failed') {
    return (
      <p class="outcome problem" role="alert" ref={reveal}>
        {say(`site.errors.${job.refused.error}`, job.refused.values)}
      </p>
    );
  }
  if (job.state !== 'done') return null;
  const { place, report } = job;
  return (
    <div class="outcome report" role="status" ref={reveal}>
      <div>
        <h3>{say('site.import.ready', { name: place.name })}</h3>
        <img src={assetUrl(place.sketch)} alt="" />
        <p class="ways">
          {gamesOn(place).map(({ game, url }, rank) => {
            const hasCourses = game === 'orienteering' && courseFiles > 0;
            return (
              <a
                key={game}
                class={rank === 0 ? 'button primary' : 'button'}
                href={hasCourses ? `${url}&screen=import` : url}
              >
                {say(hasCourses ? 'site.import.courses' : `site.places.games.${game}`)}
              </a>
            );
          })}
          <button onClick={onClose}>{say('site.import.close')}</button>
        </p>
      </div>
      <Counts say={say} title="used" counts={report.used} />
      <div>
        <Counts say={say} title="left-out" counts={report.leftOut} />
        {report.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {report.contours && <p>{say('site.import.rebuilt', { metres: report.contours.intervalM })}</p>}
        {report.contours && onFlip && <button onClick={onFlip}>{say('site.import.flip')}</button>}
      </div>
    </div>
  );
}

function Counts({ say, title, counts }: { say: Say; title: string; counts: Record<string, number> }) {
  const rows = Object.entries(counts);
  return (
    <table>
      <caption class="label">{say(`site.import.${title}${rows.length > 0 ? '' : '-nothing'}`)}</caption>
      <tbody>
        {rows.map(([what, count]) => (
          <tr key={what}>
            <td>{count.toLocaleString(document.documentElement.lang)}</td>
            <th scope="row">{what}</th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
