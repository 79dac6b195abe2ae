import { Key } from '../../../../stage/shell/keys.tsx';
import type { Heard } from '../../rules/transport/horn.ts';
import type { Playing } from '../ui/parts.tsx';

const SPEAKER_RINGS = [8, 16, 24];

export function HornHandset({ game }: Playing) {
  const { say, transport, session, pilot, settings } = game;
  const { horn } = transport;
  const { rechargeSeconds } = session.field.tuning.transport.horn;
  const answer = horn.answer.value;
  const waitSeconds = horn.waitSeconds.value;
  const heard = typeof answer === 'object' && answer;
  const status = heard
    ? heard.isRepaired
      ? 'mended'
      : 'broken'
    : answer === null
      ? 'silence'
      : (answer ?? (waitSeconds > 0 ? 'charging' : 'ready'));
  const hasCues = settings.value.soundCues || settings.value.captions;
  const hasTrucks = session.progress.value.trucksRepaired.length > 0;
  const hasKeys = pilot.controls.device.value !== 'touch';
  return (
    <div
      class="horn-handset"
      role="group"
      aria-label={say('bearing.transport.horn.name')}
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="47" class="bezel" />
        {SPEAKER_RINGS.map((r) => (
          <circle key={r} r={r} class="holes" pathLength={r} />
        ))}
        {heard && hasCues && <Cue game={game} heard={heard} />}
      </svg>
      <output>{say(`bearing.transport.horn.${status}`)}</output>
      {heard && !hasCues && (
        <button tabIndex={-1} onClick={() => (settings.value = { ...settings.value, soundCues: true })}>
          {say('bearing.transport.horn.show-side')}
        </button>
      )}
      <div class="charge" style={{ '--charge': `${100 * (1 - waitSeconds / rechargeSeconds)}%` }} />
      <button class="sound" tabIndex={-1} aria-disabled={waitSeconds > 0} onClick={() => void horn.sound()}>
        {waitSeconds > 0
          ? say('bearing.transport.seconds', { count: waitSeconds })
          : say('bearing.transport.horn.sound')}
        {hasKeys && waitSeconds === 0 && <Key action="use" />}
      </button>
      <button tabIndex={-1} onClick={() => pilot.press('map')}>
        {say(hasTrucks ? 'bearing.transport.horn.network' : 'bearing.action.map')}{' '}
        {hasKeys && <Key action="map" />}
      </button>
      <button tabIndex={-1} onClick={() => pilot.press('horn')}>
        {say('bearing.transport.horn.put-away')} {hasKeys && <Key action="horn" />}
      </button>
    </div>
  );
}

/** A lamp on the side that the horn came from, which flashes with its blasts. More arcs mean a louder one. */
function Cue({ game, heard }: Playing & { heard: Heard }) {
  const { soundSpeed, rangeM } = game.session.field.tuning.transport.horn;
  const arcs = 3 - Math.min(2, Math.floor((3 * heard.delaySeconds * soundSpeed) / rangeM));
  return (
    <g class="cue" style={{ rotate: `${heard.bearing - game.heading.value}rad` }}>
      {[40, 29, 18].slice(0, arcs).map((r) => (
        <path key={r} d={`M${-0.38 * r} ${-0.925 * r}A${r} ${r} 0 0 1 ${0.38 * r} ${-0.925 * r}`} />
      ))}
    </g>
  );
}
