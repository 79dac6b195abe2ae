import type { Say } from '../../../../loader/messages.ts';
import { Key } from '../../../../stage/shell/keys.tsx';
import { sayFault, type Fault } from '../../rules/design/faults.ts';
import { repairPrice, type Figures } from '../../rules/design/figures.ts';
import type { Fitter } from './fitter.ts';
import { CURES } from './shelves.ts';

/** Each figure, and whether more of it is better. */
const ROWS: [name: string, of: (figures: Figures) => number, better: number][] = [
  ['damage', (it) => it.damagePerSecond, 1],
  ['health', (it) => it.health, 1],
  ['speed', (it) => 3.6 * it.topSpeed, 1],
  ['mass', (it) => it.massKg, -1],
  ['price', (it) => it.price, -1],
];

function Change({ say, by, better }: { say: Say; by: number; better: number }) {
  const count = Math.round(by);
  if (count === 0) return null;
  const text = say(count > 0 ? 'gauntlet.garage.more' : 'gauntlet.garage.less', { count: Math.abs(count) });
  return <i class={count * better > 0 ? 'better' : 'worse'}>{text}</i>;
}

/** What is used when driving flat out with every gun firing, against what there is. */
function Budget({ say, name, now, next }: { say: Say; name: 'power' | 'heat'; now: Figures; next: Figures }) {
  const read = (it: Figures) =>
    name === 'power' ? [it.drawsKw, it.makesKw, it.powerSeconds] : [it.heats, it.cools, it.heatSeconds];
  const [[usedNow, hadNow], [used, had, seconds]] = [read(now), read(next)];
  const share = (value: number) => `${(100 * value) / Math.max(1, 1.15 * used, 1.15 * had)}%`;
  const key = `gauntlet.garage.${name}`;
  return (
    <div class={`garage-budget ${name}`}>
      <p>
        <b>{say(`${key}.name`)}</b>
        <span>
          {say(`${key}.used`, { count: Math.round(used) })}
          <Change say={say} by={used - usedNow} better={-1} /> {say(`${key}.had`, { count: Math.round(had) })}
          <Change say={say} by={had - hadNow} better={1} />
        </span>
      </p>
      <div>
        <span class="over" style={{ width: share(used) }} />
        <span style={{ width: share(Math.min(used, had)) }} />
        <span class="limit" style={{ width: share(had) }} />
      </div>
      {used > 0 && (
        <small>
          {seconds === Infinity ? say(`${key}.enough`) : say(`${key}.lasts`, { count: Math.ceil(seconds) })}
        </small>
      )}
    </div>
  );
}

function FaultLine({ fitter, fault }: { fitter: Fitter; fault: Fault }) {
  const cure = CURES[fault.key.split('.').at(-1)!];
  return (
    <button
      class={fault.isFatal ? 'fatal' : ''}
      onClick={() => (fitter.shelf.value = cure ?? fitter.shelf.value)}
      onPointerEnter={() => (fitter.blamed.value = fault.index)}
      onPointerLeave={() => (fitter.blamed.value = undefined)}
    >
      {sayFault(fitter.shell.say, fault)}
    </button>
  );
}

function Repairs({ fitter }: { fitter: Fitter }) {
  const { bench, shell, props } = fitter;
  const price = repairPrice(bench.parts, bench.design.value);
  const paid = Math.min(price, bench.scrap.value);
  return (
    <>
      {price > 0 && (
        <button
          class="primary garage-repair"
          disabled={paid === 0}
          onClick={() => fitter.tell(bench.repair())}
        >
          {shell.say(paid < price ? 'gauntlet.garage.repairSome' : 'gauntlet.garage.repairAll', {
            paid,
            price,
          })}
          <Key action="repair" />
        </button>
      )}
      {Boolean(props.allowance) && (
        <small>{shell.say('gauntlet.garage.allowance', { count: props.allowance! })}</small>
      )}
    </>
  );
}

/** The vehicle's figures, with the change that the part in hand would make, and what is wrong with it. */
export function Readings({ fitter }: { fitter: Fitter }) {
  const { say } = fitter.shell;
  const [now, next, faults] = [fitter.figures.value, fitter.prospects.value, fitter.bench.faults.value];
  const distinct = [...new Map(faults.map((fault) => [sayFault(say, fault), fault]))];
  return (
    <section class="sheet garage-readings">
      <Repairs fitter={fitter} />
      <dl>
        {ROWS.map(([name, of, better]) => (
          <div key={name}>
            <dt>{say(`gauntlet.garage.fact.${name}.name`)}</dt>
            <dd>
              {say(`gauntlet.garage.fact.${name}.value`, { value: Math.round(of(next)) })}
              <Change say={say} by={of(next) - of(now)} better={better} />
            </dd>
          </div>
        ))}
      </dl>
      <Budget name="power" {...{ say, now, next }} />
      <Budget name="heat" {...{ say, now, next }} />
      <div class="garage-faults" role="status">
        {distinct.map(([text, fault]) => (
          <FaultLine key={text} {...{ fitter, fault }} />
        ))}
        {faults.length === 0 && <p>{say('gauntlet.garage.sound')}</p>}
      </div>
    </section>
  );
}
