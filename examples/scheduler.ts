// Spreads three jobs over frames, and prints an SVG picture of how the first frame was spent.
import { toSvg } from 'trigpoint/debug';
import { Scheduler } from 'trigpoint/sim';

// A pretend clock keeps the picture the same each time. A game passes () => performance.now().
let clockMs = 0;
const toil = (ms: number) => (clockMs += ms);

const scheduler = new Scheduler(() => clockMs);
const map = scheduler.add({
  name: 'map',
  *run() {
    for (let row = 0; row < 20; row++) {
      toil(0.5);
      yield;
    }
    return 'a map';
  },
});
scheduler.add({
  name: 'route',
  priority: 1,
  *run() {
    toil(1.2);
    yield 'frame';
    toil(1);
  },
});
scheduler.add({
  name: 'labels',
  when: () => map.status === 'done',
  *run() {
    toil(1);
    yield;
  },
});

scheduler.advance(4);
console.log(toSvg(scheduler.debugShapes(), { size: 480 }));
while (scheduler.size > 0) scheduler.advance(4);
console.error(map.result); // a map
