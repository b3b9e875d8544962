import type { Key } from '@ropeline/sdk';
import { ConfirmButton, CreateButton, DialogButton, SecretForm } from '../components/dialog';
import { Checks, Field, Options } from '../components/form';
import { Badge, PageHeader, Time } from '../components/page';
import { PagedTable } from '../components/table';
import { type Environment, type Scope, useWorkbench } from '../session/session';

const GRACE_PERIODS = { 'At once': 0, 'In an hour': 3_600, 'In a day': 86_400, 'In a week': 604_800 };

export function KeysPage() {
  const { api, can, session } = useWorkbench();
  const ownId = session.role === 'key' && session.key_id;
  return (
    <>
      <PageHeader title="Keys" about="Each key has its own limits. Give every program its own.">
        {can('account:write') && <CreateButton title="New key">{() => <NewKey />}</CreateButton>}
      </PageHeader>
      <div className="card">
        <PagedTable<Key>
          name="Keys"
          empty="No keys in this environment yet."
          load={(cursor) => api.keys.list({ cursor, limit: 50 })}
          columns={{
            Name: ({ id, name }) => (
              <>
                {name} {id === ownId && <Badge tone="accent">Signed in</Badge>}
              </>
            ),
            Key: ({ hint }) => <code>{hint}</code>,
            Scopes: ({ scopes }) => <span className="soft">{describe(scopes)}</span>,
            State: (key) => <State {...key} />,
            'Last used': ({ last_used_at }) => <Time at={last_used_at} otherwise="Never" />,
            Actions: (key) => can('account:write') && <KeyActions apiKey={key} />,
          }}
        />
      </div>
    </>
  );
}

/** "leads, account (read)". */
function describe(scopes: Scope[]): string {
  const resources = [...new Set(scopes.map((scope) => scope.split(':')[0]!))];
  return resources
    .map((resource) => {
      const [first, second] = scopes.filter((scope) => scope.startsWith(`${resource}:`));
      return second ? resource : `${resource} (${first!.split(':')[1]})`;
    })
    .join(', ');
}

function hasEnded({ revoked_at, expires_at }: Key): boolean {
  return revoked_at !== null || (expires_at !== null && Date.parse(expires_at) <= Date.now());
}

function State(key: Key) {
  if (hasEnded(key)) return <Badge>{key.replaced_by ? 'Rotated' : key.revoked_at ? 'Revoked' : 'Expired'}</Badge>;
  return key.expires_at ? (
    <>
      <Badge tone="warn">Ends</Badge> <Time at={key.expires_at} />
    </>
  ) : (
    <Badge tone="good">Active</Badge>
  );
}

function KeyActions({ apiKey }: { apiKey: Key }) {
  const { api } = useWorkbench();
  const { id, name } = apiKey;
  return (
    <div className="row end">
      {/* Hidden and not removed, since its dialog is still showing the new secret when the key has been replaced. */}
      <DialogButton
        label="Rotate"
        className="small"
        isHidden={hasEnded(apiKey) || apiKey.replaced_by !== null}
        title={`Rotate ${name}`}
      >
        {() => (
          <SecretForm
            submit="Rotate"
            create={(fields) => api.keys.rotate(id, { grace_seconds: fields.number('grace') })}
          >
            <p>The new key has the same scopes and carries on this one’s usage.</p>
            <Field label="The old key stops working">
              <select name="grace" defaultValue={3_600}>
                {Object.entries(GRACE_PERIODS).map(([label, seconds]) => (
                  <option key={label} value={seconds}>
                    {label}
                  </option>
                ))}
              </select>
            </Field>
          </SecretForm>
        )}
      </DialogButton>
      {!hasEnded(apiKey) && (
        <ConfirmButton
          verb="Revoke"
          thing={name}
          warning="Every request with this key will be refused from now on."
          action={() => api.keys.revoke(id)}
        />
      )}
    </div>
  );
}

function NewKey() {
  const { api, session, environment } = useWorkbench();
  const scopes = session.role === 'key' ? session.scopes : [];
  return (
    <SecretForm
      submit="Create key"
      create={(fields) =>
        api.keys.create({
          name: fields.text('name'),
          environment: fields.text('environment') as Environment,
          scopes: fields.all('scopes'),
          expires_at: fields.text('expires') || null,
        })
      }
    >
      <Field label="Name">
        <input name="name" placeholder="Website" required />
      </Field>
      <div className="pairs">
        <Field label="Environment">
          <select name="environment">
            <Options of={environment === 'sandbox' ? ['sandbox'] : ['production', 'sandbox']} />
          </select>
        </Field>
        <Field label="Expires (optional)">
          <input name="expires" type="date" />
        </Field>
      </div>
      <Checks
        legend="Scopes"
        name="scopes"
        options={scopes}
        checked={scopes.filter((scope) => !scope.startsWith('account:'))}
      />
    </SecretForm>
  );
}
