import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { NoWebGl, Waiting } from '../../../../stage/shell/notices.tsx';
import { ShellScreens } from '../../../../stage/shell/screens.tsx';
import { NoWebGlError } from '../../../../stage/view/web-gl.ts';
import type { BattleMap } from '../../rules/field/map.ts';
import { Engagement } from '../engagement.ts';
import { Hud } from '../hud/hud.tsx';
import { LESSONS_BY_DEVICE } from '../hud/standing.tsx';
import { landOf } from '../land/land-of.ts';
import type { Session } from '../session/session.ts';

const HELP = ['moving', 'manoeuvres', 'formations', 'falling'];

interface Props {
  say: Say;
  session: Session;
  map: BattleMap;
  leave: () => void;
}

/** The page while the player is in a battle. */
export function BattleScreen({ say, session, map, leave }: Props) {
  const [game, setGame] = useState<Engagement | 'no-webgl' | undefined>(undefined);
  useEffect(() => {
    let begun: Engagement | undefined;
    let isLeft = false;
    void landOf(map).then((land) => {
      try {
        if (!isLeft) setGame((begun = new Engagement(say, session, land)));
      } catch (error) {
        if (!(error instanceof NoWebGlError)) throw error;
        setGame('no-webgl');
      }
    });
    return () => {
      isLeft = true;
      begun?.close();
    };
  }, [session, map]);
  if (!game) return <Waiting title={say('site.games.skirmish.title')} text={say('skirmish.hud.mustering')} />;
  if (game === 'no-webgl') return <NoWebGl say={say} game="skirmish" />;
  return (
    <ShellScreens
      shell={game.shell}
      view={game.field}
      link={session.link}
      captions={game.sound.engine.captions.shown}
      lessonsByDevice={LESSONS_BY_DEVICE}
      isLive={game.shell.isPaused.value && !session.board.value?.canPause}
      help={HELP.map((topic) => (
        <p key={topic}>
          <WithKeys text={say(`skirmish.help.${topic}`)} />
        </p>
      ))}
      actions={<button onClick={leave}>{say('skirmish.hud.leave')}</button>}
    >
      <Hud game={game} />
    </ShellScreens>
  );
}
