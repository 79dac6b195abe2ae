import { signal } from '@preact/signals';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Heard } from '../../rules/transport/horn.ts';
import type { Game } from '../game.ts';

/** The horn handset, which is held like the compass, while walking. */
export class Horn {
  readonly isUp = signal(false);
  /** Whole seconds until it can be used again. */
  readonly waitSeconds = signal(0);
  /** What the last call brought, once there has been time to hear it. Null is silence. */
  readonly answer = signal<Heard | null | 'listening' | undefined>(undefined);
  private due: { at: number; heard: Heard | null } | undefined;

  constructor(private readonly game: Game) {}

  async sound(): Promise<void> {
    const { session, sounds, hands, camera, time } = this.game;
    const { soundSpeed, rangeM } = session.field.tuning.transport.horn;
    if (this.waitSeconds.peek() > 0 || this.answer.peek() === 'listening') return sounds.play('hornFlat');
    sounds.play('hornCall');
    this.answer.value = 'listening';
    const outcome = await session.act('soundHorn', null);
    if (!outcome || 'refused' in outcome) {
      this.answer.value = undefined;
      return hands.notify('bad', outcome ? `transport.refused.${outcome.refused}` : 'no-answer');
    }
    const { heard } = outcome;
    this.due = { at: time.peek() + (heard?.delaySeconds ?? rangeM / soundSpeed), heard };
    if (!heard) return;
    const { x, y, z } = camera.eye;
    const awayM = heard.delaySeconds * soundSpeed;
    const at = { x: x + awayM * Math.sin(heard.bearing), y: y + awayM * Math.cos(heard.bearing), z };
    sounds.engine.play(heard.isRepaired ? 'mendedHorn' : 'brokenHorn', { at });
  }

  update(time: number): void {
    const { clock, progress } = this.game.session.player;
    const waitSeconds = Math.max(0, Math.ceil((progress.hornReadyAt - clock) * STEP_SECONDS));
    if (waitSeconds === 0 && this.waitSeconds.peek() > 0) {
      if (this.isUp.peek()) this.game.sounds.play('hornReady');
      if (this.answer.peek() !== 'listening') this.answer.value = undefined;
    }
    this.waitSeconds.value = waitSeconds;
    if (!this.due || time < this.due.at) return;
    this.answer.value = this.due.heard;
    this.due = undefined;
  }
}
