import { clamp, cos, length, sin } from '../../../kit/sim/exact-math.ts';
import type { WalkCommand } from '../walker.ts';

/** Which way a command asks to go. */
export interface Wish {
  /** The command's own axes, shortened so that a diagonal is no faster. */
  forward: number;
  right: number;
  /** From 0 to 1. */
  amount: number;
  /** The level direction of the heading. */
  aheadX: number;
  aheadY: number;
  /** The level movement, `amount` long. */
  x: number;
  y: number;
}

const wish: Wish = { forward: 0.5, right: 0.5, amount: 0.5, aheadX: 0.5, aheadY: 0.5, x: 0.5, y: 0.5 };

/** The result is reused by the next call. */
export function wishOf(command: WalkCommand, heading: number): Wish {
  const forward = clamp(command.forward || 0, -1, 1);
  const right = clamp(command.right || 0, -1, 1);
  const size = length(forward, right);
  wish.amount = Math.min(1, size);
  wish.forward = forward / Math.max(1, size);
  wish.right = right / Math.max(1, size);
  wish.aheadX = sin(heading);
  wish.aheadY = cos(heading);
  wish.x = wish.forward * wish.aheadX + wish.right * wish.aheadY;
  wish.y = wish.forward * wish.aheadY - wish.right * wish.aheadX;
  return wish;
}
