import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import type { Position } from '../../rules/layer.ts';

const SEGMENTS = 64;
/** High enough to show over grass. */
const TAPE = { bottomM: 0.3, topM: 0.39 };
const COLOURS = [new Color(0xf26b21), new Color(0xffffff)];

/** Striped tape about the place of a survey's first mark. On a floor or a deck, it is level with the player. */
export function createSurveyRing(ground: Ground, centre: Position, radiusM: number) {
  const isOnTerrain = Math.abs(centre.z - ground.heightAt(centre.x, centre.y)) < 1;
  const positions: number[] = [];
  const colours: number[] = [];
  for (let segment = 0; segment < SEGMENTS; segment++) {
    for (const [along, up] of [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 0],
      [1, 1],
      [0, 1],
    ]) {
      const angle = (TAU * (segment + along)) / SEGMENTS;
      const [east, north] = [radiusM * Math.sin(angle), radiusM * Math.cos(angle)];
      const floor = isOnTerrain ? ground.heightAt(centre.x + east, centre.y + north) - centre.z : 0;
      positions.push(east, floor + (up ? TAPE.topM : TAPE.bottomM), -north);
      colours.push(...COLOURS[segment % 2]);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('color', new BufferAttribute(new Float32Array(colours), 3));
  const object = new Mesh(geometry, new MeshBasicMaterial({ vertexColors: true, side: DoubleSide }));
  object.position.set(centre.x, centre.z, -centre.y);
  return {
    object,
    dispose() {
      geometry.dispose();
      object.material.dispose();
    },
  };
}
