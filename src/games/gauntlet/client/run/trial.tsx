/** A drive that the editor has asked for. It is played on the page alone, so nothing of it is saved. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DebugShape } from '../../../../kit/debug-shapes.ts';
import { triggerStates } from '../../../../kit/triggers/summary.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import type { PageTrial } from '../../../../stage/net/trial.ts';
import { Waiting } from '../../../../stage/shell/notices.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { loadPhysics } from '../../rules/battle/battle.ts';
import type { Design } from '../../rules/design/design.ts';
import { priceOf } from '../../rules/design/figures.ts';
import type { Level } from '../../rules/levels/level.ts';
import { orderOf } from '../../rules/levels/trial.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { lastLevel } from '../../rules/run/progress.ts';
import { Sortie } from '../../rules/run/sortie.ts';
import type { GauntletContent } from '../desk.ts';
import { Driving } from '../driving/driving.tsx';
import { outfitOf } from '../outfit.ts';
import { RoadCrew } from '../road-crew.ts';
import { afterTwoFrames } from './journey.ts';
import { RunPlay } from './plays.ts';
import { Sheet } from './sheet.tsx';

const SHOW_EVERY_MS = 400;

/** About what a run could afford by this level: from the first starter up to the grandest rival. */
function vehicleFor(rulebook: Rulebook, number: number): Design {
  const { designs, parts } = rulebook.armoury;
  const ladder = [
    Object.values(designs).find(({ role }) => role === 'starter')!,
    ...Object.values(designs)
      .filter(({ role }) => role === 'rival')
      .sort((a, b) => priceOf(parts, a) - priceOf(parts, b)),
  ];
  const share = Math.min(1, Math.max(0, number - 1) / Math.max(1, lastLevel(rulebook) - 1));
  return ladder[Math.round(share * (ladder.length - 1))];
}

/** The driver, and each enemy that is awake with a line to what it aims at. */
function aimsOf({ battle, machine: own }: Sortie): DebugShape[] {
  const enemies = [...battle.machines.values()].filter(
    (it) => it !== own && !it.isAsleep && it.guns.length > 0,
  );
  const flat = ({ x, y }: { x: number; y: number }) => [x, y] as const;
  const lines = enemies.flatMap(({ position, controls: { aim } }) =>
    aim ? [[flat(position), flat(aim)]] : [],
  );
  return [
    { kind: 'lines', lines, role: 'edge', colour: '#d5421f' },
    { kind: 'points', points: enemies.map(({ position }) => flat(position)), role: 'goal' },
    { kind: 'points', points: [flat(own.position)], role: 'start' },
  ];
}

export function TrialScreens({ page, trial }: { page: GamePage<GauntletContent>; trial: PageTrial }) {
  const { say } = page;
  const { rulebook, effects } = page.content;
  const { scenario = rulebook.atlas.plan.worlds[0], seed = 1, at } = trial;
  const order = { ...orderOf(scenario), seed, at };
  const outfit = useMemo(() => outfitOf(say, rulebook.armoury, effects), []);
  const [play, setPlay] = useState<RunPlay>();
  const begin = (level: Level) => {
    const sortie = new Sortie(rulebook, level, vehicleFor(rulebook, order.number), seed);
    setPlay(new RunPlay('test', sortie, (controls) => sortie.step(controls)));
  };
  useEffect(() => {
    void Promise.all([new RoadCrew(rulebook.atlas).level(order), loadPhysics()]).then(([level]) =>
      begin(level),
    );
  }, []);
  useEffect(() => {
    if (!play) return undefined;
    const { sortie } = play;
    const timer = setInterval(() => {
      const run = sortie.stagehands.runOf(order.piece?.id);
      if (run) trial.showTriggers(triggerStates(run));
      trial.showShapes(say('gauntlet.editor.overlay.aims'), aimsOf(sortie));
    }, SHOW_EVERY_MS);
    return () => (clearInterval(timer), afterTwoFrames(() => sortie.free()));
  }, [play]);
  if (!play) return <Waiting title={say('site.games.gauntlet.title')} text={say('gauntlet.run.loading')} />;

  const { outcome, isLingering, kills, seconds } = play.progress.value;
  const isOver = outcome !== 'driving' && !isLingering;
  const tally = say('gauntlet.run.corner', { kills, of: play.level.enemies.length, time: clockOf(seconds) });
  const again = (
    <button class="primary" data-first onClick={() => begin(play.level)}>
      {say('gauntlet.editor.trial.again')}
    </button>
  );
  const corner = (
    <div class="run-corner">
      <b>{say(`gauntlet.world.${order.world}.name`)}</b>
      <span>{tally}</span>
    </div>
  );
  const probe = { trial: () => ({ enemies: play.level.enemies, calls: play.sortie.stagehands.calls }) };
  return (
    <div class="gauntlet-page">
      <Driving {...{ outfit, play, corner, probe }} isCovered={isOver} actions={again}>
        {isOver && (
          <Sheet name="notice" label={say(`gauntlet.editor.trial.${outcome}`)}>
            <h2>{say(`gauntlet.editor.trial.${outcome}`)}</h2>
            <p>{tally}</p>
            <footer>{again}</footer>
          </Sheet>
        )}
      </Driving>
    </div>
  );
}
