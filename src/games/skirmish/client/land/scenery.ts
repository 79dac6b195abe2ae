import {
  Box3,
  DataTexture,
  DataUtils,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  HalfFloatType,
  InstancedBufferGeometry,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RedFormat,
  Sphere,
  Vector2,
  Vector3,
} from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import { Foliage } from '../../../../stage/models/plants/foliage.ts';
import {
  StructureMaterial,
  structureGeometry,
} from '../../../../stage/models/structures/structure-material.ts';
import type { Air } from '../../../../stage/view/air.ts';
import type { Quality } from '../../../../stage/view/quality.ts';
import { repeatingTexture } from '../../../../stage/view/textures.ts';
import type { Land } from './build-land.ts';
import { GROUND_FRAGMENT, GROUND_VERTEX, TUFT_FRAGMENT, TUFT_VERTEX, TUFTS_ALONG } from './ground-shaders.ts';
import { metresAt, STEP_M, type Relief } from './relief.ts';

/** The ground is drawn in squares of this many samples, so that those out of view are left out. */
const SQUARE = 32;
const REGATHER_M = 5;
/** Keeps every gathered plant a model, however far the eye is from the focus. */
const NEVER_PICTURED_M = -1000;
const EVERYWHERE = { west: 0, south: 0, east: 1e4, north: 1e4 };
const BLADES = 4;

/** What stands still on a battlefield: the ground, its grass, its plants and its masonry. */
export class Scenery {
  readonly root = new Group();
  /** For shaders that use `LAND`. */
  readonly uniforms;
  private readonly stonework = new StructureMaterial();
  private readonly foliage: Foliage;
  private readonly pictured: Mesh;
  private readonly tufts: Mesh;
  private readonly focus = new Vector2();
  private readonly owned: { dispose(): void }[];
  private gathered = { x: NaN, y: NaN, reachM: 0 };

  constructor(
    air: Air,
    private readonly land: Land,
    anisotropy: number,
  ) {
    const { relief, paint, pictures } = land;
    const { columns, rows } = relief;
    const smooth = (texture: DataTexture) => ({
      value: Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true }),
    });
    const halves = Uint16Array.from(relief.heights, (z) => DataUtils.toHalfFloat(z));
    const textures = {
      landHeights: smooth(new DataTexture(halves, columns, rows, RedFormat, HalfFloatType)),
      landColours: smooth(new DataTexture(new Uint8Array(paint.colours.buffer), columns, rows)),
      landMarks: smooth(new DataTexture(new Uint8Array(paint.marks.buffer), columns, rows)),
    };
    const uniforms = (this.uniforms = { ...textures, landSamples: { value: new Vector2(columns, rows) } });
    air.uniforms.airNoise.value = repeatingTexture(pictures.noise, anisotropy);
    air.uniforms.groundPicture.value = repeatingTexture(pictures.ground, anisotropy);

    const soil = air.material({ vertexShader: GROUND_VERTEX, fragmentShader: GROUND_FRAGMENT, uniforms });
    const square = new PlaneGeometry(SQUARE * STEP_M, SQUARE * STEP_M, SQUARE, SQUARE).rotateX(-Math.PI / 2);
    for (let row = 0; row < rows - 1; row += SQUARE) {
      for (let column = 0; column < columns - 1; column += SQUARE) {
        // Drawn after what stands on it, since software rendering would shade what is hidden.
        const mesh = Object.assign(new Mesh(square, soil), {
          boundingSphere: boundsOf(relief, column, row),
          renderOrder: 1,
        });
        mesh.position.set(metresAt(column + SQUARE / 2), 0, -metresAt(row + SQUARE / 2));
        this.root.add(mesh);
      }
    }
    const sward = { vertexShader: TUFT_VERTEX, fragmentShader: TUFT_FRAGMENT, side: DoubleSide };
    this.tufts = new Mesh(
      tuftGeometry(),
      air.material({ ...sward, uniforms: { ...uniforms, focus: { value: this.focus } } }),
    );

    this.foliage = new Foliage(air);
    this.foliage.setPictures(pictures.plants, Math.min(1, anisotropy));
    this.pictured = new Mesh(...this.foliage.impostors(land.plants, { value: 1 }, false));
    this.tufts.frustumCulled = this.pictured.frustumCulled = false;

    air.dress(this.stonework);
    const walls = land.masonry.map((mesh) =>
      Object.assign(new Mesh(structureGeometry(mesh), this.stonework), {
        castShadow: true,
        receiveShadow: true,
      }),
    );
    this.root.add(this.tufts, this.pictured, this.foliage.models, ...walls);
    const geometries = [this.tufts, this.pictured, ...walls].map(({ geometry }) => geometry);
    this.owned = [
      square,
      this.foliage,
      this.stonework,
      ...geometries,
      ...Object.values(textures).map(({ value }) => value),
    ];
  }

  /** `reachM` is how far from the focus the camera sees. */
  face({ x, y, z }: Point, reachM: number, { rich, grass }: Quality): void {
    const { gathered } = this;
    const modelsM = rich ? reachM + REGATHER_M : 0;
    this.focus.set(x, -y);
    this.tufts.visible = grass > 0;
    this.pictured.visible = !rich;
    if (Math.hypot(x - gathered.x, y - gathered.y, modelsM - gathered.reachM) < REGATHER_M) return;
    this.gathered = { x, y, reachM: modelsM };
    if (rich)
      this.foliage.gather(
        [{ box: EVERYWHERE, plants: this.land.plants }],
        x,
        y,
        z,
        modelsM,
        NEVER_PICTURED_M,
      );
    else this.foliage.gather([], x, y, z, 0.1, 0);
  }

  dispose(): void {
    for (const part of this.owned) part.dispose();
  }
}

/** About the square's own middle. */
function boundsOf({ columns, rows, heights }: Relief, column: number, row: number): Sphere {
  const half = (SQUARE * STEP_M) / 2;
  const box = new Box3(new Vector3(-half, Infinity, -half), new Vector3(half, -Infinity, half));
  for (let at = row; at < Math.min(rows, row + SQUARE + 1); at++) {
    const line = heights.subarray(
      at * columns + column,
      at * columns + Math.min(columns, column + SQUARE + 1),
    );
    box.min.y = Math.min(box.min.y, ...line);
    box.max.y = Math.max(box.max.y, ...line);
  }
  return box.getBoundingSphere(new Sphere());
}

function tuftGeometry(): InstancedBufferGeometry {
  const corners = Array.from({ length: BLADES }, (_, blade) => {
    const [east, south] = [Math.sin((TAU * blade) / BLADES), Math.cos((TAU * blade) / BLADES)];
    const at = (out: number, aside: number, up: number) => [
      out * east + aside * south,
      up,
      out * south - aside * east,
    ];
    return [at(0.12, -0.09, 0), at(0.12, 0.09, 0), at(0.3 + 0.1 * blade, 0.1, 1 - 0.12 * blade)];
  });
  const geometry = new InstancedBufferGeometry();
  geometry.instanceCount = TUFTS_ALONG ** 2;
  return geometry.setAttribute('position', new Float32BufferAttribute(corners.flat(2), 3));
}
