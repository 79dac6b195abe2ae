import { useLayoutEffect, useRef } from 'preact/hooks';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Drive } from './drive.ts';
import type { Pen } from './pen.ts';

const DIAL_KMH = 140;

export function Drawn({ pen, name }: { pen: Pen; name: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current!.replaceChildren(pen.canvas), [pen]);
  return <div ref={holder} class={`drawn ${name}`} aria-hidden="true" />;
}

function Meter({ label, name, share }: { label: string; name: string; share: number }) {
  return (
    <div class={`hud-meter ${name}`} role="meter" aria-label={label} aria-valuenow={Math.round(100 * share)}>
      <b>{label}</b>
      <div>
        <span style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}

function Speed({ kmh, unit }: { kmh: number; unit: string }) {
  return (
    <svg class="hud-speed" viewBox="-50 -50 100 100" role="img" aria-label={`${kmh} ${unit}`}>
      <circle r="48" />
      {Array.from({ length: 15 }, (_, tick) => (
        <path key={tick} d={tick % 2 ? 'M0 -43v4' : 'M0 -43v8'} transform={`rotate(${-126 + 18 * tick})`} />
      ))}
      <path class="needle" d="M0 -44v20" transform={`rotate(${-126 + 252 * Math.min(1, kmh / DIAL_KMH)})`} />
      <text y="9">{kmh}</text>
      <text y="28" class="unit">
        {unit}
      </text>
    </svg>
  );
}

function Lines({ drive }: { drive: Drive }) {
  return (
    <ul class="hud-news">
      {drive.news.lines.value.map(({ id, text, tone }) => (
        <li key={id} class={tone}>
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Instruments({ drive }: { drive: Drive }) {
  const { outfit, play, pens } = drive;
  const { say } = outfit;
  const gauges = drive.gauges.value;
  if (!gauges) return null;
  const { pad, evac, warning, charge, scrap, tokens } = gauges;
  const meter = (name: string, share: number) => (
    <Meter label={say(`gauntlet.hud.${name}`)} {...{ name, share }} />
  );
  return (
    <div class="hud" data-warning={warning}>
      {pad && (
        <p class="hud-pad hud-plate">
          <span style={{ rotate: `${pad.angle}rad` }} />
          {say('gauntlet.hud.pad', { metres: 10 * Math.round(pad.metres / 10) })}
        </p>
      )}
      <div class="hud-right">
        {play.hasRadar !== false && outfit.choices.value.radar && <Drawn pen={pens.radar} name="hud-radar" />}
        <p key={scrap} class="hud-scrap hud-plate">
          <b>{say('gauntlet.hud.scrap', { count: scrap })}</b>
          {tokens > 0 && <span>{say('gauntlet.hud.tokens', { count: tokens })}</span>}
        </p>
      </div>
      <div class="hud-vehicle hud-plate">
        <Drawn pen={pens.plan} name="hud-plan" />
        {meter('life', gauges.life)}
      </div>
      <div class="hud-dash">
        <div class="hud-plate">
          {charge !== undefined && meter('charge', charge)}
          {meter('power', gauges.power)}
          {meter('heat', gauges.heat)}
        </div>
        <Speed kmh={gauges.kmh} unit={say('gauntlet.hud.kmh')} />
      </div>
      <Lines drive={drive} />
      {evac > 0 && <div class="hud-evac hud-plate">{meter('evac', evac)}</div>}
      {warning && evac === 0 && (
        <p class="hud-warning" role="alert">
          <WithKeys text={say(`gauntlet.hud.warning.${warning}`)} />
        </p>
      )}
    </div>
  );
}
