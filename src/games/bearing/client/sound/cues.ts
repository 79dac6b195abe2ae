import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Hands, Notice } from '../hands.ts';
import type { Screen } from '../screens.ts';
import type { Session } from '../session.ts';
import type { Engine, SoundName } from './sounds.ts';

const NOTICE_SOUNDS: Record<Notice['tone'], SoundName> = { good: 'good', bad: 'refusal', plain: 'note' };
const OPENING: Partial<Record<Screen['name'], SoundName>> = {
  map: 'unfold',
  marking: 'unfold',
  notebook: 'fold',
  handset: 'latch',
  aiming: 'latch',
};
const CLOSING: typeof OPENING = {
  map: 'fold',
  marking: 'fold',
  notebook: 'fold',
  result: 'fold',
  score: 'fold',
  handset: 'tick',
  aiming: 'tick',
  talking: 'cloth',
};
const TICK_GAP_SECONDS = 0.06;
const MOUTH_HEIGHT_M = 1.55;

function glance({ progress, pencil }: Session, hands: Hands) {
  return {
    progress: progress.peek(),
    strokeCount: pencil.peek().length,
    screen: hands.screen.peek(),
    notice: hands.notice.peek(),
    binocularsAreUp: hands.binocularsAreUp.peek(),
    compassIsUp: hands.compassIsUp.peek(),
    magnification: hands.magnification.peek(),
    bezel: hands.bezel.peek(),
  };
}
type Glance = ReturnType<typeof glance>;

/** Answers each action by what it changed since the last frame. */
export class Cues {
  private before: Glance;
  private sinceTick = Infinity;

  constructor(
    private readonly engine: Engine,
    private readonly session: Session,
    private readonly hands: Hands,
  ) {
    this.before = glance(session, hands);
  }

  update(seconds: number): void {
    const { engine, before } = this;
    const now = (this.before = glance(this.session, this.hands));
    const [outcome, handling] = [outcomeOf(before, now), handlingOf(before, now)];
    if (outcome) engine.play(outcome);
    this.sinceTick += seconds;
    if (handling && (handling !== 'tick' || this.sinceTick > TICK_GAP_SECONDS)) {
      engine.play(handling);
      this.sinceTick = 0;
    }
    const { screen } = now;
    if (screen !== before.screen && screen.name === 'talking' && screen.meeting) {
      const { x, y, z, look } = screen.guide;
      engine.play('talk', { at: { x, y, z: z + MOUTH_HEIGHT_M }, rate: 0.8 + 0.45 * hashUnit(look, 0, 0) });
    }
  }
}

/** An outcome with a sound of its own stands in for the notice that tells of it. */
function outcomeOf(before: Glance, now: Glance): SoundName | undefined {
  if (now.progress.surveysDone > before.progress.surveysDone) return 'surveyDone';
  const { notice } = now;
  return notice && notice !== before.notice ? (notice.sound ?? NOTICE_SOUNDS[notice.tone]) : undefined;
}

function handlingOf(before: Glance, now: Glance): SoundName | undefined {
  const [was, is] = [before.screen, now.screen];
  if (is.name !== was.name) {
    if (is.name === 'result' || is.name === 'score') return undefined;
    return (is.name === 'aiming' ? CLOSING[was.name] : undefined) ?? OPENING[is.name] ?? CLOSING[was.name];
  }
  if (is.name === 'marking' && was.name === 'marking' && is.mark && is.mark !== was.mark) return 'mark';
  if (now.strokeCount !== before.strokeCount)
    return now.strokeCount > before.strokeCount ? 'pencil' : 'eraser';
  if (now.binocularsAreUp !== before.binocularsAreUp) return now.binocularsAreUp ? 'binoculars' : 'cloth';
  if (now.compassIsUp !== before.compassIsUp) return 'latch';
  return now.bezel !== before.bezel || now.magnification !== before.magnification ? 'tick' : undefined;
}
