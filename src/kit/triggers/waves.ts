import { requireWhole } from '../sim/arguments.ts';
import { signal } from './compile.ts';
import { WAVE, type Group } from './content.ts';
import type { Act, Engine } from './engine.ts';
import type { Ledger } from './ledger.ts';

/** Counts each group's members, and brings its waves. */
export class Waves<World> {
  constructor(
    private readonly ledger: Ledger<World>,
    private readonly engine: Engine<World>,
    private readonly act: Act,
  ) {}

  bring(group: Group): void {
    const { state, events } = this.ledger;
    const { id, size = 0 } = group;
    const record = (state.groups[id] ??= { wave: 0, members: 0 });
    record.wave++;
    record.members += size;
    // While it is due, members that come and go during the wave's own actions decide nothing.
    record.due = state.time;
    events.push({ name: WAVE, data: { group: id, wave: record.wave } });
    this.act(group.do, id, record.wave);
    delete record.due;
    this.recount(group, 0, 1);
  }

  recount(group: Group, count: number, sign: 1 | -1): void {
    const { ledger, engine } = this;
    const { id, waves = 1, threshold = 0 } = group;
    const record = ledger.state.groups[id];
    requireWhole('count', count, 0, Number.MAX_SAFE_INTEGER);
    if (!record || record.cleared) throw new RangeError(`id must name a group in play, but "${id}" is not.`);
    record.members = Math.max(0, record.members + sign * count);
    ledger.revision++;
    if (record.due !== undefined) return;
    if (record.wave < waves && record.members <= threshold) {
      record.due = ledger.timeAfter(group.delay);
      engine.callWave(group, record.due);
    } else if (record.wave >= waves && record.members === 0) {
      record.cleared = true;
      engine.send(signal.group(id), `the group "${id}"`);
    }
  }
}
