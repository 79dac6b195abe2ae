import { encode } from '@msgpack/msgpack';
import { playLevel } from '../src/games/gauntlet/bot/play-run.ts';
import { loadPhysics } from '../src/games/gauntlet/rules/battle/battle.ts';
import { STEP_SECONDS } from '../src/games/gauntlet/rules/battle/types.ts';
import { makeArena } from '../src/games/gauntlet/rules/levels/make.ts';
import { Melee } from '../src/games/gauntlet/rules/melee/melee.ts';
import { SEATS, type Snapshot } from '../src/games/gauntlet/rules/melee/protocol.ts';
import { Reporter } from '../src/games/gauntlet/rules/melee/reporter.ts';
import { newCareer } from '../src/games/gauntlet/rules/run/career.ts';
import { isStep, unpackControls, type PackedControls } from '../src/games/gauntlet/rules/run/commands.ts';
import { Game } from '../src/games/gauntlet/rules/run/game.ts';
import { sortieOf } from '../src/games/gauntlet/rules/run/sortie.ts';
import { loadRulebook } from '../src/games/gauntlet/server/content.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const MELEE_MINUTES = 2;

export default async function (): Promise<Row[]> {
  await loadPhysics();
  const rulebook = loadRulebook();
  const game = new Game(rulebook, newCareer(1));
  const steps: PackedControls[] = [];
  for (const input of playLevel(game)) if (game.apply(input) && isStep(input)) steps.push(input);
  game.sortie!.free();
  const checkMs = cpuMs(() => {
    const sortie = sortieOf(rulebook, game.career.run!);
    for (const step of steps) sortie.step(unpackControls(step));
    sortie.free();
  });
  const seconds = steps.length * STEP_SECONDS;

  const places = Array.from({ length: SEATS }, () => ({ team: 'all' }));
  const options = { minutes: MELEE_MINUTES, budget: 6000 };
  const melee = new Melee(rulebook, makeArena(rulebook.atlas), 1, { options, places });
  const reporter = new Reporter(melee);
  const snapshots: (Snapshot | undefined)[] = [];
  const meleeMs = cpuMs(() => {
    while (!melee.isOver()) snapshots.push((melee.step(), reporter.stepped()));
  });
  melee.dispose();
  return [
    {
      name: 'Gauntlet run: checking a minute of the first level',
      value: (60 * checkMs) / seconds,
      unit: 'ms',
    },
    {
      name: 'Gauntlet run: steps sent and stored',
      value: encode(steps).length / seconds / 1000,
      unit: 'kB/s',
    },
    {
      name: 'Gauntlet melee: a step of eight AIs, with its snapshot',
      value: meleeMs / snapshots.length,
      unit: 'ms',
      budget: 2,
    },
    {
      name: 'Gauntlet melee: snapshots to one player',
      value: encode(snapshots).length / MELEE_MINUTES / 60_000,
      unit: 'kB/s',
    },
  ];
}
