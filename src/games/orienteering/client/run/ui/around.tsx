/** This game's parts of the screens round a match. */
import type { ReadonlySignal } from '@preact/signals';
import type { LobbyView, Standings } from '../../../../../kit/net/match-protocol.ts';
import type { Say } from '../../../../../loader/messages.ts';
import { useSteering } from '../../../../../stage/ui/lobby/steering.ts';
import type { Words } from '../../../../../stage/ui/lobby/words.ts';
import { useKeys } from '../../../../../stage/input/use-keys.ts';
import type { RunRecord } from '../../../rules/record.ts';

type Judged = Pick<RunRecord, 'verdict' | 'isAided'>;

/** Why a run has no place, if it has none. */
export function faultOf(say: Say, { verdict, isAided }: Judged): string | undefined {
  if (verdict !== 'ok') return say(`orienteering.run.verdicts.${verdict}.title`);
  return isAided ? say('orienteering.run.aided') : undefined;
}

const judgedIn = ({ details }: Standings) => details as (Judged & { seat: number })[];

export function headlineOf(say: Say, standings: Standings, { yourSeat }: LobbyView): string | undefined {
  const place = judgedIn(standings).findIndex(({ seat }) => seat === yourSeat);
  if (place < 0) return undefined;
  const placing = say('orienteering.run.place', { place: place + 1, count: standings.rows.length });
  return faultOf(say, judgedIn(standings)[place]) ?? placing;
}

interface Debriefed {
  words: Words;
  standings: Standings;
  runId: ReadonlySignal<string | undefined>;
  review: () => void;
}

export function Debriefing({ words, standings, runId, review }: Debriefed) {
  return (
    <>
      {judgedIn(standings).map((judged) => {
        const [fault, { person }] = [faultOf(words.say, judged), standings.places[judged.seat]];
        return (
          fault &&
          person && (
            <p key={judged.seat}>
              {words.say('orienteering.run.unplaced', { name: words.name(person), fault })}
            </p>
          )
        );
      })}
      {runId.value && <button onClick={review}>{words.say('orienteering.run.review')}</button>}
    </>
  );
}

export function NotStarted({ words, cause, back }: { words: Words; cause: string; back: () => void }) {
  useSteering();
  useKeys((key) => key === 'Escape' && back());
  const { say } = words;
  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet" role="alert">
        <h2>{say('orienteering.run.not-started')}</h2>
        <p>{words.refusal(cause)}</p>
        <button class="primary" data-first onClick={back}>
          {say('orienteering.run.back')}
        </button>
      </div>
    </div>
  );
}
