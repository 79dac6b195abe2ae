import { computed, signal } from '@preact/signals';
import { stored } from '../../../../../stage/ui/settings.ts';
import { COURSE_LIMITS, type Course, type Position } from '../../../../../world/course/course.ts';
import { isOn } from '../../../../../world/course/place/site.ts';
import type { Route } from '../../../../../world/routes/route-finder.ts';
import type { Appraisal } from '../../../rules/setting/appraise.ts';
import { inserted, legNear, moved, removed, stopNear, type Placed } from '../../../rules/setting/draft.ts';
import type { Desk } from '../desk.ts';

const SNAP = { px: 14, leastM: 8, mostM: 60 };
const ON_LEG_PX = 7;
/** In symbol millimetres. */
const GRIP = 3;

/** The course in hand is kept in the browser, so that a reload loses nothing. */
export const draftOf = ({ page }: Desk) =>
  stored<{ course?: Course }>(`trigpoint.orienteering.draft.${page.worldId}`, {});

export interface Judgement {
  course: Course;
  legs: Route[][];
  appraisal: Appraisal;
}

/** A course that is being set on the map: its edits, their undoing, and what the surveyor makes of it. */
export class Editing {
  readonly course;
  readonly selected = signal<number | undefined>(undefined);
  readonly snaps = signal(true);
  readonly past = signal<Course[]>([]);
  readonly future = signal<Course[]>([]);
  readonly judgement = signal<Judgement | undefined>(undefined);
  /** The course as it would be if the control in hand were let go here. */
  readonly dragged = signal<Course | undefined>(undefined);
  /** How many clicks have yet to be snapped. */
  readonly pending = signal(0);
  private readonly draft;
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly desk: Desk) {
    const blank: Course = { name: desk.say('set.untitled'), format: 'line', stops: [] };
    this.draft = draftOf(desk);
    this.course = computed(() => this.draft.value.course ?? blank);
    void this.judge();
  }

  commit(course: Course, selected = this.selected.value): void {
    this.past.value = [...this.past.value, this.course.value];
    this.future.value = [];
    this.become(course, selected);
  }

  rename(name: string): void {
    this.draft.value = { course: { ...this.course.value, name } };
  }

  undo(from = this.past, to = this.future): void {
    const course = from.value.at(-1);
    if (!course) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.course.value];
    this.become({ ...course, name: this.course.value.name }, undefined);
  }

  redo(): void {
    this.undo(this.future, this.past);
  }

  forget(): void {
    this.draft.value = {};
  }

  /** Picks a stop, or adds one: into the leg that was clicked, or else after the stop that is picked. */
  tap({ x, y }: Position): void {
    const at = { x, y };
    const [gripM, onLegM] = [this.gripM(), ON_LEG_PX * this.desk.table.map.view.metresPerPixel];
    this.inTurn(async () => {
      const course = this.course.value;
      const stop = stopNear(course, at, gripM);
      if (stop !== undefined) return void (this.selected.value = stop);
      if (!isOn(this.desk.site, x, y) || course.stops.length >= COURSE_LIMITS.stops) return;
      const index = legNear(course, at, onLegM) ?? (this.selected.value ?? course.stops.length - 1) + 1;
      this.commit(inserted(course, index, await this.snapped(at)), index);
    });
  }

  move(index: number, { x, y }: Position): void {
    this.inTurn(async () => {
      if (isOn(this.desk.site, x, y))
        this.commit(moved(this.course.value, index, await this.snapped({ x, y })), index);
      this.dragged.value = undefined;
    });
  }

  removeSelected(): void {
    const index = this.selected.value;
    if (index !== undefined) this.commit(removed(this.course.value, index), index - 1);
  }

  /** Lets stops be dragged, ahead of the map's own gestures. Returns a function that stops it. */
  listenForDrags(): () => void {
    const { canvas, map } = this.desk.table;
    const scope = new AbortController();
    let held: { index: number; px: number; py: number } | undefined;
    const on = (
      name: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      act: (at: Position, event: PointerEvent) => void,
    ) =>
      canvas.addEventListener(
        name,
        (event) => {
          const [x, y] = map.toLand(event.offsetX, event.offsetY);
          act({ x, y }, event);
        },
        { capture: true, signal: scope.signal },
      );
    on('pointerdown', (at, event) => {
      const index = stopNear(this.course.value, at, this.gripM());
      if (index === undefined || event.button !== 0 || this.pending.value > 0) return;
      event.stopImmediatePropagation();
      canvas.setPointerCapture(event.pointerId);
      held = { index: (this.selected.value = index), px: event.offsetX, py: event.offsetY };
    });
    on('pointermove', (at, { offsetX, offsetY }) => {
      canvas.style.cursor =
        held || stopNear(this.course.value, at, this.gripM()) !== undefined ? 'move' : 'crosshair';
      if (held && (this.dragged.value ?? Math.hypot(offsetX - held.px, offsetY - held.py) > 4))
        this.dragged.value = moved(this.course.value, held.index, at);
    });
    on('pointerup', (at) => {
      if (held && this.dragged.value) this.move(held.index, at);
      held = undefined;
    });
    on('pointercancel', () => (held = this.dragged.value = undefined));
    return () => {
      scope.abort();
      canvas.style.cursor = '';
    };
  }

  private gripM(): number {
    const { unitPx, map } = this.desk.table;
    return GRIP * unitPx * map.view.metresPerPixel;
  }

  private become(course: Course, selected: number | undefined): void {
    this.draft.value = { course };
    this.selected.value = selected !== undefined && course.stops[selected] ? selected : undefined;
    void this.judge();
  }

  private inTurn(edit: () => Promise<unknown>): void {
    this.pending.value++;
    this.lastInLine = this.lastInLine.then(edit).then(() => this.pending.value--);
  }

  private async snapped(at: Position): Promise<Placed> {
    const withinM = Math.min(
      SNAP.mostM,
      Math.max(SNAP.leastM, SNAP.px * this.desk.table.map.view.metresPerPixel),
    );
    return (this.snaps.value && (await this.desk.surveyor.ask('snap', at, withinM))) || at;
  }

  private async judge(): Promise<void> {
    const course = this.course.value;
    const isStale = () => this.course.value.stops !== course.stops;
    const legs = await this.desk.surveyor.legsOf(course, isStale);
    const appraisal =
      !isStale() && legs.length > 0 && (await this.desk.surveyor.ask('appraise', course, legs));
    if (!isStale()) this.judgement.value = appraisal ? { course, legs, appraisal } : undefined;
  }
}
