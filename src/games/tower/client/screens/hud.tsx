import { Key } from '../../../../stage/shell/keys.tsx';
import { STAGES } from '../../rules/state.ts';
import type { Night } from '../play/night.ts';
import type { Reading, Slip } from './readout.ts';
import './hud.css';

/** The captions of sounds that the player must be able to place. */
const PLACED_SOUNDS = ['tread', 'keys', 'knock', 'sniff', 'moan', 'scream', 'wheeze', 'phone', 'musicBox'];

/** As little as can be: each part shows only while it matters. */
export function Hud({ night }: { night: Night }) {
  const { say, controls, isPaused } = night.shell;
  const reading = night.readout.reading.value;
  const { use, line, chapter, objective, slips, isInScene, screen, stage } = reading;
  const isFree = !isInScene && !screen && !night.sheet.value;
  const needsClick =
    isFree && !isPaused.value && controls.device.value === 'keys' && !controls.pointer.isCaptured.value;
  const refusal = slips.findLast(({ door }) => door && door === reading.focusId);
  const wordsOf = ({ text, item, count = 1 }: Slip) =>
    say(`tower.screen.slips.${text}`, { item: item ? say(`tower.items.${item}.name`) : '', count });
  return (
    <div class={isInScene ? 'tower-hud staged' : 'tower-hud'}>
      {isFree && reading.rounds === undefined && <i class={use ? 'tower-dot ready' : 'tower-dot'} />}
      {isFree && use && (
        <p class="tower-use">
          <Key action="use" /> {say(`tower.uses.${use}`)}
          {refusal && <small>{wordsOf(refusal)}</small>}
        </p>
      )}
      {needsClick && <p class="tower-click">{say('tower.screen.click')}</p>}
      {chapter && !screen && (
        <h2 key={chapter} class="tower-chapter">
          {say(`tower.chapters.${chapter}`)}
        </h2>
      )}
      {objective && !screen && (
        <p key={objective} class="tower-objective" role="status">
          <small>{say('tower.screen.objective')}</small>
          {say(`tower.objectives.${objective}`)}
        </p>
      )}
      <ul class="tower-slips" role="status">
        {slips.map((slip, i) => (!use || slip !== refusal) && <li key={i}>{wordsOf(slip)}</li>)}
      </ul>
      {stage !== 'calm' && !isInScene && night.preferences.value.showsAlertness && (
        <p key={stage} class={`tower-stage ${stage}`} role="status">
          <span aria-hidden="true">
            {'('.repeat(STAGES.indexOf(stage))}•{')'.repeat(STAGES.indexOf(stage))}
          </span>
          {say(`tower.screen.stages.${stage}`)}
        </p>
      )}
      {!isInScene && <Vitals night={night} reading={reading} />}
      {reading.prompt && <Prompt night={night} prompt={reading.prompt} />}
      {line && screen?.type !== 'note' && (
        <p key={line.line} class={`tower-line ${line.who}`} role="status">
          {line.who !== 'you' && <b>{say(`tower.speakers.${line.who}`)}</b>}
          {say(`tower.lines.${line.line}`)}
        </p>
      )}
      <SoundCues night={night} />
    </div>
  );
}

function Vitals({ night: { shell }, reading }: { night: Night; reading: Reading }) {
  const { pulse, stamina, isSpent, isCrouched, rounds } = reading;
  const { say } = shell;
  return (
    <div class="tower-vitals">
      {rounds !== undefined && <p>{say('tower.screen.rounds', { count: rounds })}</p>}
      {isCrouched && <p>{say('tower.screen.crouched')}</p>}
      {pulse && (
        <p aria-label={say('tower.screen.pulse', { pulse })}>
          <svg viewBox="0 0 40 16" aria-hidden="true">
            <path d="M0 10h11l2-3 3 3 3-9 3 14 3-5h15" />
          </svg>
          {pulse}
        </p>
      )}
      {stamina < 1 && (
        <label>
          {say(isSpent ? 'tower.screen.spent' : 'tower.screen.stamina')}
          <progress value={stamina} />
        </label>
      )}
    </div>
  );
}

function Prompt({ night, prompt }: { night: Night; prompt: NonNullable<Reading['prompt']> }) {
  const { say } = night.shell;
  const { holdsForRapid, limitsFlashing } = night.preferences.value;
  const { type, label, progress, timeLeft, pressedAt } = prompt;
  const how = type === 'timed' ? 'timed' : holdsForRapid ? 'held' : 'rapid';
  return (
    <div class={`tower-prompt ${type}`} role="alert">
      <div
        key={limitsFlashing || pressedAt}
        class={pressedAt >= 0 && !limitsFlashing ? 'dial flashed' : 'dial'}
      >
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <circle r="44" />
          <circle
            class="filled"
            r="44"
            pathLength="1"
            stroke-dasharray={`${type === 'timed' ? timeLeft : progress} 1`}
          />
        </svg>
        <Key action="use" />
      </div>
      <strong>{say(`tower.prompts.${label}`)}</strong>
      <small>{say(`tower.screen.prompt.${how}`)}</small>
    </div>
  );
}

function SoundCues({ night: { shell, sound } }: { night: Night }) {
  if (!shell.settings.value.soundCues) return null;
  const placed = sound.engine.captions.shown.value.filter(
    ({ key, side }) => side && PLACED_SOUNDS.includes(key),
  );
  return (
    <>
      {[...new Set(placed.map(({ side }) => side))].map((side) => (
        <i key={side} class={`tower-cue ${side}`} />
      ))}
    </>
  );
}
