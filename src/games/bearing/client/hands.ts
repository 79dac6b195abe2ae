import { signal } from '@preact/signals';
import type { Fog } from '../../../kit/fog/index.ts';
import type { Say } from '../../../loader/messages.ts';
import type { Structure } from '../../../world/format/features.ts';
import type { Stance } from '../../../world/ground/walk.ts';
import type { Offer, Report } from '../rules/job.ts';
import type { Guide } from '../rules/layer.ts';
import type { MapPoint, Survey } from '../rules/survey.ts';

/** What the player is doing. No screen waits on the server or on an animation before it can be left. */
export type Screen =
  | { name: 'title' | 'walking' | 'map' | 'aiming' | 'handset' | 'notebook' }
  | { name: 'marking'; structure: Structure; mark?: MapPoint; isSent?: boolean }
  | { name: 'result'; survey: Survey; fogBefore: Fog }
  | { name: 'talking'; guide: Guide; meeting?: { firstMeeting: boolean; offers: Offer[] } }
  | { name: 'score'; guide: Guide; report: Report };

export interface Notice {
  text: string;
  tone: 'good' | 'bad' | 'plain';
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

  isOn(...names: Screen['name'][]): boolean {
    return names.includes(this.screen.value.name);
  }

  /** Opens a screen over the present one, or closes it and goes back there. */
  toggle(name: 'map' | 'handset' | 'notebook'): void {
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
      this.show({ name });
    }
    this.covered = covered;
  }

  show(screen: Screen): void {
    this.covered = [];
    this.screen.value = screen;
    if (this.isOn('result', 'score')) this.notice.value = undefined;
    if (!this.isOn('walking', 'aiming', 'marking', 'map')) this.binocularsAreUp.value = false;
  }

  notify(tone: Notice['tone'], key: string, values?: Parameters<Say>[1]): void {
    this.notice.value = { tone, text: this.say(`bearing.${key}`, values) };
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => (this.notice.value = undefined), NOTICE_MS);
  }
}
