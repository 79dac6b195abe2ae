import type { DebugShape, Point, Role } from '../debug-shapes.ts';
import type { Trigger } from './content.ts';
import type { Status } from './ledger.ts';
import { conditionsOf } from './survey.ts';

const ROLES: Record<Status, Role> = {
  done: 'start',
  live: 'route',
  delayed: 'route',
  blocked: 'obstacle',
  asleep: 'obstacle',
  off: 'obstacle',
  never: 'goal',
};
const [WIDTH, HEIGHT, COLUMN, ROW] = [10, 3, 13, 4.5];

const waitedFor = (trigger: Trigger): string[] => [
  ...(trigger.needs ?? []),
  ...conditionsOf(trigger).flatMap(({ clause }) => ('fired' in clause ? [clause.fired as string] : [])),
];

/** A box for each trigger, to the right of the earlier ones that it waits for, and coloured by its status. */
export function triggerShapes(triggers: readonly Trigger[], statusOf: (id: string) => Status): DebugShape[] {
  const places = new Map<string, Point>();
  const rows: number[] = [];
  for (const trigger of triggers) {
    const column = Math.max(
      0,
      ...waitedFor(trigger).map((id) => (places.get(id)?.[0] ?? -COLUMN) / COLUMN + 1),
    );
    rows[column] = (rows[column] ?? 0) + 1;
    places.set(trigger.id, [column * COLUMN, -rows[column] * ROW]);
  }
  return triggers.flatMap((trigger): DebugShape[] => {
    const [x, y] = places.get(trigger.id)!;
    const status = statusOf(trigger.id);
    const corner = (across: number, up: number): Point => [x + across * WIDTH, y + (up * HEIGHT) / 2];
    const links = waitedFor(trigger).map((id): Point[] => [
      [places.get(id)![0] + WIDTH, places.get(id)![1]],
      [x, y],
    ]);
    return [
      { kind: 'lines', role: 'edge', lines: links },
      {
        kind: 'lines',
        role: ROLES[status],
        lines: [[corner(0, -1), corner(1, -1), corner(1, 1), corner(0, 1), corner(0, -1)]],
      },
      { kind: 'text', role: 'edge', at: corner(0.5, 0), text: `${trigger.id}: ${status}` },
    ];
  });
}
