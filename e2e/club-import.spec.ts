import { lineSymbol, mapOf, omapOf, type Drawn } from '../src/world/import/club/club.fixture.ts';
import { expect, test } from './harness.ts';

test('an owner imports a club map whose way up is unclear, and flips it @soak', async ({ page, server }) => {
  const contour = lineSymbol('101', 'brown');
  const buffer = Buffer.from(omapOf(mapOf([0, 40, 80].map((y): Drawn => [contour, [0, y, 150, y + 1]]))));
  await page.goto(server.ownerLink!);
  await page.locator('input[type=file]').setInputFiles({ name: 'Slope.omap', mimeType: 'text/xml', buffer });
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const report = page.locator('.report');
  await expect(report).toContainText('Up and down cannot be told', { timeout: 100_000 });
  const play = report.getByRole('link', { name: 'Orienteer here' });
  const first = await play.getAttribute('href');

  await report.getByRole('button', { name: 'Import again, with the heights flipped' }).click();
  await expect(report).toContainText('flipped as asked', { timeout: 100_000 });
  await expect(play).not.toHaveAttribute('href', first!);
});
