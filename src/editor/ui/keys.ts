import { copySelected, duplicate, paste, removeSelected, selectionShifter } from '../commands.ts';
import type { Desk } from '../desk.ts';
import { isSame } from '../documents/values.ts';
import { play, save } from '../errands.ts';
import { spotsOf, type LevelState } from '../level-state.ts';
import type { Pointer } from '../view/pointer.ts';
import { playFrom } from './context-menu.tsx';

const PAN_PX = 60;
const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

type Bindings = Record<string, (() => unknown) | undefined>;

const isTyping = () =>
  document.activeElement?.matches('input:not([type=checkbox]), textarea, select') ?? false;
const isInDialog = () => document.querySelector('dialog[open]') !== null;

/** As `ctrl+shift+z`. On a keyboard with other letters, a letter is told by its place. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isByPlace = code.startsWith('Digit') || (code.startsWith('Key') && !/^[a-z]$/i.test(key));
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${shiftKey ? 'shift+' : ''}${isByPlace ? code.at(-1) : key}`.toLowerCase();
}

function listen(bindings: () => Bindings | false, signal?: AbortSignal): void {
  const hear = (event: KeyboardEvent) => {
    const run = !event.altKey && !isInDialog() && (bindings() || {})[nameOf(event)];
    if (!run) return;
    event.preventDefault();
    run();
  };
  addEventListener('keydown', hear, { signal });
}

/** These work wherever the focus is. */
export function listenForDeskKeys(desk: Desk): void {
  const travel = (isUndo: boolean) => () => {
    const box = document.activeElement as HTMLElement | null;
    // A box shows what was typed for as long as it has the focus.
    if (box?.closest('.typed')) box.blur();
    desk.travel(isUndo);
  };
  listen(() => ({
    'ctrl+s': () => save(desk),
    'ctrl+z': travel(true),
    'ctrl+shift+z': travel(false),
    'ctrl+y': travel(false),
    'ctrl+enter': () => play(desk),
    'ctrl+f': desk.openFile.peek()
      ? undefined
      : () => document.querySelector<HTMLElement>('input[type=search]')?.focus(),
  }));
}

/** Gives a way to stop. */
export function listenForViewKeys(desk: Desk, state: LevelState, pointer: Pointer): () => void {
  const { camera } = desk;
  const { tools } = pointer;
  const lifetime = new AbortController();
  const isFree = () => !isTyping() && !isInDialog() && !desk.openFile.peek() && !desk.trials.address.peek();
  const selectedSpots = () => state.selected.peek().flatMap(({ thing }) => spotsOf(thing));
  const zoom = (by: number) => () =>
    camera.zoom([camera.size.peek().width / 2, camera.size.peek().height / 2], by);

  const escape = () => {
    if (pointer.cancel()) return;
    if (pointer.menu.peek()) pointer.menu.value = undefined;
    else if (tools.points.peek().length > 0) tools.points.value = [];
    else if (state.tool.peek()) state.tool.value = undefined;
    else if (state.point.peek()) state.point.value = undefined;
    else state.select([]);
  };
  const remove = () => {
    if (tools.points.peek().length > 0) tools.points.value = tools.points.peek().slice(0, -1);
    else removeSelected(desk);
  };
  const arrow =
    ([east, north]: number[], times: number) =>
    () => {
      if (selectedSpots().length === 0) return camera.pan([east * PAN_PX, -north * PAN_PX]);
      const { snap = 1 } = state.level;
      const from = state.snap(selectedSpots()[0]);
      const goes = (metres: number) =>
        !isSame(from, state.snap({ ...from, x: from.x + east * metres, y: from.y + north * metres }));
      // A pixel, or as far as it takes to reach the next cell.
      let step = Math.max(typeof snap === 'number' ? snap : 0, camera.aim.peek().metresPerPixel);
      for (let tries = 0; tries < 40 && !goes(step); tries++) step *= 1.3;
      step *= times;
      desk.act(
        desk.say('editor.steps.move'),
        () => selectionShifter(state)({ x: east * step, y: north * step }),
        `nudge ${state.choices.peek()[0].id}`,
      );
    };
  const turn = (by: number) => () =>
    desk.act(desk.say('editor.steps.turn'), () => {
      for (const { thing } of state.selected.peek()) thing.turn?.(((thing.heading ?? 0) + by + 360) % 360);
    });

  const atRest: Bindings = {
    escape,
    delete: remove,
    backspace: remove,
    'ctrl+d': () => duplicate(desk),
    f: () => (selectedSpots().length > 0 ? camera.frame(selectedSpots()) : camera.frameAll()),
    m: () => desk.show3d(!camera.is3d.peek()),
    p: () =>
      playFrom(desk, state.snap(desk.pointer.peek() ?? { x: camera.aim.peek().x, y: camera.aim.peek().y })),
    q: turn(-15),
    e: turn(15),
    ...Object.fromEntries(['+', 'shift++', '='].map((key) => [key, zoom(0.7)])),
    '-': zoom(1 / 0.7),
  };
  for (const [key, way] of Object.entries(ARROWS))
    Object.assign(atRest, { [key]: arrow(way, 1), [`shift+${key}`]: arrow(way, 10) });
  for (let digit = 1; digit <= 9; digit++)
    atRest[digit] = () => (state.tool.value = state.level.tools?.[digit - 1]);

  listen(() => {
    if (desk.isDragging.peek()) return { escape };
    return (
      isFree() && { ...atRest, enter: tools.points.peek().length > 0 ? () => tools.finish() : undefined }
    );
  }, lifetime.signal);

  const onClipboard = (name: 'copy' | 'cut' | 'paste') => (event: ClipboardEvent) => {
    if (!isFree() || (name !== 'paste' && getSelection()?.isCollapsed === false)) return;
    event.preventDefault();
    if (name === 'paste') return paste(desk, event.clipboardData!.getData('text/plain'), desk.pointer.peek());
    const text = copySelected(desk);
    if (!text) return;
    event.clipboardData!.setData('text/plain', (desk.copied = text));
    state.point.value = undefined;
    if (name === 'cut') removeSelected(desk);
    else desk.tell({ text: desk.say('editor.told.copied') });
  };
  for (const name of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(name, onClipboard(name), { signal: lifetime.signal });
  return () => lifetime.abort();
}
