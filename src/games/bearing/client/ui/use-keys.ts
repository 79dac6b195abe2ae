import { useLayoutEffect } from 'preact/hooks';

/** Hears what is typed while a component is on screen. A digit's key gives that digit, whatever the layout. */
export function useKeys(listener: (key: string) => void): void {
  useLayoutEffect(() => {
    const onKey = ({ code, key, repeat }: KeyboardEvent) =>
      repeat || listener(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
