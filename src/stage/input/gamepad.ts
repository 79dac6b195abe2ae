/** A standard gamepad's buttons. */
export const PAD = {
  a: 0,
  b: 1,
  leftTrigger: 6,
  rightTrigger: 7,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const DEAD_ZONE = 0.18;
const MEANT_PUSH = 0.35;
const REPEAT_AFTER_SECONDS = 0.4;
const REPEAT_EVERY_SECONDS = 0.1;

export interface Stick {
  right: number;
  up: number;
}

/** A page that is not served securely has none. */
export function connectedPads(): (Gamepad | null)[] {
  return navigator.getGamepads?.() ?? [];
}

/** What the gamepads did in one frame. Several count as one, since only one of them is in the player's hands. */
export class PadReader {
  left: Stick = { right: 0, up: 0 };
  right: Stick = { right: 0, up: 0 };
  /** The buttons that went down, with a held direction repeating as a key does. */
  pressed: number[] = [];
  released: number[] = [];
  private readonly heldSeconds = new Map<number, number>();

  /** A stick that has drifted just out of its dead zone is not in use. */
  get isInUse(): boolean {
    return (
      this.pressed.length > 0 ||
      [this.left, this.right].some(({ right, up }) => Math.hypot(right, up) > MEANT_PUSH)
    );
  }

  isHeld(button: number): boolean {
    return this.heldSeconds.has(button);
  }

  read(pads: (Pick<Gamepad, 'axes' | 'buttons' | 'mapping'> | null)[], seconds: number): void {
    const standard = pads.filter((pad) => pad !== null).filter(({ mapping }) => mapping === 'standard');
    const axis = (index: number) => standard.reduce((sum, { axes }) => sum + axes[index], 0);
    this.left = shaped(axis(0), -axis(1));
    this.right = shaped(axis(2), -axis(3));
    const down = standard.flatMap(({ buttons }) =>
      buttons.flatMap(({ pressed }, button) => (pressed ? button : [])),
    );
    this.released = [...this.heldSeconds.keys()].filter((button) => !down.includes(button));
    for (const button of this.released) this.heldSeconds.delete(button);
    this.pressed = [...new Set(down)].filter((button) => {
      const before = this.heldSeconds.get(button);
      const now = before === undefined ? 0 : before + seconds;
      this.heldSeconds.set(button, now);
      return before === undefined || (button >= PAD.up && repeatsBy(now) > repeatsBy(before));
    });
  }
}

function repeatsBy(seconds: number): number {
  return Math.max(0, Math.ceil((seconds - REPEAT_AFTER_SECONDS) / REPEAT_EVERY_SECONDS));
}

/** A worn stick never quite rests, so its middle counts for nothing. */
function shaped(right: number, up: number): Stick {
  const push = Math.hypot(right, up);
  if (push <= DEAD_ZONE) return { right: 0, up: 0 };
  const scale = Math.min(1, (push - DEAD_ZONE) / (1 - DEAD_ZONE)) / push;
  return { right: right * scale, up: up * scale };
}
