import { Button, Text } from '@mantine/core';
import { Ropeline } from '@ropeline/sdk';
import { useMutation } from '@tanstack/react-query';
import { Link, useBlocker, useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Dialogs, mayDiscard } from '../components/dialog';
import { Notice } from '../components/page';
import { explain, reportFailure } from '../components/problem';
import { Copyable, notCopied } from '../components/secret';
import { unsavedWork, useUnsaved } from '../components/unsaved';
import { LEAVING } from '../shell/shell';
import { useDestination } from './destination';
import { Panel, Question } from './panel';
import { BASE_URL, callSession, type Person, refreshSession, signOut } from './session';

interface Created {
  id: string;
  name: string;
  key: { secret: string };
}

/** The last step of signing up: a name, and then a key that can be tried on the spot. */
export function NewWorkspace({ person }: { person: Person }) {
  const [created, setCreated] = useState<Created>();
  const { to } = useDestination();
  const [first] = person.memberships;
  if (created) return <FirstKey workspace={created} />;
  return (
    <Panel title="Name your workspace">
      <Text c="dimmed" className="shrinks">
        It holds your keys, your data and your team. {person.email} will be its owner.
      </Text>
      <Question
        label="Workspace name"
        placeholder="Your company or project"
        autoComplete="organization"
        maxLength={200}
        autoFocus
        submit="Create workspace"
        run={async (name) => setCreated(await callSession<Created>('POST', '/workspaces', { json: { name } }))}
      />
      {first ? (
        <Link to={to} className="shrinks">
          Go to your workspaces instead
        </Link>
      ) : (
        <Button variant="subtle" onClick={() => void signOut().catch(reportFailure)}>
          Sign out
        </Button>
      )}
    </Panel>
  );
}

function FirstKey({ workspace: { id, name, key } }: { workspace: Created }) {
  const { secret } = key;
  const navigate = useNavigate();
  const { to } = useDestination();
  const [isLeaving, setLeaving] = useState(false);
  const [isCopied, setCopied] = useState(false);
  const onCopy = () => setCopied(true);
  useUnsaved(!isLeaving, isCopied ? undefined : notCopied('key'));
  useBlocker(LEAVING);
  const trial = useMutation({
    mutationFn: () => new Ropeline({ apiKey: secret, baseURL: BASE_URL, maxRetries: 0 }).leads.stats().withResponse(),
  });
  const remaining = trial.data?.response.headers.get('x-ratelimit-remaining');

  async function open() {
    if (!(await mayDiscard(unsavedWork()))) return;
    setLeaving(true);
    await refreshSession();
    await navigate({ to, search: { workspace: id, sandbox: undefined } });
  }

  return (
    <Panel title={`${name} is ready`} isWide>
      <Notice tone="warn">Copy this API key now. It is shown only this once.</Notice>
      <Copyable text={secret} name="key" onCopy={onCopy} />
      <h2>Make your first request</h2>
      <Copyable
        text={`curl ${BASE_URL}v1/leads/stats -H "Authorization: Bearer ${secret}"`}
        name="command"
        onCopy={onCopy}
      >
        <Button aria-busy={trial.isPending} onClick={() => trial.mutate()}>
          Send it from here
        </Button>
      </Copyable>
      {trial.data && (
        <Notice tone="good">200 OK: your key works{remaining && `, with ${remaining} requests left`}.</Notice>
      )}
      {trial.error && <Notice tone="bad">{explain(trial.error, { isSigningIn: true })}</Notice>}
      <Button variant="filled" onClick={() => void open()}>
        Open the dashboard
      </Button>
      <Dialogs />
    </Panel>
  );
}
