import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import type { LandHeader } from '../../world/format/land.ts';
import './map.css';

/** Where a real place is, and whose data its map shows. An invented land has neither. */
export function MapCredits({ header, say }: { header: LandHeader; say: Say }) {
  const [centre, setCentre] = useState<string>();
  useEffect(() => {
    const { projection, widthM, heightM } = header;
    if (!projection) return;
    // Projections are a large library, which an invented land never needs.
    import('../../world/map/position.ts').then(
      ({ sayCentre }) => setCentre(sayCentre(projection, widthM / 2, heightM / 2, say)),
      () => setCentre(undefined),
    );
  }, [header, say]);
  const text = [centre, ...header.credits].filter(Boolean).join(' · ');
  return text ? <small class="map-credits">{text}</small> : null;
}
