import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { patiently } from '../api.ts';
import type { Site } from '../site.ts';
import { ActionForm } from './action-form.tsx';

type Names = (string | null)[];

export function OwnersCard({ site: { say, visitor, manifest } }: { site: Site }) {
  const names = useSignal<Names>([]);
  const show = (owners: Names) => void (names.value = owners);
  useEffect(
    () => void patiently(() => visitor.call<Names>('/api/owners')).then(show, () => {}),
    [visitor.account],
  );
  const owners = new Intl.ListFormat(manifest.locale).format(
    names.value.map((name) => name ?? say('site.owners.guest')),
  );
  return (
    <section>
      <h2>{say('site.owners.title')}</h2>
      <p>{say('site.owners.text', { owners })}</p>
      <ActionForm
        say={say}
        action={say('site.owners.grant')}
        act={({ name }) => visitor.call<Names>('/api/owners', { name }).then(show)}
      >
        <label>
          {say('site.owners.name')}
          <input name="name" autocomplete="off" required />
        </label>
      </ActionForm>
    </section>
  );
}
