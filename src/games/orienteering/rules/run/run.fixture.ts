import { Random } from '../../../../kit/sim/random.ts';
import { testTiles } from '../../../../world/format/land.fixture.ts';
import { pack } from '../../../../world/ground/commands.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { layOut } from './layout.ts';
import { Race } from './race.ts';

/** Its controls lie in a row to the east, 20 m apart. */
export const rowCourse = (more = {}) => ({
  name: 'Row',
  format: 'line',
  stops: ['S1', '31', '32', '33', 'F1'].map((code, i) => ({
    code,
    kind: i === 0 ? 'start' : i === 4 ? 'finish' : 'control',
    x: 100 + 20 * i,
    y: 100,
  })),
  ...more,
});

export const running = (heading = Math.PI / 2, forward = 1) => ({
  heading,
  pitch: 0,
  forward,
  right: 0,
  run: true,
  jump: false,
  stance: 'stand',
});

export function newRace({ course = rowCourse(), drill = 'none', land = {}, people = 1, legs } = {}) {
  const solids = new Solids(new Ground(testTiles({ widthM: 512, heightM: 512, ...land })));
  const layout = layOut(solids, { course, drill }, new Random(1), legs);
  const places = Array.from({ length: people }, (_, i) => ({
    team: 'runners',
    person: { number: i + 1, name: null, choices: {} },
  }));
  const race = new Race(solids, { options: {}, places });
  race.command(0, { layout });
  return { solids, layout, race };
}

/** One honest runner, from the start signal on. */
export function started(options = {}) {
  const { race, layout, solids } = newRace(options);
  const [entrant] = race.entrants;
  race.command(0, 'ready');
  while (race.clock !== 0) race.step();
  const make = (move) => {
    race.command(0, { first: entrant.made, moves: [move] });
    while (entrant.waiting.length > 0 && !entrant.record) race.step();
  };
  const { runner } = entrant;
  const runTo = ({ x, y }) => {
    for (let steps = 0; steps < 600 && Math.hypot(x - runner.walker.x, y - runner.walker.y) > 1; steps++)
      make(['go', 1, pack(running(Math.atan2(x - runner.walker.x, y - runner.walker.y)))]);
  };
  return {
    race,
    layout,
    solids,
    entrant,
    runner,
    make,
    runTo,
    stand: (seconds) => Array.from({ length: seconds }, () => make(['go', 30, pack(running(0, 0))])),
    punch: (...codes) => {
      for (const code of codes) {
        const index = layout.flags.findIndex((flag) => flag.code === code);
        runTo(layout.flags[index]);
        make(['punch', index]);
      }
      return entrant.record;
    },
  };
}
