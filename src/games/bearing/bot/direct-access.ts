import type { WalkCommand } from '../../../world/ground/walk.ts';
import { ACTIONS, type Act, type ActionName, type Outcome } from '../rules/actions.ts';
import { pack, unpack, type PackedCommand } from '../../../world/ground/commands.ts';
import type { Happening } from '../rules/happenings.ts';
import type { Play } from '../rules/play.ts';
import type { Access } from './access.ts';

/** One thing that a player did: a step, or an action with its payload. */
export type Input = PackedCommand | [name: ActionName, payload: unknown];

/** Plays with no server between. It offers a bot only what a server would tell it. */
export class DirectAccess implements Access {
  readonly field;
  readonly player;
  readonly camp;
  readonly nearby;
  readonly live;
  private readonly listeners: ((happening: Happening) => void)[] = [];

  constructor(
    private readonly play: Play,
    private readonly onInput?: (input: Input) => void,
  ) {
    this.field = play.field;
    this.player = play.player;
    this.camp = play.layer.camp;
    this.nearby = {
      get value() {
        return play.nearby();
      },
    };
    this.live = {
      get value() {
        return play.live();
      },
    };
  }

  step(command: WalkCommand): void {
    const packed = pack(command);
    this.onInput?.(packed);
    this.play.step(unpack(packed));
    this.tell();
  }

  async act<Name extends ActionName>(name: Name, act: Act<Name>): Promise<Outcome<Name>> {
    const payload = ACTIONS[name].schema.parse(act) as Act<Name>;
    this.onInput?.([name, payload]);
    const outcome = structuredClone(this.play.act(name, payload));
    this.tell();
    return outcome;
  }

  onHappening(listener: (happening: Happening) => void): void {
    this.listeners.push(listener);
  }

  private tell(): void {
    if (this.play.happenings.length === 0) return;
    for (const happening of this.play.happenings.splice(0))
      for (const listener of this.listeners) listener(happening);
  }
}
