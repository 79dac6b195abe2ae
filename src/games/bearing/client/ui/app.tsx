import { KeysInHand } from '../../../../stage/shell/keys.tsx';
import { Captions, LinkTrouble } from '../../../../stage/shell/notices.tsx';
import { DebugOverlay } from '../../../../stage/ui/debug-overlay.tsx';
import type { FrameMeter } from '../../../../stage/ui/frame-meter.ts';
import type { MapDesk } from '../map/map-desk.ts';
import { ActivityUis } from './activity-uis.tsx';
import { Compass } from './compass.tsx';
import { Crosshair, Notice, Toolbar } from './hud.tsx';
import { MapPane } from './map-pane.tsx';
import type { Playing } from './parts.tsx';
import { SurveyCard } from './survey-card.tsx';
import { SurveyResult } from './survey-result.tsx';
import { Thumbs } from './thumbs.tsx';
import { Binoculars, Breath } from './vision.tsx';

interface Props extends Playing {
  desk: MapDesk;
  meter: FrameMeter;
}

export function App({ game, desk, meter }: Props) {
  const { say } = game;
  return (
    <KeysInHand value={{ say, game: 'bearing', controls: game.pilot.controls }}>
      <Screens game={game} desk={desk} />
      <DebugOverlay say={say} meter={meter} view={game.landscape} link={game.session.link} />
    </KeysInHand>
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
        {game.settings.value.captions && (
          <Captions say={say} game="bearing" shown={game.sounds.engine.captions.shown} />
        )}
        {hands.isOn('aiming', 'marking') && <SurveyCard game={game} />}
        {screen.name === 'result' && <SurveyResult game={game} desk={desk} survey={screen.survey} />}
        <ActivityUis game={game} part="ui" />
      </div>
      <MapPane game={game} desk={desk} />
      <Notice game={game} />
      <LinkTrouble say={say} game="bearing" status={session.link.status} />
    </div>
  );
}
