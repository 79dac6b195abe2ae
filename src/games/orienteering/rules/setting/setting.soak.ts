import { expect, test } from 'vitest';
import { lengthOf } from '../../../../world/course/course.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { runRoute } from '../../../../world/routes/running.fixture.ts';
import { appraise } from './appraise.ts';
import { DIFFICULTIES } from './levels.ts';
import { CourseSetter } from './set-course.ts';
import { woodland } from './woodland.fixture.ts';

test.each(DIFFICULTIES)(
  '%s courses in five woods are fair, and the real legs run them in the time given',
  (difficulty) => {
    const counts = { legs: 0, choices: 0, dogLegs: 0 };
    for (let seed = 1; seed <= 5; seed++) {
      const tiles = woodland(seed, 2000);
      const [setter, solids] = [new CourseSetter(tiles), new Solids(new Ground(tiles))];
      const lengthM = 1000 + 800 * seed;
      const course = setter.set({ name: 'Soak', seed, lengthM, difficulty });
      const legs = setter.finder.legs(course);
      const { unreachable, choices, dogLegs, seconds } = appraise(course, legs, setter.places);
      const run = legs.reduce((sum, [route]) => sum + runRoute(solids, route).seconds, 0);
      expect(unreachable).toEqual([]);
      expect(Math.abs(run / seconds - 1)).toBeLessThan(0.03);
      expect(Math.abs(lengthOf(course) / lengthM - 1)).toBeLessThan(0.1);
      counts.legs += legs.length;
      counts.choices += choices.length;
      counts.dogLegs += dogLegs.length;
    }
    expect(counts.dogLegs).toBe(0);
    expect(counts.choices / counts.legs).toBeGreaterThan(difficulty === 'easy' ? 0.1 : 1 / 3);
  },
);
