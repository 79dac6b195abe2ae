import { useMemo, useRef, useState } from 'preact/hooks';
import type { Protocol } from '../../kit/net/protocol.ts';
import type { Say } from '../../loader/messages.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Link } from '../net/link.ts';
import type { FrameMeter } from './frame-meter.ts';
import './debug-overlay.css';

export interface Measured {
  view: { stats: { drawCalls: number; triangles: number }; quality: string };
  link?: Pick<Link<Protocol>, 'status' | 'traffic'>;
}

interface Props extends Measured {
  say: Say;
  meter: FrameMeter;
}

const tenths = (value: number) => Math.round(10 * value) / 10;

/** Frame, drawing and network figures, renewed each second. F3 shows them, as does `?debug` in the address. */
export function DebugOverlay(props: Props) {
  const [isShown, setShown] = useState(() => new URLSearchParams(location.search).has('debug'));
  useKeys((key, event) => {
    if (key !== 'F3') return;
    event.preventDefault();
    setShown(!isShown);
  });
  return isShown ? <Figures {...props} /> : null;
}

function Figures({ say, meter, view, link }: Props) {
  const { frameMs, worstFrameMs, scriptMs, atMs } = meter.reading.value;
  const before = useRef({ bytesIn: 0, bytesOut: 0, ...link?.traffic, atMs });
  const rates = useMemo(() => {
    if (!link) return {};
    const perMs = (name: 'bytesIn' | 'bytesOut') =>
      tenths((link.traffic[name] - before.current[name]) / Math.max(1, atMs - before.current.atMs));
    const measured = { in: perMs('bytesIn'), out: perMs('bytesOut') };
    before.current = { ...link.traffic, atMs };
    return measured;
  }, [atMs, link]);
  const lines = [
    say('debug.frame', { mean: tenths(frameMs), worst: Math.round(worstFrameMs), script: tenths(scriptMs) }),
    say('debug.drawing', { ...view.stats, quality: view.quality }),
    link &&
      say('debug.link', {
        status: say(`debug.status.${link.status.value}`),
        roundTrip: link.traffic.roundTripMs,
        ...rates,
      }),
  ];
  return <pre class="debug-overlay">{lines.join('\n')}</pre>;
}
