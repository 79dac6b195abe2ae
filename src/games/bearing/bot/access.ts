import type { Act, ActionName, Outcome } from '../rules/actions.ts';
import type { WalkCommand } from '../../../world/ground/walk.ts';
import type { Happening } from '../rules/happenings.ts';
import type { Live, Nearby } from '../rules/play.ts';
import type { Field, Player } from '../rules/player.ts';
import type { MapPoint } from '../rules/survey.ts';

/** All that a player's page knows and can do, and so all that a bot may. A `Session` is one. */
export interface Access {
  readonly field: Field;
  readonly player: Player;
  readonly camp: MapPoint;
  readonly nearby: { readonly value: Nearby };
  readonly live: { readonly value: Live };
  step(command: WalkCommand): unknown;
  /** Undefined if the server could not be reached. */
  act<Name extends ActionName>(name: Name, act: Act<Name>): Promise<Outcome<Name> | undefined>;
  onHappening(listener: (happening: Happening) => void): void;
}
