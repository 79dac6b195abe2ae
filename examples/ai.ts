// A watchman hears a crash through two doors, goes to look, and sees a thief. Prints it as an SVG picture.
import { Brain, Hearing, Memory, Meter, Planner, Sight, type Point3 } from 'trigpoint/ai';
import { toSvg } from 'trigpoint/debug';

const thief: Point3 = [22, 9, 1];
const man = {
  at: [3, 3, 1] as Point3,
  now: 0,
  memory: new Memory(),
  alarm: new Meter({ gain: 0.4, drain: 0.1 }),
};
type Watchman = typeof man;

const hearing = new Hearing({
  portals: [
    { rooms: ['lodge', 'hall'], at: [8, 5, 1], lossDb: 1 },
    { rooms: ['hall', 'store'], at: [14, 2, 1], lossDb: 10 },
  ],
});
const crash = { room: 'store', at: thief, db: 80 };
const listener = { room: 'lodge', at: man.at, thresholdDb: 30 };
const heard = hearing.hear(crash, listener); // { db, distance, from, portals }, or null
if (heard) man.memory.note('thief', [15, 3, 1], man.now, 'hearing');

const sight = new Sight({ range: 11, arc: Math.PI / 2 });
const look = () => ({
  eyes: [man.at],
  heading: 1,
  marks: [-0.8, 0, 0.8].map((aside): Point3 => [thief[0] + aside, thief[1] - aside, thief[2]]),
  isClear: (from: Point3, to: Point3) => from[0] > 14 && to[0] < 22.5, // your own ray test
});

const planner = new Planner<Watchman>({
  actions: [
    {
      name: 'walk',
      gives: { isThere: true },
      run(agent, seconds) {
        const [x, y, z] = agent.at;
        agent.at = [x + 2 * seconds, y, z];
        return x < agent.memory.recall('thief', agent.now)!.at[0] ? 'running' : 'done';
      },
    },
    {
      name: 'peer',
      needs: { isThere: true },
      gives: { hasChecked: true },
      interruptible: false,
      run: ({ alarm }) => (alarm.isFull ? 'done' : 'running'),
    },
    { name: 'doze', gives: { isRested: true }, run: () => 'running' },
  ],
});
const brain = new Brain(man, {
  planner,
  goals: [
    { name: 'rest', wants: { isRested: true }, priority: () => 1 },
    {
      name: 'check',
      wants: { hasChecked: true },
      priority: (it) => (it.memory.recall('thief', it.now) ? 2 : 0),
    },
  ],
  facts: () => ({ isThere: false }),
});
for (; man.now < 8; man.now += 0.125) {
  man.alarm.update(sight.visibility(look()), 0.125);
  brain.think(0.125);
}

const shapes = [
  ...hearing.debugShapes(crash, listener),
  ...sight.debugShapes(look()),
  ...man.memory.debugShapes(man.now),
  ...man.alarm.debugShapes([13, 0], 4),
  ...brain.debugShapes([15, -1]),
];
console.log(toSvg(shapes));
