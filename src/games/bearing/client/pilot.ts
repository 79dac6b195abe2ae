import { effect, type Signal } from '@preact/signals';
import { clamp, wrapAngle } from '../../../kit/sim/exact-math.ts';
import type { FirstPersonCamera } from '../../../stage/camera/first-person.ts';
import { Controls } from '../../../stage/input/controls.ts';
import { Keymap } from '../../../stage/input/keymap.ts';
import { KEY_TURN_PER_SECOND, lookBy, pushOf } from '../../../stage/input/on-foot.ts';
import { stored, type Settings } from '../../../stage/ui/settings.ts';
import { STEP_SECONDS, type WalkCommand, type Walker } from '../../../world/ground/walk.ts';
import { BINDINGS, type Action } from './bindings.ts';
import type { Activity } from './activity.ts';
import type { Reaching } from './reaching.ts';
import { MAGNIFICATION, type Hands } from './hands.ts';
import type { Surveyor } from './surveyor.ts';

const BEZEL_NOTCH = (2 * Math.PI) / 180;
const ZOOM_NOTCH = 1.2;
/** The most that a true-to-life heading strays, in radians for each metre walked. */
const WANDER_PER_M = 0.004;

export interface PilotParts {
  hands: Hands;
  surveyor: Surveyor;
  reaching: Reaching;
  activities: Activity[];
  camera: FirstPersonCamera;
  settings: Signal<Settings>;
  walker: Walker;
}

/** Turns what the player presses into commands, and into changes of what they hold. */
export class Pilot {
  readonly controls: Controls<Action>;
  /** True to life, the heading wanders while walking, and the needle settles only when standing still. */
  readonly style = stored('bearing.style', { trueToLife: false });
  private walkedM = 0;

  constructor(
    surface: HTMLElement,
    private readonly parts: PilotParts,
    lifetime: AbortSignal,
  ) {
    const hooks = {
      press: (action: Action) => this.press(action),
      look: (right: number, down: number) => this.look(right, down),
      wheel: (notches: number) => this.wheel(notches),
      tap: () => this.press('use'),
      escape: () => this.escape(),
    };
    const keymap = new Keymap<Action>(BINDINGS, stored('bearing.keys', {}));
    const { pointer, device } = (this.controls = new Controls(surface, keymap, hooks, lifetime));
    const stop = effect(() => pointer.want(device.value === 'keys' && parts.hands.traits.looks === true));
    lifetime.addEventListener('abort', stop);
  }

  private get canMove(): boolean {
    return this.parts.hands.traits.moves === true;
  }

  private get isSwimming(): boolean {
    return this.parts.walker.medium === 'water' || this.parts.walker.medium === 'underwater';
  }

  get magnification(): number {
    const { binocularsAreUp, magnification } = this.parts.hands;
    return binocularsAreUp.value ? magnification.value : 1;
  }

  turnByKeys(seconds: number): void {
    const turn = this.controls.axis('turnLeft', 'turnRight') * KEY_TURN_PER_SECOND * seconds;
    if (this.canMove) this.parts.camera.turn(turn / this.magnification, 0);
  }

  nextCommand(): WalkCommand {
    const { controls, canMove } = this;
    const { hands, camera, walker } = this.parts;
    if (this.isSwimming) {
      hands.binocularsAreUp.value = false;
      hands.stance = 'stand';
    }
    if (this.style.peek().trueToLife) {
      const strideM = walker.speed * STEP_SECONDS;
      this.walkedM += strideM;
      camera.turn(
        (strideM * WANDER_PER_M * (Math.sin(this.walkedM / 23) + Math.sin(this.walkedM / 61))) / 2,
        0,
      );
    }
    const push = pushOf(controls);
    const command = {
      heading: camera.heading,
      pitch: camera.pitch,
      forward: canMove ? push.forward : 0,
      right: canMove ? push.right : 0,
      run: controls.isHeld('run') || (controls.device.peek() === 'touch' && push.isAtRim),
      jump: canMove && controls.isHeld('jump'),
      stance: hands.stance,
    };
    controls.endStep();
    return command;
  }

  escape(): void {
    const { hands, surveyor, activities } = this.parts;
    for (const activity of activities) activity.escape?.();
    hands.binocularsAreUp.value = false;
    if (hands.isOn('aiming', 'marking')) surveyor.cancel();
    else hands.show({ name: 'walking' });
  }

  press(action: Action): boolean {
    const { hands, surveyor, reaching, activities, camera } = this.parts;
    if (activities.some((activity) => activity.press?.(action))) return true;
    if (hands.isOn('title') && action !== 'notebook') return false;
    const isReading = hands.isOn('result', 'score');
    switch (action) {
      case 'use':
      case 'confirm':
        if (hands.isOn('aiming')) surveyor.pick();
        else if (hands.isOn('marking')) void surveyor.confirm();
        else if (isReading) hands.show({ name: 'walking' });
        else if (hands.isOn('walking', 'map') && action === 'use') reaching.use();
        else return false;
        return true;
      case 'survey':
        if (hands.isOn('aiming')) surveyor.cancel();
        else surveyor.begin();
        return true;
      case 'map':
        if (hands.isOn('marking')) hands.show({ name: 'aiming' });
        else hands.toggle(action);
        return true;
      case 'handset':
      case 'notebook':
        hands.toggle(action);
        return true;
      case 'compass':
        hands.compassIsUp.value = !hands.compassIsUp.value;
        return true;
      case 'setBezel':
        hands.compassIsUp.value = true;
        hands.bezel.value = camera.heading;
        return true;
      case 'binoculars':
        if (this.isSwimming) hands.notify('plain', 'binoculars-in-water');
        else if (hands.isOn('walking', 'aiming', 'marking', 'map'))
          hands.binocularsAreUp.value = !hands.binocularsAreUp.value;
        return true;
      case 'crouch':
      case 'prone':
        if (this.canMove) hands.stance = hands.stance === action ? 'stand' : action;
        return this.canMove;
      case 'jump':
        if (this.canMove) hands.stance = 'stand';
        return this.canMove;
      default:
        return true;
    }
  }

  private look(right: number, down: number): void {
    if (!this.canMove && !this.parts.hands.traits.looks) return;
    const { camera, settings } = this.parts;
    lookBy(camera, settings.peek(), right / this.magnification, down / this.magnification);
  }

  private wheel(notches: number): void {
    const { binocularsAreUp, magnification, compassIsUp, bezel } = this.parts.hands;
    if (binocularsAreUp.value) {
      magnification.value = clamp(
        magnification.value * ZOOM_NOTCH ** notches,
        MAGNIFICATION.least,
        MAGNIFICATION.most,
      );
    } else if (compassIsUp.value) bezel.value = wrapAngle(bezel.value + notches * BEZEL_NOTCH);
  }
}
