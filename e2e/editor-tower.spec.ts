import type { EpisodePlan } from '../src/games/tower/rules/schema/episode.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

test('a designer builds a room that changes behind the player, and plays it', async ({ page, server }) => {
  const designer = await Designer.open(page, server, 'tower', '&view=map');
  const file = 'building/attic.yaml';
  await designer.create('New floor', 'Attic');
  await designer.frame({ x: 98, y: 98 }, { x: 114, y: 110 });

  await designer.takeTool('Room');
  await designer.drag({ x: 102, y: 102.6 }, { x: 107, y: 107 });
  await designer.fill('Id', 'nursery');
  for (const [tool, x, y] of [
    ['Door', 104, 102],
    ['Furniture', 106, 106],
    ['Decal', 103, 106.7],
    ['Lamp', 103, 104],
  ] as const) {
    await designer.takeTool(tool);
    await designer.click({ x, y });
  }
  await designer.select('nursery');
  await designer.button('Add a variant').click();
  await designer.fill('Id', 'nursery-burnt');
  await designer.choose('Look', 'burnt');
  await expect(designer.button('Show this one in its place')).toBeHidden();

  await designer.addTrigger('behind-you');
  await designer.choose('When', 'Inside');
  await designer.choose('Area', 'attic-corridor');
  await designer.choose('Add to Do', 'Swap');
  await designer.choose('Swap', 'nursery-burnt');
  const made = await designer.text(file);
  await designer.undo();
  expect(await designer.text(file)).not.toBe(made);
  await designer.redo();
  await designer.save();
  expect(await designer.savedText(file)).toBe(made);
  const { sectors, portals, doors } = await designer.value<EpisodePlan>(file);
  // The room was drawn a little short of the corridor, and has been pulled onto its wall.
  expect(sectors[1]).toMatchObject({
    y: 102.4,
    lamps: { length: 2 },
    decals: [{ on: 'north' }],
    props: { length: 1 },
  });
  expect(sectors[2]).toMatchObject({ variantOf: 'nursery', look: 'burnt' });
  expect([portals, doors]).toMatchObject([[{ y: 102.4 }], [{ y: 102.4, heading: 0 }]]);

  await designer.play({ x: 109, y: 101.2 });
  await expect(designer.trigger('behind-you')).toContainText('Fired', { timeout: 120_000 });
});
