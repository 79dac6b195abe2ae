import { Vector3, type Object3D } from 'three';
import type { Eye } from '../../../stage/view/landscape.ts';
import { MISSION_KIND } from '../client/kinds.ts';
import { Figure, Fleet } from '../client/models/fleet.ts';
import { MODELS_KIND } from '../client/models/models-kind.ts';
import type { Models } from '../client/models/schema.ts';
import type { Point } from '../rules/flight/vector.ts';
import { TEAM_PAINTS } from '../rules/missions/forces.ts';
import { placeInFormation, pointOf, RADIANS_A_DEGREE } from '../rules/missions/placing.ts';
import type { MissionDraft } from './draft.ts';

const UP = new Vector3(0, 0, 1);
/** Beyond these distances models are drawn larger than life, or they could not be seen. */
const TRUE_TO_M = { aircraft: 130, target: 900 };
const MOST_LARGER = 12;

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
    const add = (model: string | undefined, at: Point, heading: number, trueToM: number, paint = 0) => {
      if (!model || !models[model]) return;
      const figure = new Figure(model, paint);
      figure.position.copy(at);
      figure.attitude.setFromAxisAngle(UP, -heading);
      figure.scale = Math.min(MOST_LARGER, Math.max(1, figure.position.distanceTo(eye) / trueToM));
      fleet.add(figure);
    };
    const formation = (model: string, count: number, at: Point, heading: number, paint?: number) => {
      for (let i = 0; i < count; i++)
        add(model, placeInFormation(at, heading, i), heading, TRUE_TO_M.aircraft, paint);
    };

    fleet.begin(eye, 0);
    for (const { aircraft, seats, at, heading } of plan.flights)
      formation(aircraft, seats, pointOf(at), heading * RADIANS_A_DEGREE);
    for (const { id, aircraft, size, team, paint = TEAM_PAINTS[team] } of plan.wings) {
      const start = draft.startOf(id);
      if (start) formation(aircraft, size, { z: 0, ...start.at }, start.heading * RADIANS_A_DEGREE, paint);
    }
    for (const { id, type, at: spots } of plan.targets) {
      const model = draft.rulebook?.targetTypes.find((each) => each.id === type)?.model;
      const heading = (draft.startOf(id)?.heading ?? 0) * RADIANS_A_DEGREE;
      for (const [x, y] of spots) add(model, { x, y, z: draft.heightAt(x, y) }, heading, TRUE_TO_M.target);
    }
    fleet.end();
    return [fleet.object];
  }

  dispose(): void {
    this.fleet?.dispose();
    this.fleet = undefined;
  }
}
