/** Runs the benchmarks named, or all of them, and prints one table. Each has a process of its own. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Row } from './row.ts';

const SUFFIX = '.bench.ts';
const AS_CHILD = '--measure';
const HEADINGS = ['Topic', 'Measure', 'Result', 'Budget', 'Peer', 'Peer ÷ ours', ''];

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const isOverBudget = ({ value, budget }: Row) => budget !== undefined && !(value <= budget);

async function measure(topic: string): Promise<Row[] | undefined> {
  console.error(`Measuring ${topic}...`);
  const child = fork(import.meta.filename, [AS_CHILD, topic], {
    execArgv: [...process.execArgv, '--expose-gc'],
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  });
  let rows: Row[] | undefined;
  child.on('message', (message: { rows?: Row[] }) => (rows ??= message.rows));
  await once(child, 'close');
  return rows;
}

function cells(topic: string, row: Row): string[] {
  const { name, value, unit, budget, peer } = row;
  const amount = (number: number) => `${figure.format(number)} ${unit}`.trim();
  const aim = peer?.targetRatio === undefined ? '' : ` (aim ${peer.targetRatio})`;
  const isShort = peer && peer.value / value < (peer.targetRatio ?? 0);
  return [
    topic,
    name,
    amount(value),
    budget === undefined ? '' : amount(budget),
    peer ? `${peer.name}: ${amount(peer.value)}` : '',
    peer ? figure.format(peer.value / value) + aim : '',
    isOverBudget(row) ? 'OVER BUDGET' : isShort ? 'short of the aim' : '',
  ];
}

function markdownTable(rows: string[][]): string {
  const widths = HEADINGS.map((heading, i) =>
    Math.max(3, heading.length, ...rows.map((row) => row[i].length)),
  );
  const line = (row: string[]) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

async function report(asked: string[]): Promise<boolean> {
  const topics = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = asked.find((topic) => !topics.includes(topic));
  if (unknown) {
    console.error(`There is no benchmark called ${unknown}. The topics are ${topics.join(', ')}.`);
    return false;
  }
  const table: string[][] = [];
  let passed = true;
  for (const topic of asked.length > 0 ? asked : topics) {
    const rows = await measure(topic);
    if (rows?.length) table.push(...rows.map((row) => cells(topic, row)));
    else table.push([topic, '', '', '', '', '', rows ? 'skipped' : 'FAILED']);
    passed &&= rows !== undefined && !rows.some(isOverBudget);
  }
  console.log(`\nNode ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log(markdownTable(table));
  return passed;
}

const asked = process.argv.slice(2);
if (asked[0] === AS_CHILD) {
  const bench = (await import(`./${asked[1]}${SUFFIX}`)) as { default: () => Promise<Row[]> };
  process.send!({ rows: await bench.default() }, () => process.exit());
} else {
  process.exitCode = (await report(asked)) ? 0 : 1;
}
