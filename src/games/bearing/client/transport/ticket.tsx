import { useLayoutEffect, useRef } from 'preact/hooks';
import { HoldButton } from '../../../../stage/ui/hold-button.tsx';
import type { Overview, Trip } from '../../rules/transport/overview.ts';
import { BackButton, type Playing } from '../ui/parts.tsx';
import { duration, truckName } from './wording.ts';

/** What the network offers from where the player stands: a choice of trips at a truck, and elsewhere a pick-up. */
export function Ticket({ game }: Playing) {
  const { say, transport } = game;
  const overview = transport.offered.value;
  const offer = overview?.offer;
  const sheet = useRef<HTMLDivElement>(null);
  // Enter, or a gamepad's A, can then be held at once.
  useLayoutEffect(
    () => sheet.current!.querySelector<HTMLElement>('.hold')?.focus(),
    [overview, transport.chosen.value],
  );
  return (
    <div ref={sheet} class="sheet report ticket" role="dialog" aria-label={say('bearing.transport.network')}>
      <small>{say('bearing.transport.network')}</small>
      {!offer ? (
        <p>{say('bearing.transport.asking')}</p>
      ) : 'trips' in offer ? (
        <Trips game={game} overview={overview} trips={offer.trips} />
      ) : (
        <PickUp game={game} overview={overview} />
      )}
      {overview && overview.trucks.length > 0 && <p class="advice">{say('bearing.transport.colours')}</p>}
      <BackButton game={game} label="bearing.close" />
    </div>
  );
}

function nameIn({ trucks }: Overview, { say }: Playing['game'], id: number): string {
  return truckName(say, id, trucks.find((truck) => truck.id === id)!.name);
}

function Trips({ game, overview, trips }: Playing & { overview: Overview; trips: Trip[] }) {
  const { say, transport } = game;
  const chosen = transport.chosen.value;
  const trip = trips.find(({ truck }) => truck === chosen);
  const objection =
    overview.objection ?? (trips.length === 0 ? 'no-trips' : chosen !== undefined && !trip && 'no-link');
  return (
    <>
      <h3>{say('bearing.transport.where-to')}</h3>
      <ul>
        {trips
          .toSorted((a, b) => a.seconds - b.seconds)
          .map(({ truck, seconds, transfers }) => (
            <li key={truck}>
              <button aria-pressed={truck === chosen} onClick={() => transport.choose(truck)}>
                <span>{nameIn(overview, game, truck)}</span>
                <small>
                  {duration(say, seconds)} ·{' '}
                  {say(`bearing.transport.${transfers > 0 ? 'transfers' : 'direct'}`, { count: transfers })}
                </small>
              </button>
            </li>
          ))}
      </ul>
      {objection ? (
        <p class="refusal">{say(`bearing.transport.refused.${objection}`)}</p>
      ) : trip ? (
        <HoldButton key={trip.truck} onHeld={() => void transport.board(trip.truck)}>
          {say('bearing.transport.hold-to-ride', { name: nameIn(overview, game, trip.truck) })}
        </HoldButton>
      ) : (
        <p class="advice">{say('bearing.transport.choose')}</p>
      )}
    </>
  );
}

function PickUp({ game, overview }: Playing & { overview: Overview }) {
  const { say, transport } = game;
  const { offer } = overview;
  const refused = overview.objection ?? ('refused' in offer && offer.refused);
  return (
    <>
      <h3>{say('bearing.transport.pick-up')}</h3>
      {refused && <p class="refusal">{say(`bearing.transport.refused.${refused}`)}</p>}
      {!refused && 'pickUp' in offer && (
        <>
          <p>
            {say('bearing.transport.pick-up-to', {
              name: nameIn(overview, game, offer.pickUp.truck),
              time: duration(say, offer.pickUp.seconds),
            })}
          </p>
          <HoldButton onHeld={() => void transport.board()}>
            {say('bearing.transport.hold-to-call')}
          </HoldButton>
        </>
      )}
    </>
  );
}
