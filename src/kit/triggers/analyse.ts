/** Finds, without playing, what can never happen. It errs towards silence: what it reports is certain. */
import { addTo } from './compile.ts';
import { patternOf, splitAction, splitCondition, type Trigger, type TriggerContent } from './content.ts';
import { Prospects } from './prospects.ts';
import { actionsOf, conditionsOf, structuralFaults, type Finding, type Path } from './survey.ts';
import { namesOf, type AnyVocabulary, type Vocabulary } from './vocabulary.ts';

function unused(content: TriggerContent, vocabulary: AnyVocabulary): Finding[] {
  const read = new Set((vocabulary.variables ?? []).map((name) => `variable "${name}"`));
  for (const name of vocabulary.events ?? []) read.add(`event "${name}"`);
  for (const { clause } of content.triggers.flatMap((trigger) => conditionsOf(trigger))) {
    const [verb, argument] = splitCondition(clause);
    if (verb === 'variable') read.add(`variable "${argument.name}"`);
    if (verb === 'event' || verb === 'happened') read.add(`event "${patternOf(argument).name}"`);
    for (const name of namesOf(vocabulary.conditions?.[verb]?.wakes, argument)) read.add(`event "${name}"`);
  }
  const written = new Map<string, Path[]>();
  for (const name of Object.keys(content.variables ?? {}))
    addTo(written, `variable "${name}"`, ['variables', name]);
  for (const list of ['triggers', 'groups'] as const) {
    for (const { clause, path } of (content[list] ?? []).flatMap((owner, i) => actionsOf(owner, [list, i]))) {
      const [verb, argument] = splitAction(clause);
      if (verb === 'raise') addTo(written, `event "${patternOf(argument).name}"`, path);
      if (verb !== 'set' && verb !== 'add') continue;
      for (const name of Object.keys(argument)) addTo(written, `variable "${name}"`, path);
    }
  }
  return [...written]
    .filter(([what]) => !read.has(what))
    .map(([what, [path]]) => ({ severity: 'warning', path, cause: `No condition uses the ${what}.` }));
}

function unreachable(content: TriggerContent, vocabulary: AnyVocabulary): Finding[] {
  const prospects = new Prospects(content, vocabulary);
  const byId = new Map(content.triggers.map((trigger) => [trigger.id, trigger]));
  const findings: Finding[] = [];
  /** Follows a chain of dead triggers to its start, or to the first member of the ring that it ends in. */
  const roots = new Map<Trigger, Trigger>();
  const rootOf = (trigger: Trigger): Trigger => {
    const chain = new Set<Trigger>();
    let at = trigger;
    while (!roots.has(at) && !chain.has(at)) {
      chain.add(at);
      at = byId.get(prospects.obstacleOf(at)!.trigger ?? at.id)!;
    }
    const root = roots.get(at) ?? at;
    for (const link of chain) roots.set(link, root);
    return root;
  };
  content.triggers.forEach((trigger, i) => {
    const obstacle = prospects.obstacleOf(trigger);
    const report = (path: Path, cause: string) =>
      findings.push({ severity: 'fault', path: ['triggers', i, ...path], cause });
    if (trigger.off && !prospects.isNamed(`on:${trigger.id}`)) {
      findings.push({
        severity: 'warning',
        path: ['triggers', i, 'off'],
        cause: `No action switches "${trigger.id}" on.`,
      });
    }
    if (!obstacle) {
      // It can fire another way, but one of its ways is still a mistake.
      for (const { path, cause } of prospects.neverRaised(trigger))
        report(path, `In "${trigger.id}", ${cause}.`);
      return;
    }
    const root = rootOf(trigger);
    const { id, goal } = trigger;
    const subject = goal ? `The goal "${id}" cannot be reached` : `The trigger "${id}" can never fire`;
    if (root === trigger) report(obstacle.path, `${subject}: ${obstacle.cause}.`);
    else if (goal) report([], `${subject}: it depends on "${root.id}", which can never fire.`);
  });
  content.groups?.forEach(({ id }, i) => {
    if (prospects.isNamed(`group:${id}`)) return;
    findings.push({ severity: 'warning', path: ['groups', i], cause: `No action starts the group "${id}".` });
  });
  return findings;
}

/** Of a chain of triggers that can never fire, the first is reported, and any goal that hangs on it. */
export function analyseTriggers<World, C, A>(
  content: TriggerContent<NoInfer<C>, NoInfer<A>>,
  vocabulary: Vocabulary<World, C, A> = {},
): Finding[] {
  if (!Array.isArray(content?.triggers)) throw new TypeError('content.triggers must be an array.');
  const given = [content as TriggerContent, vocabulary as AnyVocabulary] as const;
  const malformed = structuralFaults(...given);
  return malformed.length > 0 ? malformed : [...unreachable(...given), ...unused(...given)];
}
