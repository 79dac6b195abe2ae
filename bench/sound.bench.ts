import { listenAt } from '../src/games/bearing/client/sound/soundscape.fixture.ts';
import { SOUNDS } from '../src/games/bearing/client/sound/sounds.ts';
import { takesOf } from '../src/stage/audio/takes.ts';
import { clutteredSolids } from '../src/world/ground/walk.fixture.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const FRAMES = 6000;

/** There is no Web Audio here, so a frame's figure leaves out the setting of its nodes. */
export default async function (): Promise<Row[]> {
  let bytes = 0;
  const synthesisMs = cpuMs(() => {
    for (const [name, sound] of Object.entries(SOUNDS))
      for (const take of takesOf(name, sound)) bytes += take.byteLength;
  });
  const solids = clutteredSolids(1);
  const { widthM, heightM } = solids.ground.header;
  const game = listenAt(solids, [widthM / 2, heightM / 2], { output: { mixer: undefined } });
  game.frame();
  const framesMs = cpuMs(() => {
    for (let frame = 0; frame < FRAMES; frame++) game.soundscape.update(1 / 60);
  });
  return [
    { name: 'Synthesise all sounds, in a worker', value: synthesisMs, unit: 'ms', budget: 3000 },
    { name: 'Synthesised sounds', value: bytes / 1e6, unit: 'MB', budget: 40 },
    { name: 'Soundscape, one frame', value: framesMs / FRAMES, unit: 'ms', budget: 0.2 },
  ];
}
