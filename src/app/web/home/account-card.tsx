import { useSignal } from '@preact/signals';
import { download } from '../../../stage/ui/download.ts';
import type { Site } from '../site.ts';
import { ActionForm } from './action-form.tsx';

export function AccountCard({ site }: { site: Site }) {
  const { say, visitor } = site;
  const { name } = visitor.account;
  const exportData = async () =>
    download('trigpoint-data.json', JSON.stringify(await visitor.call('/api/account/export')));
  return (
    <section id="account">
      <h2>{say('site.account.title')}</h2>
      {name === null ? (
        <GuestForms site={site} />
      ) : (
        <>
          <p>{say('site.account.named', { name })}</p>
          <ActionForm say={say} action={say('site.account.log-out')} act={() => visitor.logOut()} />
        </>
      )}
      <ActionForm say={say} action={say('site.account.export')} act={exportData} isMinor />
    </section>
  );
}

function GuestForms({ site: { say, visitor } }: { site: Site }) {
  const registering = useSignal(true);
  const text = (key: string) => say(`site.account.${registering.value ? 'register' : 'log-in'}.${key}`);
  return (
    <>
      <p>{text('text')}</p>
      <ActionForm
        key={registering.value}
        say={say}
        action={text('action')}
        act={({ name, password }) => visitor[registering.value ? 'register' : 'logIn'](name, password)}
      >
        <label>
          {say('site.account.name')}
          <input name="name" autocomplete="username" autocapitalize="off" required />
        </label>
        <label>
          {say('site.account.password')}
          <input
            name="password"
            type="password"
            autocomplete={registering.value ? 'new-password' : 'current-password'}
            required
          />
        </label>
      </ActionForm>
      <button class="link" onClick={() => (registering.value = !registering.value)}>
        {text('other')}
      </button>
    </>
  );
}
