/** A process of the referee's. Its first message is the rulebook, and it answers each later one with a report. */
import { on } from 'node:events';
import { loadPhysics } from '../rules/battle/battle.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { unpackControls } from '../rules/run/commands.ts';
import { sortieOf } from '../rules/run/sortie.ts';
import type { Case } from './referee.ts';

const messages = on(process, 'message');
const rulebook = ((await messages.next()).value as [Rulebook])[0];
await loadPhysics();

for await (const [{ run, steps }] of messages as AsyncIterable<[Case]>) {
  const sortie = sortieOf(rulebook, run);
  for (const step of steps) sortie.step(unpackControls(step));
  process.send!(sortie.report(), () => sortie.free());
}
