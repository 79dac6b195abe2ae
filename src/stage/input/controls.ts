import { signal, type ReadonlySignal } from '@preact/signals';

/** For each action, the keys by `KeyboardEvent.code`, and the mouse buttons as `Mouse0`, `Mouse1`, `Mouse2`. */
export type Bindings<Action extends string> = Record<Action, readonly string[]>;

export interface ControlHooks<Action extends string> {
  /** Returns whether the press was used, in which case the browser does nothing more with it. */
  press(action: Action): boolean;
  /** In pixels of mouse movement, right and down. */
  look(right: number, down: number): void;
  /** In notches, positive away from the player. */
  wheel(notches: number): void;
  /** Also when the browser keeps the key to itself, and only lets the pointer go. */
  escape(): void;
}

const WHEEL_NOTCH_PIXELS = 100;

export function keyLabel(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)|(?<=Shift|Control|Alt)(Left|Right)$/, '');
}

/** Turns keys and mouse into named actions. The mouse looks about while it is captured, or else by dragging. */
export class Controls<Action extends string> {
  private readonly captured = signal(false);
  readonly isCaptured: ReadonlySignal<boolean> = this.captured;
  private readonly held = new Set<string>();
  /** Presses too short for a step to have seen them held. */
  private readonly tapped = new Set<string>();
  private wantsPointer = false;
  private isLettingGo = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly bindings: Bindings<Action>,
    private readonly hooks: ControlHooks<Action>,
    lifetime: AbortSignal,
  ) {
    const options = { signal: lifetime, passive: false };
    addEventListener('keydown', (event) => this.keyDown(event), options);
    addEventListener('keyup', ({ code }) => this.held.delete(code), options);
    addEventListener('mouseup', ({ button }) => this.held.delete(`Mouse${button}`), options);
    addEventListener('blur', () => this.held.clear(), options);
    document.addEventListener('pointerlockchange', () => this.captureChanged(), options);
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    surface.addEventListener('mousedown', (event) => this.mouseDown(event), options);
    surface.addEventListener('pointermove', (event) => this.pointerMoved(event), options);
    surface.addEventListener('wheel', (event) => this.wheelTurned(event), options);
  }

  isHeld(action: Action): boolean {
    return this.bindings[action].some((code) => this.held.has(code) || this.tapped.has(code));
  }

  /** -1, 0 or 1. */
  axis(less: Action, more: Action): number {
    return Number(this.isHeld(more)) - Number(this.isHeld(less));
  }

  /** Call it after each step has read what is held. */
  endStep(): void {
    this.tapped.clear();
  }

  /** If the browser will not capture the pointer now, the next click on the surface does. */
  wantPointer(wanted: boolean): void {
    if (wanted === this.wantsPointer) return;
    this.wantsPointer = wanted;
    if (wanted) this.capture();
    else this.letGo();
  }

  capture(): void {
    if (this.wantsPointer) this.surface.requestPointerLock()?.catch(() => {});
  }

  private letGo(): void {
    if (document.pointerLockElement !== this.surface) return;
    this.isLettingGo = true;
    document.exitPointerLock();
  }

  private captureChanged(): void {
    const isCaptured = (this.captured.value = document.pointerLockElement === this.surface);
    if (isCaptured) {
      if (!this.wantsPointer) this.letGo();
      return;
    }
    if (!this.isLettingGo && document.hasFocus()) this.hooks.escape();
    this.isLettingGo = false;
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.code === 'Escape') {
      this.letGo();
      return this.hooks.escape();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || takesKey(event)) return;
    if (event.repeat ? this.held.has(event.code) : this.press(event.code)) event.preventDefault();
  }

  private mouseDown({ button }: MouseEvent): void {
    if (this.captured.peek()) this.press(`Mouse${button}`);
    else this.capture();
  }

  private press(code: string): boolean {
    const actions = (Object.keys(this.bindings) as Action[]).filter((action) =>
      this.bindings[action].includes(code),
    );
    if (!actions.some((action) => this.hooks.press(action))) return false;
    this.held.add(code);
    this.tapped.add(code);
    return true;
  }

  private pointerMoved({ movementX, movementY, buttons }: PointerEvent): void {
    if (this.captured.peek() || buttons > 0) this.hooks.look(movementX, movementY);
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
