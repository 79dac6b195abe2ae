import { useState } from 'preact/hooks';
import { DebugOverlay } from '../../../../stage/ui/debug-overlay.tsx';
import type { FrameMeter } from '../../../../stage/ui/frame-meter.ts';
import type { MapDesk } from '../map/map-desk.ts';
import { ActivityUis } from './activity-uis.tsx';
import { Captions } from './captions.tsx';
import { Compass } from './compass.tsx';
import { Crosshair, Notice, Toolbar } from './hud.tsx';
import { MapPane } from './map-pane.tsx';
import { GameInHand, type Playing } from './parts.tsx';
import { LinkTrouble } from './stoppages.tsx';
import { SurveyCard } from './survey-card.tsx';
import { SurveyResult } from './survey-result.tsx';
import { Thumbs } from './thumbs.tsx';
import { useKeys } from './use-keys.ts';
import { Binoculars, Breath } from './vision.tsx';

interface Props extends Playing {
  desk: MapDesk;
  meter: FrameMeter;
  /** Whether the debug overlay starts open. F3 shows and hides it. */
  showsFigures: boolean;
}

export function App({ game, desk, meter, showsFigures }: Props) {
  const [hasFigures, setFigures] = useState(showsFigures);
  useKeys((key, event) => {
    if (key !== 'F3') return;
    event.preventDefault();
    setFigures(!hasFigures);
  });
  return (
    <GameInHand value={game}>
      <Screens game={game} desk={desk} />
      {hasFigures && (
        <DebugOverlay say={game.say} meter={meter} landscape={game.landscape} link={game.session.link} />
      )}
    </GameInHand>
  );
}

function Screens({ game, desk }: Playing & { desk: MapDesk }) {
  const device = game.pilot.controls.device.value;
  const { hands, session, say } = game;
  const screen = hands.screen.value;
  const isAfoot = hands.isOn('walking', 'aiming', 'marking', 'map');
  return (
    <div
      class={desk.isOpen.value ? 'screens map-open' : 'screens'}
      data-screen={screen.name}
      data-device={device}
    >
      <div class="world-pane">
        {hands.binocularsAreUp.value && <Binoculars game={game} />}
        <Breath game={game} />
        {isAfoot && <Crosshair game={game} />}
        {isAfoot && hands.compassIsUp.value && <Compass game={game} />}
        {hands.isOn('walking') && device !== 'touch' && <Toolbar game={game} />}
        {hands.isOn('walking', 'aiming') && device === 'touch' && <Thumbs game={game} />}
        {game.settings.value.captions && <Captions game={game} />}
        {hands.isOn('aiming', 'marking') && <SurveyCard game={game} />}
        {screen.name === 'result' && <SurveyResult game={game} desk={desk} survey={screen.survey} />}
        <ActivityUis game={game} part="ui" />
      </div>
      <MapPane game={game} desk={desk} />
      <Notice game={game} />
      <LinkTrouble say={say} status={session.link.status} />
    </div>
  );
}
