import { Mesh, Vector3, type BufferGeometry, type ShaderMaterial } from 'three';
import type { Sector } from '../../../rules/building/layout.ts';
import { ADDED, type Materials, type RoomUniforms } from '../materials.ts';
import { DUST_FRAGMENT, DUST_VERTEX, dustGeometry } from './dust.ts';

type Cloud = Mesh<BufferGeometry, ShaderMaterial>;

const COUNTS = { MOTES: 700, PUFFS: 60, RAIN: 3000 };
/** Dust goes on a little way through a doorway. */
const BEYOND_M = 0.6;

/** The dust or the rain of the sector that the eye is in. */
export class Specks {
  readonly motes: Cloud;
  readonly puffs: Cloud;
  readonly rain: Cloud;
  private room!: RoomUniforms;
  private readonly uniforms = {
    dustLow: { value: new Vector3() },
    dustHigh: { value: new Vector3() },
    pixelSize: { value: 0 },
  };

  constructor(materials: Materials) {
    const cloud = (sort: keyof typeof COUNTS): Cloud => {
      const more = {
        ...ADDED,
        uniforms: this.uniforms,
        defines: { [sort]: true },
        depthTest: sort !== 'PUFFS',
      };
      const mesh = new Mesh(dustGeometry(COUNTS[sort]), materials.make(DUST_VERTEX, DUST_FRAGMENT, more));
      mesh.onBeforeRender = () => materials.use(this.room);
      return Object.assign(mesh, { frustumCulled: false, renderOrder: 2 });
    };
    [this.motes, this.puffs, this.rain] = [cloud('MOTES'), cloud('PUFFS'), cloud('RAIN')];
  }

  /** `pixelSize` is a pixel's half-width at a metre. */
  fill(
    { west, south, east, north, z, height }: Sector,
    room: RoomUniforms,
    share: number,
    pixelSize: number,
  ): void {
    this.room = room;
    this.uniforms.dustLow.value.set(west - BEYOND_M, south - BEYOND_M, z);
    this.uniforms.dustHigh.value.set(east + BEYOND_M, north + BEYOND_M, z + height + BEYOND_M);
    this.uniforms.pixelSize.value = pixelSize;
    for (const { geometry } of [this.motes, this.puffs, this.rain])
      geometry.setDrawRange(0, 6 * Math.round((share * geometry.index!.count) / 6));
  }

  dispose(): void {
    for (const { geometry } of [this.motes, this.puffs, this.rain]) geometry.dispose();
  }
}
