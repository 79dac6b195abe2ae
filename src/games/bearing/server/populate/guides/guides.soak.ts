import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { fetchChair, findGuide } from '../../../bot/guides/index.ts';
import { populatedIsland } from '../../../rules/guides/guides.fixture.ts';
import { GUIDE_SETTINGS } from '../../../rules/guides/state.ts';
import { newPlay } from '../../../rules/play.fixture.ts';
import { expectWellPosted, posted } from './posted.fixture.ts';

test.each([1, 2, 3])('the full island of seed %i has every Guide, bench and view', (seed) => {
  const setting = posted(tileLand(generateIsland({ seed })));
  expectWellPosted(setting, { guides: 157, benches: 40, scenic: 188 });
  const { guides, camp } = setting.layer;
  expect(new Set(guides.map((it) => it.setting))).toEqual(new Set(GUIDE_SETTINGS));
  expect(Math.abs(distance(guides[1], camp) - 550)).toBeLessThan(170);
});

test.each([1, 2, 3, 4, 5, 6])('a bot finds and seats every Guide of small island %i', async (seed) => {
  const { play, player, bot } = newPlay(populatedIsland(1 + (seed % 3), seed));
  for (let id = 0; !Number.isNaN(id); id = Number(Object.keys(player.progress.hints)[0])) {
    const guide = await findGuide(bot, id);
    await fetchChair(bot, guide);
    play.guides.meet(play.guides.inReach(id, bot.facing(guide)));
  }
  expect(player.progress.guidesSeated).toHaveLength(8);
});
