import { useLayoutEffect, useRef } from 'preact/hooks';
import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Offer } from '../../rules/jobs/offers.ts';
import { BackButton, type Playing } from '../ui/parts.tsx';
import { useKeys } from '../../../../stage/input/use-keys.ts';
import { kilometres } from './labels.ts';
import './sheets.css';

/** A Guide's list. The chosen job lies open, and the map shows its area. */
export function OffersSheet({ game, offers, chosen }: Playing & { offers: Offer[]; chosen: number }) {
  const { say, jobs, session } = game;
  const { bestScores } = session.progress.value;
  const open = useRef<HTMLLIElement>(null);
  useKeys((key) => jobs.choose(Number(key) - 1));
  useLayoutEffect(() => {
    open.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  function standing({ id, lock, left }: Offer): string {
    if (left !== null) return say('bearing.offers.begun', { count: left });
    if (id in bestScores) return say('bearing.offers.best', { points: bestScores[id] });
    return say(lock ? 'bearing.offers.locked' : 'bearing.offers.new');
  }

  return (
    // A clicked line must not take the focus, or it would take Enter from the job.
    <div class="sheet report offers" onMouseDown={(event) => event.preventDefault()}>
      <small>{say('bearing.offers.title')}</small>
      {offers.length === 0 && <p>{say('bearing.offers.none')}</p>}
      <ol>
        {offers.map((offer, i) => (
          <li key={offer.id} ref={i === chosen ? open : undefined} class={offer.lock ? 'locked' : ''}>
            <button
              class="line"
              aria-expanded={i === chosen}
              onFocus={() => jobs.choose(i)}
              onClick={() => (jobs.hasPad ? jobs.press('use') : jobs.choose(i))}
            >
              <i>{i + 1}</i>
              <b>{say(`job.${offer.brief}.name`)}</b>
              <small>{standing(offer)}</small>
            </button>
            {i === chosen && <Terms game={game} offer={offer} />}
          </li>
        ))}
      </ol>
      <BackButton game={game} label="bearing.offers.decline" />
    </div>
  );
}

function Terms({ game, offer }: Playing & { offer: Offer }) {
  const { session, jobs } = game;
  const say = (key: string, values?: Record<string, number>) => game.say(`bearing.offers.${key}`, values);
  const { attempt, bestScores } = session.progress.value;
  const { id, area, lock, left, hazard, limitSeconds, markerCount: count } = offer;
  const isInFog = area.some((x, i) => i % 2 === 0 && !session.fog.value.isRevealed(x, area[i + 1]));
  return (
    <div class="terms">
      <blockquote>
        <WithKeys text={game.say(`job.${offer.brief}.offer`, { count })} />
      </blockquote>
      <ul>
        <li>{say('terms', { count, km: kilometres(offer.tourM, 1) })}</li>
        <li data-kind={offer.handset}>{game.say(`bearing.handset.name.${offer.handset}`)}</li>
        <li class={limitSeconds ? 'warning' : ''}>
          {limitSeconds ? say('timed', { minutes: Math.round(limitSeconds / 60) }) : say('untimed')}
        </li>
        {hazard && <li class="warning">{say(`hazard.${hazard}`)}</li>}
      </ul>
      {lock ? (
        <p class="reason">
          {'needs' in lock ? say(`needs.${lock.needs}`) : say('jobs-to-go', { count: lock.jobsToGo })}
        </p>
      ) : (
        <>
          {isInFog && <p class="advice">{say('in-fog')}</p>}
          {attempt && attempt.job !== id && (
            <p class="advice">{say(attempt.limitSeconds ? 'gives-up' : 'sets-aside')}</p>
          )}
          <footer>
            <button class="primary" onClick={() => void jobs.takeJob(id)}>
              {say(left !== null ? 'resume' : id in bestScores ? 'again' : 'take')}{' '}
              {game.pilot.controls.device.value !== 'touch' && <Key action="confirm" />}
            </button>
            {left !== null && <button onClick={() => void jobs.takeJob(id, true)}>{say('restart')}</button>}
          </footer>
        </>
      )}
    </div>
  );
}
