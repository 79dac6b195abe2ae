import { useEffect, useLayoutEffect } from 'preact/hooks';
import { PAD } from '../../input/gamepad.ts';
import { focusFirst, moveFocus } from '../../input/pad-focus.ts';
import { steerMenusByPad } from '../../input/pad-menus.ts';

const ARROWS: Record<string, number> = {
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
};

/** While a screen is up, a gamepad or the arrow keys move among its controls. */
export function useSteering(): void {
  useEffect(steerMenusByPad, []);
  useKeys(moveByArrow);
}

export function moveByArrow(event: KeyboardEvent): void {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(ARROWS[event.key]);
}

/** Gives the focus a home again when the control that had it goes, as a seat does once it is taken. */
export function useLastingFocus(): void {
  useEffect(focusFirst);
}

export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  // An ordinary effect waits for a paint, and until then a key would be answered for the screen before.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
