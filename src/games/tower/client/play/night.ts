import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { FixedStep } from '../../../../kit/sim/fixed-step.ts';
import { triggerStates } from '../../../../kit/triggers/index.ts';
import type { Scripts } from '../../../../loader/scripts.ts';
import { Speakers } from '../../../../stage/audio/speakers.ts';
import { fovFor } from '../../../../stage/camera/first-person.ts';
import { PAD } from '../../../../stage/input/gamepad.ts';
import { KEY_TURN_PER_SECOND, lookBy, stickLook } from '../../../../stage/input/on-foot.ts';
import { moveFocus } from '../../../../stage/input/pad-focus.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { Shell } from '../../../../stage/shell/shell.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { radians } from '../../rules/building/layout.ts';
import { Episode, type EpisodeOptions } from '../../rules/episode.ts';
import type { Happening } from '../../rules/happenings.ts';
import { RECORDING_ROOM } from '../../rules/recording.ts';
import type { Checkpoint } from '../../rules/state.ts';
import { BuildingView } from '../building/building-view.ts';
import type { PageContent } from '../content.ts';
import { Cast } from '../figures/cast.ts';
import { Readout } from '../screens/readout.ts';
import { Soundscape } from '../sound/soundscape.ts';
import { BINDINGS, type Action } from './bindings.ts';
import { Curtain } from './curtain.ts';
import { Hands } from './hands.ts';
import { Heart } from './heart.ts';
import { storedPreferences } from './preferences.ts';
import { Recordist } from './recordist.ts';
import type { Saves } from './saves.ts';
import { teach } from './teaching.ts';
import { Viewpoint } from './viewpoint.ts';

const MOST_FRAME_SECONDS = 0.25;
const AIMED_LOOK = 0.6;
const TRIAL_REPORT_STEPS = 30;
/** On a sheet, the keys that walk move the focus. */
const FOCUS_MOVES: Partial<Record<Action, number>> = {
  forward: PAD.up,
  back: PAD.down,
  left: PAD.left,
  turnLeft: PAD.left,
  right: PAD.right,
  turnRight: PAD.right,
};

/** One visit to the page: it steps the episode by the player's hands, and has it drawn and heard. */
export class Night {
  readonly shell: Shell<Action>;
  readonly view: BuildingView;
  readonly preferences;
  /** A sheet of the page's own, behind which time stands still. */
  readonly sheet = signal<'title' | 'pockets' | undefined>('title');
  readonly curtain = new Curtain();
  readonly heart = new Heart();
  readonly viewpoint;
  readonly hands;
  readonly readout;
  readonly cast;
  readonly sound;
  episode: Episode;
  private readonly clock = new FixedStep(STEP_SECONDS, MOST_FRAME_SECONDS);
  private readonly head = { x: 0, y: 0, z: 0, heading: 0, sector: '' };
  private readonly recordist?: Recordist;
  private blend = 0;
  private steps = 0;
  private idleSeconds = 0;

  constructor(
    readonly page: GamePage<PageContent>,
    readonly saves: Saves,
    private readonly scripts: Scripts | undefined,
  ) {
    const { say, content, trial } = page;
    const hooks = { press: this.press.bind(this), look: this.look.bind(this), escape: this.back.bind(this) };
    const shell = (this.shell = new Shell({ say, game: 'tower', bindings: BINDINGS, hooks }));
    this.view = new BuildingView(shell.canvas, content, { quality: shell.quality, say });
    this.preferences = storedPreferences(shell.settings.peek().reducedMotion);
    if (content.isRecorded && !trial) this.recordist = new Recordist(page.link(RECORDING_ROOM));
    this.episode = this.newEpisode({ at: trial?.at });
    this.viewpoint = new Viewpoint(this);
    this.viewpoint.cut(this.episode.state.player);
    this.hands = new Hands(shell.controls);
    this.readout = new Readout(this.episode);
    this.cast = new Cast(content.effects, this.view.quality === 'low');
    for (const { object } of this.cast.parts) this.view.add(object);
    const startWorker = () =>
      new Worker(new URL('../sound/sound.worker.ts', import.meta.url), { type: 'module' });
    this.sound = new Soundscape(
      this.episode.layout,
      { hear: (from, db, ear) => this.episode.building.hear(from, db, ear) },
      Object.assign(this.head, this.episode.eyes()),
      new Speakers(startWorker, shell.lifetime),
    );
    if (trial) this.sheet.value = undefined;
  }

  /** From the start, or from a checkpoint. */
  begin(saved?: Checkpoint): void {
    this.episode = this.newEpisode({ saved });
    this.sheet.value = undefined;
    this.tell({ type: 'restored' });
    this.advance(0);
  }

  /** Back to the title. The last checkpoint is kept. */
  leave(): void {
    this.begin();
    this.sheet.value = 'title';
    this.shell.pause(false);
  }

  advance(frameSeconds: number): void {
    const { shell, readout, curtain, sheet } = this;
    const seconds = Math.min(frameSeconds, MOST_FRAME_SECONDS);
    // Nothing happens to a player who cannot yet see where they are.
    const isStill = shell.isPaused.peek() || sheet.peek() !== undefined || curtain.isWaiting;
    if (!isStill) {
      this.steer(seconds);
      this.blend = this.clock.advance(seconds, () => this.step());
    }
    const { state } = this.episode;
    const isReading = state.screen?.type === 'note';
    this.idleSeconds = sheet.peek() === 'title' ? this.idleSeconds + seconds : 0;
    shell.holdMouse(!sheet.peek() && !state.screen && state.phase === 'playing');
    readout.update(isStill ? 0 : seconds, this.episode);
    this.show(seconds, isStill || isReading);
  }

  draw(): void {
    this.view.draw();
  }

  private newEpisode(options: Partial<EpisodeOptions>): Episode {
    const { content, trial } = this.page;
    const asked =
      trial?.seed ?? Number(new URLSearchParams(location.search).get('seed') ?? Math.random() * 2 ** 32);
    const seed = asked >>> 0;
    this.recordist?.begin(seed, options.saved);
    return new Episode(content, { seed, scripts: this.scripts, ...options });
  }

  private press(action: Action): boolean {
    const { screen, phase, scene } = this.episode.state;
    const sheet = this.sheet.peek();
    if (sheet || screen || phase !== 'playing') {
      if (action in FOCUS_MOVES) return moveFocus(FOCUS_MOVES[action]!);
      if (action === 'use' || (action === 'pockets' && sheet === 'pockets')) return this.back();
      if (action !== 'pockets' || screen?.type !== 'puzzle') return false;
    }
    if (action !== 'pockets') this.hands.press(action);
    else if (!scene) {
      this.sheet.value = 'pockets';
      this.shell.lessons.learn('pockets');
      this.sound.engine.play('paper', { gain: 0.5 });
    }
    return true;
  }

  /** Closes what is open, and says whether anything was. */
  back(): boolean {
    if (this.sheet.peek() === 'pockets') this.sheet.value = undefined;
    else if (!this.sheet.peek() && this.episode.state.screen) this.hands.act({ type: 'close' });
    else return false;
    return true;
  }

  private look(right: number, down: number): void {
    const { scene, screen, phase, player } = this.episode.state;
    if (scene || screen || phase !== 'playing' || this.sheet.peek()) return;
    const gain = player.isAiming ? AIMED_LOOK : 1;
    lookBy(this.viewpoint.gaze, this.shell.settings.peek(), gain * right, gain * down);
  }

  private steer(seconds: number): void {
    const { pad, controls } = this.shell;
    const { state, rulebook } = this.episode;
    const { gaze } = this.viewpoint;
    if (controls.device.peek() === 'pad') {
      Object.assign(controls.stick, { right: pad.left.right, forward: pad.left.up });
      this.look(...stickLook(pad.right, seconds));
    }
    if (state.scene || state.screen) return gaze.forget();
    gaze.turn(controls.axis('turnLeft', 'turnRight') * KEY_TURN_PER_SECOND * seconds, 0);
    const mostTurn = state.player.gait === 'sprint' ? radians(rulebook.player.sprintTurnDegrees) : Infinity;
    gaze.settle(seconds, this.preferences.peek().dampingMs / 1000, mostTurn);
  }

  private step(): void {
    const { episode, viewpoint, page } = this;
    const { holdsForRapid } = this.preferences.peek();
    viewpoint.remember(episode.state.player);
    this.cast.remember(episode.state.creature);
    const wasInScene = episode.state.scene !== null;
    const command = this.hands.command(viewpoint.camera, episode.state, holdsForRapid);
    episode.step(command);
    this.recordist?.add(command, episode);
    const { state, focus } = episode;
    if (wasInScene)
      Object.assign(viewpoint.camera, { heading: state.player.heading, pitch: state.player.pitch });
    const news = episode.news.splice(0);
    for (const happening of news) this.tell(happening);
    teach(this.shell.lessons, state, focus, news, holdsForRapid);
    if (!page.trial || this.steps++ % TRIAL_REPORT_STEPS > 0) return;
    page.trial.showTriggers(triggerStates(episode.triggers));
    for (const [name, shapes] of Object.entries(episode.debugShapes())) page.trial.showShapes(name, shapes);
  }

  private tell(happening: Happening): void {
    const { episode, viewpoint } = this;
    Object.assign(this.head, episode.eyes());
    this.sound.hear(happening);
    this.cast.show(happening, episode.state);
    this.readout.note(happening);
    if (happening.type === 'checkpoint') this.saves.store(episode.checkpoint);
    else if (happening.type === 'shake') viewpoint.shakeSeconds = happening.seconds;
    else if (happening.type === 'moved' || happening.type === 'restored') viewpoint.cut(episode.state.player);
    if (happening.type !== 'restored') return;
    this.hands.forget();
    this.curtain.drop();
  }

  private show(frameSeconds: number, isStill: boolean): void {
    const { shell, view, cast, viewpoint, heart, sound, curtain, idleSeconds } = this;
    const { state } = this.episode;
    const { fovDegrees, reducedMotion, volume } = shell.settings.peek();
    const { limitsFlashing, brightness } = this.preferences.peek();
    const seconds = isStill ? 0 : frameSeconds;
    const blend = state.phase === 'playing' && !isStill ? this.blend : 1;
    const { eye } = viewpoint;
    heart.update(seconds, state.player);
    cast.moveCreature(seconds, blend, state);
    viewpoint.update(seconds, blend, {
      fovDegrees: fovFor(shell.canvas, fovDegrees),
      isSteady: reducedMotion,
      face: cast.face,
    });
    if (!reducedMotion) eye.heading += 0.05 * Math.sin(0.21 * idleSeconds);
    cast.effects.isCalm = limitsFlashing;
    cast.movePlayer(seconds, state, viewpoint);
    Object.assign(view, { limitsFlashing, brightness: brightness / 100, torch: cast.player.torch });
    // Lamps go on flickering behind the title.
    view.update(frameSeconds, idleSeconds > 0 ? { ...state, seconds: idleSeconds } : state, eye);
    curtain.update(frameSeconds, state.phase, view.isLoaded);
    const red =
      state.phase === 'caught' || state.creature.doing === 'grab' ? clamp(0.25 + 0.3 * heart.throb, 0, 1) : 0;
    Object.assign(view.distortion, heart.distortion(reducedMotion || limitsFlashing), {
      fade: curtain.shade,
      red: limitsFlashing ? Math.min(red, 0.25) : red,
    });
    // Terror blurs neither his face nor a picture that is not through the player's eyes.
    view.distortion.blur *= viewpoint.isOutside ? 0 : 1 - 0.8 * viewpoint.transfixed;
    Object.assign(this.head, this.episode.eyes(), { heading: eye.heading });
    sound.engine.volume = volume / 100;
    const isHushed = isStill && this.sheet.peek() !== 'title';
    sound.update(frameSeconds, { state, heart, lampLevel: (id) => view.lampLevel(id), isStill: isHushed });
  }
}
