import { InstancedMesh } from 'three';
import { expect, test, vi } from 'vitest';
import * as livery from '../models/livery.ts';
import { Vector } from '../../rules/flight/vector.ts';
import { content, shown, skyOf } from '../shown.fixture.ts';
import { Cast } from './cast.ts';

// Painting needs a browser's canvas.
vi.spyOn(livery, 'paintLivery').mockReturnValue({});

const EYE = { x: 0, y: -12, z: 1003 };
const newCast = () => new Cast({ ...content, models: { goshawk: content.models.goshawk } }, () => 0);

function drawnBy(cast: Cast): InstancedMesh[] {
  cast.draw(new Vector(), 0);
  const meshes: InstancedMesh[] = [];
  cast.object.traverseVisible(
    (it) => it instanceof InstancedMesh && it.geometry.attributes.harm && meshes.push(it),
  );
  return meshes;
}

test('a destroyed wing tears off, falls behind, and is gone when it reaches the sea', () => {
  const [cast, aircraft] = [newCast(), shown(1, 'ally', 0, 0)];
  aircraft.flight.position.z = 60;
  aircraft.flight.sections.leftWing = 0;
  cast.advance(0.1, EYE, skyOf(aircraft), [{ kind: 'sectionChanged', id: 1, section: 'leftWing', state: 4 }]);
  const pass = (seconds: number) => {
    for (let i = 0; i < 10 * seconds; i++) cast.advance(0.1, EYE, skyOf(aircraft), []);
  };
  pass(2);
  const [wing] = cast.debris;
  expect(wing.figure.only).toBe('leftWing');
  expect([wing.x < -2, wing.y < 2 * 80, wing.z < 55]).toEqual([true, true, true]);
  pass(6);
  expect(cast.debris).toEqual([]);
});

test('64 aircraft of a type take two draws, and one that breaks off is drawn fading', () => {
  const cast = newCast();
  const aircraft = Array.from({ length: 64 }, (_, i) => shown(1 + i, 'enemy', 0, 40 * i));
  aircraft[0].opacity = 0.25;
  cast.advance(0.1, EYE, skyOf(...aircraft), []);
  const [near, far, ...others] = drawnBy(cast);
  expect([near.count + far.count, others]).toEqual([64, []]);
  expect([0, 1].map((i) => near.geometry.attributes.state.getZ(i))).toEqual([0.25, 1]);
});

test('an aircraft that is gone leaves no fire burning in the air', () => {
  const [cast, aircraft] = [newCast(), { ...shown(1, 'enemy', 0, 0), fall: 'burn' as const }];
  for (let i = 0; i < 5; i++) cast.advance(0.1, EYE, skyOf(aircraft), []);
  expect(cast.effects.pool.count).toBeGreaterThan(20);
  cast.advance(0.1, EYE, skyOf(), [
    { kind: 'crashed', id: 1, at: aircraft.flight.position.toPoint(), surface: 'air' },
  ]);
  expect(cast.debris).toHaveLength(5);
  for (let i = 0; i < 160; i++) cast.advance(0.25, EYE, skyOf(), []);
  expect([cast.effects.pool.count, drawnBy(cast)]).toEqual([0, []]);
});
