// Plays a small game over uneven frames, plays its recording again, and prints an SVG picture of its track.
import { toSvg } from 'trigpoint/debug';
import { exactMath, FixedStep, Random, Recorder, replay, stateHash } from 'trigpoint/sim';

type Input = { turn: number };
const STEP_SECONDS = 1 / 30;

function newGame(seed: number) {
  const wind = new Random(seed, 'wind');
  const state = { heading: 1.2, track: [[0, 0]] as [number, number][] };
  const step = ({ turn }: Input) => {
    const [x, y] = state.track[state.track.length - 1];
    state.heading += turn * STEP_SECONDS + wind.between(-0.1, 0.1);
    state.track.push([x + exactMath.sin(state.heading), y + exactMath.cos(state.heading)]);
  };
  return { state, step };
}

const game = newGame(7);
const loop = new FixedStep(STEP_SECONDS);
const recorder = new Recorder<Input>();
for (let frame = 0; frame < 300; frame++) {
  const input = { turn: frame % 150 < 75 ? 0.7 : -0.7 };
  // One frame comes after an hour in a hidden tab.
  loop.advance(frame === 100 ? 3600 : 1 / 60, () => {
    recorder.add(input);
    game.step(input);
  });
}

const again = newGame(7);
replay(recorder.recording, again.step);
console.error(stateHash(again.state) === stateHash(game.state)); // true

console.log(
  toSvg(
    [
      { kind: 'lines', role: 'route', lines: [game.state.track] },
      { kind: 'points', role: 'start', points: again.state.track.filter((_, i) => i % 10 === 0) },
    ],
    { size: 480 },
  ),
);
