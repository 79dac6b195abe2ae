/** A look and a level's baked maps, as the uniforms of the land's shaders and of the air. */
import {
  Color,
  DataTexture,
  FloatType,
  LinearFilter,
  RedFormat,
  Vector2,
  Vector3,
  Vector4,
  type Texture,
} from 'three';
import type { Air } from '../../../../stage/view/air.ts';
import { filtered } from '../../../../stage/view/textures.ts';
import type { Level } from '../../rules/levels/level.ts';
import type { Grid } from '../../rules/worlds/ground.ts';
import type { Look } from '../../rules/worlds/look-schema.ts';
import { DEGREE } from '../../rules/worlds/props.ts';
import type { Baked, BakedNear } from './bake.ts';
import { LIQUIDS, MOST_PADS } from './land-shader.ts';

export const PAD_COLOUR = new Color(0.1, 1, 0.55);
const NEVER_M = 10_000;

export const lightOf = ([colour, strength]: [string, number]) => new Color(colour).multiplyScalar(strength);
const withShare = (colour: string, share: number) => new Vector4(...new Color(colour).toArray(), share);
const colours = (list: string[]) => list.map((colour) => new Color(colour));
const placeOf = ({ west, south, cellM }: Grid) => new Vector3(west, south, 1 / cellM);

export function lightAir({ uniforms, sun, sky }: Air, look: Look): void {
  const [bearing, elevation] = look.sun.map((degrees) => degrees * DEGREE);
  uniforms.airToSun.value.set(Math.sin(bearing), Math.tan(elevation), -Math.cos(bearing)).normalize();
  sun.color.copy(lightOf(look.sunlight));
  sky.color.copy(lightOf(look.skylight));
  sky.groundColor.copy(lightOf(look.bounce));
  uniforms.airSkyLow.value.set(look.sky[0]);
  uniforms.airSkyGlow.value.set(look.sky[1]);
  uniforms.airSkyHigh.value.set(look.sky[2]);
  uniforms.airCloudShade.value.set(look.clouds[0]);
  uniforms.airCloudLight.value.set(look.clouds[1]).multiplyScalar(1.15);
  uniforms.airCloudEdge.value = look.clouds[2] > 0 ? 0.72 - 0.5 * look.clouds[2] : 1;
  uniforms.airHazePerM.value = 1 / look.hazeM;
}

function valuesOf({ scenery: { land, look }, pads }: Level, near: BakedNear, far: Baked) {
  const heights = ({ heights: values, columns, rows }: Baked) =>
    Object.assign(new DataTexture(values, columns, rows, RedFormat, FloatType), { needsUpdate: true });
  const bytes = (values: Uint8ClampedArray, { columns, rows }: Grid) =>
    filtered(new DataTexture(new Uint8Array(values.buffer), columns, rows), 0);
  const measures = new DataTexture(near.measures, near.columns, near.rows, undefined, FloatType);
  // Every graphics card can blend between half floats, and not all between whole ones.
  Object.assign(measures, {
    internalFormat: 'RGBA16F',
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
  return {
    nearHeights: heights(near),
    farHeights: heights(far),
    nearLight: bytes(near.light, near),
    farLight: bytes(far.light, far),
    nearMarks: bytes(near.marks, near),
    nearMeasures: measures,
    nearGrid: placeOf(near),
    farGrid: placeOf(far),
    nearSamples: new Vector2(near.columns, near.rows),
    liquidZ: land.liquid?.z ?? -NEVER_M,
    liquidKind: LIQUIDS.indexOf(land.liquid?.kind ?? 'water'),
    liquids: colours(look.liquid),
    lavaLight: new Color(look.liquid[1])
      .lerp(new Color(look.liquid[0]), 0.3)
      .multiplyScalar(land.liquid?.kind === 'lava' ? 5 : 0),
    soils: colours(look.soil),
    rocks: colours(look.rock),
    growth: withShare(...look.growth),
    dust: withShare(...look.dust),
    strata: look.strata,
    ripples: look.ripples,
    painted: new Color(look.painted),
    snowlineM: look.snowlineM ?? NEVER_M,
    roadColour: withShare(look.road[0], look.road[2]),
    lineColour: new Color(look.road[1]),
    roadHalfM: land.roadWidthM / 2,
    padColour: PAD_COLOUR,
    pads: Array.from({ length: MOST_PADS }, (_, i) => {
      const { x, y, z, radiusM } = pads.at(i) ?? { x: 0, y: 0, z: 0, radiusM: 0 };
      return new Vector4(x, z, -y, radiusM);
    }),
    tuftColours: colours([look.tufts?.[0] ?? '#000', look.tufts?.[1] ?? '#000']),
    tuftM: look.tufts?.[2] ?? 0,
    aurora: new Color(look.aurora ?? '#000'),
  };
}

/** Materials keep these for good, and each level gives them new values, so no shader is compiled twice. */
export class LandUniforms {
  readonly all: Record<string, { value: unknown }> = {};
  private textures: Texture[] = [];

  set(level: Level, near: BakedNear, far: Baked): void {
    this.dispose();
    const values = valuesOf(level, near, far);
    for (const [name, value] of Object.entries(values)) (this.all[name] ??= { value }).value = value;
    this.textures = Object.values(values).filter((value) => value instanceof DataTexture);
  }

  dispose(): void {
    for (const texture of this.textures) texture.dispose();
  }
}
