import { fork } from 'node:child_process';
import { once } from 'node:events';

/** They catch a hang or a hoard, and are far above what any of these small files needs. */
const CAPS = { seconds: 60, heapMb: 600, residentMb: 1200 };
const [MOST_LINES, LONGEST_LINE] = [60, 1100];

export interface Reading {
  name: string;
  seed: number;
  how: string;
  refusal?: string;
  fault?: string;
  ms?: number;
}

/** Reads each of these families' files whole, and then damaged by each seed, in a process that is held to the caps. */
export async function readDamaged(
  families: string[],
  folder: string,
  seeds: number,
  only?: string,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (;;) {
    const skip = readings.length;
    const child = fork(
      new URL('reading-process.fixture.ts', import.meta.url),
      [JSON.stringify({ families, folder, seeds, skip, only })],
      {
        execArgv: ['--import', 'tsx', `--max-old-space-size=${CAPS.heapMb}`],
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      },
    );
    let [timer, fault, said] = [undefined, undefined, ''];
    const stop = (why) => ((fault ??= why), child.kill('SIGKILL'));
    child.stderr.on('data', (text) => (said += text));
    child.on('message', ({ begun, ended }) => {
      if (fault) return;
      clearTimeout(timer);
      if (begun) {
        readings.push(begun);
        timer = setTimeout(stop, 1000 * CAPS.seconds, 'It took too long.');
      } else if (Object.assign(readings.at(-1), ended).peakMb > CAPS.residentMb)
        stop(`It took ${ended.peakMb} MB.`);
    });
    const [code] = await once(child, 'close');
    clearTimeout(timer);
    if (code === 0 && !fault) return readings;
    if (readings.length === skip) throw new Error(said);
    readings.at(-1).fault = fault ?? `It ended the process: ${said.slice(-600)}`;
  }
}

/** What a reader must never do: fail in a programmer's words, refuse a whole file, or bury the cause. */
export const faultsIn = (readings: Reading[]) =>
  readings.flatMap(({ name, seed, how, refusal = '', fault }) => {
    const lines = refusal.split('\n');
    const isUnfit =
      lines.length > MOST_LINES ||
      lines.some((line) => line.length > LONGEST_LINE) ||
      (seed === 0 && !/^(swollen|real)\//.test(name));
    const what =
      fault ??
      (refusal && isUnfit && `It said ${refusal.length} letters: ${JSON.stringify(refusal.slice(0, 200))}`);
    return what ? `${name}, seed ${seed}, ${how}: ${what}` : [];
  });
