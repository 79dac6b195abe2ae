import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { useKeys } from '../../../../stage/input/use-keys.ts';
import type { Puzzle as Plan } from '../../rules/schema/staging.ts';
import type { Night } from '../play/night.ts';
import { Back, Sheet } from './sheet.tsx';
import './puzzles.css';

/** How each combination lock was left. */
export type Dialled = Signal<Record<string, number[]>>;

/** Time goes on meanwhile, so the room stays in view around it. */
export function Puzzle({ night, id, dialled }: { night: Night; id: string; dialled: Dialled }) {
  const { say } = night.shell;
  const plan = night.page.content.plan.puzzles.find((puzzle) => puzzle.id === id)!;
  const { failures } = night.readout.reading.value;
  const title = say(`tower.puzzles.${id}.title`);
  return (
    <Sheet kind="puzzle" label={title}>
      <h2>{title}</h2>
      {plan.type === 'fuses' ? <FuseBox {...{ night, plan }} /> : <Lock {...{ night, plan, dialled }} />}
      <p key={failures} class={failures > 0 ? 'hint failed' : 'hint'} role="status">
        {failures > 0 && <b>{say(`tower.screen.failed.${plan.type}`)} </b>}
        {say(`tower.puzzles.${id}.hint`)}
      </p>
      <footer>
        <button onClick={() => (night.sheet.value = 'pockets')}>{say('tower.screen.consult')}</button>
        <Back text={say('tower.screen.step-back')} onClick={() => night.back()} />
      </footer>
    </Sheet>
  );
}

function FuseBox({ night, plan }: { night: Night; plan: Extract<Plan, { type: 'fuses' }> }) {
  const { say } = night.shell;
  const { items, slots, failures } = night.readout.reading.value;
  const fuses = night.page.content.plan.items.filter(({ amps }) => amps).sort((a, b) => a.amps! - b.amps!);
  const loose = fuses.filter(({ id }) => items[id] > 0);
  const [wanted, want] = useState('');
  const inHand = (loose.find(({ id }) => id === wanted) ?? loose[0])?.id ?? '';
  const fuse = (id: string) => {
    const rank = fuses.findIndex((it) => it.id === id);
    return (
      <span class="fuse" data-rank={rank % 4}>
        {say('tower.screen.amps', { amps: fuses[rank].amps! })}
      </span>
    );
  };
  return (
    <>
      <div class="fuse-box">
        {plan.slots.map(({ label }, slot) => (
          <button
            key={slot}
            class="way"
            data-first={slot === 0 || undefined}
            onClick={() => night.hands.act({ type: 'fit', slot, item: slots[slot] ? '' : inHand })}
          >
            <span class="carrier">{slots[slot] && fuse(slots[slot])}</span>
            <span class="tape">{say(`tower.circuits.${label}`)}</span>
          </button>
        ))}
        <button class="main" onClick={() => night.hands.act({ type: 'throw' })}>
          <span key={failures} class={failures > 0 ? 'lever tripped' : 'lever'} />
          <span class="tape">{say('tower.screen.main-switch')}</span>
        </button>
      </div>
      <div class="loose" role="group" aria-label={say('tower.screen.loose')}>
        <small>
          {say(
            loose.length > 0
              ? 'tower.screen.fit'
              : slots.some(Boolean)
                ? 'tower.screen.throw'
                : 'tower.screen.no-fuses',
          )}
        </small>
        {loose.map(({ id }) => (
          <button
            key={id}
            aria-label={say(`tower.items.${id}.name`)}
            aria-pressed={id === inHand}
            onClick={() => want(id)}
          >
            {fuse(id)}
            {items[id] > 1 && `×${items[id]}`}
          </button>
        ))}
      </div>
    </>
  );
}

function Lock({
  night,
  plan,
  dialled,
}: {
  night: Night;
  plan: Extract<Plan, { type: 'dials' }>;
  dialled: Dialled;
}) {
  const { say } = night.shell;
  const digits = dialled.value[plan.id] ?? Array.from(plan.code, () => 0);
  const [typing, setTyping] = useState(0);
  const set = (place: number, digit: number) => {
    dialled.value = { ...dialled.value, [plan.id]: digits.with(place, (digit + 10) % 10) };
    night.sound.engine.play('click', { gain: 0.4, rate: 1.4 });
  };
  useKeys((key) => {
    if (!/^\d$/.test(key)) return;
    set(typing, Number(key));
    setTyping((typing + 1) % digits.length);
    document.querySelector<HTMLElement>('.padlock .pull')!.focus();
  });
  return (
    <div class="padlock">
      <div class="dials">
        {digits.map((digit, place) => (
          <div key={place} onWheel={({ deltaY }) => set(place, digit - Math.sign(deltaY))}>
            <button
              data-first={place === 0 || undefined}
              aria-label={say('tower.screen.dial-up', { place: place + 1 })}
              onClick={() => set(place, digit + 1)}
            >
              ▲
            </button>
            <output key={digit}>{digit}</output>
            <button
              aria-label={say('tower.screen.dial-down', { place: place + 1 })}
              onClick={() => set(place, digit - 1)}
            >
              ▼
            </button>
          </div>
        ))}
      </div>
      <button class="pull" onClick={() => night.hands.act({ type: 'dial', code: digits.join('') })}>
        {say('tower.screen.pull')}
      </button>
    </div>
  );
}
