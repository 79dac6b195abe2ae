import { signal, type ReadonlySignal } from '@preact/signals';

/** Holds the mouse on a surface while that is wanted, and tells when the player took it back. */
export class PointerCapture {
  private readonly captured = signal(false);
  readonly isCaptured: ReadonlySignal<boolean> = this.captured;
  private isWanted = false;
  private isLettingGo = false;

  /** The browser keeps Escape to itself while it holds the pointer, so `onEscape` is the only news of that key. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly onEscape: () => void,
    lifetime: AbortSignal,
  ) {
    document.addEventListener('pointerlockchange', () => this.changed(), { signal: lifetime });
  }

  /** If the browser will not capture the pointer now, `capture` can ask again at the next click. */
  want(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    if (isWanted) this.capture();
    else this.letGo();
  }

  capture(): void {
    if (this.isWanted) this.surface.requestPointerLock()?.catch(() => {});
  }

  letGo(): void {
    if (document.pointerLockElement !== this.surface) return;
    this.isLettingGo = true;
    document.exitPointerLock();
  }

  private changed(): void {
    const wasCaptured = this.captured.value;
    this.captured.value = document.pointerLockElement === this.surface;
    if (this.captured.value) {
      if (!this.isWanted) this.letGo();
      return;
    }
    if (wasCaptured && this.isWanted && !this.isLettingGo && document.hasFocus()) this.onEscape();
    this.isLettingGo = false;
  }
}
