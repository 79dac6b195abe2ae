/** What a battle collides with, fitted to the corners that are drawn. */
import { cos, lerp, sin } from '../../../../kit/sim/exact-math.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Solid } from '../battle/types.ts';
import { placer, type Lump, type Model, type Prop } from './props.ts';

/** A lump that leans or tapers is fitted in slices, so that its solid stands out by no more than about this. */
const SLACK_M = 1.2;
const MOST_SLICES = 8;
/** The corners of a rock stand out from its faces, so its solid is this much smaller. */
const ROCK_FIT = 0.86;

interface Block {
  kind: Solid['kind'];
  middle: Point3;
  size: Point3;
  heading: number;
}

function blockAround(corners: Point3[], { shape, heading }: Lump): Block {
  const [east, north] = [sin(heading), cos(heading)];
  const turned = corners.map(([x, y, z]) => [x * north - y * east, x * east + y * north, z]);
  const spans = [0, 1, 2].map((axis) => turned.map((corner) => corner[axis]));
  const [right, ahead, up] = spans.map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const size = spans.map((values) => Math.max(...values) - Math.min(...values)) as Point3;
  const middle: Point3 = [right * north + ahead * east, ahead * north - right * east, up];
  const isUpright = Math.abs(shape.turn[1]) < 30 && Math.abs(shape.turn[2]) < 30;
  const fit = shape.form === 'rock' ? ROCK_FIT : 1;
  if (shape.form === 'wedge') return { kind: 'wedge', middle, size, heading };
  if (shape.form === 'box' || !isUpright || Math.abs(size[0] - size[1]) > 0.3 * size[0])
    return { kind: 'box', middle, size: [fit * size[0], fit * size[1], size[2]], heading };
  const acrossM = (fit * (size[0] + size[1])) / 2;
  return { kind: 'cylinder', middle, size: [acrossM, acrossM, size[2]], heading };
}

function blocksOf(lump: Lump): Block[] {
  const { shape, rings } = lump;
  const lean = Math.max(...shape.turn.slice(1).map((angle) => Math.abs(sin((angle * Math.PI) / 90))));
  const slackM = 0.5 * (lean * shape.size[2] + Math.abs(1 - shape.taper) * shape.size[0]);
  const slices = shape.form === 'wedge' ? 1 : Math.min(MOST_SLICES, Math.ceil(slackM / SLACK_M));
  if (slices <= 1) return [blockAround(rings.flat(), lump)];
  const ringAt = (share: number) => {
    const band = Math.min(rings.length - 2, Math.floor(share * (rings.length - 1)));
    const t = share * (rings.length - 1) - band;
    return rings[band].map(
      (corner, i) => corner.map((it, axis) => lerp(it, rings[band + 1][i][axis], t)) as Point3,
    );
  };
  return Array.from({ length: slices }, (_, i) =>
    blockAround([...ringAt(i / slices), ...ringAt((i + 1) / slices)], lump),
  );
}

export function solidsOf(props: readonly Prop[]): Solid[] {
  const fitted = new Map<Model, Block[]>();
  return props.flatMap((prop) => {
    const { model, size: scale } = prop;
    const blocks = fitted.get(model) ?? model.lumps.filter(({ shape }) => !shape.trim).flatMap(blocksOf);
    fitted.set(model, blocks);
    const place = placer(prop);
    return blocks.map(({ kind, middle, size, heading }) => {
      const [x, y, z] = place(middle);
      return {
        kind,
        at: { x, y, z },
        size: { x: scale * size[0], y: scale * size[1], z: scale * size[2] },
        heading: prop.heading + heading,
      };
    });
  });
}
