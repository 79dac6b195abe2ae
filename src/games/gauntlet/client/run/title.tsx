import { useResting } from '../../../../stage/net/resting.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { Leaderboard } from '../../../../stage/ui/leaderboard.tsx';
import type { Design } from '../../rules/design/design.ts';
import { figuresOf } from '../../rules/design/figures.ts';
import { checkDesign } from '../../rules/design/file.ts';
import { faultsOf } from '../../rules/design/faults.ts';
import { unlockedParts } from '../../rules/parts/armoury.ts';
import type { Result } from '../../rules/run/career.ts';
import { BOARD } from '../../rules/run/protocol.ts';
import type { Desk } from '../desk.ts';
import { Elevation } from './elevation.tsx';
import { Experience } from './experience.tsx';
import type { Journey } from './journey.ts';
import { RoadSketch, WorldStrip } from './road-map.tsx';
import { Sheet } from './sheet.tsx';
import { sayLevel, sayNumber, sayVehicle } from './words.ts';
import './title.css';

export interface ScreenProps {
  desk: Desk;
  journey: Journey;
}

export function Title({ desk, journey, melee }: ScreenProps & { melee: () => void }) {
  useResting();
  const { say, session } = desk;
  const { run, xp, best } = session.career.value!;
  const title = say('site.games.gauntlet.title');
  return (
    <Sheet name="title" label={title}>
      <h1>{title}</h1>
      <p class="pitch">{say('gauntlet.run.pitch')}</p>
      <nav>
        <button class="lead" data-first onClick={() => journey.carryOn()}>
          {say(run?.design ? 'gauntlet.run.continue' : 'gauntlet.run.new')}
          <small>{run?.design ? sayLevel(desk, run.level) : say('gauntlet.run.new-about')}</small>
        </button>
        <button onClick={melee}>
          {say('gauntlet.run.melee')} <small>{say('gauntlet.run.melee-about')}</small>
        </button>
        <button onClick={() => journey.show('records')}>
          {say('gauntlet.run.records')}
          {best[0] && <small>{say('gauntlet.run.best', { count: best[0].score })}</small>}
        </button>
      </nav>
      {xp > 0 && <Experience desk={desk} xp={xp} />}
      <a href="/">{say('lobby.catalogue.home')}</a>
    </Sheet>
  );
}

const SAVED_OFFERED = 3;

/** The first vehicle of a run: one click on a card sets out in it. */
export function Start({ desk, journey }: ScreenProps) {
  const { say, session, rulebook } = desk;
  const { parts, designs } = rulebook.armoury;
  const { run, xp } = session.career.value!;
  const limits = { budget: run!.scrap, unlocked: unlockedParts(parts, xp).map(({ id }) => id) };
  const starters = Object.values(designs).filter(({ role }) => role === 'starter');
  const saved = session.designs.value
    .filter((design) => checkDesign(parts, design, limits).design)
    .filter((design) => !faultsOf(parts, design).some(({ isFatal }) => isFatal));
  const offered: [Design, string][] = [
    ...starters.map(({ id, name, parts }): [Design, string] => [
      { name, parts },
      say(`gauntlet.design.${id}.about`),
    ]),
    ...saved.slice(0, SAVED_OFFERED).map((design): [Design, string] => [design, say('gauntlet.run.saved')]),
  ];
  const figures = offered.map(([design]) => ({
    ...figuresOf(parts, design),
    rangeM: Math.max(0, ...design.parts.map(({ part }) => parts[part].weapon?.rangeM ?? 0)),
  }));
  return (
    <Sheet name="start wide" label={say('gauntlet.run.choose')}>
      <header>
        <h2>{say('gauntlet.run.choose')}</h2>
        <p>{say('gauntlet.run.choose-about', { count: run!.scrap })}</p>
      </header>
      <div class="vehicles">
        {offered.map(([design, about], index) => (
          <button key={index} data-first={index === 0 || undefined} onClick={() => journey.setOut(design)}>
            <Elevation {...{ parts, design }} paint={desk.outfit.choices.value.paint} />
            <b>{sayVehicle(desk, design.name)}</b>
            <span>{about}</span>
            {(['topSpeed', 'health', 'damagePerSecond', 'rangeM'] as const).map((name) => (
              <span class="gauge" key={name}>
                {say(`gauntlet.run.gauge.${name}`)}
                <i
                  style={{ '--share': figures[index][name] / Math.max(1, ...figures.map((it) => it[name])) }}
                />
              </span>
            ))}
          </button>
        ))}
      </div>
      <WorldStrip desk={desk} level={1} />
      <RoadSketch desk={desk} seed={run!.seed} level={1} />
      <footer>
        <button onClick={() => journey.garage()}>{say('gauntlet.run.build')}</button>
        <button class="quiet" onClick={() => journey.show('title')}>
          {say('gauntlet.run.back')}
        </button>
      </footer>
    </Sheet>
  );
}

export function ServerBoard({ desk, rows }: { desk: Desk; rows?: number }) {
  const { say, page, session } = desk;
  return (
    <Leaderboard<Omit<Result, 'score'>>
      {...{ page, rows }}
      board={BOARD}
      version={session.confirmed.value}
      columns={[
        { title: say('gauntlet.run.column.levels'), cell: ({ figures }) => figures.levels },
        { title: say('gauntlet.run.column.time'), cell: ({ figures }) => clockOf(figures.seconds) },
        { title: say('gauntlet.run.column.score'), cell: ({ score }) => sayNumber(say, score) },
      ]}
    />
  );
}

export function Records({ desk, journey }: ScreenProps) {
  const { say, session } = desk;
  const { best } = session.career.value!;
  return (
    <Sheet name="records wide" label={say('gauntlet.run.records')}>
      <h2>{say('gauntlet.run.records')}</h2>
      <p>{say('gauntlet.run.scoring')}</p>
      <div class="halves">
        <div>
          <h3>{say('gauntlet.run.yours')}</h3>
          {best.length === 0 ? (
            <p class="leaderboard-note">{say('gauntlet.run.no-runs')}</p>
          ) : (
            <table class="leaderboard">
              <thead>
                <tr>
                  {['run', 'vehicle', 'levels', 'time', 'score'].map((name) => (
                    <th>{say(`gauntlet.run.column.${name}`)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {best.map(({ number, vehicle, levels, seconds, score }) => (
                  <tr key={number}>
                    <td>{number}</td>
                    <th scope="row">{sayVehicle(desk, vehicle)}</th>
                    <td>{levels}</td>
                    <td>{clockOf(seconds)}</td>
                    <td>{sayNumber(say, score)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
        <div>
          <h3>{say('gauntlet.run.everyone')}</h3>
          <ServerBoard desk={desk} />
        </div>
      </div>
      <footer>
        <button class="primary" data-first onClick={() => journey.show('title')}>
          {say('gauntlet.run.back')}
        </button>
      </footer>
    </Sheet>
  );
}
