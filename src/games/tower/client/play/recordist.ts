import type { Link } from '../../../../stage/net/link.ts';
import type { Command } from '../../rules/commands.ts';
import type { Episode } from '../../rules/episode.ts';
import { MOST_STEPS_IN_A_STRETCH, type RecordingProtocol, type Stretch } from '../../rules/recording.ts';
import type { Checkpoint } from '../../rules/state.ts';

/** After a rejoin everything is sent again, this much with each new stretch, which is within the server's rate. */
const STRETCHES_AT_ONCE = 20;

/** Hands an episode's commands to a server that keeps recordings. */
export class Recordist {
  private from?: { seed: number; saved?: Checkpoint };
  private stretches: Stretch[] = [];
  private commands: Command[] = [];
  private sent = 0;

  constructor(private readonly link: Link<RecordingProtocol>) {
    link.onJoin(() => {
      this.sent = 0;
      this.send();
    });
  }

  begin(seed: number, saved?: Checkpoint): void {
    this.from = structuredClone({ seed, saved });
    [this.stretches, this.commands, this.sent] = [[], [], 0];
  }

  /** Call it after the step. */
  add(command: Command, episode: Episode): void {
    if (this.commands.push(command) < MOST_STEPS_IN_A_STRETCH) return;
    this.stretches.push({ commands: this.commands.splice(0), hash: episode.hash() });
    this.send();
  }

  private send(): void {
    for (const stretch of this.stretches.slice(this.sent, this.sent + STRETCHES_AT_ONCE)) {
      if (this.sent++ === 0) this.link.send('begin', this.from!);
      this.link.send('stretch', stretch);
    }
  }
}
