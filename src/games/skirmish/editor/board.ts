import { computed, type ReadonlySignal } from '@preact/signals';
import type { Editor, Source } from '../../../editor/plugin.ts';
import { Field } from '../rules/field/field.ts';
import { HexGrid } from '../rules/field/hex-grid.ts';
import { MAP_KIND, type BattleMap } from '../rules/field/map.ts';
import { SCENARIO_KIND } from '../rules/kinds.ts';

/** Stands in for a map that has never been sound. */
const BLANK: BattleMap = { id: '', ground: Array<string>(20).fill('.'.repeat(20)), props: [] };

/** A scenario that is open in the editor, and its map. */
export class Board {
  readonly map = computed(() => this.editor.files.sound(MAP_KIND, this.mapFile.value) ?? BLANK);
  readonly grid = computed(() => new HexGrid(this.map.value));
  readonly plan = computed(() => this.editor.files.sound(SCENARIO_KIND, this.scenario.file));
  private lastAtRest?: BattleMap;
  /** The map as it was before any stroke that is under way, for work that is too slow to follow a brush. */
  readonly restingMap = computed(() =>
    this.editor.isDragging.value && this.lastAtRest ? this.lastAtRest : (this.lastAtRest = this.map.value),
  );
  readonly field = computed(() => new Field(new HexGrid(this.restingMap.value).toGraph()));

  constructor(
    readonly editor: Editor,
    readonly scenario: Source,
    readonly mapFile: ReadonlySignal<string>,
  ) {}

  readonly say = (key: string): string => this.editor.say(`skirmish.editor.${key}`);
}
