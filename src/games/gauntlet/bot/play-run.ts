import { Random } from '../../../kit/sim/random.ts';
import { packControls, type Input } from '../rules/run/commands.ts';
import type { Game } from '../rules/run/game.ts';
import { prizesOf } from '../rules/run/progress.ts';
import { build } from './builder.ts';
import { RoadBot } from './road-bot.ts';

/** Every input of one level: it spends its tokens, builds, and drives. Apply each before asking for the next. */
export function* playLevel(game: Game): Generator<Input> {
  const { rulebook } = game;
  if (!game.career.run) yield ['begin'];
  const { seed, level, isDriving } = game.career.run!;
  const random = new Random(seed, `bot ${level}`);
  if (!isDriving) {
    for (let tokens = game.career.run!.tokens; tokens > 0; tokens--) {
      const { part, paint } = prizesOf(rulebook, game.career);
      if (part.length > 0) yield ['redeem', 'part', random.pick(part)];
      else if (paint.length > 0) yield ['redeem', 'paint', random.pick(paint)];
    }
    yield ['go', build(rulebook, game.career, random)];
  }
  const sortie = game.sortie!;
  const bot = new RoadBot(rulebook.armoury, sortie, seed);
  while (sortie.outcome === 'driving') yield packControls(bot.think());
}
