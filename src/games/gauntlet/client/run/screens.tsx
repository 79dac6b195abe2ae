import { useContext, useEffect } from 'preact/hooks';
import { KeysInHand } from '../../../../stage/shell/keys.tsx';
import { Trouble, Waiting } from '../../../../stage/shell/notices.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { scoreOf } from '../../rules/run/career.ts';
import { lastLevel } from '../../rules/run/progress.ts';
import { Driving } from '../driving/driving.tsx';
import { Garage } from '../garage/garage.tsx';
import { Camp, Over } from './camp.tsx';
import type { RunPlay } from './plays.ts';
import { Sheet } from './sheet.tsx';
import { Records, Start, Title, type ScreenProps } from './title.tsx';
import { sayLevel } from './words.ts';

/** For this long before a level's time runs out, the corner counts down. */
const WARNING_SECONDS = 180;

export function RunScreens({ desk, journey, melee }: ScreenProps & { melee: () => void }) {
  const { say, session, outfit } = desk;
  const [screen, play] = [journey.screen.value, journey.play.value];
  const props = { desk, journey };
  if (screen === 'garage') return <RunGarage {...props} />;
  if (!play) return <Waiting title={say('site.games.gauntlet.title')} text={say('gauntlet.run.loading')} />;

  const { isLingering } = play.progress.value;
  const sheets: Partial<Record<typeof screen, () => preact.JSX.Element>> = {
    title: () => <Title {...props} melee={melee} />,
    records: () => <Records {...props} />,
    start: () => <Start {...props} />,
    camp: () => <Camp {...props} />,
    over: () => <Over {...props} />,
    held: () => <Held {...props} />,
    quitting: () => <Quitting {...props} />,
  };
  const sheet = isLingering && play.kind === 'level' ? undefined : sheets[screen]?.();
  const leave = screen === 'test' ? () => journey.garage() : () => (journey.screen.value = 'quitting');
  const probe = {
    run: () => ({ screen: journey.screen.peek(), career: session.game.career, isSaved: session.isSaved }),
  };
  return (
    <Driving
      {...{ outfit, play, probe }}
      isCovered={screen !== 'drive' && screen !== 'test'}
      onEscape={() => journey.back()}
      corner={<Corner {...props} play={play} />}
      actions={
        (screen === 'drive' || screen === 'test') && (
          <PauseAction act={leave}>
            {say(screen === 'test' ? 'gauntlet.run.to-garage' : 'gauntlet.run.retire')}
          </PauseAction>
        )
      }
    >
      {sheet}
      {screen === 'test' && <TestEnd {...props} play={play} />}
      {screen === 'drive' && session.isWaiting.value && <Trouble text={say('gauntlet.run.waiting')} />}
    </Driving>
  );
}

/** A button of the pause menu that also closes it. */
function PauseAction({ act, children }: { act: () => void; children: string }) {
  const shell = useContext(KeysInHand)!;
  return <button onClick={() => (act(), shell.pause?.(false))}>{children}</button>;
}

function RunGarage({ desk, journey }: ScreenProps) {
  const { say, session, outfit } = desk;
  const { run, xp, paints, tally } = session.career.value!;
  const { design, scrap, tokenParts, level } = run!;
  return (
    <Garage
      {...{ outfit, scrap, xp, tokenParts, paints }}
      saved={session}
      owned={design}
      allowance={tally?.repaired}
      draft={journey.draft}
      heading={sayLevel(desk, level)}
      doneLabel={say('gauntlet.run.set-out')}
      onDone={(built) => journey.setOut(built.design)}
      onTest={(built) => journey.test(built)}
      actions={<button onClick={() => journey.carryOn()}>{say('gauntlet.run.leave-garage')}</button>}
    />
  );
}

function Corner({ desk, play }: ScreenProps & { play: RunPlay }) {
  const { say, session, rulebook } = desk;
  const { kills, destroyed, seconds } = play.progress.value;
  const { run } = session.career.value!;
  const { number, enemies } = play.level;
  const left = rulebook.run.levelMinutes * 60 - seconds;
  const isLevel = play.kind === 'level';
  return (
    <div class="run-corner">
      <b>{isLevel ? sayLevel(desk, number) : say('gauntlet.world.test.name')}</b>
      <span>
        {say('gauntlet.run.corner', { kills, of: enemies.length, time: clockOf(seconds) })}
        {isLevel &&
          run?.isDriving &&
          ` · ${say('gauntlet.run.corner-score', { count: scoreOf(run) + destroyed })}`}
      </span>
      {!isLevel && <small>{say('gauntlet.run.test-about')}</small>}
      {isLevel && number > lastLevel(rulebook) && <small>{say('gauntlet.run.no-scrap')}</small>}
      {left < WARNING_SECONDS && (
        <strong role="timer">{say('gauntlet.run.hurry', { time: clockOf(left) })}</strong>
      )}
    </div>
  );
}

/** The pad or a wreck ends a test, at no cost. */
function TestEnd({ journey, play }: ScreenProps & { play: RunPlay }) {
  const { outcome, isLingering } = play.progress.value;
  useEffect(() => {
    if (outcome !== 'driving' && !isLingering) journey.garage();
  }, [outcome, isLingering]);
  return null;
}

function Held({ desk, journey }: ScreenProps) {
  const { say, session } = desk;
  return (
    <Sheet name="notice" label={say('gauntlet.run.held')}>
      <p class="label">{sayLevel(desk, session.career.value!.run!.level)}</p>
      <h2>{say('gauntlet.run.held')}</h2>
      <p>{say('gauntlet.run.held-about')}</p>
      <footer>
        <button class="primary" data-first onClick={() => journey.back()}>
          {say('gauntlet.run.go')}
        </button>
        <button class="quiet" onClick={() => (journey.screen.value = 'quitting')}>
          {say('gauntlet.run.retire')}
        </button>
      </footer>
    </Sheet>
  );
}

function Quitting({ desk: { say, session }, journey }: ScreenProps) {
  return (
    <Sheet name="notice" label={say('gauntlet.run.retire-ask')}>
      <h2>{say('gauntlet.run.retire-ask')}</h2>
      <p>{say('gauntlet.run.retire-about')}</p>
      <footer>
        <button class="primary" data-first onClick={() => journey.back()}>
          {say('gauntlet.run.stay')}
        </button>
        <button onClick={() => session.apply(['quit'])}>{say('gauntlet.run.retire')}</button>
      </footer>
    </Sheet>
  );
}
