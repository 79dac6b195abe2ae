import { signal } from '@preact/signals';
import type { Say } from '../../../loader/messages.ts';
import type { Stance } from '../../../world/ground/walk.ts';
import type { ScreenTraits } from './screen-traits.ts';
import { SCREENS, type Screen } from './screens.ts';
import type { SoundName } from './sound/sounds.ts';

/** The screens that hold nothing but their name. */
export type PlainScreen = {
  [Name in Screen['name']]: { name: Name } extends Screen ? Name : never;
}[Screen['name']];

export interface Notice {
  text: string;
  tone: 'good' | 'bad' | 'plain';
  /** It is heard in place of the tone's own sound. */
  sound?: SoundName;
}

const NOTICE_MS = 5000;
export const MAGNIFICATION = { least: 3, usual: 6, most: 12 };

/** What the player holds and sees, none of which the server knows of. */
export class Hands {
  readonly screen = signal<Screen>({ name: 'title' });
  readonly compassIsUp = signal(true);
  /** The bearing that the compass's housing is set to. */
  readonly bezel = signal(0);
  readonly binocularsAreUp = signal(false);
  readonly magnification = signal(MAGNIFICATION.usual);
  readonly notice = signal<Notice | undefined>(undefined);
  stance: Stance = 'stand';
  /** What the screens that were opened by `toggle` cover, the latest last. */
  private covered: Screen[] = [];
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly say: Say) {}

  get traits(): ScreenTraits {
    return SCREENS[this.screen.value.name];
  }

  isOn(...names: Screen['name'][]): boolean {
    return names.includes(this.screen.value.name);
  }

  /** Opens a screen over the present one, or closes it and goes back there. */
  toggle(name: PlainScreen): void {
    const covered = this.covered.filter((screen) => screen.name !== name);
    if (this.isOn(name)) this.show(covered.pop() ?? { name: 'walking' });
    else {
      const screen = this.screen.value;
      // A screen that awaits an answer would miss it while it is covered.
      const awaits =
        (screen.name === 'marking' && screen.isSent) || (screen.name === 'talking' && !screen.meeting);
      if (name === 'notebook' && !awaits) covered.push(screen);
      else if (this.isOn('aiming', 'marking')) covered.push({ name: 'aiming' });
      else if (this.isOn('handset')) covered.push({ name: 'handset' });
      this.show({ name } as Screen);
    }
    this.covered = covered;
  }

  show(screen: Screen): void {
    this.covered = [];
    this.screen.value = screen;
    if (this.isOn('result', 'score')) this.notice.value = undefined;
    if (!this.isOn('walking', 'aiming', 'marking', 'map')) this.binocularsAreUp.value = false;
  }

  notify(tone: Notice['tone'], key: string, values?: Parameters<Say>[1], sound?: SoundName): void {
    this.notice.value = { tone, sound, text: this.say(`bearing.${key}`, values) };
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => (this.notice.value = undefined), NOTICE_MS);
  }
}
