import type { Value } from '../../../../kit/triggers/index.ts';
import type { Episode } from '../episode.ts';
import { playerSees } from '../player/seeing.ts';
import { ACTION, type Actions } from '../schema/staging.ts';
import { faultsOfAction } from './names-check.ts';
import { propertyOf } from './properties.ts';

/** A script that answers a condition is given only the verbs that change nothing. */
export function callScript(episode: Episode, call: Actions['script'], mayAct: boolean): unknown {
  const asking = {
    variable: (name: string) => episode.triggers.get(name) ?? null,
    property: (of: string, name: string): Value | null => propertyOf(episode, of, name) ?? null,
    holds: (item: string) => episode.holds(item),
    sees: (what: string) => playerSees(episode, what),
  };
  const acting = {
    random: () => episode.random.next(),
    act(wanted: unknown) {
      const action = ACTION.parse(wanted);
      const [fault] =
        'script' in action ? ['A script calls another as a function.'] : faultsOfAction(action, episode);
      if (fault) throw new Error(fault);
      episode.triggers.act([action], call.name);
    },
  };
  return episode.scripts?.call(call.name, call.with ?? null, mayAct ? { ...asking, ...acting } : asking);
}
