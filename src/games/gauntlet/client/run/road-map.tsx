import { useMemo } from 'preact/hooks';
import { planLevel } from '../../rules/levels/plan.ts';
import { lastLevel } from '../../rules/run/progress.ts';
import type { Desk } from '../desk.ts';
import { sayLevel } from './words.ts';
import './road-map.css';

/** The five worlds in their own colours, with a stop for each level. `level` is where the player is. */
export function WorldStrip({ desk, level, isWrecked }: { desk: Desk; level: number; isWrecked?: boolean }) {
  const { plan, looks } = desk.rulebook.atlas;
  const here = (level - 1) % lastLevel(desk.rulebook);
  return (
    <ol class="world-strip" aria-label={sayLevel(desk, level)}>
      {plan.worlds.map((world, index) => {
        const { sky, rock, soil } = looks[world];
        const first = index * plan.levelsAWorld;
        return (
          <li key={world} class={here < first ? 'ahead' : undefined}>
            <svg viewBox="0 0 120 44" preserveAspectRatio="none" aria-hidden="true">
              <linearGradient id={`sky-${world}`} x2="0" y2="1">
                <stop stop-color={sky[2]} />
                <stop offset="0.8" stop-color={sky[0]} />
              </linearGradient>
              <rect width="120" height="44" fill={`url(#sky-${world})`} />
              <path d={skyline(index, 13, 15)} fill={rock[1]} opacity="0.8" />
              <path d={skyline(index + 7, 22, 10)} fill={rock[0]} />
              <rect y="33" width="120" height="11" fill={soil[0]} />
            </svg>
            <span class="stops" aria-hidden="true">
              {Array.from({ length: plan.levelsAWorld }, (_, stop) => {
                const state = Math.sign(first + stop - here) + 1;
                return (
                  <i class={['done', 'here', 'next'][state]}>{['✓', isWrecked ? '✕' : '▶', ''][state]}</i>
                );
              })}
            </span>
            <b>{desk.say(`gauntlet.world.${world}.name`)}</b>
          </li>
        );
      })}
    </ol>
  );
}

function skyline(seed: number, top: number, depth: number): string {
  const points = Array.from({ length: 13 }, (_, i) => {
    const rise = Math.sin(i * 0.9 + seed * 2.1) * Math.cos(i * 2.3 * (1 + seed / 3));
    return `${i * 10},${(top + (depth * (1 + rise)) / 2).toFixed(1)}`;
  });
  return `M0,44 L${points.join(' ')} L120,44Z`;
}

const [WIDTH, HEIGHT, MARGIN] = [640, 150, 24];

/** The next level's road as a scout would sketch it, from left to right, with what waits along it. */
export function RoadSketch({ desk, seed, level }: { desk: Desk; seed: number; level: number }) {
  const { say, rulebook } = desk;
  const { line, marks, lengthM, enemies } = useMemo(() => sketch(desk, seed, level), [seed, level]);
  const [start, end] = [line[0], line.at(-1)!];
  const points = line.join(' ');
  const caption = say('gauntlet.run.sketch', { km: (lengthM / 1000).toFixed(1), count: enemies });
  return (
    <figure class="road-sketch">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={caption}>
        <polyline class="verge" points={points} />
        <polyline class="casing" points={points} />
        <polyline class="tarmac" points={points} />
        <path class="start" d={`M${start.join()} m-9,-9 l16,9 l-16,9z`} />
        <circle class="pad" cx={end[0]} cy={end[1]} r="11" />
        <circle class="pad" cx={end[0]} cy={end[1]} r="6" />
        {marks.map(({ at: [x, y], size, isHostile }) =>
          isHostile ? (
            <path
              class="enemy"
              d={`M${x - size},${y - size} L${x + size},${y + size} M${x - size},${y + size} L${x + size},${y - size}`}
            />
          ) : (
            <rect class="cache" x={x - 4} y={y - 4} width="8" height="8" />
          ),
        )}
      </svg>
      <figcaption>
        <span>{caption}</span>
        <span>
          <b class="enemy">✕</b> {say('gauntlet.run.legend.enemy')}
          {level <= lastLevel(rulebook) && [
            ' ',
            <b class="cache">■</b>,
            ' ',
            say('gauntlet.run.legend.cache'),
          ]}
        </span>
      </figcaption>
    </figure>
  );
}

function sketch({ rulebook }: Desk, seed: number, level: number) {
  const { atlas } = rulebook;
  const { road, spawnM, padM, chosen } = planLevel(atlas, seed, level);
  const [from, to] = [road.at(spawnM), road.at(padM)];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const turned = ({ x, y }: { x: number; y: number }) => [
    x * Math.cos(angle) + y * Math.sin(angle),
    x * Math.sin(angle) - y * Math.cos(angle),
  ];
  const stations = Array.from({ length: 81 }, (_, i) => turned(road.at(spawnM + ((padM - spawnM) * i) / 80)));
  const pieces = chosen.map(({ piece, alongM, side, items }) => {
    const hostile = items.filter(({ sort }) => sort === 'enemy');
    const value = hostile.reduce((sum, { id }) => sum + atlas.values[id], 0);
    const at = turned(road.at(alongM, side * piece.offM));
    return { at, count: hostile.length, isHostile: value > 0, size: Math.min(10, 3 + Math.sqrt(value) / 14) };
  });
  const all = [...stations, ...pieces.map(({ at }) => at)];
  const fits = [WIDTH, HEIGHT].map((room, axis) => {
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...all.map((point) => point[axis])));
    return { middle: (low + high) / 2, scale: (room - 2 * MARGIN) / (high - low), room };
  });
  // A sketch may flatten the bends, but never deepens them.
  fits[1].scale = Math.min(fits[0].scale, fits[1].scale);
  const place = (point: number[]) =>
    fits.map(
      ({ middle, scale, room }, axis) => Math.round(10 * (room / 2 + (point[axis] - middle) * scale)) / 10,
    );
  return {
    line: stations.map(place),
    marks: pieces
      .filter(({ isHostile }) => isHostile || level <= lastLevel(rulebook))
      .map((piece) => ({ ...piece, at: place(piece.at) })),
    lengthM: Math.abs(padM - spawnM),
    enemies: pieces.reduce((sum, { count }) => sum + count, 0),
  };
}
