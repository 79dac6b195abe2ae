import { useMemo, useRef } from 'preact/hooks';
import type { Protocol } from '../../kit/net/protocol.ts';
import type { Say } from '../../loader/messages.ts';
import type { Link } from '../net/link.ts';
import type { Landscape } from '../view/landscape.ts';
import type { FrameMeter } from './frame-meter.ts';
import './debug-overlay.css';

interface Props {
  say: Say;
  meter: FrameMeter;
  landscape: Pick<Landscape, 'stats' | 'quality'>;
  link: Pick<Link<Protocol>, 'status' | 'traffic'>;
}

const tenths = (value: number) => Math.round(10 * value) / 10;

/** Frame, drawing and network figures, renewed each second. */
export function DebugOverlay({ say, meter, landscape, link }: Props) {
  const { frameMs, worstFrameMs, scriptMs, atMs } = meter.reading.value;
  const before = useRef({ ...link.traffic, atMs });
  const rates = useMemo(() => {
    const perMs = (name: 'bytesIn' | 'bytesOut') =>
      tenths((link.traffic[name] - before.current[name]) / Math.max(1, atMs - before.current.atMs));
    const measured = { in: perMs('bytesIn'), out: perMs('bytesOut') };
    before.current = { ...link.traffic, atMs };
    return measured;
  }, [atMs, link]);
  const lines = [
    say('debug.frame', { mean: tenths(frameMs), worst: Math.round(worstFrameMs), script: tenths(scriptMs) }),
    say('debug.drawing', { ...landscape.stats, quality: landscape.quality }),
    say('debug.link', {
      status: say(`debug.status.${link.status.value}`),
      roundTrip: link.traffic.roundTripMs,
      ...rates,
    }),
  ];
  return <pre class="debug-overlay">{lines.join('\n')}</pre>;
}
