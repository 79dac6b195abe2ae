import { useLayoutEffect, useState } from 'preact/hooks';
import type { Say } from '../../../../../loader/messages.ts';
import { NoWebGl } from '../../../../../stage/shell/notices.tsx';
import { ShellScreens } from '../../../../../stage/shell/screens.tsx';
import type { TileStore } from '../../../../../stage/terrain/tile-store.ts';
import { NoWebGlError } from '../../../../../stage/view/landscape.ts';
import { Run, type Company } from '../run.ts';
import type { RunSession } from '../session.ts';
import { ResultCard, StartCard } from './cards.tsx';
import { Descriptions, NextControl } from './descriptions.tsx';
import { Hand } from './hand.tsx';
import { Help, MapSettings, PauseActions } from './help.tsx';
import { Hud, Thumbs } from './hud.tsx';
import './run.css';

interface Props {
  say: Say;
  tiles: TileStore;
  session: RunSession;
  company: Company;
  leave: () => void;
}

export function RunScreen({ say, tiles, session, company, leave }: Props) {
  const [run] = useState(() => {
    try {
      return new Run(session, tiles, company, say);
    } catch (error) {
      if (error instanceof NoWebGlError) return undefined;
      throw error;
    }
  });
  useLayoutEffect(() => () => run?.shell.close(), []);
  const withdraw = () => {
    session.act(['retire']);
    leave();
  };
  if (!run) return <NoWebGl say={say} game="orienteering" />;
  return (
    <ShellScreens
      shell={run.shell}
      view={run.landscape}
      link={session.link}
      captions={run.sounds.captions.shown}
      isLive
      lessonsByDevice={['move', 'map', 'thumb', 'turning']}
      help={<Help run={run} />}
      settings={<MapSettings run={run} />}
      actions={<PauseActions run={run} leave={withdraw} />}
    >
      <Screens run={run} leave={withdraw} />
    </ShellScreens>
  );
}

function Screens({ run, leave }: { run: Run; leave: () => void }) {
  const { session, pilot, shell } = run;
  const hasEnded = session.ended.value ?? (run.beat.value && session.runner.ending);
  if (hasEnded) return <ResultCard run={run} leave={leave} />;
  if (!session.isReady.value && !session.isCalled.value) return <StartCard run={run} leave={leave} />;
  const hasControls = session.layout.drill !== 'locate';
  return (
    <div class="run" data-map={run.map.isRaised.value ? 'raised' : 'held'}>
      <Hand run={run} />
      {hasControls &&
        (pilot.showsDescriptions.value ? <Descriptions run={run} /> : <NextControl run={run} />)}
      <Hud run={run} />
      {shell.controls.device.value === 'touch' && <Thumbs run={run} />}
    </div>
  );
}
