// Plays a small mission, and prints an SVG picture of its triggers half-way through.
import { toSvg } from 'trigpoint/debug';
import { analyseTriggers, Triggers, type TriggerContent, type Vocabulary } from 'trigpoint/triggers';

interface World {
  towerHealth: number;
  log: string[];
}
type Conditions = { towerBelow: number };
type Actions = { say: string };

const vocabulary: Vocabulary<World, Conditions, Actions> = {
  conditions: {
    // The tower is never mended, so once this holds it always will.
    towerBelow: { wakes: ['tower'], test: (share, world) => world.towerHealth < share && 'always' },
  },
  actions: { say: { run: (text, world) => void world.log.push(text) } },
  events: ['horn'],
};

const mission: TriggerContent<Conditions, Actions> = {
  groups: [{ id: 'raiders', size: 4, waves: 2, threshold: 1, delay: [5, 10], do: [{ say: 'Raiders!' }] }],
  triggers: [
    { id: 'attack', when: { event: 'horn' }, do: [{ startGroup: 'raiders' }] },
    { id: 'alarm', needs: ['attack'], when: { towerBelow: 0.5 }, do: [{ say: 'It is cracking.' }] },
    { id: 'relief', needs: ['alarm'], delay: 30, do: [{ say: 'Help is here.' }] },
    {
      id: 'victory',
      needs: ['attack'],
      when: { all: [{ cleared: 'raiders' }, { not: { towerBelow: 0.01 } }] },
      ifNever: [{ say: 'The tower has fallen.' }],
      goal: true,
    },
    { id: 'feast', needs: ['victory'], do: [{ say: 'Supper.' }] },
  ],
};

const triggers = new Triggers(mission, vocabulary);
const world: World = { towerHealth: 1, log: [] };
const run = triggers.start(world, { seed: 7 });
run.raise('horn');
run.leave('raiders', 3);
run.tick(10);
world.towerHealth = 0.4;
run.changed('tower');
console.error(run.explain('victory').reason); // It has not fired: it waits for cleared "raiders".

const resumed = triggers.start(world, { saved: run.save() });
console.error(world.log, analyseTriggers(mission, vocabulary));
console.log(toSvg(triggers.debugShapes(resumed), { size: 640 }));
