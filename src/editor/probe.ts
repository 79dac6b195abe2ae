import type { Desk } from './desk.ts';
import type { Spot } from './plugin.ts';
import type { Viewport } from './view/viewport.ts';

export type Probe = ReturnType<typeof probeOf>;

const probeOf = (desk: Desk, viewport: Viewport) => ({
  /** From the view's top left corner. */
  toScreen: (spot: Spot) => desk.camera.projection.peek().toScreen(spot),
  frame: (spots: Spot[]) => desk.camera.frame(spots),
  draw: () => viewport.flush(),
  text: (file: string) => desk.files.version(file)?.text,
  value: (file: string) => desk.files.get(file),
  /** How many steps could be undone. */
  steps: () => desk.files.history.done.peek().length,
  things: () =>
    (desk.state.peek()?.everything() ?? []).map(({ thing: { id, label, at, heading, lines }, layer }) => ({
      id,
      label,
      at,
      heading,
      layer: layer.id,
      lines: lines?.map(({ points }) => points),
    })),
  selected: () => desk.editor.selected.peek().map(({ id, label, at }) => ({ id, label, at })),
});

/** With `?probe`, tests can find where things are on the screen, and read the files as they stand. */
export function installProbe(desk: Desk, viewport: Viewport): void {
  if (new URLSearchParams(location.search).has('probe'))
    Object.assign(window, { editor: probeOf(desk, viewport) });
}
