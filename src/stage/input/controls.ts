import { signal } from '@preact/signals';
import type { Device, Keymap } from './keymap.ts';
import { PointerCapture } from './pointer-capture.ts';

export interface ControlHooks<Action extends string> {
  /** Returns whether the press was used, in which case the browser does nothing more with it. */
  press(action: Action): boolean;
  /** In pixels of mouse movement, right and down. */
  look(right: number, down: number): void;
  /** In notches, positive away from the player. */
  wheel(notches: number): void;
  /** A finger touched the view and did not drag. */
  tap(): void;
  escape(): void;
}

const WHEEL_NOTCH_PIXELS = 100;
const TAP_SLOP_PIXELS = 10;
/** A thumb has far less room than a mouse. */
const FINGER_GAIN = 2;

/** Turns keys, mouse and fingers on a view into named actions. A gamepad and on-screen buttons feed it too. */
export class Controls<Action extends string> {
  /** What was used last, so that prompts can name it. */
  readonly device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  readonly pointer: PointerCapture;
  /** A gamepad's or a thumb's push, each way from -1 to 1. */
  readonly stick = { right: 0, forward: 0 };
  /** By the code that holds each. */
  private readonly held = new Map<string, Action>();
  /** Presses too short for a step to have seen them held. */
  private readonly tapped = new Set<Action>();
  private drag: { id: number; x: number; y: number; travel: number } | undefined;

  constructor(
    surface: HTMLElement,
    readonly keymap: Keymap<Action>,
    readonly hooks: ControlHooks<Action>,
    lifetime: AbortSignal,
  ) {
    this.pointer = new PointerCapture(surface, () => hooks.escape(), lifetime);
    const options = { signal: lifetime, passive: false };
    addEventListener('keydown', (event) => this.keyDown(event), options);
    addEventListener('keyup', ({ code }) => this.release(code), options);
    addEventListener('mouseup', ({ button }) => this.release(`Mouse${button}`), options);
    addEventListener('blur', () => this.held.clear(), options);
    addEventListener(
      'pointerdown',
      ({ pointerType }) => (this.device.value = pointerType === 'mouse' ? 'keys' : 'touch'),
      { ...options, capture: true },
    );
    addEventListener('pointercancel', () => (this.drag = undefined), options);
    lifetime.addEventListener(
      'abort',
      this.device.subscribe(() => Object.assign(this.stick, { right: 0, forward: 0 })),
    );
    addEventListener('pointerup', (event) => this.pointerUp(event), options);
    // Otherwise a tap would also click whatever it has just opened, and a flick would swallow the next tap.
    surface.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), options);
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    surface.addEventListener('mousedown', ({ button }) => this.mouseDown(button), options);
    surface.addEventListener(
      'pointerdown',
      ({ pointerId: id, x, y }) => (this.drag ??= { id, x, y, travel: 0 }),
      options,
    );
    surface.addEventListener('pointermove', (event) => this.pointerMoved(event), options);
    surface.addEventListener('wheel', (event) => this.wheelTurned(event), options);

    // Only some browsers tell the layout at once. In the others it is learnt as keys are pressed.
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
    keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((printed, code) => keymap.learn(code, printed)),
      () => {},
    );
  }

  isHeld(action: Action): boolean {
    for (const held of this.held.values()) if (held === action) return true;
    return this.tapped.has(action);
  }

  /** -1, 0 or 1. */
  axis(less: Action, more: Action): number {
    return Number(this.isHeld(more)) - Number(this.isHeld(less));
  }

  /** Call it after each step has read what is held. */
  endStep(): void {
    this.tapped.clear();
  }

  /** Returns whether the press was used. `action` is for a button on the screen, which no binding names. */
  press(
    code: string,
    action: Action | undefined = this.keymap.actions.find((each) => this.keymap.codesOf(each).includes(code)),
  ): boolean {
    if (!action || !this.hooks.press(action)) return false;
    this.held.set(code, action);
    this.tapped.add(action);
    return true;
  }

  release(code: string): void {
    this.held.delete(code);
  }

  private keyDown(event: KeyboardEvent): void {
    this.device.value = 'keys';
    if (event.code === 'Escape') {
      this.pointer.letGo();
      return this.hooks.escape();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || takesKey(event)) return;
    if (!event.shiftKey) this.keymap.learn(event.code, event.key);
    if (event.repeat ? this.held.has(event.code) : this.press(event.code)) event.preventDefault();
  }

  private mouseDown(button: number): void {
    if (this.pointer.isCaptured.peek()) this.press(`Mouse${button}`);
    else this.pointer.capture();
  }

  private pointerMoved({ pointerId, pointerType, x, y, movementX, movementY }: PointerEvent): void {
    const { drag } = this;
    if (this.pointer.isCaptured.peek()) return this.hooks.look(movementX, movementY);
    if (drag?.id !== pointerId) return;
    const gain = pointerType === 'mouse' ? 1 : FINGER_GAIN;
    this.hooks.look(gain * (x - drag.x), gain * (y - drag.y));
    Object.assign(drag, { x, y, travel: drag.travel + Math.hypot(x - drag.x, y - drag.y) });
  }

  private pointerUp({ pointerId, pointerType }: PointerEvent): void {
    if (this.drag?.id !== pointerId) return;
    if (pointerType !== 'mouse' && this.drag.travel < TAP_SLOP_PIXELS) this.hooks.tap();
    this.drag = undefined;
  }

  private wheelTurned(event: WheelEvent): void {
    event.preventDefault();
    this.hooks.wheel(Math.max(-1, Math.min(1, -event.deltaY / WHEEL_NOTCH_PIXELS)));
  }
}

/** Whether the focused control has its own use for a key. */
function takesKey({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return code === 'Enter' || code === 'Space';
  return target instanceof HTMLInputElement && (code === 'Space' || code.startsWith('Arrow'));
}
