import { connectedPads, PAD, PadReader } from './gamepad.ts';
import { focusedControl, focusFirst, moveFocus, pressControl } from './pad-focus.ts';

/** Lets a gamepad work a page that has only links and buttons. Returns a function that stops it. */
export function steerMenusByPad(): () => void {
  const pad = new PadReader();
  let before = performance.now();
  let frame = requestAnimationFrame(function poll(now) {
    frame = requestAnimationFrame(poll);
    pad.read(connectedPads(), (now - before) / 1000);
    before = now;
    for (const button of pad.pressed) {
      const control = focusedControl();
      if (!control) focusFirst();
      else if (button === PAD.a) pressControl(control, true);
      else moveFocus(button);
    }
  });
  return () => cancelAnimationFrame(frame);
}
