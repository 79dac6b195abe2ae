import { compares, patternOf, splitCondition, type Comparison } from './content.ts';
import type { Path, Place } from './survey.ts';

/** Parts of an `all` that can each hold, but not together. */
export function clash(parts: Place[], path: Path): { path: Path; cause: string } | undefined {
  const said = parts.map(({ clause }) => splitCondition(clause));
  const events = [
    ...new Set(said.flatMap(([verb, event]) => (verb === 'event' ? [patternOf(event).name] : []))),
  ];
  if (events.length > 1) {
    return {
      path,
      cause: `the events "${events[0]}" and "${events[1]}" never come in one instant (use "happened")`,
    };
  }
  const texts = new Set(parts.map(({ clause }) => JSON.stringify(clause)));
  if (said.some(([verb, part]) => verb === 'not' && texts.has(JSON.stringify(part)))) {
    return { path, cause: 'it asks for a condition and its opposite' };
  }
  const tests = said.flatMap(([verb, comparison]) => (verb === 'variable' ? [comparison] : []));
  const excludes = (a: Comparison, b: Comparison) =>
    a.name === b.name &&
    (a.is === undefined ? Number(a.atLeast) > Number(b.atMost) : Boolean(a.is) && !compares(a.is, b));
  const torn = tests.find((a) => tests.some((b) => excludes(a, b)));
  return torn && { path, cause: `no value of "${torn.name}" meets all that it asks` };
}
