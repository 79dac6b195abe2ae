import { signal } from '@preact/signals';
import type { Structure } from '../../../world/format/features.ts';
import { aimedStructure } from '../../../world/ground/sight.ts';
import { eyeOf, type Gaze } from '../rules/reach.ts';
import { crossing, firstOfGoodPair, landmarksInSight } from '../rules/sights.ts';
import { whyNotSurvey, type MapPoint, type SurveyRefusal } from '../rules/survey.ts';
import type { Hands } from './hands.ts';
import type { Session } from './session.ts';

/** Things beyond the survey's range can still be aimed at, so that the player is told why they will not do. */
export const AIM_RANGE_SHARE = 1.25;
/** How far off the crosshair a structure may be, as a share of the field of view. */
const AIM_TOLERANCE_SHARE = 0.03;

/** Leads the player through a survey: aim, mark, aim, mark, result. */
export class Surveyor {
  readonly aimed = signal<{ structure: Structure; refusal?: SurveyRefusal } | undefined>(undefined);
  /** A structure that the first survey could use next. */
  readonly suggested = signal<Structure | undefined>(undefined);

  constructor(
    private readonly session: Session,
    private readonly hands: Hands,
  ) {}

  begin(): void {
    const { walker, fog } = this.session.player;
    if (fog.isRevealed(walker.x, walker.y)) this.hands.show({ name: 'aiming' });
    else this.refuse('standing-in-fog');
  }

  cancel(): void {
    const screen = this.hands.screen.value;
    const hasMark =
      this.session.player.progress.firstSighting || (screen.name === 'marking' && screen.isSent);
    if (hasMark) {
      void this.session.act('cancelSurvey', null);
      this.hands.notify('plain', 'survey.stopped');
    }
    this.hands.show({ name: 'walking' });
  }

  aim({ heading, pitch }: Gaze, fovRadians: number): void {
    const { field, player } = this.session;
    const reach = {
      rangeM: field.tuning.survey.rangeM * AIM_RANGE_SHARE,
      toleranceRadians: fovRadians * AIM_TOLERANCE_SHARE,
    };
    const structure = this.hands.isOn('aiming')
      ? aimedStructure(field.solids, eyeOf(player.walker), heading, pitch, reach)
      : undefined;
    const refusal = structure && whyNotSurvey(field, player, structure);
    const before = this.aimed.peek();
    if (before?.structure.id !== structure?.id || before?.refusal !== refusal) {
      this.aimed.value = structure && { structure, refusal };
    }
  }

  suggest(): void {
    const { field, player } = this.session;
    const { walker, progress } = player;
    const isLesson = progress.surveysDone === 0 && this.hands.isOn('aiming');
    const sights = isLesson
      ? landmarksInSight(field.solids, walker).filter((it) => !whyNotSurvey(field, player, it))
      : [];
    const first = progress.firstSighting?.structure;
    if (first) sights.sort((a, b) => crossing(walker, first, b) - crossing(walker, first, a));
    this.suggested.value = (first ? undefined : firstOfGoodPair(walker, sights)) ?? sights.at(0);
  }

  pick(): void {
    const aimed = this.aimed.peek();
    if (!aimed) this.hands.notify('plain', 'survey.nothing-aimed');
    else if (aimed.refusal) this.refuse(aimed.refusal);
    else {
      this.hands.notice.value = undefined;
      this.hands.show({ name: 'marking', structure: aimed.structure });
    }
  }

  place(mark: MapPoint): void {
    const screen = this.hands.screen.peek();
    if (screen.name === 'marking' && !screen.isSent) this.hands.show({ ...screen, mark });
  }

  async confirm(): Promise<void> {
    const { hands, session } = this;
    const screen = hands.screen.peek();
    if (screen.name !== 'marking' || !screen.mark || screen.isSent) return;
    const waiting = { ...screen, isSent: true };
    hands.show(waiting);
    const fogBefore = session.fog.peek();
    const { id, x, y } = screen.structure;
    const outcome = await session.act('mark', { structure: { id, x, y }, mark: screen.mark });

    // The player may have moved on while the answer was on its way, and is never pulled back.
    const isStillWaiting = hands.screen.peek() === waiting;
    if (outcome && 'survey' in outcome) {
      const { survey } = outcome;
      if (isStillWaiting) hands.show({ name: 'result', survey, fogBefore });
      else hands.notify('good', 'survey.done', { hectares: Math.round(survey.gainedM2 / 1e4) });
    } else if (!isStillWaiting) return;
    else if (!outcome) {
      hands.notify('bad', 'no-answer');
      hands.show(screen);
    } else if ('first' in outcome) {
      hands.notify('good', 'survey.first-taken');
      hands.show({ name: 'aiming' });
    } else {
      this.refuse(outcome.refused);
      hands.show(
        outcome.refused === 'missed' ? { name: 'marking', structure: screen.structure } : { name: 'aiming' },
      );
    }
  }

  private refuse(why: SurveyRefusal | 'missed'): void {
    const { rangeM, leastSeparationM } = this.session.field.tuning.survey;
    this.hands.notify('bad', `survey.refused.${why}`, { rangeM, leastSeparationM });
  }
}
