import { distance } from '../../../../kit/sim/exact-math.ts';
import { createPerson, type Person } from '../../../../stage/models/people/person.ts';
import { Cast } from '../scene/cast.ts';
import { EASE_PER_SECOND, placed, TOO_CLOSE_M, turn } from '../scene/people.ts';
import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';

const SHOWN_M = 500;
const WAVES_M = 60;

export class GuidesActivity implements Activity {
  private readonly people: Cast<Person>;

  constructor(private readonly game: Game) {
    this.people = new Cast(game.landscape, game.lifetime);
  }

  update(seconds: number): void {
    const { session, hands } = this.game;
    const { walker } = session.player;
    const screen = hands.screen.peek();
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    for (const guide of session.nearby.peek().guides ?? []) {
      if (distance(guide, walker) > SHOWN_M) continue;
      const person = this.people.get(guide.id, () =>
        placed(createPerson(guide.look, 'guide'), guide, guide.heading),
      );
      person.object.visible = distance(guide, walker) > TOO_CLOSE_M;
      const talks = 'guide' in screen && screen.guide.id === guide.id;
      const waves =
        !session.player.progress.guidesMet.includes(guide.id) && distance(guide, walker) < WAVES_M;
      turn(person, talks || waves ? Math.atan2(walker.x - guide.x, walker.y - guide.y) : guide.heading, ease);
      person.update(seconds, { pose: talks ? 'talk' : waves ? 'wave' : 'stand', speed: 0 });
    }
    this.people.endFrame();
  }
}
