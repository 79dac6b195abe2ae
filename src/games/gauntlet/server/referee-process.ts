/** A process of the referee's. It answers each case with a report. */
import { on } from 'node:events';
import { loadPhysics } from '../rules/battle/battle.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { unpackControls } from '../rules/run/commands.ts';
import { sortieOf } from '../rules/run/sortie.ts';
import type { Hearing } from './referee.ts';

const messages = on(process, 'message');
let rulebook: Rulebook;
await loadPhysics();

for await (const [{ run, steps, ...given }] of messages as AsyncIterable<[Hearing]>) {
  rulebook = given.rulebook ?? rulebook!;
  const sortie = sortieOf(rulebook, run);
  for (const step of steps) sortie.step(unpackControls(step));
  process.send!(sortie.report(), () => sortie.free());
}
