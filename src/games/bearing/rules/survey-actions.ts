import { z } from 'zod';
import { action, ID, MAP_POINT } from './mechanic.ts';
import { markStructure, type MarkOutcome } from './survey.ts';

export const SURVEY_ACTIONS = {
  mark: action(
    z.object({ structure: MAP_POINT.extend({ id: ID }), mark: MAP_POINT }),
    (play, { structure: { id, x, y }, mark }): MarkOutcome => {
      const structure = play.field.solids.ground.tileAt(x, y)?.structures.find((each) => each.id === id);
      if (!structure) return { refused: 'out-of-sight' };
      const outcome = markStructure(play.field, play.player, structure, mark);
      if ('survey' in outcome) {
        const { at, gainedM2 } = outcome.survey;
        play.happen({ type: 'surveyed', x: at.x, y: at.y, gainedM2 });
      }
      return outcome;
    },
  ),
  cancelSurvey: action(z.null(), ({ player }) => (player.progress.firstSighting = null)),
};
