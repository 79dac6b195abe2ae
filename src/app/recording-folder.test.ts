import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MatchRun } from '../kit/net/match-run.ts';
import { replay } from '../kit/sim/recording.ts';
import { matchInput } from '../server/rooms/match-schemas.ts';
import { HEAVE, tug, TugRules, type Tug } from '../server/rooms/tug.fixture.ts';
import { scratchFolder, startTestServer, untilStatus } from '../server/server.fixture.ts';
import { testLand } from '../world/format/land.fixture.ts';
import { tileLand } from '../world/format/tiler.ts';
import { writeWorld } from '../world/format/world-file.ts';
import { worldFor } from './cli/sim-setup.ts';
import { readRecording } from './recording-file.ts';
import { recordingFolder } from './recording-folder.ts';

test('a match that a shutdown cuts short is on the disk, names its world as replay does, and replays', async () => {
  const [folder, worldFile] = [await scratchFolder(), join(await scratchFolder(), 'test.world')];
  await writeWorld(worldFile, tileLand(testLand()));
  const { world, hash } = await worldFor(worldFile);
  const { keep, written } = await recordingFolder(folder);
  const server = await startTestServer({
    world,
    games: [tug({ countdownSeconds: 0 }, true)],
    onRecording: keep,
  });
  onTestFinished(() => server.close());
  const matches = server.matches('tug', await server.guest());
  const match = matches.join<Tug>(await matches.start('fair'));
  let at = 0;
  match.link.on('rope', (rope) => (at = rope.at));
  const lost = server.matches('tug', await server.guest(), { world: 'atlantis' }).join(match.id);
  await Promise.all([untilStatus(match.link, 'online'), untilStatus(lost.link, 'refused')]);
  expect(lost.link.refusal).toBe('elsewhere');
  await match.ask({ type: 'ready', isReady: true });
  match.link.send('play', 'pull');
  await vi.waitUntil(() => at > 0, 20_000);

  await server.restart();
  await written();
  const recorded = await readRecording(join(folder, readdirSync(folder)[0]));
  expect(recorded).toMatchObject({ game: 'tug', scenario: 'fair', world: { hash } });
  const run = new MatchRun((setup) => new TugRules(recorded.seed, setup));
  replay(recorded.inputs, (input) => run.apply(matchInput(HEAVE).parse(input)));
  expect([run.rules!.at, run.rules!.hash()]).toEqual([at, recorded.stateHash]);
  await untilStatus(match.link, 'refused');
  expect(match.link.refusal).toBe('over');
});
