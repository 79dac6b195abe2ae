// Sends a kart's state over a bad link, and prints an SVG picture of its true track and of what is shown.
import { toSvg } from 'trigpoint/debug';
import { PlaybackClock, RemoteBody, SimulatedLink, type BodyState } from 'trigpoint/net';
import { exactMath } from 'trigpoint/sim';

const { sin, cos } = exactMath;

/** A figure of eight. */
function kartAt(ms: number): BodyState {
  const t = ms / 1000;
  const velocity = { x: 20 * cos(t / 2), y: 15 * cos(t), z: 0 };
  const heading = exactMath.atan2(velocity.y, velocity.x);
  const rotation = { x: 0, y: 0, z: sin(heading / 2), w: cos(heading / 2) };
  return { position: { x: 40 * sin(t / 2), y: 15 * sin(t), z: 0 }, rotation, velocity };
}

const tracks: Record<string, [number, number][]> = {
  truth: [],
  interpolated: [],
  extrapolated: [],
  held: [],
};

const link = new SimulatedLink<{ sentMs: number; state: BodyState }>({
  delayMs: 150,
  jitterMs: 50,
  stallEveryMs: 5000,
  stallMs: 500,
});
const clock = new PlaybackClock();
const kart = new RemoteBody({ jumpDistance: 5 });

function frame(nowMs: number) {
  for (const { sentMs, state } of link.receive(nowMs)) {
    clock.heard(sentMs, nowMs);
    kart.add(sentMs, state);
  }
  const timeMs = clock.timeAt(nowMs);
  return timeMs === undefined ? undefined : kart.at(timeMs);
}

for (let nowMs = 0; nowMs <= 12_000; nowMs += 50) {
  const state = kartAt(nowMs);
  if (nowMs % 100 === 0) link.send({ sentMs: nowMs, state }, nowMs);
  tracks.truth.push([state.position.x, state.position.y]);
  const shown = frame(nowMs);
  if (shown) tracks[shown.mode].push([shown.position.x, shown.position.y]);
}

console.log(
  toSvg(
    [
      { kind: 'lines', role: 'route', lines: [tracks.truth] },
      { kind: 'points', role: 'start', points: tracks.interpolated },
      { kind: 'points', role: 'goal', points: [...tracks.extrapolated, ...tracks.held] },
      ...kart.debugShapes(),
    ],
    { size: 560 },
  ),
);
