import { useLayoutEffect, useState } from 'preact/hooks';
import type { Say } from '../../../loader/messages.ts';
import { WithKeys } from '../../../stage/shell/keys.tsx';
import { NoWebGl } from '../../../stage/shell/notices.tsx';
import { ShellScreens } from '../../../stage/shell/screens.tsx';
import { Switch } from '../../../stage/ui/settings-form.tsx';
import { NoWebGlError } from '../../../stage/view/landscape.ts';
import type { WorldManifest } from '../../../world/format/tile.ts';
import { Hud } from './hud/hud.tsx';
import type { Looks } from './scene/cast.ts';
import type { Session } from './session/session.ts';
import { Sortie } from './sortie.ts';

const HELP = ['steering', 'shooting', 'energy', 'signs'];
const LESSONS_BY_DEVICE = ['steer', 'fire', 'watch', 'throttle'];

interface Props {
  say: Say;
  session: Session;
  island: WorldManifest;
  looks: Looks;
  leave: () => void;
}

/** The page while the player is in a game. */
export function Cockpit({ say, session, island, looks, leave }: Props) {
  const [sortie, setSortie] = useState<Sortie | 'no-webgl' | undefined>(undefined);
  useLayoutEffect(() => {
    try {
      const begun = new Sortie(say, session, island, looks);
      setSortie(begun);
      return () => begun.close();
    } catch (error) {
      if (!(error instanceof NoWebGlError)) throw error;
      return setSortie('no-webgl');
    }
  }, [session]);
  if (!sortie) return null;
  if (sortie === 'no-webgl') return <NoWebGl say={say} game="dogfight" />;
  const { shell, ways } = sortie;
  return (
    <ShellScreens
      shell={shell}
      view={sortie.view.landscape}
      link={session.link}
      captions={sortie.sound.engine.captions.shown}
      lessonsByDevice={LESSONS_BY_DEVICE}
      isLive={!session.board.value?.canPause}
      help={HELP.map((topic) => (
        <p key={topic}>
          <WithKeys text={say(`dogfight.help.${topic}`)} />
        </p>
      ))}
      settings={
        <Switch
          label={say('dogfight.direct')}
          isOn={ways.value.isDirect}
          onChange={(isDirect) => (ways.value = { isDirect })}
        />
      }
      actions={<button onClick={leave}>{say('dogfight.leave')}</button>}
    >
      <Hud sortie={sortie} />
    </ShellScreens>
  );
}
