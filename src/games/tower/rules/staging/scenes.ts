/** Cinematics: shots that take control, rails that carry the player, and prompts. */
import { atan2, distance, lerp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS, type Place } from '../../../../world/ground/walker.ts';
import { raised } from '../building/building.ts';
import { bearing } from '../building/follower.ts';
import { apart } from '../building/nav-graph.ts';
import { settle } from '../building/swap.ts';
import type { Episode } from '../episode.ts';
import { pace } from '../player/moving.ts';
import { closeScreen } from '../player/using.ts';
import type { Cinematic, Rail, Shot } from '../schema/staging.ts';
import type { SceneState } from '../state.ts';

/** The cinematic that plays when the creature seizes the player. Getting through it tears them free. */
export const STRUGGLE = 'struggle';
/** Shares that are lost in a second: of a rail's boost, and of the presses that a rapid prompt has had. */
const BOOST_FADE = 2;
const PRESS_FADE = 0.12;
/** Presses left over from the shot before do not answer a timed prompt. */
const DEAF_SECONDS = 0.25;
const TURNING = 5;
const TARGET_HEIGHT_M: Record<string, number> = { creature: 2, player: 1.5 };

const cinematicOf = ({ content }: Episode, id: string): Cinematic | undefined =>
  content.plan.cinematics.find((it) => it.id === id);

export function shotOf(episode: Episode): Shot | undefined {
  const { scene } = episode.state;
  return scene ? cinematicOf(episode, scene.id)?.shots[scene.shot] : undefined;
}

/** Says whether there is such a cinematic. */
export function startScene(episode: Episode, id: string): boolean {
  if (!cinematicOf(episode, id)) return false;
  closeScreen(episode);
  // Lines that a quick player has outrun would put the scene's own out of step.
  if (id !== STRUGGLE) episode.state.speech.length = 0;
  Object.assign(episode.state.player, { isAiming: false, stance: 'stand', vx: 0, vy: 0 });
  cutTo(episode, id, 0);
  return true;
}

export function stepScene(episode: Episode, scene: SceneState, isPressed: boolean): void {
  const { state, content, news } = episode;
  const shot = shotOf(episode)!;
  const rail = content.plan.rails.find(({ id }) => id === shot.rail);
  const { prompt } = scene;
  scene.seconds += STEP_SECONDS;
  scene.boost *= 1 - BOOST_FADE * STEP_SECONDS;
  scene.presses *= 1 - PRESS_FADE * STEP_SECONDS;
  if (prompt && isPressed && (prompt.type === 'rapid' || scene.seconds > DEAF_SECONDS)) {
    scene.presses++;
    scene.boost += rail?.boost ?? 0;
    prompt.pressedAt = state.seconds;
    news.push({ type: 'prompt', result: 'pressed' });
  }
  const wanted = prompt?.type === 'timed' ? 1 : shot.prompt?.presses;
  if (prompt) {
    prompt.progress = Math.min(1, wanted ? scene.presses / wanted : scene.boost / (rail?.speed ?? 1));
    prompt.timeLeft = shot.seconds ? Math.max(0, 1 - scene.seconds / shot.seconds) : 1;
  }

  Object.assign(state.player, { speed: 0, gait: 'still' });
  const hasArrived = rail !== undefined && ride(episode, scene, rail);
  const target = shot.camera === 'eyes' && shot.target ? episode.locate(shot.target) : undefined;
  if (target)
    turnTo(
      episode,
      raised(target, TARGET_HEIGHT_M[shot.target!] ?? (shot.target! in state.things ? 0 : 1.5)),
    );
  else if (rail && !hasArrived) turnTo(episode, raised(rail.points[scene.point], 1.6));

  const isPassed = wanted !== undefined && scene.presses >= wanted;
  if (!isPassed && !hasArrived && !(shot.seconds && scene.seconds >= shot.seconds)) return;
  const isMissed = prompt !== null && !isPassed && !(hasArrived && !wanted);
  if (prompt) news.push({ type: 'prompt', result: isMissed ? 'missed' : 'passed' });
  if (isMissed && shot.prompt!.ifMissed.length > 0) finish(episode, scene.id, shot.prompt!.ifMissed);
  else cutTo(episode, scene.id, scene.shot + 1);
}

function cutTo(episode: Episode, id: string, number: number): void {
  const { state } = episode;
  const { shots, after } = cinematicOf(episode, id)!;
  const shot = shots[number];
  if (!shot) {
    if (id === STRUGGLE) episode.release();
    return finish(episode, id, after);
  }
  const before = number > 0 ? state.scene : null;
  const isSameRail = before && shots[before.shot].rail === shot.rail;
  const prompt = shot.prompt
    ? { type: shot.prompt.type, label: shot.prompt.label, progress: 0, timeLeft: 1, pressedAt: -1 }
    : null;
  state.scene = {
    id,
    shot: number,
    seconds: 0,
    point: isSameRail ? before.point : 0,
    boost: before?.boost ?? 0,
    presses: 0,
    prompt,
  };
  episode.triggers.act(shot.do, id);
}

function finish(episode: Episode, id: string, actions: Shot['do']): void {
  episode.state.scene = null;
  settle(episode.building, episode.state.player);
  episode.triggers.act(actions, id);
}

/** Says whether the rail's end is reached. */
function ride(episode: Episode, scene: SceneState, { points, speed }: Rail): boolean {
  const { player } = episode.state;
  const { walk, jog } = episode.rulebook.player.speeds;
  player.speed = speed + scene.boost;
  player.gait = player.speed > jog ? 'sprint' : player.speed > walk ? 'jog' : 'walk';
  for (let left = player.speed * STEP_SECONDS; left > 0 && scene.point < points.length;) {
    const metres = apart(player, points[scene.point]);
    for (const axis of ['x', 'y', 'z'] as const)
      player[axis] = lerp(player[axis], points[scene.point][axis], metres > left ? left / metres : 1);
    if (metres <= left) scene.point++;
    left -= metres;
  }
  episode.building.track(player);
  pace(episode);
  return scene.point >= points.length;
}

function turnTo(episode: Episode, target: Place): void {
  const { player } = episode.state;
  const eyes = episode.eyes();
  const share = TURNING * STEP_SECONDS;
  player.heading += wrapAngle(bearing(eyes, target) - player.heading) * share;
  player.pitch = lerp(player.pitch, atan2(target.z - eyes.z, Math.max(0.5, distance(eyes, target))), share);
}
