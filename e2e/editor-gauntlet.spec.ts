import type { Placed } from '../src/games/gauntlet/rules/levels/level.ts';
import type { Piece } from '../src/games/gauntlet/rules/levels/schema.ts';
import { Road } from '../src/games/gauntlet/rules/worlds/road.ts';
import { loadAtlas } from '../src/games/gauntlet/server/atlas.ts';
import { distance } from '../src/kit/sim/exact-math.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

test('a designer makes a set piece with a patrol in reserve, and drives into it', async ({
  page,
  server,
}) => {
  const road = new Road(loadAtlas().worlds.gorge);
  const by = (aheadM: number, rightM: number) => ({
    x: road.at(2400 + aheadM, rightM).x,
    y: road.at(2400 + aheadM, rightM).y,
  });
  const designer = await Designer.open(page, server, 'gauntlet', '&level=gorge');
  const file = 'pieces/gorge.yaml';
  const piece = async () => (await designer.value<{ gorge: Piece[] }>(file)).gorge.at(-1)!;

  await test.step('place it, and give it a patrol', async () => {
    await designer.frame(by(-70, -70), by(70, 70), by(-70, 70), by(70, -70));
    await designer.takeTool('Set piece');
    await designer.click(by(0, 6));
    await designer.fill('Id', 'bad-corner');
    await designer.takeTool('Squad');
    await designer.click(by(20, -14));
    await designer.takeTool('Patrol');
    await designer.draw(by(45, -14), by(45, 10));
    await designer.button('+ Reserve').click();
    await designer.fill('Reserve', 'runners');
    const { id, places, all } = await piece();
    expect([id, Math.round(places[0] / 10)]).toEqual(['bad-corner', 240]);
    expect(all[1]).toMatchObject({ squad: 'micro', reserve: 'runners', patrol: { length: 2 } });
    expect(Math.hypot(all[1].at![0] + 14, all[1].at![1] - 20)).toBeLessThan(3);
  });

  await test.step('raise a hill beside it', async () => {
    await designer.takeTool('Raise');
    await designer.drag(by(30, 50), by(60, 50));
    await designer.takeTool('Select');
    expect(await designer.text('worlds/gorge.yaml')).toMatch(
      /# East, north, up[^]*brush: hill|brush: hill[^]*# East, north, up/,
    );
  });

  await test.step('add a trigger, undo and redo, and save', async () => {
    await designer.addTrigger('spring');
    await designer.choose('When', 'Near');
    await designer.fill('Near', '130');
    await designer.choose('Add to Do', 'Release');
    const whole = await designer.text(file);
    await designer.undo();
    expect((await piece()).triggers).toEqual([{ id: 'spring', when: { near: 130 } }]);
    await designer.redo();
    expect((await piece()).triggers).toMatchObject([{ do: [{ release: 'runners' }] }]);
    await designer.save();
    expect(await designer.savedText(file)).toBe(whole);
    expect(whole).toContain('# Two barriers make a dog-leg');
  });

  await test.step('play it', async () => {
    await designer.play();
    await expect(designer.trigger('spring')).toContainText('Listening', { timeout: 120_000 });
    const inGame = <Value>(code: string) => page.frames()[1].evaluate<Value>(code);
    const runner = (await inGame<Placed[]>('gauntlet.trial().enemies')).find(({ reserve }) => reserve)!;
    expect(distance(runner, by(20, -14))).toBeLessThan(3);
    const standing = () => inGame<number>('gauntlet.drive().standing.length');
    const before = await standing();
    await page.keyboard.down('w');
    await expect(designer.trigger('spring')).toContainText('Fired', { timeout: 120_000 });
    await page.keyboard.up('w');
    expect(await standing()).toBe(before + 1);
  });
});
