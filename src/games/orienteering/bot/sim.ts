import { MatchRun, type MatchInput } from '../../../kit/net/match-run.ts';
import { Random } from '../../../kit/sim/random.ts';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { matchInput } from '../../../server/rooms/match-schemas.ts';
import { controlsOf } from '../../../world/course/course.ts';
import { openTiles } from '../../../world/format/world.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { DRILLS } from '../rules/event.ts';
import { corridorOf, layOut } from '../rules/run/layout.ts';
import { outingOf } from '../rules/run/protocol.ts';
import { Race, type RaceCommand } from '../rules/run/race.ts';
import { secondsIn, TUNING } from '../rules/run/tuning.ts';
import { CourseSetter } from '../rules/setting/set-course.ts';
import { RACE_COMMAND } from '../server/run-schemas.ts';
import { Orienteer } from './orienteer.ts';
import { simCourse } from './sim-course.ts';

type Input = MatchInput<RaceCommand>;

/** By the fastest routes. A runner who punches at arm's length is a little quicker. */
const LEAST_SECONDS = 720;
const MOST_SECONDS = 4 * 3600;
const ALONE = { options: {}, places: [{ team: 'runners', person: { number: 1, name: null, choices: {} } }] };

export const orienteeringSim: GameSim<Input> = {
  scenarios: ['line', 'score', ...DRILLS.filter((drill) => drill !== 'none')],
  isRecorded: (scenario) => outingOf(scenario) !== undefined,
  usesWorld: true,
  input: matchInput(RACE_COMMAND),
  open(scenario, world) {
    const tiles = openTiles(world!);
    const solids = new Solids(new Ground(tiles));
    const setter = new CourseSetter(tiles);
    const drill = DRILLS.find((each) => each === scenario) ?? 'none';
    const newRun = () => new MatchRun<RaceCommand, Race>((setup) => new Race(solids, setup));
    return {
      contentHash: stateHash(TUNING),
      async play(seed, watch) {
        const format = scenario === 'score' ? 'score' : 'line';
        const course = simCourse(setter, seed, format, drill === 'locate' ? 0 : LEAST_SECONDS);
        const { finder } = setter;
        const legs = drill === 'corridor' ? corridorOf(finder, course) : undefined;
        const layout = layOut(solids, { course, drill }, new Random(seed, 'drops'), legs);
        const run = newRun();
        const apply = (input: Input) => {
          watch.onInput?.(input);
          run.apply(input);
        };
        apply(['begin', ALONE]);
        apply(['command', 0, { layout }]);
        apply(['command', 0, 'ready']);
        const race = run.rules!;
        const [entrant] = race.entrants;
        const bot = new Orienteer({ solids, layout }, finder, entrant.runner);
        for (const move of bot.moves()) {
          apply(['command', 0, { first: entrant.made, moves: [move] }]);
          while (entrant.waiting.length > 0) apply(['step']);
          if (secondsIn(race.clock!) >= MOST_SECONDS) break;
        }
        const { record, runner } = entrant;
        if (record?.verdict !== 'ok')
          watch.tell(
            `Seed ${seed}: ${record?.verdict ?? 'out of time'} at ${Math.round(runner.walker.x)}, ${Math.round(runner.walker.y)}.`,
          );
        const figures = {
          controls: controlsOf(course).length,
          punches: runner.punches.length,
          penaltySeconds: record?.penaltySeconds ?? 0,
          detours: bot.legs.detours,
          ...(typeof record?.points === 'number' && { points: record.points }),
        };
        return { ...outcomeOf(race), figures };
      },
      start() {
        const run = newRun();
        return { apply: (input) => run.apply(input), result: () => outcomeOf(run.rules!) };
      },
    };
  },
};

/** It is won by a valid run that, if there are points to be had, has some. */
function outcomeOf(race: Race): RunResult {
  const records = race.entrants.flatMap(({ record }) => record ?? []);
  const isWon = records.some(({ verdict, points }) => verdict === 'ok' && points !== 0);
  return {
    outcome: isWon ? 'won' : records.length > 0 ? 'lost' : 'timeout',
    gameSeconds: secondsIn(Math.max(0, ...race.entrants.map(({ runner }) => runner.steps))),
    stateHash: race.hash(),
  };
}
