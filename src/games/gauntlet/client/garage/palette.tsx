import { useLayoutEffect, useRef } from 'preact/hooks';
import { Key } from '../../../../stage/shell/keys.tsx';
import type { Design } from '../../rules/design/design.ts';
import { cycleSeconds, partValue } from '../../rules/design/figures.ts';
import { layoutOf } from '../../rules/design/layout.ts';
import type { Part } from '../../rules/parts/schema.ts';
import type { Fitter } from './fitter.ts';
import { SHELVES, stockOf } from './shelves.ts';

/** A picture of a part or a vehicle, in the player's paint. */
export function Picture({ fitter, of, width }: { fitter: Fitter; of: Part | Design; width: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { paint } = fitter.props.outfit.choices.value;
  useLayoutEffect(() => {
    const picture = canvas.current!;
    const design: Design = 'parts' in of ? of : { name: '', parts: [{ part: of.id, at: [0, 0, 0] }] };
    fitter.unpainted.set(picture, layoutOf(fitter.bench.parts, design));
    return () => void fitter.unpainted.delete(picture);
  }, [fitter, of, paint]);
  return <canvas ref={canvas} width={width} height={Math.round(0.66 * width)} aria-hidden="true" />;
}

function Tile({ fitter, part }: { fitter: Fitter; part: Part }) {
  const { bench, browsed, shell } = fitter;
  const tile = useRef<HTMLButtonElement>(null);
  const [isUnlocked, isBrowsed] = [fitter.isUnlocked(part), browsed.value === part];
  useLayoutEffect(() => {
    if (isBrowsed) tile.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isBrowsed]);
  return (
    <button
      ref={tile}
      class={['garage-tile', isUnlocked ? '' : 'locked', isBrowsed ? 'browsed' : ''].join(' ')}
      data-part={part.id}
      aria-pressed={bench.hand.value?.part === part}
      onClick={() => fitter.choose(part)}
      // A shelf that changes under a resting mouse must not take the choice from keys or a gamepad.
      onPointerMove={() => (browsed.value = part)}
      onPointerLeave={() => isBrowsed && (browsed.value = bench.hand.value?.part)}
    >
      <Picture fitter={fitter} of={part} width={220} />
      <b>{shell.say(`gauntlet.part.${part.id}.name`)}</b>
      <small class={isUnlocked && part.price > bench.scrap.value ? 'dear' : ''}>
        {isUnlocked
          ? shell.say('gauntlet.garage.price', { count: part.price })
          : shell.say('gauntlet.garage.locked', { xp: part.xp })}
      </small>
    </button>
  );
}

export function Palette({ fitter }: { fitter: Fitter }) {
  const { shelf, shell } = fitter;
  return (
    <section class="garage-palette">
      <nav>
        <Key action="lastShelf" />
        {SHELVES.map((each) => (
          <button key={each} aria-current={each === shelf.value} onClick={() => (shelf.value = each)}>
            {shell.say(`gauntlet.garage.shelf.${each}`)}
          </button>
        ))}
        <Key action="nextShelf" />
        {fitter.props.xp < Infinity && (
          <span>{shell.say('gauntlet.garage.xp', { xp: fitter.props.xp })}</span>
        )}
      </nav>
      <div>
        {stockOf(fitter.props, shelf.value).map((part) => (
          <Tile key={part.id} {...{ fitter, part }} />
        ))}
      </div>
    </section>
  );
}

/** What a part does, each in the unit of its message. Those at 0 are left out. */
function factsOf(part: Part): [string, number][] {
  const { weapon, wheels } = part;
  const rate = weapon ? 1 / cycleSeconds(weapon) : 0;
  const facts = {
    damage: rate * (weapon ? weapon.damage * weapon.pellets : 0),
    range: weapon?.rangeM ?? 0,
    blast: weapon?.blastM ?? 0,
    push: part.pushN / 1000,
    carries: wheels?.ratedKg ?? 0,
    makes: part.makesKw,
    stores: part.storesKj,
    cools: wheels ? 0 : part.cools,
    draws: part.drawsKw + rate * (weapon?.energy ?? 0),
    heats: part.heats + rate * (weapon?.heat ?? 0),
    health: part.health,
    armour: part.armour,
    mass: part.massKg,
  };
  return Object.entries(facts).filter(([, value]) => value > 0);
}

/** The part that is in hand, looked at on the shelf, or pointed at on the vehicle. */
export function PartCard({ fitter }: { fitter: Fitter }) {
  const { bench, browsed, shell } = fitter;
  const { say } = shell;
  const index = bench.hand.value ? undefined : bench.spot.value?.index;
  const placed = index === undefined ? undefined : bench.design.value.parts[index];
  const part = placed ? bench.parts[placed.part] : (browsed.value ?? bench.hand.value?.part);
  if (!part) return null;
  return (
    <section class="sheet garage-card">
      <h3>{say(`gauntlet.part.${part.id}.name`)}</h3>
      <p>{say(`gauntlet.part.${part.id}.about`)}</p>
      <dl>
        {factsOf(part).map(([name, value]) => (
          <div key={name}>
            <dt>{say(`gauntlet.garage.fact.${name}.name`)}</dt>
            <dd>
              {say(`gauntlet.garage.fact.${name}.value`, {
                value: Number(value.toFixed(value < 10 ? 1 : 0)),
              })}
            </dd>
          </div>
        ))}
      </dl>
      {placed && (
        <b>
          {say('gauntlet.garage.worth', {
            percent: Math.round(100 * (placed.health ?? 1)),
            count: partValue(bench.parts, placed),
          })}
        </b>
      )}
      {!fitter.isUnlocked(part) && (
        <b>{say('gauntlet.garage.unlocks', { xp: part.xp, more: part.xp - fitter.props.xp })}</b>
      )}
    </section>
  );
}
