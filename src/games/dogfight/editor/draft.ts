import type { z } from 'zod';
import { freeId, idsIn, spotOf } from '../../../editor/placing.ts';
import type { Editor, Files, Source, Spot } from '../../../editor/plugin.ts';
import type { Say } from '../../../loader/messages.ts';
import { AIRCRAFT_KIND } from '../rules/flight/aircraft-kind.ts';
import { bearingTo, offset, RADIANS_A_DEGREE } from '../rules/missions/placing.ts';
import { RULEBOOK_KIND } from '../rules/missions/rulebook.ts';
import { PLAYERS, type MISSION } from '../rules/missions/schema.ts';

/** As its file has it, without defaults. */
export type Written = z.input<typeof MISSION>;
export type List = 'flights' | 'wings' | 'targets' | 'objectives' | 'triggers';
export type Item<Name extends List> = NonNullable<Written[Name]>[number];

const USUAL_HEIGHT_M = 600;
const OVER_LAND_M = 300;
const OVERFLOWN_WITHIN_M = 500;

export const degreesTo = (from: Spot, to: Spot): number =>
  bearingTo({ z: 0, ...from }, { z: 0, ...to }) / RADIANS_A_DEGREE;

/** The first place that a force makes for, if it has one. */
function goalOf(force: Item<'wings' | 'targets'>): Spot | undefined {
  if ('type' in force) return spotOf(force.path?.[0]);
  const { task } = force;
  if (typeof task !== 'object') return undefined;
  return spotOf('waypoints' in task ? task.waypoints[0] : 'patrol' in task && task.patrol);
}

/** One mission's file, as the tools see it. */
export class MissionDraft {
  readonly files: Files;
  heightAt = (_x: number, _y: number): number => 0;

  constructor(
    readonly editor: Editor,
    readonly file: string,
  ) {
    this.files = editor.files;
  }

  readonly say: Say = (key, values) => this.editor.say(`dogfight.editor.${key}`, values);

  get written(): Written {
    return this.files.get<Written>(this.file)!;
  }

  get rulebook() {
    return this.files.sound(RULEBOOK_KIND);
  }

  /** Where players may fly. */
  get area(): { x: number; y: number; radiusM: number } {
    const { island, areaRadiusM = 0 } = this.rulebook ?? {};
    const middle = 500 * (island?.sizeKm ?? 0);
    return { x: middle, y: middle, radiusM: areaRadiusM };
  }

  aircraft(role?: string): string[] {
    return (this.files.sound(AIRCRAFT_KIND)?.aircraft ?? []).flatMap((type) =>
      !role || type.role === role ? type.id : [],
    );
  }

  list(name: List): Source {
    return { file: this.file, path: [name] };
  }

  /** Wings, targets, objectives and triggers all become triggers, so no two may share an id. */
  add(name: List, stem: string, item: object): Source {
    const taken = (['wings', 'targets', 'objectives', 'triggers'] as const).flatMap((each) =>
      idsIn(this.files, this.list(each)),
    );
    return this.files.insert(this.list(name), { id: freeId(stem, taken), ...item });
  }

  /** To destroy a force, to keep one alive, or to fly over a place. */
  addObjective(aim: { force: string; isWard?: boolean } | Spot): Source {
    const source =
      'x' in aim
        ? this.add('objectives', 'reach', { victory: this.overflown(aim), at: this.aloft(aim) })
        : this.add('objectives', `${aim.isWard ? 'protect' : 'destroy'}-${aim.force}`, {
            [aim.isWard ? 'defeat' : 'victory']: { destroyed: aim.force },
            marks: [aim.force],
          });
    const text =
      'x' in aim
        ? this.say('new.reach')
        : this.say(aim.isWard ? 'new.protect' : 'new.destroy', { force: aim.force });
    this.files.setMessage(this.objectiveKey(this.files.get<Item<'objectives'>>(source)!.id), text);
    return source;
  }

  objectiveKey(id: string): string {
    return `dogfight.missions.${this.written.id}.objectives.${id}`;
  }

  overflown({ x, y }: Spot) {
    return { near: { at: [x, y], withinM: OVERFLOWN_WITHIN_M } };
  }

  /** A point at a height that is safe to fly at. */
  aloft({ x, y }: Spot, wantedM = USUAL_HEIGHT_M): number[] {
    return [x, y, Math.max(wantedM, 10 * Math.ceil((this.heightAt(x, y) + OVER_LAND_M) / 10))];
  }

  /** Where a force is at the start, and which way it faces. One that comes near others is placed from where they start. */
  startOf(id: string, depth = 0): { at: Spot; heading: number } | undefined {
    const { flights, wings = [], targets = [] } = this.written;
    const force = id === PLAYERS ? flights[0] : [...wings, ...targets].find((each) => each.id === id);
    if (!force || depth > wings.length) return undefined;
    const facing = (at: Spot) => {
      const goal =
        'seats' in force
          ? undefined
          : (goalOf(force) ?? ('aircraft' in force ? spotOf(flights[0].at) : undefined));
      const given = 'heading' in force ? force.heading : undefined;
      return { at, heading: given ?? (goal ? Math.round(degreesTo(at, goal)) : 0) };
    };
    if (Array.isArray(force.at)) return facing(spotOf(force.at) ?? spotOf(force.at[0])!);
    const { from = PLAYERS, distanceM, bearing = 0, aboveM = 0 } = force.at;
    const anchor = this.startOf(from, depth + 1);
    if (!anchor) return undefined;
    const way = (anchor.heading + bearing) * RADIANS_A_DEGREE;
    return facing(offset({ z: 0, ...anchor.at }, way, distanceM, 0, aboveM));
  }
}
