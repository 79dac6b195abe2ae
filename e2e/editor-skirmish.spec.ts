import type { ScenarioPlan } from '../src/games/skirmish/rules/scenario/schema.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

test('a designer paints a battlefield, sets an ambush, and plays it', async ({ page, server }) => {
  const designer = await Designer.open(page, server, 'skirmish', '&view=map');
  const [file, map] = ['scenarios/wolf-ford.yaml', 'maps/wolf-ford.yaml'];
  await designer.create('New scenario', 'Wolf ford');

  await designer.takeTool('Paint cells');
  await page.getByLabel('Ground', { exact: true }).selectOption('ford');
  await designer.drag({ x: 6, y: 30 }, { x: 35, y: 33 }, { x: 64, y: 30 });
  expect((await designer.value<{ ground: string[] }>(map)).ground.join().split('-').length).toBeGreaterThan(
    50,
  );
  await designer.takeTool('Shape the land');
  await designer.drag({ x: 50, y: 45 }, { x: 58, y: 48 });
  expect((await designer.value<{ levels: string[] }>(map)).levels.join()).toContain('111');

  await designer.takeTool('Region');
  await designer.click({ x: 20, y: 20 });
  await designer.fill('Id', 'bank');
  await designer.takeTool('Spawner');
  await page.getByLabel('Class', { exact: true }).selectOption('wolf');
  await designer.click({ x: 15, y: 45 });
  await designer.fill('Id', 'pack');
  await designer.takeTool('Route');
  await designer.draw({ x: 20, y: 35 }, { x: 30, y: 20 });

  await designer.addTrigger('ambush');
  await designer.choose('When', 'Inside');
  await designer.choose('Inside', 'bank');
  await designer.choose('Add to Do', 'Spawn');
  await designer.choose('Spawn', 'pack');
  const made = await designer.text(file);
  await designer.undo();
  expect(await designer.text(file)).not.toBe(made);
  await designer.redo();
  await designer.save();
  expect(await designer.savedText(file)).toBe(made);
  const { spawners, triggers } = await designer.value<ScenarioPlan>(file);
  expect(spawners[1]).toMatchObject({ units: [{ class: 'wolf' }], route: { length: 2 } });
  expect(triggers.at(-1)).toEqual({ id: 'ambush', when: { inside: 'bank' }, do: [{ spawn: 'pack' }] });

  await designer.play({ x: 22, y: 18 });
  await expect(designer.trigger('ambush')).toContainText('Fired', { timeout: 120_000 });
  await expect(designer.game.getByText('Drive off the raiders')).toBeVisible();
});
