/** Stages Dogfight's aircraft over an island, and lays the pictures out on sheets. */
import { Quaternion, Euler } from 'three';
import { Bearing } from '../../src/games/dogfight/client/flying/bearing.ts';
import { ChaseCamera } from '../../src/games/dogfight/client/flying/chase-camera.ts';
import { AirView } from '../../src/games/dogfight/client/scene/air-view.ts';
import type { Looks } from '../../src/games/dogfight/client/scene/cast.ts';
import type { DogfightContent } from '../../src/games/dogfight/client/session/content.ts';
import type { Happening, Shown, ShownAircraft } from '../../src/games/dogfight/client/session/shown.ts';
import type { AircraftType } from '../../src/games/dogfight/rules/flight/aircraft-type.ts';
import { airframeOf } from '../../src/games/dogfight/rules/flight/airframe.ts';
import { deriveAxes, headingOf, levelFlight, STEP_S } from '../../src/games/dogfight/rules/flight/flight.ts';
import { SECTIONS, SECTION_STATES } from '../../src/games/dogfight/rules/flight/sections.ts';
import { Vector, type Point } from '../../src/games/dogfight/rules/flight/vector.ts';
import { Sky } from '../../src/games/dogfight/rules/sky/sky.ts';
import { surfaceAt, type Terrain } from '../../src/games/dogfight/rules/sky/terrain.ts';
import type { Eye } from '../../src/stage/view/landscape.ts';
import type { WorldManifest } from '../../src/world/format/tile.ts';

const canvas = document.querySelector('canvas')!;
const LEFT_IN_STATE = [1, 0.8, 0.5, 0.2, 0];
let view: AirView;
let terrain: Terrain;
let looks: Looks;
let types: readonly AircraftType[];
let lastId = 1000;

function posed(type: string, paint: number, at: Point, heading: number, bank = 0, pitch = 0): ShownAircraft {
  const flight = levelFlight(at, heading, 80);
  const { x, y, z, w } = new Quaternion().setFromEuler(new Euler(pitch, bank, -heading, 'ZXY'));
  Object.assign(flight.attitude, { x, y, z, w });
  deriveAxes(flight);
  flight.velocity.copy(flight.forward).scale(80);
  flight.rollRate = bank;
  const id = ++lastId;
  const entry = {
    id,
    kind: 'aircraft',
    team: paint === 1 ? 'enemy' : 'ally',
    callsign: '',
    type,
    paint,
  } as const;
  const airframe = airframeOf(types.find((it) => it.id === type)!);
  return { id, kind: 'aircraft', entry, flight, airframe, health: 1, isFiring: false, opacity: 1 };
}

/** Looks along a heading and a pitch at a place, from so far off. */
function eyeOn(at: Point, heading: number, pitch: number, awayM: number, fovDegrees = 50): Eye {
  const from = new Bearing().set(heading, pitch).direction(new Vector()).scale(-awayM).add(at, 1);
  return { ...from.toPoint(), heading, pitch, fovDegrees };
}

/** Flies bodies straight on for a while, so that they arrive where they were put, with their trails behind. */
function flyUp(bodies: Shown[], eye: Eye, seconds: number, happen: (left: number) => Happening[] = () => []) {
  const steps = Math.round(seconds / STEP_S);
  for (const { flight } of bodies) flight.position.add(flight.velocity, -steps * STEP_S);
  for (let left = steps - 1; left >= 0; left--) {
    for (const { flight } of bodies) flight.position.add(flight.velocity, STEP_S);
    view.cast.advance(STEP_S, eye, new Map(bodies.map((it) => [it.id, it])), happen(left));
  }
}

function clearSky(): void {
  for (let i = 0; i < 240; i++) view.cast.advance(0.25, { x: 0, y: 0, z: 0 }, new Map(), []);
}

type Frames = Generator<{ eye: Eye; caption: string }>;
const offshore = (z: number) => ({ x: 0.3 * terrain.widthM, y: 0.08 * terrain.heightM, z });

function* portraits(roles: string[]): Frames {
  for (const { id, name, spanM } of types.filter(({ role }) => roles.includes(role))) {
    for (const [paint, scheme] of Object.keys(looks.models[id].paints).entries()) {
      const [heading, bank] = [
        [4.5, -0.35],
        [1.9, 0.25],
        [5.9, -0.45],
      ][paint];
      const eye = eyeOn(offshore(500), 0.5, -0.2, 0.95 * spanM);
      flyUp([posed(id, paint, offshore(500), heading, bank)], eye, STEP_S);
      yield { eye, caption: `${name}, ${scheme}` };
    }
  }
}

function* damage(): Frames {
  const eye = eyeOn(offshore(500), 0.5, -0.35, 11);
  for (const [state, caption] of SECTION_STATES.slice(0, 4).entries()) {
    const aircraft = posed('goshawk', 0, offshore(500), 5.6, -0.3);
    for (const section of SECTIONS) aircraft.flight.sections[section] = LEFT_IN_STATE[state];
    flyUp([aircraft], eye, 1);
    yield { eye, caption };
    clearSky();
  }
  for (const section of SECTIONS) {
    const aircraft = posed('goshawk', 0, offshore(500), 5.6, -0.3);
    const far = eyeOn(offshore(500), 0.5, -0.35, section === 'body' ? 45 : 16);
    flyUp([aircraft], far, 1, (left) => {
      if (left !== 7) return [];
      aircraft.flight.sections[section] = 0;
      return [{ kind: 'sectionChanged', id: aircraft.id, section, state: 4 }];
    });
    yield { eye: far, caption: `${section} gone` };
    clearSky();
  }
}

function* targets(): Frames {
  for (const model of Object.keys(looks.models).filter((id) => !looks.models[id].tears)) {
    const isShip = model === 'freighter' || model === 'gunboat';
    const at = isShip ? { x: 300, y: 300, z: 0 } : { x: terrain.widthM / 2, y: 0.3 * terrain.heightM, z: 0 };
    at.z = surfaceAt(terrain, at.x, at.y);
    const [id, radiusM] = [++lastId, isShip ? 28 : 14];
    const entry = { id, kind: 'target', team: 'enemy', callsign: '', model, radiusM } as const;
    const eye = eyeOn(at, 0.5, -0.4, 3 * radiusM);
    flyUp([{ id, kind: 'target', entry, health: 1, flight: levelFlight(at, 4.6, isShip ? 7 : 0) }], eye, 10);
    yield { eye, caption: model };
  }
}

/** 32 against 32 by the real rules, seen from behind whoever has the most foes before them. */
function* battle(): Frames {
  const sky = new Sky({ terrain, types, seed: 2 });
  const fighters = types.filter(({ role }) => role === 'fighter');
  const bodies = new Map<number, ShownAircraft>();
  for (let i = 0; i < 64; i++) {
    const [side, rank, type] = [i % 2, i >> 1, fighters[(i >> 1) % fighters.length].id];
    const at = {
      x: terrain.widthM / 2 + 70 * (rank % 8),
      y: 0.25 * terrain.heightM + 1500 * side,
      z: 750 + 60 * (rank >> 3),
    };
    const team = side ? 'enemy' : 'ally';
    const { id, flight } = sky.add({
      type,
      team,
      at,
      heading: Math.PI * side,
      pilot: { skill: 5, task: { kind: 'dogfight' } },
    });
    bodies.set(id, { ...posed(type, side, at, 0), id, flight });
  }
  const camera = new ChaseCamera((x, y) => surfaceAt(terrain, x, y));
  const crowding = ({ position, forward }: ShownAircraft['flight']) =>
    sky.aircraft.reduce((sum, other) => {
      const to = new Vector().between(position, other.position);
      return sum + (to.dot(forward) > 0.8 * to.length() ? 1 / (150 + to.length()) : 0);
    }, 0);
  for (const untilS of [8, 16, 26, 38]) {
    let own = bodies.get(1)!;
    while (sky.steps * STEP_S < untilS) {
      const happenings: Happening[] = [...sky.step()];
      for (const { id, flight, fall } of sky.aircraft) {
        bodies.get(id)!.fall = fall;
        if (flight.firedMount >= 0) happenings.push({ kind: 'fired', id, mount: flight.firedMount });
      }
      for (const id of bodies.keys()) if (!sky.find(id)) bodies.delete(id);
      const flying = [...bodies.values()].filter(({ fall }) => !fall);
      if (sky.steps * STEP_S < untilS - 1)
        own = flying.reduce((a, b) => (crowding(b.flight) > crowding(a.flight) ? b : a));
      const along = new Bearing().set(headingOf(own.flight), Math.asin(own.flight.forward.z));
      camera.cut();
      camera.follow(
        { flight: own.flight, spanM: 10, along, isOrbitHeld: false, fovDegrees: 62, isCalm: false },
        STEP_S,
      );
      view.cast.advance(STEP_S, camera.eye, bodies, happenings);
    }
    yield { eye: camera.eye, caption: `${untilS} s, ${bodies.size} aircraft` };
  }
}

function* clouds(): Frames {
  for (const [z, heading, pitch] of [
    [60, 0.6, 0.05],
    [950, 0.9, -0.1],
    [1150, 4, -0.05],
    [2300, 0.6, -0.4],
  ]) {
    const eye = eyeOn(offshore(z + 3), heading, pitch, 13, 62);
    flyUp([posed('p11', 2, offshore(z), heading, 0.3, pitch)], eye, STEP_S);
    yield { eye, caption: `${z} m` };
  }
}

/** A Goshawk breaks away from a kill, with a fight behind it. */
function* cover(): Frames {
  const middle = offshore(880);
  const eye = { ...eyeOn(middle, 0.75, -0.14, 12.5), roll: -0.13 };
  const seen = (right: number, ahead: number, up: number) => ({
    x: eye.x + 0.73 * right + 0.68 * ahead,
    y: eye.y + 0.73 * ahead - 0.68 * right,
    z: eye.z + up - 0.14 * ahead,
  });
  const hero = posed('goshawk', 0, seen(-2.6, 11, -1), 2.95, 0.5, 0.06);
  const victim = { ...posed('fury', 1, seen(19, 52, -5), 2.9, 0.9, -0.3), fall: 'burn' as const };
  const [hunter, hunted] = [
    posed('p26', 0, seen(30, 62, 17), 5.2, -0.7),
    posed('p11', 1, seen(-12, 95, 26), 5.4, -0.9, 0.1),
  ];
  Object.assign(victim.flight.sections, { engine: 0.2, body: 0.5, leftWing: 0.2 });
  hero.flight.vapour = hunted.flight.vapour = true;
  flyUp([hero, victim, hunter, hunted], eye, 3, (left) =>
    left % 2 ? [{ kind: 'fired', id: hunter.id, mount: (left >> 1) % 2 }] : [],
  );
  yield { eye, caption: '' };
}

const SHEETS = {
  fighters: { columns: 6, frames: () => portraits(['fighter']) },
  bombers: { columns: 3, frames: () => portraits(['bomber', 'transport']) },
  damage: { columns: 3, frames: damage },
  targets: { columns: 3, frames: targets },
  battle: { columns: 2, frames: battle },
  clouds: { columns: 2, frames: clouds },
  'dogfight-cover': { columns: 1, frames: cover },
};
export type SheetName = keyof typeof SHEETS;

const stage = {
  async open(island: WorldManifest, content: DogfightContent, quality: string) {
    looks = content;
    types = content.aircraft;
    view = new AirView(canvas, island, looks, quality);
    terrain = await view.terrain;
  },
  /** A PNG's data URL, and the most that any frame took to draw. */
  async sheet(name: SheetName) {
    const { columns, frames } = SHEETS[name];
    const pictures: [ImageBitmap, string][] = [];
    const most = { drawCalls: 0, triangles: 0 };
    clearSky();
    for (const { eye, caption } of frames()) {
      await view.settled(eye);
      view.draw(0, eye, new Vector());
      pictures.push([await createImageBitmap(canvas), caption]);
      most.drawCalls = Math.max(most.drawCalls, view.landscape.stats.drawCalls);
      most.triangles = Math.max(most.triangles, view.landscape.stats.triangles);
    }
    const { clientWidth: width, clientHeight: height } = canvas;
    const sheet = Object.assign(document.createElement('canvas'), {
      width: columns * width,
      height: Math.ceil(pictures.length / columns) * height,
    });
    const pen = Object.assign(sheet.getContext('2d')!, { font: '16px sans-serif', fillStyle: '#000' });
    pictures.forEach(([picture, caption], i) => {
      const [left, top] = [(i % columns) * width, Math.floor(i / columns) * height];
      pen.drawImage(picture, left, top, width, height);
      pen.fillText(caption, left + 8, top + 20);
    });
    return { png: sheet.toDataURL(), ...most };
  },
};

declare global {
  var dogfightStage: typeof stage;
}
globalThis.dogfightStage = stage;
