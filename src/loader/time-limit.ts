/** Finds what waits for longer than its match may last. */
import type { Checker, Path } from './content-kind.ts';

/** A condition cannot hold before this many seconds, going by its `after`s alone. */
export function earliestOf(condition: unknown): number {
  const {
    after = 0,
    all = [],
    any,
  } = Object(condition) as { after?: number; all?: unknown[]; any?: unknown[] };
  return any ? Math.min(...any.map(earliestOf)) : Math.max(after, ...all.map(earliestOf));
}

export interface Wait {
  path: Path;
  seconds: number;
  /** What is wrong if it is too long. */
  subject: string;
}

export function checkTimeLimit(
  { triggers, limitMinutes }: { triggers: readonly { id: string; when?: unknown }[]; limitMinutes: number },
  checker: Checker,
  otherWaits: Wait[] = [],
): void {
  const waits = triggers.map(({ id, when }, index) => ({
    path: ['triggers', index],
    seconds: earliestOf(when),
    subject: `The trigger "${id}" can never fire`,
  }));
  for (const { path, seconds, subject } of [...otherWaits, ...waits])
    if (seconds > 60 * limitMinutes)
      checker.fault(path, `${subject}: it waits ${seconds} s, and \`limitMinutes\` is ${limitMinutes}.`);
}
