import { Random } from '../../../../kit/sim/random.ts';
import { ViewShow, type ShowOptions } from '../../../../stage/camera/view-show.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { eyeOf } from '../../rules/reach.ts';
import type { View } from '../../rules/views/state.ts';
import type { Game } from '../game.ts';

/** An upright screen would otherwise show only a slit of a view that was composed for a wide one. */
const UPRIGHT_SPREAD = 1.6;

/** `spread` is how many times taller than the view the canvas is. */
export function eyeFor({ fov, ...place }: View, spread = innerHeight > innerWidth ? UPRIGHT_SPREAD : 1): Eye {
  return { ...place, fovDegrees: (360 / Math.PI) * Math.atan(spread * Math.tan(fov / 2)) };
}

export function startShow(game: Game, options: Omit<ShowOptions, 'home' | 'holdSeconds'>): ViewShow {
  const { session, settings, landscape, gaze } = game;
  const [x, y, z] = eyeOf(session.player.walker);
  const { fovDegrees, reducedMotion } = settings.peek();
  return new ViewShow(landscape, new Random(Date.now()), {
    ...options,
    home: eyeFor({ x, y, z, ...gaze, fov: (fovDegrees * Math.PI) / 180 }),
    holdSeconds: session.field.tuning.views.holdSeconds,
    sways: options.sways && !reducedMotion,
  });
}
