import { connectedPads, PAD, PadReader } from '../../../stage/input/gamepad.ts';
import { stickLook } from '../../../stage/input/on-foot.ts';
import {
  focusedControl,
  focusFirst,
  moveFocus,
  openModal,
  pressControl,
} from '../../../stage/input/pad-focus.ts';
import type { Points } from '../../../world/format/features.ts';
import type { Game } from './game.ts';
import type { MapDesk } from './map/map-desk.ts';

const PAN_PX_PER_SECOND = 520;
const ZOOM_PER_SECOND = 3;
const SCROLLING_SHEETS = '.scrolls, .notebook article, .legend-sheet, .report, .conversation';
const SCROLL_PX_PER_SECOND = 600;

/** Plays with a gamepad: afoot it walks, on the map it moves the sheet under a cross, and elsewhere it works buttons. */
export class PadPilot {
  private readonly pad = new PadReader();
  private heldControl: HTMLElement | undefined;
  /** The places that the cross has passed over since A went down on the map. */
  private stroke: Points | undefined;

  constructor(
    private readonly game: Game,
    private readonly desk: MapDesk,
  ) {}

  update(seconds: number): void {
    const { pad, desk } = this;
    const { hands, pilot } = this.game;
    const { controls } = pilot;
    pad.read(connectedPads(), seconds);
    if (pad.isInUse) controls.device.value = 'pad';
    for (const button of pad.released) this.release(button);
    if (controls.device.peek() !== 'pad') return;

    const isAfoot = hands.traits.looks === true && !openModal();
    Object.assign(controls.stick, {
      right: isAfoot ? pad.left.right : 0,
      forward: isAfoot ? pad.left.up : 0,
    });
    const sheet = isAfoot ? null : document.querySelector(SCROLLING_SHEETS);
    if (sheet) sheet.scrollBy(0, -pad.right.up * seconds * SCROLL_PX_PER_SECOND);
    else controls.hooks.look(...stickLook(pad.right, seconds));
    if (desk.isOpen.peek() && !openModal()) this.moveMap(seconds);
    else if (!isAfoot) focusFirst();
    for (const button of pad.pressed) this.press(button, isAfoot);
  }

  private press(button: number, isAfoot: boolean): void {
    const { hands, pilot } = this.game;
    const { controls } = pilot;
    if (button === PAD.b) pilot.escape();
    else if (isAfoot && (button === PAD.up || button === PAD.down))
      controls.hooks.wheel(button === PAD.up ? 1 : -1);
    else if (!isAfoot && moveFocus(button)) return;
    else if (!isAfoot && button === PAD.a && (this.heldControl = focusedControl()))
      pressControl(this.heldControl, true);
    else if (button === PAD.a && this.pressMap()) return;
    else if (!(hands.isOn('title') && button !== PAD.a)) controls.press(`Pad${button}`);
  }

  private release(button: number): void {
    this.game.pilot.controls.release(`Pad${button}`);
    if (button !== PAD.a) return;
    if (this.heldControl) pressControl(this.heldControl, false);
    // Once a tool is in hand, the next A should use it.
    if (this.heldControl && 'tool' in this.heldControl.dataset) this.heldControl.blur();
    if (this.stroke?.length === 2) this.desk.pencils.tap(this.stroke[0], this.stroke[1]);
    else if (this.stroke) this.desk.pencils.drag(this.stroke, true);
    this.heldControl = this.stroke = undefined;
  }

  /** A marks the place under the cross, and a second A there confirms it. */
  private pressMap(): boolean {
    const { x, y } = this.desk.map.view;
    const screen = this.game.hands.screen.peek();
    if (this.desk.isOpen.peek() && this.desk.pencils.tool.peek() !== 'hand') this.stroke = [x, y];
    else if (screen.name === 'marking' && (screen.mark?.x !== x || screen.mark.y !== y))
      this.game.surveyor.place({ x, y });
    else return this.desk.isOpen.peek() && this.desk.tap({ x, y });
    return true;
  }

  private moveMap(seconds: number): void {
    const { pad, desk, stroke } = this;
    const { map, canvas } = desk;
    const zoom = Number(pad.isHeld(PAD.rightTrigger)) - Number(pad.isHeld(PAD.leftTrigger));
    if (zoom !== 0) desk.zoom(ZOOM_PER_SECOND ** (zoom * seconds));
    const { right, up } = pad.left;
    const px = Math.hypot(right, up) * PAN_PX_PER_SECOND * seconds;
    if (px === 0) return;
    focusedControl()?.blur();
    const [middleX, middleY] = [canvas.clientWidth / 2, canvas.clientHeight / 2];
    const [x, y] = map.toLand(middleX + right * px, middleY - up * px);
    map.setView({ x, y });
    map.pointAt([middleX, middleY]);
    if (stroke?.push(x, y)) desk.pencils.drag([...stroke], false);
  }
}
