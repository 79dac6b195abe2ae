import { Group, PointLight } from 'three';
import type { Point, Tint } from './particle.ts';

/** Real lights for the few that matter most. Their number never changes, so no shader is ever compiled again. */
export class Lamps {
  readonly object = new Group();
  private readonly lights: PointLight[];
  private readonly merits: Float64Array;

  constructor(count: number) {
    this.lights = Array.from({ length: count }, () => new PointLight(0xffffff, 0));
    this.merits = new Float64Array(count);
    for (const light of this.lights) this.object.add(light);
  }

  begin(): void {
    this.merits.fill(0);
    for (const light of this.lights) light.intensity = 0;
  }

  offer({ x, y, z }: Point, { r, g, b }: Tint, strength: number, reachM: number, awayM: number): void {
    const { merits } = this;
    const merit = strength / (1 + (awayM / reachM) ** 2);
    let least = 0;
    for (let i = 1; i < merits.length; i++) if (merits[i] < merits[least]) least = i;
    if (!(merit > merits[least])) return;
    merits[least] = merit;
    const light = this.lights[least];
    light.position.set(x, z, -y);
    light.color.setRGB(r, g, b);
    light.intensity = strength;
    light.distance = reachM;
  }
}
