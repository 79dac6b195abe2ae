import { clockOf } from '../../../../stage/ui/clock.ts';
import { STEP_SECONDS } from '../../rules/battle/types.ts';
import { repairPrice } from '../../rules/design/figures.ts';
import { scoreOf, type Tally } from '../../rules/run/career.ts';
import { lastLevel, prizesOf } from '../../rules/run/progress.ts';
import type { Desk } from '../desk.ts';
import { paintNamed } from '../machines/paints.ts';
import { Experience } from './experience.tsx';
import { RoadSketch, WorldStrip } from './road-map.tsx';
import { Figures, Sheet } from './sheet.tsx';
import { ServerBoard, type ScreenProps } from './title.tsx';
import { sayLevel, sayNumber, sayVehicle } from './words.ts';

/** Between levels: what the last one brought, and the road ahead. */
export function Camp({ desk, journey }: ScreenProps) {
  const { say, session, rulebook } = desk;
  const career = session.career.value!;
  const [run, tally] = [career.run!, career.tally!];
  const hasWon = tally.level === lastLevel(rulebook);
  const bill = Math.min(run.scrap, repairPrice(rulebook.armoury.parts, run.design!));
  const heading = say(hasWon ? 'gauntlet.run.won' : 'gauntlet.run.lifted');
  const number = (count: number) => sayNumber(say, count);
  const text = (key: string, count = 0) => say(`gauntlet.run.tally.${key}`, { count });
  return (
    <Sheet name={hasWon ? 'camp won' : 'camp'} label={heading}>
      <header>
        <p class="label">
          {sayLevel(desk, tally.level)} · {clockOf(tally.steps * STEP_SECONDS)}
        </p>
        <h2>{heading}</h2>
        {hasWon && <p>{say('gauntlet.run.won-about', { time: clockOf(run.steps * STEP_SECONDS) })}</p>}
      </header>
      <Figures
        rows={[
          [text('kills'), `${tally.kills} / ${tally.enemies}`, tally.kills === tally.enemies && text('all')],
          [text('scrap'), `+${number(tally.scrap)}`, text('in-hand', run.scrap)],
          [
            text('repairs'),
            number(tally.repaired),
            tally.unrepaired > 0
              ? text('unrepaired', tally.unrepaired)
              : text(tally.repaired ? 'whole' : 'unhurt'),
          ],
          [
            text('score'),
            number(scoreOf(run)),
            hasWon ? text('time-bonus', tally.timeBonus) : `+${number(tally.destroyed)}`,
          ],
        ]}
      />
      <Experience desk={desk} xp={career.xp} gained={tally.xp} />
      {run.tokens > 0 && <Tokens desk={desk} />}
      <h3>{say('gauntlet.run.next', { level: sayLevel(desk, run.level) })}</h3>
      <WorldStrip desk={desk} level={run.level} />
      <RoadSketch desk={desk} seed={run.seed} level={run.level} />
      <footer>
        <button class="primary" data-first onClick={() => journey.garage()}>
          {say('gauntlet.run.garage', { count: run.scrap })}
        </button>
        <button onClick={() => journey.repairAndGo()}>
          {say(bill > 0 ? 'gauntlet.run.repair-and-go' : 'gauntlet.run.go', { count: bill })}
        </button>
        <button class="quiet" onClick={() => journey.show('quitting')}>
          {say('gauntlet.run.retire')}
        </button>
        <button class="quiet" onClick={() => journey.show('title')}>
          {say('gauntlet.run.menu')}
        </button>
      </footer>
    </Sheet>
  );
}

function Tokens({ desk: { say, session, rulebook, outfit } }: { desk: Desk }) {
  const career = session.career.value!;
  const prizes = prizesOf(rulebook, career);
  const wear = (paint: string) => {
    if (session.apply(['redeem', 'paint', paint])) outfit.choices.value = { ...outfit.choices.value, paint };
  };
  if (prizes.part.length + prizes.paint.length === 0) return null;
  return (
    <div class="tokens">
      <h3>{say('gauntlet.run.tokens', { count: career.run!.tokens })}</h3>
      {prizes.part.length > 0 && <p class="label">{say('gauntlet.run.token-part')}</p>}
      {prizes.part.map((id) => (
        <button
          key={id}
          title={say(`gauntlet.part.${id}.about`)}
          onClick={() => session.apply(['redeem', 'part', id])}
        >
          {say(`gauntlet.part.${id}.name`)}
        </button>
      ))}
      {prizes.paint.length > 0 && <p class="label">{say('gauntlet.run.token-paint')}</p>}
      {prizes.paint.map((id) => {
        const { main, trim } = paintNamed(id);
        return (
          <button key={id} onClick={() => wear(id)}>
            <i
              style={{ background: `linear-gradient(135deg, ${main.getStyle()} 65%, ${trim.getStyle()} 0)` }}
            />
            {say(`gauntlet.paint.${id}`)}
          </button>
        );
      })}
    </div>
  );
}

function sayEnd(desk: Desk, { outcome, end }: Tally): string {
  const { say } = desk;
  if (outcome !== 'wrecked') return say(`gauntlet.run.end.${outcome}`);
  if (end!.by && end!.cause !== 'heat')
    return say('gauntlet.run.end.by', { enemy: sayVehicle(desk, end!.by) });
  return say(`gauntlet.run.end.${end!.cause}`);
}

/** The end of a run. */
export function Over({ desk, journey }: ScreenProps) {
  const { say, session, rulebook } = desk;
  const { tally, best, xp } = session.career.value!;
  const result = tally!.result!;
  const hasWon = result.levels >= lastLevel(rulebook);
  const isBest = best.length > 1 && best[0].number === result.number;
  const heading = say(hasWon ? 'gauntlet.run.over-won' : 'gauntlet.run.over');
  const text = (key: string, count = 0) => say(`gauntlet.run.tally.${key}`, { count });
  return (
    <Sheet name="over" label={heading}>
      <header>
        <p class="label">{sayLevel(desk, tally!.level)}</p>
        <h2>{heading}</h2>
        <p>
          {sayEnd(desk, tally!)} {tally!.scrap > 0 && text('lost', tally!.scrap)}
        </p>
      </header>
      <Figures
        rows={[
          [text('score'), sayNumber(say, result.score), isBest && text('best')],
          [text('kills'), String(result.kills)],
          [text('levels'), String(result.levels)],
          [text('time'), clockOf(result.seconds)],
        ]}
      />
      <WorldStrip desk={desk} level={tally!.level} isWrecked />
      <Experience desk={desk} xp={xp} gained={tally!.xp} />
      <ServerBoard desk={desk} rows={4} />
      <footer>
        <button class="primary" data-first onClick={() => journey.carryOn()}>
          {say('gauntlet.run.again')}
        </button>
        <button class="quiet" onClick={() => journey.show('title')}>
          {say('gauntlet.run.menu')}
        </button>
      </footer>
    </Sheet>
  );
}
