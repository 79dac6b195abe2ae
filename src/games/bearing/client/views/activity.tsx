import type { Eye } from '../../../../stage/view/landscape.ts';
import type { Action } from '../bindings.ts';
import { Title } from './title.tsx';
import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';

export class ViewsActivity implements Activity {
  constructor(private readonly game: Game) {}

  eye(): Eye | undefined {
    const { hands, camera, settings, time } = this.game;
    if (!hands.isOn('title') || settings.peek().reducedMotion) return undefined;
    return { ...camera.eye, heading: camera.heading + 0.1 * Math.sin(time.peek() / 7) };
  }

  press(action: Action): boolean {
    const { hands } = this.game;
    if (!hands.isOn('title') || !['confirm', 'use', 'jump', 'forward'].includes(action)) return false;
    hands.show({ name: 'walking' });
    return true;
  }

  ui() {
    return this.game.hands.isOn('title') && <Title game={this.game} />;
  }
}
