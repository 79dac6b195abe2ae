/** The moments at which a page has nothing to lose, and may be reloaded with a new release. */
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export const restingPlaces = signal<(() => boolean)[]>([]);

/** The page is at rest whenever `isIdle` says so, until the function that this returns is called. */
export function restWhen(isIdle: () => boolean): () => void {
  restingPlaces.value = [...restingPlaces.peek(), isIdle];
  return () => (restingPlaces.value = restingPlaces.peek().filter((each) => each !== isIdle));
}

/** For a title or a catalogue: the page is at rest while it shows. */
export function useResting(isIdle: () => boolean = () => true): void {
  useLayoutEffect(() => restWhen(isIdle), []);
}
