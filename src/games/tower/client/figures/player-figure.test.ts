import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { play, threeRooms } from '../../rules/episode.fixture.ts';
import { Viewpoint } from '../play/viewpoint.ts';
import { PlayerFigure } from './player-figure.ts';

test('the body never blocks the view ahead, standing, crouching or between the two', () => {
  const episode = threeRooms();
  const [viewpoint, figure] = [new Viewpoint({ episode }), new PlayerFigure()];
  const [body] = figure.object.children;
  const point = new Vector3();
  let highest = -Infinity;
  for (let step = 0; step < 90; step++) {
    viewpoint.remember(episode.state.player);
    play(episode, 0, { heading: 0, crouch: step >= 10 && step < 70, forward: Number(step > 40) });
    viewpoint.update(1 / 30, 1, { fovDegrees: 60, isSteady: true, face: point });
    figure.update(1 / 30, episode.state, viewpoint);
    figure.object.updateMatrixWorld(true);
    const { eye } = viewpoint;
    for (let i = 0; i < body.geometry.attributes.position.count; i += 11) {
      body.localToWorld(body.getVertexPosition(i, point));
      const aheadM = -point.z - eye.y;
      if (aheadM > 0.03) highest = Math.max(highest, Math.atan2(point.y - eye.z, aheadM));
    }
  }
  expect(highest).toBeLessThan(-Math.PI / 6);
});
