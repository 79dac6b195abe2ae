import type { Say } from '../../../../../loader/messages.ts';
import type { MarkerPlace } from './pool.ts';

/** A place's control description, such as "Boulder, north side" or "Farmhouse, upstairs". */
export function describePlace(say: Say, { feature, side, part }: Omit<MarkerPlace, 'x' | 'y' | 'z'>): string {
  if (!side && !part) return say(feature);
  return say(`bearing.part.${part ?? 'side'}`, {
    feature: say(feature),
    side: side ? say(`bearing.side.${side}`) : '',
  });
}
