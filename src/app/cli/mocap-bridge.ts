import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { BRIDGE_PORT } from '../../mocap/record/address.ts';
import type { Frame } from '../../mocap/record/stream.ts';
import type { Bridge } from './bridge-server.ts';

const EXAMPLE = '{"time": 0.033, "points": {"Head": [0.1, 0.6, 2.4], "HandLeft": null}}';
const FRAME_S = 1 / 30;

interface Reel {
  times: Float64Array;
  pointsOf: (frame: number) => Frame['points'];
}

const tell = (news: string) => console.error(news);

async function relay(bridge: Bridge): Promise<void> {
  const { parseFrame } = await import('../../mocap/record/stream.ts');
  let [lines, skipped] = [0, 0];
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lines++;
    const frame = parseFrame(line.trim(), performance.now() / 1000);
    if (frame) bridge.send(frame);
    else if (line.trim() && skipped++ === 0)
      tell(`Line ${lines} is not a frame. It is skipped, as any others will be. A frame is like ${EXAMPLE}`);
  }
  tell(`The camera's program has ended, after ${lines} lines, of which ${skipped} were skipped.`);
}

/** Round and round, at the pace at which it was recorded, and no more often than a camera would. */
async function replay(bridge: Bridge, { times, pointsOf }: Reel): Promise<never> {
  const began = performance.now();
  let sentS = -Infinity;
  for (let roundS = 0; ; roundS += times.at(-1)! - times[0] + FRAME_S) {
    for (let frame = 0; frame < times.length; frame++) {
      const time = roundS + times[frame] - times[0];
      if (time - sentS < 0.8 * FRAME_S) continue;
      await sleep(Math.max(0, began + 1000 * time - performance.now()));
      bridge.send({ time: (sentS = time), points: pointsOf(frame) });
    }
  }
}

async function reelOf(file: string): Promise<Reel> {
  const { readWholeFile } = await import('../../world/format/whole-file.ts');
  const { readTake } = await import('../../mocap/read/read-take.ts');
  const { MOST_TAKE_BYTES } = await import('../../mocap/take.ts');
  const { replayOf } = await import('../../mocap/record/replay.ts');
  const take = readTake(await readWholeFile(file, MOST_TAKE_BYTES), file);
  return { times: take.times, pointsOf: replayOf(take) };
}

function portOf(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a whole number up to 65535.');
  return Number(text);
}

function withOrigin(text: string, others: string[] = []): string[] {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must be the editor's address, such as https://games.example.org.");
  return [...others, new URL(text).origin];
}

export function addMocapBridge(mocap: Command): void {
  mocap
    .command('bridge')
    .description(
      "pass a camera's points, a line of JSON for each frame on standard input, to the editor's recorder",
    )
    .argument('[FILE]', 'a motion file to replay, in place of a camera')
    .option('--port <N>', 'the port on this machine', portOf, BRIDGE_PORT)
    .option('--allow <URL>', 'a server on another machine whose editor may watch', withOrigin)
    .action(async (file: string | undefined, { port, allow = [] }: { port: number; allow?: string[] }) => {
      if (!file && process.stdin.isTTY)
        throw new InputError("Pipe a camera's program into the bridge, or give it a motion file to replay.");
      const reel = file === undefined ? undefined : await reelOf(file);
      const { openBridge } = await import('./bridge-server.ts');
      const bridge = await openBridge({ port, origins: allow, tell });
      console.log(bridge.url);
      tell('In the editor, press Clips and Record, and connect to that address. Ctrl+C stops the bridge.');
      await (reel ? replay(bridge, reel) : relay(bridge));
      bridge.close();
    });
}
