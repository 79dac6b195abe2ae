import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { SoundName } from '../sound/sounds.ts';
import type { Moment, Theatre } from './moment.ts';
import { pulseAt } from './pulse.ts';
import type { ShownGuard } from './shown-guard.ts';
import type { ShownPylons } from './shown-pylons.ts';

const RUMBLES = ['rumble-near', 'rumble-middle', 'rumble-far'] as const;
const ALERTS = {
  sighted: 'guard-sighted',
  'sighted-again': 'guard-sighted-again',
  marker: 'guard-called',
  horn: 'guard-called',
} as const;
/** An alert that is older than this, as after a rejoin, is not news. */
const FRESH_STEPS = 45;
const CHATTER = {
  wander: { gain: 0.7, rate: 0.94 },
  search: { gain: 0.85, rate: 1 },
  chase: { gain: 1, rate: 1.18 },
};

/** Keeps the loops with what makes them, and sounds a Guard's alerts. */
export class ThreatsSound {
  private readonly rumbles: Emitter[];
  private readonly wind: Emitter;
  private readonly line: Emitter;
  private readonly stare: Emitter;
  private readonly radio: Emitter;
  private readonly crackle: Emitter;
  private alertedAt = -1;
  private wasSliding = false;

  constructor(
    private readonly engine: Theatre['engine'],
    private readonly pylons: ShownPylons,
    private readonly guard: ShownGuard,
  ) {
    const silent = (name: SoundName) => engine.play(name, { gain: 0 });
    this.rumbles = RUMBLES.map(silent);
    this.wind = silent('pylon-wind');
    this.line = Object.assign(silent('maypole-line'), { at: pylons.marks.nearestLine });
    this.stare = silent('stare');
    this.radio = Object.assign(silent('radio'), { at: guard.head });
    this.crackle = Object.assign(silent('guard-crackle'), { at: guard.head });
  }

  update({ clockSeconds, live }: Moment): void {
    const { pylons, guard, engine } = this;
    const nearest = pylons.all.at(0);
    for (const rumble of this.rumbles) {
      rumble.at = nearest;
      rumble.gain = nearest ? pulseAt(clockSeconds) : 0;
    }
    this.wind.at = nearest;
    this.wind.gain = nearest ? 1 : 0;
    this.line.gain = Number(pylons.marks.lineM < Infinity);

    let meter = guard.head.catch;
    let stare = guard.head.stare * guard.head.track;
    for (const shown of pylons.all) {
      meter = Math.max(meter, shown.meter);
      stare = Math.max(stare, shown.stare);
    }
    this.stare.gain = stare * (0.25 + 0.75 * meter);
    this.stare.rate = 1 + meter;

    const { state, head } = guard;
    this.crackle.gain = state ? 1 : 0;
    this.radio.gain = state ? CHATTER[state.mode].gain : 0;
    if (state) this.radio.rate = CHATTER[state.mode].rate;
    const isSliding = state?.action === 'slide';
    if (isSliding && !this.wasSliding) engine.play('guard-slides', { at: head });
    this.wasSliding = isSliding;
    const alert = live?.guard?.alert;
    if (!alert || !state || alert.at === this.alertedAt) return;
    this.alertedAt = alert.at;
    if (live.clock - alert.at < FRESH_STEPS) engine.play(ALERTS[alert.cause], { at: head });
  }
}
