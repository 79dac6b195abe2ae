import { useMemo, useRef, useState } from 'preact/hooks';
import { download } from '../../../../stage/ui/download.ts';
import type { Design } from '../../rules/design/design.ts';
import { newDesign } from '../../rules/design/edit.ts';
import { fatal, sayFault } from '../../rules/design/faults.ts';
import { priceOf } from '../../rules/design/figures.ts';
import {
  checkDesign,
  MOST_DESIGN_BYTES,
  MOST_NAME_LETTERS,
  readDesign,
  writeDesign,
  type DesignResult,
} from '../../rules/design/file.ts';
import { unlockedParts } from '../../rules/parts/armoury.ts';
import { MOST_SAVED_DESIGNS } from '../../rules/run/protocol.ts';
import type { Fitter } from './fitter.ts';
import { Picture } from './palette.tsx';
import { stockOf } from './shelves.ts';

interface OfferProps {
  fitter: Fitter;
  design: Design;
  about?: string;
  isFirst?: boolean;
  onTake: () => void;
}

function Offer({ fitter, design, about, isFirst, onTake }: OfferProps) {
  const { say } = fitter.shell;
  return (
    <button class="garage-offer" data-first={isFirst || undefined} onClick={onTake}>
      <Picture fitter={fitter} of={design} width={400} />
      <b>{design.name}</b>
      <small>{say('gauntlet.garage.price', { count: priceOf(fitter.bench.parts, design) })}</small>
      {about && <span>{about}</span>}
    </button>
  );
}

/** Starter designs, the player's saved ones, and files. Taking one sells the vehicle on the bench, and can be undone. */
export function Designs({ fitter }: { fitter: Fitter }) {
  const { bench, props, shell } = fitter;
  const { say } = shell;
  const { parts, designs } = props.outfit.armoury;
  const current = bench.design.value;
  const isBuilt = current.parts.length > 1;
  const [name, setName] = useState(fitter.name);
  const [news, setNews] = useState({ text: '', isRefusal: false });
  const picker = useRef<HTMLInputElement>(null);
  const offered = useMemo(() => {
    const starters = Object.values(designs).filter(({ role }) => role === 'starter');
    const text = (id: string, field: string) => say(`gauntlet.design.${id}.${field}`);
    const bare = newDesign(
      parts,
      stockOf(props, 'chassis').findLast(({ xp }) => xp === 0)!.id,
      say('gauntlet.garage.designs.bare'),
    );
    return [
      ...starters.map(({ id, parts: placed }) => ({
        design: { name: text(id, 'name'), parts: placed },
        about: text(id, 'about'),
      })),
      { design: bare, about: say('gauntlet.garage.designs.bareAbout') },
    ];
  }, [designs]);
  const kept = props.saved.designs.value.filter((design) => checkDesign(parts, design).design);

  const limits = {
    budget: bench.wealth,
    unlocked: unlockedParts(parts, props.xp, props.tokenParts).map(({ id }) => id),
  };
  const take = ({ design, fault }: DesignResult) =>
    design ? fitter.load(design) : setNews({ text: sayFault(say, fault), isRefusal: true });
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files!;
    take(
      file.size > MOST_DESIGN_BYTES
        ? { fault: fatal('tooBig') }
        : readDesign(parts, await file.text(), limits),
    );
    input.value = '';
  };
  const named = { ...current, name: name.trim() || say('gauntlet.garage.designs.unnamed') };
  const keep = async (all: Design[], done = '') => {
    const isKept = all.length <= MOST_SAVED_DESIGNS && (await props.saved.keepDesigns(all));
    const refusal = say(`gauntlet.garage.designs.${all.length > MOST_SAVED_DESIGNS ? 'full' : 'unsaved'}`);
    setNews({ text: isKept ? done : refusal, isRefusal: !isKept });
  };
  const save = () => {
    const whole = { ...named, parts: named.parts.map(({ part, at, turn = 0 }) => ({ part, at, turn })) };
    bench.design.value = named;
    return keep(
      [whole, ...kept.filter((design) => design.name !== named.name)],
      say('gauntlet.garage.designs.saved', { name: named.name }),
    );
  };

  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet garage-designs" role="dialog" aria-label={say('gauntlet.garage.designs.title')}>
        <header>
          <h2>{say(isBuilt ? 'gauntlet.garage.designs.title' : 'gauntlet.garage.designs.first')}</h2>
          <p>{say('gauntlet.garage.designs.budget', { count: bench.wealth })}</p>
          <button onClick={() => fitter.back()}>{say('gauntlet.garage.designs.close')}</button>
        </header>
        <div class="offers">
          {offered.map((offer, i) => (
            <Offer
              key={i}
              fitter={fitter}
              {...offer}
              isFirst={i === 0}
              onTake={() => take(checkDesign(parts, offer.design, limits))}
            />
          ))}
          {kept.map((design) => (
            <div key={design.name}>
              <Offer {...{ fitter, design }} onTake={() => take(checkDesign(parts, design, limits))} />
              <button onClick={() => keep(kept.filter((each) => each !== design))}>
                {say('gauntlet.garage.designs.forget')}
              </button>
            </div>
          ))}
        </div>
        <p class={news.isRefusal ? 'news refusal' : 'news'} role="alert">
          {news.text}
        </p>
        <footer>
          {isBuilt && (
            <>
              <input
                aria-label={say('gauntlet.garage.designs.name')}
                value={name}
                maxLength={MOST_NAME_LETTERS}
                onInput={({ currentTarget }) => setName(currentTarget.value)}
              />
              <button onClick={save}>{say('gauntlet.garage.designs.save')}</button>
              <button onClick={() => download(`${named.name}.gauntlet.json`, writeDesign(named))}>
                {say('gauntlet.garage.designs.export')}
              </button>
            </>
          )}
          <button onClick={() => picker.current!.click()}>{say('gauntlet.garage.designs.import')}</button>
          <input
            ref={picker}
            type="file"
            accept=".json,application/json"
            hidden
            onChange={({ currentTarget }) => void open(currentTarget)}
          />
        </footer>
      </div>
    </div>
  );
}
