import { Vector3, type Object3D } from 'three';
import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Eye } from '../../../stage/view/landscape.ts';
import { MISSION_KIND } from '../client/kinds.ts';
import { Figure, Fleet } from '../client/models/fleet.ts';
import { kitOf } from '../client/models/kit-of.ts';
import { MODELS_KIND } from '../client/models/models-kind.ts';
import type { Models } from '../client/models/schema.ts';
import type { Point } from '../rules/flight/vector.ts';
import { TEAM_PAINTS } from '../rules/missions/forces.ts';
import { placeInFormation, pointOf, RADIANS_A_DEGREE } from '../rules/missions/placing.ts';
import type { MissionDraft } from './draft.ts';

const UP = new Vector3(0, 0, 1);
/** Beyond these distances models are drawn larger than life, or they could not be seen. */
const TRUE_TO = { aircraftM: 90, targetRadii: 16 };
const MOST_LARGER = 30;
/** Aircraft can be this many times as large before their formation must open out. */
const ROOM_TO_GROW = 2.5;

/** The mission's aircraft and targets, where they start, for the 3D view. */
export class Miniatures {
  private fleet?: Fleet;
  private models?: Models;

  constructor(private readonly draft: MissionDraft) {}

  seenFrom(eye: Eye): Object3D[] {
    const { draft } = this;
    const [models, plan] = [draft.files.sound(MODELS_KIND), draft.files.sound(MISSION_KIND, draft.file)];
    if (!models || !plan) return [];
    if (models !== this.models) this.dispose();
    this.models = models;
    const fleet = (this.fleet ??= new Fleet(models));
    const larger = (at: Point, trueToM: number) =>
      clamp(Math.hypot(at.x - eye.x, at.y - eye.y, at.z - eye.z) / trueToM, 1, MOST_LARGER);
    const add = (model: string, at: Point, heading: number, scale: number, paint = 0) => {
      if (!models[model]) return;
      const figure = Object.assign(new Figure(model, paint), { scale });
      figure.position.copy(at);
      figure.attitude.setFromAxisAngle(UP, -heading);
      fleet.add(figure);
    };
    const formation = (model: string, count: number, at: Point, heading: number, paint?: number) => {
      const scale = larger(at, TRUE_TO.aircraftM);
      const spread = Math.max(1, scale / ROOM_TO_GROW);
      for (let i = 0; i < count; i++) {
        const { x, y, z } = placeInFormation({ x: 0, y: 0, z: 0 }, heading, i);
        add(model, { x: at.x + spread * x, y: at.y + spread * y, z: at.z + z }, heading, scale, paint);
      }
    };

    fleet.begin(eye, 0);
    for (const { aircraft, seats, at, heading } of plan.flights)
      formation(aircraft, seats, pointOf(at), heading * RADIANS_A_DEGREE);
    for (const { id, aircraft, size, team, paint = TEAM_PAINTS[team] } of plan.wings) {
      const start = draft.startOf(id);
      if (start) formation(aircraft, size, { z: 0, ...start.at }, start.heading * RADIANS_A_DEGREE, paint);
    }
    for (const { id, type, at: spots } of plan.targets) {
      const { model = '', radiusM = 0 } = draft.rulebook?.targetTypes.find((each) => each.id === type) ?? {};
      if (!models[model]) continue;
      const heading = (draft.startOf(id)?.heading ?? 0) * RADIANS_A_DEGREE;
      const scale = radiusM / kitOf(models[model]).radiusM;
      for (const at of spots.map(([x, y]) => ({ x, y, z: draft.heightAt(x, y) })))
        add(model, at, heading, scale * larger(at, TRUE_TO.targetRadii * radiusM));
    }
    fleet.end();
    return [fleet.object];
  }

  dispose(): void {
    this.fleet?.dispose();
    this.fleet = undefined;
  }
}
