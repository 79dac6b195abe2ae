import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Probe } from '../src/games/bearing/client/probe.ts';
import { readGlb } from '../src/mocap/read-glb.ts';
import { takeText } from '../src/mocap/record/take-file.ts';
import { BLOWS, filmed, mimed } from '../src/stage/models/people/mime.fixture.ts';
import { BearingPlayer } from './bearing-player.ts';
import { EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test, trigpoint } from './harness.ts';
import { openClips, startBridge } from './mocap-player.ts';
import { SkirmishPlayer, withScenario, type Plan } from './skirmish-player.ts';

declare const bearing: Probe;

test.use({ launchOptions: EDITOR_LAUNCH });

const AMBUSH: Plan = {
  id: 'beacon-road',
  map: 'beacon-hill',
  hasDifficulty: false,
  teams: [{ id: 'blue', seats: 1, at: { x: 38, y: 78 } }],
  spawners: [
    { id: 'mob', at: { x: 39, y: 83 }, isThereAtStart: true, units: [{ class: 'raider', base: 20 }] },
  ],
  triggers: [{ id: 'won', when: { dead: 'mob' }, do: [{ win: { team: 'blue', reason: 'beacon-lit' } }] }],
};
const LIST = 'id: chop\nreadS: 1\nclips:\n  - { move: strike, prompt: Chop once, hitAtS: 0.3 }\n';
/** After the walk to the mark, the rest, the prompt and the countdown, the actor has from 11 s to 14 s. */
const [TAKE_FROM_S, HIT_S] = [5, 12.7];

test('a maker records a blow from a bridge, publishes it, and sees units strike with it', async ({
  page,
  serve,
}, info) => {
  const args = await withScenario(info.outputDir, AMBUSH);
  await mkdir(join(args[1], 'skirmish/recorder'));
  await writeFile(join(args[1], 'skirmish/recorder/chop.yaml'), LIST);
  const [server, bridge] = await Promise.all([serve(undefined, { args }), startBridge()]);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const frames = [...filmed(mimed([...BLOWS.chop(HIT_S), [16, {}]]))];
  const streamUntil = (seconds: number) => {
    while (frames[0]?.time < seconds) bridge.child.stdin.write(`${JSON.stringify(frames.shift())}\n`);
  };
  const download = page.waitForEvent('download');
  try {
    await openClips(page, server, 'skirmish');
    await button('Record').click();
    await page.getByLabel("The bridge's address").fill(bridge.url);
    await button('Connect').click();
    await button('Start').click();
    await expect(page.getByText('Clip 1 of 1')).toBeVisible();
    streamUntil(Infinity);
    await expect(page.getByRole('alert')).toContainText('The take is in your downloads');
  } finally {
    bridge.child.kill();
  }
  const hitS = Number(await page.getByLabel('Hit is at').inputValue());
  expect(Math.abs(hitS - (HIT_S - TAKE_FROM_S))).toBeLessThan(0.1);
  await button('Save').click();
  await expect(page.getByRole('alert')).toContainText('Saved as clips/strike.glb');
  const [saved] = readGlb(await readFile(join(args[1], 'skirmish/clips/strike.glb')), 'strike.glb');
  expect(saved.hitSeconds).toBeCloseTo(0.3, 5);

  const take = info.outputPath('take.json');
  await (await download).saveAs(take);
  const cutting = trigpoint('mocap', 'cut', take, '--out', info.outputPath('cut'), '--json');
  await button('Publish').click();
  await button('Publish now').click();
  await expect(page.getByRole('alert')).toContainText('Published');
  const [cut] = JSON.parse(await cutting).clips;
  expect([cut.name, cut.seconds]).toEqual(['strike', expect.closeTo(saved.seconds, 3)]);

  const player = await SkirmishPlayer.open(page, `${server.url}/skirmish?probe&quality=lowest`);
  await player.press('Start The beacon road');
  await player.muster('Start alone');
  await player.until(({ units }) => units.some(({ doing }) => doing === 'strike.glb'));
});

test('a clip that is fitted into the content folder plays on a Guide', async ({ page, serve }, info) => {
  // A Guide's own animation never lifts a leg.
  const frames = [...filmed(mimed([[0, {}], ...BLOWS.kick(2)]))];
  const [take, own] = [info.outputPath('kick.json'), info.outputPath('own')];
  await writeFile(take, takeText({ cues: [], frames }));
  await trigpoint('mocap', 'fit', take, '--out', join(own, 'bearing/clips/wave.quartermaster.glb'));
  const player = await BearingPlayer.arrive(
    page,
    await serve(undefined, { args: ['--content', own] }),
    '&quality=lowest',
  );
  await page.keyboard.press('Enter');
  const groundM = player.layer.guides[0].z;
  await page.waitForFunction((z) => (bearing.guideBone(0, 'rightFoot')?.z ?? z) > z + 0.3, groundM);
  expect((await page.evaluate(() => bearing.guideBone(0, 'leftFoot')))!.z).toBeLessThan(groundM + 0.2);
});
