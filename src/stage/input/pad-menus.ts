import { connectedPads, PAD, PadReader } from './gamepad.ts';
import { focusedControl, focusFirst, moveFocus, pressControl } from './pad-focus.ts';

/** Lets a gamepad work a page that has only links and buttons. Returns a function that stops it. */
export function steerMenusByPad(): () => void {
  const pad = new PadReader();
  // The press that led to this screen may still be held, and must not answer it too.
  pad.read(connectedPads(), 0);
  let before = performance.now();
  let frame = requestAnimationFrame(function poll(now) {
    frame = requestAnimationFrame(poll);
    pad.read(connectedPads(), (now - before) / 1000);
    before = now;
    for (const button of pad.pressed) {
      const control = focusedControl();
      if (!control) {
        focusFirst();
        // A screen may mark nothing as first, or only a button that is disabled.
        if (!focusedControl()) moveFocus(button);
      } else if (button === PAD.a) pressControl(control, true);
      else moveFocus(button);
    }
  });
  return () => cancelAnimationFrame(frame);
}
