import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Shell } from '../../../../stage/shell/shell.ts';
import type { Actor } from '../scene/actor.ts';
import type { Battlefield } from '../scene/battlefield.ts';
import type { Action } from './bindings.ts';
import type { Camera } from './camera.ts';
import type { Orders, Spot } from './orders.ts';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A press steers once it has lasted this long, and a drag sets a facing once it is this long. */
const STEERS_AFTER_S = 0.25;
const FACES_FROM_M = 1.5;
const RADIANS_PER_PIXEL = 0.006;
const PICK_SLOP_M = 0.45;

/** The mouse or a finger on the field. */
export class Pointer {
  /** What a click would attack or use. */
  hovered: Actor | undefined;
  /** While the right button is down: where the squad would go, and how it would face. */
  placing: (Spot & { facing?: number }) | undefined;
  private pixel: Spot | undefined;
  private heldS: number | undefined;

  constructor(
    private readonly shell: Shell<Action>,
    private readonly field: Battlefield,
    private readonly actors: Map<number, Actor>,
    private readonly orders: Orders,
    camera: Camera,
  ) {
    const { canvas, lifetime } = shell;
    const options = { signal: lifetime };
    canvas.addEventListener('pointerdown', (event) => this.down(event), options);
    canvas.addEventListener(
      'pointermove',
      ({ x, y, buttons, movementX }) => {
        this.pixel = { x, y };
        if (buttons & 4) camera.turn(RADIANS_PER_PIXEL * shell.settings.peek().sensitivity * movementX);
      },
      options,
    );
    addEventListener('pointerup', (event) => this.up(event), options);
    for (const name of ['blur', 'pointercancel'])
      addEventListener(name, () => (this.heldS = this.placing = undefined), options);
  }

  /** Gives where a held button steers. */
  advance(seconds: number): Spot | undefined {
    const { orders, placing } = this;
    const at = this.look();
    const cursor = orders.armed.peek()
      ? 'aim'
      : this.hovered
        ? orders.thingOf(this.hovered)
          ? 'use'
          : 'attack'
        : '';
    if (this.shell.canvas.dataset.cursor !== cursor) this.shell.canvas.dataset.cursor = cursor;
    if (at && placing && distance(at, placing) > FACES_FROM_M)
      placing.facing = Math.atan2(at.x - placing.x, at.y - placing.y);
    return this.heldS !== undefined && (this.heldS += seconds) > STEERS_AFTER_S ? at : undefined;
  }

  private look(): Spot | undefined {
    const { pixel, field, orders } = this;
    const at = (orders.pointed = pixel && field.groundUnder(pixel.x, pixel.y));
    this.hovered = undefined;
    if (!at) return undefined;
    // A figure hides the ground behind it, so the ray is tried at its waist.
    const { position: eye } = field.lens.camera;
    let leastM = PICK_SLOP_M;
    for (const actor of this.actors.values()) {
      if (!actor.isInView) continue;
      const share = (actor.z + 0.45 * actor.heightM - at.z) / (eye.y - at.z);
      const [east, north] = [
        at.x + share * (eye.x - at.x) - actor.x,
        at.y + share * (-eye.z - at.y) - actor.y,
      ];
      const gapM = Math.sqrt(east * east + north * north) - Math.max(actor.type.radiusM, 0.3 * actor.heightM);
      if (gapM >= leastM || !orders.isClickable(actor)) continue;
      this.hovered = actor;
      leastM = gapM;
    }
    return at;
  }

  private down(event: PointerEvent): void {
    const { orders } = this;
    this.pixel = { x: event.x, y: event.y };
    const at = this.look()!;
    if (event.button === MIDDLE) event.preventDefault();
    if (event.button === LEFT) this.heldS = orders.click(at, this.hovered) ? 0 : undefined;
    else if (event.button !== RIGHT) return;
    else if (orders.armed.peek()) orders.armed.value = undefined;
    else if (this.hovered) orders.click(at, this.hovered);
    else this.placing = { x: at.x, y: at.y };
  }

  private up({ button, pointerType }: PointerEvent): void {
    const { placing } = this;
    if (placing && button === RIGHT) {
      this.advance(0);
      this.orders.move(placing, placing.facing);
    }
    this.heldS = this.placing = undefined;
    if (pointerType !== 'mouse') this.pixel = undefined;
  }
}
