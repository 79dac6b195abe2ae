import type { Material } from 'three';
import { amendShader } from './amend-shader.ts';
import type { ChunkMesh, Drawn } from './chunk-mesh.ts';

const DISSOLVE_MS = 450;

/** Makes a material draw only the pixels whose grain lies in a range, which begins as all of them. */
export function dissolving<Kind extends Material>(material: Kind) {
  const range = { value: [0, 1] };
  amendShader(material, 'dissolving', (shader) => {
    shader.uniforms.keptGrain = range;
    shader.fragmentShader = shader.fragmentShader.replace(
      'void main() {',
      `uniform vec2 keptGrain;
      void main() {
        float ownGrain = fract(dot(gl_FragCoord.xy, vec2(.7549, .5698)));
        if (ownGrain < keptGrain.x || ownGrain >= keptGrain.y) discard;`,
    );
  });
  return { material, range: range.value };
}

type Look = ReturnType<typeof dissolving>;

/** Changes one set of chunks for another pixel by pixel. A change that is asked for during one waits its turn. */
export class Dissolve<Chunk extends Drawn> {
  meshes: ChunkMesh[] = [];
  present = new Set<Chunk>();
  private wanted: Chunk[] = [];
  private leaving: Chunk[] = [];
  private readonly released = new Set<Chunk>();
  private startedAt: number | undefined;

  constructor(private readonly looks: Record<'steady' | 'arriving' | 'leaving', Look>) {}

  want(chunks: Chunk[]): void {
    this.wanted = chunks;
  }

  /** Disposes of a chunk's parts, once it is out of sight. */
  release(chunk: Chunk): void {
    this.released.add(chunk);
    this.sweep();
  }

  /** Returns whether `meshes` has changed. */
  update(nowMs: number, atOnce = false): boolean {
    const { wanted, present, looks } = this;
    const wasChanging = this.startedAt !== undefined;
    const share = atOnce || !wasChanging ? 1 : (nowMs - this.startedAt!) / DISSOLVE_MS;
    looks.arriving.range[1] = looks.leaving.range[0] = share;
    if (share < 1) return false;
    const isSame = wanted.length === present.size && wanted.every((it) => present.has(it));
    if (isSame && !wasChanging) return false;

    const dissolves = !isSame && !atOnce;
    this.startedAt = dissolves ? nowMs : undefined;
    this.present = new Set(wanted);
    this.leaving = dissolves ? [...present].filter((it) => !this.present.has(it)) : [];
    looks.arriving.range[1] = looks.leaving.range[0] = 0;
    const dressed = ({ meshes }: Drawn, { material }: Look) =>
      meshes.map((it) => Object.assign(it, { material, castShadow: material !== looks.leaving.material }));
    this.meshes = [
      ...wanted.flatMap((it) => dressed(it, dissolves && !present.has(it) ? looks.arriving : looks.steady)),
      ...this.leaving.flatMap((it) => dressed(it, looks.leaving)),
    ];
    this.sweep();
    return true;
  }

  dispose(): void {
    this.want([]);
    this.update(0, true);
    for (const { material } of Object.values(this.looks)) material.dispose();
  }

  private sweep(): void {
    for (const chunk of this.released) {
      if (this.present.has(chunk) || this.leaving.includes(chunk)) continue;
      for (const part of chunk.owned) part.dispose();
      this.released.delete(chunk);
    }
  }
}
