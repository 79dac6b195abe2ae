/** What a server's recording of a visit has in common with its replay. */
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { Career } from '../rules/run/career.ts';
import type { Input, PackedControls } from '../rules/run/commands.ts';

export const VISIT = 'visit';

export type VisitInput = Input | ['resume', Career];

/** The server drives a level only once it has ended, so one that has not is known by its steps. */
export const visitHash = (career: Career, steps: PackedControls[]): string => stateHash([career, steps]);
