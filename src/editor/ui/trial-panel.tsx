import { useEffect, useRef } from 'preact/hooks';
import type { TrialReport } from '../../kit/net/match-protocol.ts';
import type { Desk } from '../desk.ts';

/** A verb's argument comes as JSON, which a designer need not know. */
const plainly = (reason: string) =>
  reason.replace(
    /\{".*?\}+/g,
    (json) => `(${json.replace(/[{}"]/g, '').replaceAll(':', ' ').replaceAll(',', ', ')})`,
  );

/** The game itself, played from the content as it stands. */
export function TrialFrame({ desk, address }: { desk: Desk; address: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const hear = ({ source, origin, data }: MessageEvent<TrialReport>) => {
      if (origin === location.origin && source === frame.current?.contentWindow) desk.trials.hear(data);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  return (
    <iframe
      ref={frame}
      class="trial"
      title={desk.say('editor.trial.title')}
      src={address}
      allow="autoplay; fullscreen; gamepad"
      onLoad={() => frame.current?.contentWindow?.focus()}
    />
  );
}

/** How one trigger stands in the trial, or stood when the last one ended. */
export function TriggerStatus({
  desk: { say, trials },
  id,
  isExplained,
}: {
  desk: Desk;
  id: string;
  isExplained?: boolean;
}) {
  const state = trials.triggers.value.find((each) => each.id === id);
  if (!state) return null;
  const { status, timesFired, reason } = state;
  const chip = (
    <span class={`status ${status}`} title={reason}>
      {say(`editor.trial.status.${status}`)}
      {timesFired > (status === 'done' ? 1 : 0) && ` ×${timesFired}`}
    </span>
  );
  return isExplained ? (
    <p class="aside">
      {say('editor.trial.last')} {chip} {plainly(reason)}
    </p>
  ) : (
    chip
  );
}

export function LiveTriggers({ desk }: { desk: Desk }) {
  const { say, trials } = desk;
  // A game makes triggers of its own out of other things. Those that the designer wrote come first.
  const written = new Set(
    desk.state.value
      ?.everything()
      .flatMap(({ thing, layer }) => (layer.id === 'triggers' ? thing.trigger : [])),
  );
  const states = trials.triggers.value.toSorted(
    (a, b) => Number(written.has(b.id)) - Number(written.has(a.id)),
  );
  return (
    <>
      <header>
        <h2>{say('editor.triggers.title')}</h2>
      </header>
      {states.length === 0 && <p class="aside">{say('editor.trial.waiting')}</p>}
      <ul class="live-triggers">
        {states.map(({ id, reason }) => (
          <li key={id} aria-label={id}>
            <b>{id}</b>
            <TriggerStatus {...{ desk, id }} />
            <small>{plainly(reason)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
