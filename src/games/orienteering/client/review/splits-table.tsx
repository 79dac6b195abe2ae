import { clockOf } from '../../../../stage/ui/clock.ts';
import { sayDescription } from '../../../../world/course/description.ts';
import { lineLength } from '../../../../world/format/plane.ts';
import { routeTaken } from '../../rules/analysis/along-track.ts';
import { splitsOf } from '../../rules/analysis/splits.ts';
import type { Desk } from '../desk/desk.ts';
import { sayLength } from '../desk/figures.ts';
import { reveal } from '../desk/parts.tsx';
import { ROUTE_STYLES } from './drawing.ts';
import { IDEAL, type Study } from './study.ts';

interface Props {
  desk: Desk;
  study: Study;
}

export function legName({ say }: Desk, { legs, subject }: Study, leg: number): string {
  if (leg === legs.length - 1) return say('review.finish');
  return subject.course.format === 'score' ? legs[leg].to.code : String(leg + 1);
}

const timeOr = (seconds: number | null | undefined) => (typeof seconds === 'number' ? clockOf(seconds) : '–');

/** A row for each leg. The one that is chosen opens to show its routes. */
export function SplitsTable({ desk, study, choose }: Props & { choose: (leg?: number) => void }) {
  const { say } = desk;
  const [focus, losses, chosen] = [study.focus.value, study.losses.value, study.leg.value];
  const placed = focus && study.splits.value.get(focus.id);
  const splits = splitsOf(focus?.punches ?? []);
  const hasField = study.splits.value.size > 1;
  const worst = Math.max(20, ...(losses?.legs ?? []).map((loss) => loss?.lostSeconds ?? 0));
  const place = (at?: number | null) =>
    hasField && at && <small class={at === 1 ? 'first' : ''}>({at})</small>;
  return (
    <table class="splits" aria-busy={!study.isRouted.value}>
      <thead>
        <tr>
          {['leg', 'split', 'total', 'fastest', 'lost'].map((name) => (
            <th title={say(`review.columns.${name}.about`)}>{say(`review.columns.${name}.title`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {study.legs.map((_, leg) => {
          const [loss, routes] = [losses?.legs[leg], study.routes.value[leg]];
          const isMissed = focus?.punches[leg] === null;
          return (
            <>
              <tr aria-current={leg === chosen} onClick={() => choose(leg === chosen ? undefined : leg)}>
                <th scope="row">
                  <button
                    aria-label={say('review.leg', { leg: legName(desk, study, leg) })}
                    aria-expanded={leg === chosen}
                  >
                    {legName(desk, study, leg)}
                  </button>
                </th>
                <td class={isMissed ? 'missed' : ''}>
                  {isMissed ? say('review.missed') : timeOr(splits[leg]?.seconds)}
                  {place(placed?.[leg].legPlace)}
                </td>
                <td>
                  {timeOr(splits[leg]?.elapsed)}
                  {place(placed?.[leg].place)}
                </td>
                <td>{routes ? timeOr(routes[0]?.seconds) : '…'}</td>
                <td class={loss?.isMistake ? 'lost mistake' : 'lost'}>
                  {loss && loss.lostSeconds >= 1 && (
                    <>
                      <i style={{ width: `${(45 * loss.lostSeconds) / worst}%` }} />+
                      {clockOf(loss.lostSeconds)}
                    </>
                  )}
                </td>
              </tr>
              {leg === chosen && (
                <tr class="detail">
                  <td colSpan={5}>
                    <LegDetail desk={desk} study={study} leg={leg} />
                  </td>
                </tr>
              )}
            </>
          );
        })}
      </tbody>
    </table>
  );
}

function LegDetail({ desk, study, leg }: Props & { leg: number }) {
  const { say, page } = desk;
  const { from, to } = study.legs[leg];
  const routes = study.routes.value[leg];
  const straightM = Math.hypot(to.x - from.x, to.y - from.y);
  const runners = study.shown.value.flatMap((runner) => {
    const [part, { seconds }] = [study.partOf(runner, leg), splitsOf(runner.punches)[leg]];
    return part && seconds !== null && runner.id !== IDEAL ? { runner, part, seconds } : [];
  });
  return (
    <div ref={reveal}>
      <p class="hint">
        {[sayLength(say, straightM), to.kind === 'control' && sayDescription(to.description ?? {}, page.say)]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {routes?.length === 0 && <p class="hint">{say('review.no-route')}</p>}
      {routes?.map(({ seconds, lengthM, climbM, wayM, swimM }, rank) => (
        <p class="way">
          <b style={{ background: ROUTE_STYLES[rank].colour }}>{ROUTE_STYLES[rank].letter}</b>
          <span class="figure">{clockOf(seconds)}</span>
          <span>
            {say(swimM > 0 ? 'review.route-swum' : 'review.route', {
              length: sayLength(say, lengthM),
              climb: Math.round(climbM),
              share: Math.round((100 * wayM) / (lengthM || 1)),
            })}
          </span>
        </p>
      ))}
      {routes?.length === 1 && <p class="hint">{say('review.no-other')}</p>}
      {runners
        .sort((a, b) => a.seconds - b.seconds)
        .map(({ runner, part, seconds }) => {
          const taken = routeTaken(part, routes ?? []);
          const lengthM = lineLength(part.points);
          return (
            <p class="way">
              <i class="swatch" style={{ background: runner.colour }} />
              <span class="figure">{clockOf(seconds)}</span>
              <span>
                {say(taken === null ? 'review.own-way' : 'review.took', {
                  name: runner.name,
                  letter: ROUTE_STYLES[taken ?? 0].letter,
                  length: sayLength(say, lengthM),
                })}
              </span>
            </p>
          );
        })}
    </div>
  );
}
