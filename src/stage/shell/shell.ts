import { signal } from '@preact/signals';
import type { Say } from '../../loader/messages.ts';
import { Controls, type ControlHooks } from '../input/controls.ts';
import { connectedPads, PAD, PadReader } from '../input/gamepad.ts';
import { Keymap, type Bindings } from '../input/keymap.ts';
import { focusedControl, focusFirst, moveFocus, openModal, pressControl } from '../input/pad-focus.ts';
import { FrameMeter } from '../ui/frame-meter.ts';
import { stored, storedSettings } from '../ui/settings.ts';
import { isProbed, runFrames, type Frame } from './frames.ts';
import { Lessons } from './lessons.ts';

const PAD_MENU = 9;
/** After a long frame, a held direction must not repeat many times. */
const MOST_PAD_SECONDS = 0.2;

export interface ShellOptions<Action extends string> {
  say: Say;
  /** Its actions are named by the messages `GAME.action.ACTION`, and its lessons by `GAME.lessons.ID`. */
  game: string;
  bindings: Bindings<Action>;
  /** Keeps the keys of two sets of bindings in one game apart. */
  keysName?: string;
  /** None is called during a pause. */
  hooks?: Partial<Omit<ControlHooks<Action>, 'escape'>> & {
    /** Returns whether the game had something to close. If not, Escape pauses. */
    escape?(): boolean;
  };
}

/** One stretch of play on one canvas: its frames, controls, settings, lessons and pause. */
export class Shell<Action extends string = string> {
  readonly say: Say;
  readonly game: string;
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'shell-view' });
  readonly settings = storedSettings();
  readonly controls: Controls<Action>;
  /** Read afresh before each frame. Its buttons press actions, and its sticks are the game's to read. */
  readonly pad = new PadReader();
  readonly lessons: Lessons;
  readonly meter = new FrameMeter();
  /** Frames go on, and the game decides whether its time stops. */
  readonly isPaused = signal(false);
  readonly isPictureLost = signal(false);
  /** As the page's address pins it. */
  readonly quality = new URLSearchParams(location.search).get('quality') ?? undefined;
  private readonly ending = new AbortController();
  readonly lifetime = this.ending.signal;
  private wantsMouse = false;
  private heldControl: HTMLElement | undefined;

  constructor({ say, game, bindings, keysName = 'keys', hooks = {} }: ShellOptions<Action>) {
    this.say = say;
    this.game = game;
    this.lessons = new Lessons(game);
    const isLive = () => !this.isPaused.peek();
    this.controls = new Controls(
      this.canvas,
      new Keymap(bindings, stored(`${game}.${keysName}`, {})),
      {
        press: (action) => isLive() && (hooks.press?.(action) ?? true),
        look: (right, down) => isLive() && hooks.look?.(right, down),
        wheel: (notches) => isLive() && hooks.wheel?.(notches),
        tap: () => isLive() && hooks.tap?.(),
        escape: () => (isLive() && hooks.escape?.()) || this.pause(isLive()),
      },
      this.lifetime,
    );
    const options = { signal: this.lifetime };
    this.canvas.addEventListener('webglcontextlost', () => (this.isPictureLost.value = true), options);
    this.canvas.addEventListener('webglcontextrestored', () => (this.isPictureLost.value = false), options);
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(true), options);
  }

  /** The pointer is held while this is asked for and there is no pause. */
  holdMouse(isWanted: boolean): void {
    this.wantsMouse = isWanted;
    this.controls.pointer.want(isWanted && !this.isPaused.peek());
  }

  pause(isPaused: boolean): void {
    this.isPaused.value = isPaused;
    this.holdMouse(this.wantsMouse);
  }

  /** With `?probe`, `probe` and a `draw()` become the page's global of the game's name, for tests to read. */
  run(frame: Frame, probe?: object): void {
    if (isProbed()) Object.assign(window, { [this.game]: { draw: () => frame.draw(), ...probe } });
    const advance = (seconds: number) => {
      this.readPad(Math.min(seconds, MOST_PAD_SECONDS));
      if (!this.isPaused.peek()) this.lessons.pass(seconds);
      frame.advance(seconds);
    };
    runFrames({ advance, draw: () => frame.draw() }, this.lifetime, this.meter);
  }

  close(): void {
    this.holdMouse(false);
    this.ending.abort();
  }

  /** While an `aria-modal` sheet is open, the pad works its buttons. */
  private readPad(seconds: number): void {
    const { pad, controls } = this;
    pad.read(connectedPads(), seconds);
    if (pad.isInUse) controls.device.value = 'pad';
    for (const button of pad.released) controls.release(`Pad${button}`);
    if (this.heldControl && !pad.isHeld(PAD.a)) {
      pressControl(this.heldControl, false);
      this.heldControl = undefined;
    }
    const isInMenu = openModal() !== null;
    if (isInMenu && controls.device.peek() === 'pad') focusFirst();
    for (const button of pad.pressed) {
      if (button === PAD_MENU || (isInMenu && button === PAD.b)) controls.hooks.escape();
      else if (!isInMenu) controls.press(`Pad${button}`);
      else if (button !== PAD.a) moveFocus(button);
      else if ((this.heldControl = focusedControl())) pressControl(this.heldControl, true);
    }
    if (isInMenu) pad.left = pad.right = { right: 0, up: 0 };
  }
}
