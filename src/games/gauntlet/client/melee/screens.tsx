import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../../stage/net/matches.ts';
import { Waiting } from '../../../../stage/shell/notices.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { MatchScreens } from '../../../../stage/ui/lobby/match-screens.tsx';
import { useKeys } from '../../../../stage/ui/lobby/steering.ts';
import { STEP_SECONDS } from '../../rules/battle/types.ts';
import { priceOf } from '../../rules/design/figures.ts';
import type { Level } from '../../rules/levels/level.ts';
import { byStanding } from '../../rules/melee/fighter.ts';
import type { MeleeProtocol, Row } from '../../rules/melee/protocol.ts';
import type { Desk } from '../desk.ts';
import { Driving } from '../driving/driving.tsx';
import { Garage } from '../garage/garage.tsx';
import { afterTwoFrames } from '../run/journey.ts';
import { sayNumber } from '../run/words.ts';
import { followMelee, type Contest } from './contest.ts';
import './melee.css';

interface Props {
  desk: Desk;
  contest: Contest;
}

function nameOf({ say }: Desk, { person }: Row, seat: number): string {
  if (!person) return say('gauntlet.melee.ai', { name: say(`gauntlet.melee.names.${seat}`) });
  return person.name ?? say('lobby.guest', { number: person.number });
}

export function MeleeScreens({ desk, back }: { desk: Desk; back: () => void }) {
  const { say, page, rulebook, outfit, crew } = desk;
  const [arena, setArena] = useState<Level>();
  useEffect(() => void crew.level('arena').then(setArena), []);
  if (!arena) return <Loading desk={desk} />;
  const play = (match: Match<MeleeProtocol>, leave: () => void) => {
    const looks = { paint: () => outfit.choices.peek().paint, nameOf: nameOf.bind(null, desk) };
    const current = followMelee(match.link, rulebook, arena, looks);
    return function Game() {
      const contest = current.value;
      useEffect(() => {
        if (!contest) return undefined;
        return () => {
          if (current.peek() === contest) current.value = undefined;
          afterTwoFrames(() => contest.battle.free());
        };
      }, [contest]);
      return contest ? <Field {...{ desk, contest, leave }} /> : <Loading desk={desk} />;
    };
  };
  return (
    <MatchScreens
      {...{ say, play }}
      matches={page.matches}
      more={() => <Back label={say('gauntlet.melee.back')} back={back} />}
      briefing={() => <p>{say('gauntlet.melee.briefing')}</p>}
    />
  );
}

function Loading({ desk: { say } }: { desk: Desk }) {
  return <Waiting title={say('gauntlet.run.melee')} text={say('gauntlet.run.loading')} />;
}

function Back({ label, back }: { label: string; back: () => void }) {
  useKeys(({ key }) => key === 'Escape' && back());
  return (
    <button class="melee-back" onClick={back}>
      {label}
    </button>
  );
}

function Field({ desk, contest, leave }: Props & { leave: () => void }) {
  const { say, outfit, session } = desk;
  const actions = <button onClick={leave}>{say('gauntlet.melee.leave')}</button>;
  if (contest.isBuilding.value) {
    const { budget, dueAt } = contest.row;
    const owned = dueAt > 0 ? contest.design : undefined;
    return (
      <Garage
        {...{ outfit, owned, actions }}
        isLive
        saved={session}
        scrap={budget - (owned ? priceOf(outfit.armoury.parts, owned) : 0)}
        xp={Infinity}
        paints={session.career.value?.paints}
        heading={say('gauntlet.melee.garage', { time: clockOf(secondsLeft(contest)) })}
        doneLabel={say('gauntlet.melee.launch')}
        onDone={({ design }) => contest.relaunch(design)}
      />
    );
  }
  const probe = { melee: () => ({ seat: contest.opening.seat, rows: contest.rows.peek() }) };
  return (
    <Driving {...{ outfit, actions, probe }} play={contest} corner={<Scoreboard {...{ desk, contest }} />}>
      <Respawn {...{ desk, contest }} />
    </Driving>
  );
}

const secondsLeft = ({ opening, seconds }: Contest) =>
  Math.max(0, Math.round(opening.endsAt * STEP_SECONDS) - seconds.value);

function Scoreboard({ desk, contest }: Props) {
  const { say } = desk;
  const rows = contest.rows.value;
  const name = (seat: number) => nameOf(desk, rows[seat], seat);
  const seats = rows.map((_, seat) => seat).sort((a, b) => byStanding(rows[a], rows[b]));
  return (
    <div class="melee-board">
      <table>
        <thead>
          <tr>
            <th role="timer">{clockOf(secondsLeft(contest))}</th>
            {['kills', 'deaths', 'banked'].map((figure) => (
              <th>{say(`gauntlet.match.figures.${figure}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat} aria-current={seat === contest.opening.seat}>
              <th scope="row">{name(seat)}</th>
              <td>{rows[seat].kills}</td>
              <td>{rows[seat].deaths}</td>
              <td>{sayNumber(say, rows[seat].banked)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul role="log">
        {contest.feed.value.map(({ seat, by, at }) => (
          <li key={`${seat} ${at}`} aria-current={[seat, by].includes(contest.opening.seat)}>
            {say(by < 0 ? 'gauntlet.melee.wrecked' : 'gauntlet.melee.wrecked-by', {
              name: name(seat),
              by: by < 0 ? '' : name(by),
            })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Respawn({ desk: { say }, contest }: Props) {
  const { state, dueAt } = contest.row;
  const count = Math.ceil(dueAt * STEP_SECONDS) - contest.seconds.value;
  if (state !== 'waiting' || count <= 0) return null;
  return (
    <p class="melee-respawn" role="status">
      {say('gauntlet.melee.respawn', { count })}
    </p>
  );
}
