import type { Design } from '../../rules/design/design.ts';
import { layoutOf } from '../../rules/design/layout.ts';
import type { Parts, Shape } from '../../rules/parts/schema.ts';
import { paintNamed } from '../machines/paints.ts';

const INKS = {
  steel: '#9aa0a4',
  dark: '#45484c',
  copper: '#c9713a',
  glass: '#8fd0e0',
  glow: '#28c8ff',
  hot: '#c4b8ac',
  wood: '#a07a4a',
};

/** A vehicle from its right side, as a draughtsman would draw it. The units are metres. */
export function Elevation({ parts, design, paint }: { parts: Parts; design: Design; paint: string }) {
  const layout = layoutOf(parts, design);
  const { main, trim } = paintNamed(paint);
  const inks: Record<Shape['finish'], string> = { ...INKS, paint: main.getStyle(), trim: trim.getStyle() };
  const { axlesM, radiusM, travelM } = layout.parts[0].part.wheels!;
  const shapes = layout.parts.flatMap(({ part, centre, turn }) =>
    part.shapes.map((shape) => {
      const [x, y, z] = shape.at;
      const [across, along] = turn % 2 ? [shape.size[1], shape.size[0]] : shape.size;
      const near = centre.x + [x, y, -x, -y][turn] + across / 2;
      return {
        shape,
        turn,
        near,
        u: centre.y + [y, -x, -y, x][turn],
        v: -centre.z - z,
        along,
        high: shape.size[2],
      };
    }),
  );
  const [hub, top] = [0.6 * travelM, -layout.topM - 0.1];
  return (
    <svg
      viewBox={`-3.2 ${top} 6.4 ${hub + radiusM - top + 0.05}`}
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      {shapes
        .sort((a, b) => a.near - b.near)
        .map(({ shape: { kind, axis, finish }, turn, u, v, along, high }) => {
          const fill = inks[finish];
          const isRound = kind === 'sphere' || (kind === 'cylinder' && axis === (turn % 2 ? 'y' : 'x'));
          if (isRound) return <ellipse cx={u} cy={v} rx={along / 2} ry={high / 2} fill={fill} />;
          const way = turn === 2 ? -along : along;
          const front = kind === 'wedge' && turn % 2 === 0 ? '' : `v${-high}`;
          return <path d={`M${u - way / 2},${v - high / 2} v${high} h${way} ${front} z`} fill={fill} />;
        })}
      {axlesM.map((y) => [
        <circle cx={y} cy={hub} r={radiusM} fill="#2a2826" />,
        <circle cx={y} cy={hub} r={radiusM / 2} fill={inks.trim} />,
      ])}
      <path d={`M-3.2,${hub + radiusM} h6.4`} />
    </svg>
  );
}
