import { useLayoutEffect } from 'preact/hooks';

/** Hears what is typed while a component is on screen. A digit's key gives that digit, whatever the layout. */
export function useKeys(listener: (key: string, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      event.repeat || listener(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key, event);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
