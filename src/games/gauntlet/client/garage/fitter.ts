import { computed, signal } from '@preact/signals';
import { Shell } from '../../../../stage/shell/shell.ts';
import type { Design } from '../../rules/design/design.ts';
import { newDesign } from '../../rules/design/edit.ts';
import { figuresOf, valueOf } from '../../rules/design/figures.ts';
import { blockOf, layoutOf, type Layout } from '../../rules/design/layout.ts';
import type { Part } from '../../rules/parts/schema.ts';
import { paintNamed } from '../machines/paints.ts';
import { Bench, type Outcome } from './bench.ts';
import { BINDINGS, type Action } from './bindings.ts';
import { Pointer, releaseFocus } from './pointer.ts';
import { boxOf } from './pointing.ts';
import type { GarageProps } from './props.ts';
import { SHELVES, shelfOf, stockOf, type Shelf } from './shelves.ts';
import { show } from './showing.ts';
import { Workshop } from './workshop.ts';

const NOTE_SECONDS = 4;
const PICTURES_A_FRAME = 4;

/** Works the bench for a player: takes mouse, keys and gamepad, and shows and sounds what comes of them. */
export class Fitter {
  readonly shell: Shell<Action>;
  readonly workshop: Workshop;
  readonly bench: Bench;
  readonly shelf = signal<Shelf>('weapon');
  /** The part on the shelf that the player is looking at. */
  readonly browsed = signal<Part | undefined>(undefined);
  readonly blamed = signal<number | undefined>(undefined);
  /** `buttons` gives the gamepad to the screen's buttons. */
  readonly sheet = signal<'designs' | 'buttons' | undefined>(undefined);
  readonly note = signal('');
  readonly pointer = new Pointer(this);
  readonly balance = signal({ x: 0, y: 0 });
  /** The small canvases that are waiting for their pictures. */
  readonly unpainted = new Map<HTMLCanvasElement, Layout>();
  readonly figures = computed(() => figuresOf(this.bench.parts, this.bench.design.value));
  readonly prospects = computed(() => {
    const design = this.bench.prospect.value?.design;
    return design ? figuresOf(this.bench.parts, design) : this.figures.value;
  });
  private time = 0;
  private notedAt = 0;

  /** Its `props` are replaced as they change. */
  constructor(public props: GarageProps) {
    const { outfit, owned, draft, scrap } = props;
    const { parts } = outfit.armoury;
    const design = draft?.design ?? owned ?? newDesign(parts, stockOf(props, 'chassis')[0].id);
    this.bench = new Bench(parts, design, scrap + (owned ? valueOf(parts, owned) : 0));
    if (!draft && !owned) this.sheet.value = 'designs';
    this.shell = new Shell({
      say: outfit.say,
      game: 'gauntlet',
      keysName: 'garage-keys',
      bindings: BINDINGS,
      hooks: {
        press: (action) => this.press(action),
        look: (right, down) => this.pointer.drag(right, down),
        wheel: (notches) => this.pointer.zoom(notches),
        escape: () => this.back(),
      },
    });
    this.workshop = new Workshop(this.shell.canvas, outfit.effects, this.shell.quality);
    this.pointer.listen();
  }

  back(): boolean {
    if (!this.sheet.value) return this.bench.drop();
    this.sheet.value = undefined;
    return true;
  }

  /** Takes a part from the shelf. Choosing it again bolts it on where it is shown. */
  choose(part: Part): void {
    this.pointer.at.value = this.bench.ray.value = undefined;
    this.browsed.value = part;
    if (this.sheet.value === 'buttons') this.sheet.value = undefined;
    if (!this.isUnlocked(part)) this.bench.drop();
    else this.tell(this.bench.hand.value?.part === part ? this.bench.use() : this.bench.take(part));
  }

  /** A design that ships with the game is named by its id. */
  get name(): string {
    const { name } = this.bench.design.value;
    const isStock = Object.hasOwn(this.props.outfit.armoury.designs, name);
    return isStock
      ? this.shell.say(`gauntlet.design.${name}.name`)
      : name || this.shell.say('gauntlet.garage.designs.unnamed');
  }

  isUnlocked(part: Part): boolean {
    return part.from === 'token' || part.xp <= this.props.xp;
  }

  load(design: Design): void {
    this.bench.adopt(design);
    this.sheet.value = undefined;
    this.shelf.value = design.parts.length > 1 ? 'weapon' : 'cockpit';
    this.tell({ is: 'bolted', at: design.parts.slice(0, 1) });
  }

  say(text: string): void {
    this.note.value = text;
    this.notedAt = this.time;
  }

  tell(outcome: Outcome | undefined): void {
    if (!outcome) return;
    this.props.outfit.sound.play(outcome.is);
    if (outcome.is === 'refused') return this.say(this.shell.say(outcome.key, outcome.values));
    for (const placement of outcome.at ?? [])
      this.workshop.effects.spawn('welding', boxOf(blockOf(this.bench.parts, placement)).centre);
  }

  press(action: Action): boolean {
    const { bench, shelf, sheet } = this;
    if (sheet.value === 'designs' || document.activeElement instanceof HTMLInputElement) return false;
    const step = action.startsWith('next') ? 1 : -1;
    if (action === 'bolt') this.tell(bench.use());
    else if (
      action === 'sell' ||
      action === 'turn' ||
      action === 'undo' ||
      action === 'redo' ||
      action === 'repair'
    )
      this.tell(bench[action]());
    else if (action === 'mirror') bench.mirror.value = !bench.mirror.value;
    else if (action === 'putDown') this.shell.controls.hooks.escape();
    else if (action === 'buttons') this.focusButtons();
    else if (action.endsWith('Shelf')) {
      shelf.value = SHELVES.at((SHELVES.indexOf(shelf.value) + step) % SHELVES.length)!;
      this.browse(0);
    } else if (action.endsWith('Part')) this.browse(step);
    return true;
  }

  advance(seconds: number): void {
    const { shell, workshop, bench, props } = this;
    this.time += seconds;
    if (this.time - this.notedAt > NOTE_SECONDS) this.note.value = '';
    if (!shell.isPaused.peek()) this.pointer.steer(Math.min(seconds, 0.1));
    shell.controls.endStep();
    workshop.frame(layoutOf(bench.parts, bench.prospect.value?.design ?? bench.design.value));
    const [balance, before] = [workshop.project(this.prospects.value.centre), this.balance.peek()];
    if (balance.x !== before.x || balance.y !== before.y) this.balance.value = balance;
    workshop.effects.isCalm = shell.settings.value.reducedMotion;
    workshop.effects.update(seconds, workshop.eye);
    props.outfit.sound.volume = shell.settings.value.volume / 100;
    props.outfit.sound.update(seconds);
  }

  draw(mostPictures = PICTURES_A_FRAME): void {
    const paint = paintNamed(this.props.outfit.choices.value.paint);
    for (const [picture, layout] of [...this.unpainted].slice(0, mostPictures)) {
      this.workshop.portray(picture, layout, paint);
      this.unpainted.delete(picture);
    }
    const pulse = this.shell.settings.value.reducedMotion ? 0.5 : Math.sin(2.5 * this.time) ** 2;
    show(this.workshop, this.bench, paint, pulse, this.blamed.value);
    this.workshop.draw();
  }

  private browse(step: number): void {
    releaseFocus();
    const stock = stockOf(this.props, this.shelf.value);
    const current = this.browsed.value;
    const at = current && shelfOf(current) === this.shelf.value ? stock.indexOf(current) + step : 0;
    this.bench.drop();
    this.choose(stock.at(at % stock.length)!);
  }

  private focusButtons(): void {
    this.bench.drop();
    if (this.shell.controls.device.value === 'pad') this.sheet.value = 'buttons';
    document.querySelector<HTMLElement>('.garage-top button:enabled')?.focus();
  }
}
