import type { Survey } from '../../rules/survey.ts';
import type { MapDesk } from '../map/map-desk.ts';
import { BackButton, Figure, StructureName, type Playing } from './parts.tsx';
import './survey.css';

export function SurveyResult({ game, desk, survey }: Playing & { desk: MapDesk; survey: Survey }) {
  const say = (key: string, values?: Record<string, number>) => game.say(`bearing.result.${key}`, values);
  const hectares = Math.round(survey.gainedM2 / 1e4);
  const times = (bonus: number) => say('times', { bonus: Number(bonus.toFixed(2)) });
  return (
    <div class="sheet report">
      <small>{say('heading')}</small>
      <h2>{hectares > 0 ? say('gained', { count: hectares }) : say('nothing-new')}</h2>
      <dl>
        {survey.sightings.map(({ structure, accuracy }) => (
          <Figure
            key={structure.id}
            label={<StructureName say={game.say} kind={structure.kind} name={structure.name} />}
          >
            {say('accuracy', { percent: Math.max(1, Math.round(100 * accuracy)) })}
          </Figure>
        ))}
        <Figure
          label={survey.aboveM >= 1 ? say('height', { metres: Math.round(survey.aboveM) }) : say('no-height')}
        >
          {times(survey.heightBonus)}
        </Figure>
        <Figure label={say('angle', { degrees: Math.round((survey.angle * 180) / Math.PI) })}>
          {times(survey.angleBonus)}
        </Figure>
        <Figure label={<b>{say('radius')}</b>}>
          {say('metres', { metres: Math.round(survey.radiusM) })}
        </Figure>
      </dl>
      <p class="advice">{say(`advice.${adviceFor(survey, hectares)}`)}</p>
      <Wipe desk={desk} before={say('before')} after={say('after')} />
      <BackButton game={game} label="bearing.walk-on" />
    </div>
  );
}

function adviceFor({ sightings, angleBonus, heightBonus }: Survey, hectares: number): string {
  if (sightings.some(({ accuracy }) => accuracy < 0.8)) return 'accuracy';
  if (hectares < 15) return 'edge';
  if (angleBonus < 1.3) return 'angle';
  return heightBonus < 1.3 ? 'height' : 'none';
}

function Wipe({ desk, before, after }: { desk: MapDesk; before: string; after: string }) {
  return (
    <label class="wipe">
      {before}
      <input
        type="range"
        max={1}
        step={0.01}
        value={desk.wipe.value}
        onInput={({ currentTarget }) => (desk.wipeByHand.value = currentTarget.valueAsNumber)}
      />
      {after}
    </label>
  );
}
