/** Lets a gamepad work any screen, by moving the focus among its controls. */
import { PAD } from './gamepad.ts';

const WAYS: Record<number, [right: number, down: number]> = {
  [PAD.up]: [0, -1],
  [PAD.down]: [0, 1],
  [PAD.left]: [-1, 0],
  [PAD.right]: [1, 0],
};
/** A control that is not in line with the focused one counts as this much farther away. */
const OUT_OF_LINE_PX = 400;
const LIST_ROWS = 6;

export const openModal = () => document.querySelector('[aria-modal]');

function usableControls(): HTMLElement[] {
  const all = (openModal() ?? document).querySelectorAll<HTMLElement>(
    'button:enabled, input, select, summary, a[href]',
  );
  return [...all].filter((control) => control.offsetWidth > 0);
}

export function focusedControl(): HTMLElement | undefined {
  return usableControls().find((control) => control === document.activeElement);
}

/** Focuses what a screen marks as `data-first`, unless something has the focus already. */
export function focusFirst(): void {
  if (!focusedControl())
    usableControls()
      .find((control) => 'first' in control.dataset)
      ?.focus();
}

/** Returns whether the button was a direction. */
export function moveFocus(button: number): boolean {
  if (!(button in WAYS)) return false;
  const [right, down] = WAYS[button];
  const current = focusedControl();
  if (current instanceof HTMLInputElement && current.type === 'range' && right !== 0) {
    current.stepUp(right);
    current.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  if (current instanceof HTMLSelectElement && current.size > 1) {
    const index = current.selectedIndex + down + right * LIST_ROWS;
    current.selectedIndex = Math.max(0, Math.min(current.length - 1, index));
    showChoice(current);
    return true;
  }
  const from = current?.getBoundingClientRect();
  const costOf = (control: HTMLElement) => {
    if (!from) return 0;
    const to = control.getBoundingClientRect();
    const ahead =
      right * (to.x + to.width / 2 - from.x - from.width / 2) +
      down * (to.y + to.height / 2 - from.y - from.height / 2);
    const gap = right
      ? Math.max(to.top - from.bottom, from.top - to.bottom)
      : Math.max(to.left - from.right, from.left - to.right);
    return ahead > 1 ? ahead + (gap > 0 ? OUT_OF_LINE_PX + gap : 0) : Infinity;
  };
  const [next] = usableControls()
    .filter((control) => costOf(control) < Infinity)
    .sort((a, b) => costOf(a) - costOf(b));
  focus(next);
  return true;
}

/** As Enter would, going down and coming up, so that a button that must be held works too. */
export function pressControl(control: HTMLElement, isDown: boolean): void {
  control.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code: 'Enter' }));
  if (!isDown) return;
  if (control instanceof HTMLSelectElement) toggleList(control);
  else control.click();
}

/** The browser's own drop-down takes no gamepad, so the list opens in the page, and is chosen from as it closes. */
function toggleList(list: HTMLSelectElement): void {
  if (list.size <= 1) {
    list.size = LIST_ROWS;
    showChoice(list);
    list.addEventListener('blur', () => list.removeAttribute('size'), { once: true });
  } else {
    list.removeAttribute('size');
    list.dispatchEvent(new Event('change', { bubbles: true }));
  }
}

function showChoice(list: HTMLSelectElement): void {
  for (const each of [list.selectedOptions[0], list]) each?.scrollIntoView({ block: 'nearest' });
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ focusVisible: true } as FocusOptions);
}
