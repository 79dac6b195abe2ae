import { signal } from '@preact/signals';
import { FirstPersonCamera } from '../../../../stage/camera/first-person.ts';
import { footingAt, STEP_SECONDS, walk } from '../../../../world/ground/walk.ts';
import { newPlayer } from '../../rules/player.ts';
import { Hands } from '../hands.ts';
import { Soundscape } from './soundscape.ts';

const STILL = { heading: 0, pitch: 0, forward: 0, right: 0, run: false, jump: false, stance: 'stand' };

/** A player on a land with no server. It runs in a browser too, where leaving out `output` uses the speakers. */
export function listenAt(solids, [x, y], { say = (key) => key, output } = {}) {
  const player = newPlayer(solids.ground.header, { x, y, z: footingAt(solids, x, y), heading: 0 });
  const field = { solids };
  const session = { player, field, progress: signal(player.progress), pencil: signal([]) };
  const observed = {
    session,
    hands: new Hands(say),
    camera: new FirstPersonCamera(),
    volume: signal(1),
    say,
  };
  const lifetime = new AbortController();
  const soundscape = new Soundscape(observed, lifetime.signal, output);
  return {
    ...observed,
    soundscape,
    lifetime,
    frame(given = {}) {
      const command = { ...STILL, ...given };
      observed.camera.heading = command.heading;
      observed.camera.remember(player.walker);
      walk(player.walker, command, solids, 1);
      observed.camera.follow(player.walker, 1, STEP_SECONDS, { fovDegrees: 60, bobs: true });
      soundscape.update(STEP_SECONDS);
    },
    progress: (change) => {
      session.progress.value = player.progress = { ...player.progress, ...change };
    },
  };
}
