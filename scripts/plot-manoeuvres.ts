/** Writes docs/pictures/manoeuvres.svg. Run it with `npx tsx scripts/plot-manoeuvres.ts`. */
import { writeFileSync } from 'node:fs';
import { pointOn, STEP_S, type Flight } from '../src/games/dogfight/rules/flight/flight.ts';
import { Vector, type Point } from '../src/games/dogfight/rules/flight/vector.ts';
import { trackOf } from '../src/games/dogfight/rules/pilots/manoeuvre-track.fixture.ts';
import { MANOEUVRE_NAMES, type ManoeuvreName } from '../src/games/dogfight/rules/pilots/manoeuvres.ts';

const [COLUMNS, WIDTH, HEIGHT, HEADER] = [4, 330, 290, 44];
const [TOP, UNDERSIDE, INK, FAINT] = ['#e8a33d', '#3d6fa8', '#2b3137', '#b9b29c'];
/** The eye is to the south-east, and a little above. */
const [AZIMUTH, ELEVATION] = [0.95, 0.42];
const ACROSS = new Vector(Math.cos(AZIMUTH), Math.sin(AZIMUTH), 0);
const TO_EYE = new Vector(Math.sin(AZIMUTH), -Math.cos(AZIMUTH), 0).tilt(Math.sin(ELEVATION));
const UPWARDS = new Vector(-Math.sin(AZIMUTH), Math.cos(AZIMUTH), 0).tilt(Math.cos(ELEVATION));
const HALF_RIBBON_PX = 6;

const TITLES: Partial<Record<ManoeuvreName, string>> = { splitS: 'Split S' };
const titleOf = (name: ManoeuvreName) =>
  TITLES[name] ??
  name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function caption(track: Flight[]): string {
  const [first, last] = [track[0], track.at(-1)!];
  const rise = Math.round((last.position.z - first.position.z) / 10) * 10;
  const speeds = [first, last].map(({ speed }) => Math.round(3.6 * speed)).join(' to ');
  return `${(track.length * STEP_S).toFixed(1)} s, ${rise > 0 ? '+' : ''}${rise || 0} m, ${speeds} km/h`;
}

function panel(name: ManoeuvreName): string {
  const track = trackOf(name, 'goshawk', name === 'chandelle' ? -1 : 1);
  const floor = Math.min(...track.map(({ position }) => position.z)) - 25;
  const shadowOf = ({ x, y }: Point) => ({ x, y, z: floor });
  const all = track.flatMap(({ position }) => [position, shadowOf(position)]);
  const [[left, right], [low, high]] = [ACROSS, UPWARDS].map((axis) => {
    const along = all.map((point) => axis.dot(point));
    return [Math.min(...along), Math.max(...along)];
  });
  const scale = Math.min((WIDTH - 60) / (right - left), (HEIGHT - 90) / (high - low));
  const at = (point: Point) =>
    [
      WIDTH / 2 + scale * (ACROSS.dot(point) - (left + right) / 2),
      HEIGHT / 2 + 20 - scale * (UPWARDS.dot(point) - (low + high) / 2),
    ].map((pixels) => pixels.toFixed(1));
  const points = (list: Point[]) => list.map((point) => at(point).join(',')).join(' ');
  const on = (flight: Flight, x: number, y = 0) => pointOn(flight, [x / scale, y / scale, 0], new Vector());
  const colourOf = ({ up }: Flight) => (TO_EYE.dot(up) > 0 ? TOP : UNDERSIDE);

  const samples = track.filter((_, step) => step % 3 === 0);
  const ribbon = samples
    .slice(1)
    .map((to, i) => ({ from: samples[i], to }))
    .sort((a, b) => TO_EYE.dot(a.to.position) - TO_EYE.dot(b.to.position))
    .map(({ from, to }) => {
      const corners = [
        on(from, -HALF_RIBBON_PX),
        on(from, HALF_RIBBON_PX),
        on(to, HALF_RIBBON_PX),
        on(to, -HALF_RIBBON_PX),
      ];
      return `<polygon points="${points(corners)}" fill="${colourOf(to)}" stroke="${colourOf(to)}"/>`;
    });
  const stalks = track
    .filter((_, step) => step % 15 === 0)
    .map(({ position }) => `<polyline points="${points([position, shadowOf(position)])}"/>`);
  const last = track.at(-1)!;
  const [startX, startY] = at(track[0].position);
  return [
    `<g fill="none" stroke="${FAINT}" stroke-width="0.6">${stalks.join('')}`,
    `<polyline stroke-width="2" points="${points(samples.map(({ position }) => shadowOf(position)))}"/></g>`,
    ...ribbon,
    `<circle cx="${startX}" cy="${startY}" r="3.5"/>`,
    `<polygon points="${points([on(last, -11), on(last, 0, 22), on(last, 11)])}"/>`,
    `<text x="16" y="24" font-size="17" font-weight="bold">${titleOf(name)}</text>`,
    `<text x="16" y="42">${caption(track)}</text>`,
  ].join('\n');
}

const [width, height] = [COLUMNS * WIDTH, HEADER + Math.ceil(MANOEUVRE_NAMES.length / COLUMNS) * HEIGHT];
const key =
  'A Goshawk, from the dot to the arrow. The ribbon is its wings: orange on top, blue beneath. Stalks fall to its shadow every half second.';
const panels = MANOEUVRE_NAMES.map(
  (name, i) =>
    `<g transform="translate(${(i % COLUMNS) * WIDTH} ${HEADER + Math.floor(i / COLUMNS) * HEIGHT})">\n${panel(name)}</g>`,
);
writeFileSync(
  new URL('../docs/pictures/manoeuvres.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13" fill="${INK}">
<rect width="${width}" height="${height}" fill="#f6efd9"/>
<text x="16" y="26" font-size="15">${key}</text>
${panels.join('\n')}
</svg>
`,
);
