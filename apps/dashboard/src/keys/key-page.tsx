import type { Key } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { actorInWords } from '../audit/actor';
import { Loaded } from '../components/loaded';
import { Card, Facts, Notice, PageHeader } from '../components/page';
import { Time } from '../components/time';
import { FailedRequests } from '../requests/failed-requests';
import { useWorkbench } from '../session/workbench';
import { KeyMeters, LIMITS_REFRESH_MS } from '../usage/meters';
import { Breakdown, CallerName, PeriodChoice, Requests } from '../usage/requests';
import { KeyActions } from './key-actions';
import { hasEnded } from './keys-api';
import { KeyState, scopesInWords } from './keys-table';

export function KeyPage() {
  const { api } = useWorkbench();
  const { id } = useParams({ from: '/keys/$id' });
  const query = useQuery({ queryKey: ['key', id], queryFn: () => api.keys.get(id) });
  return <Loaded query={query}>{(key) => <OpenKey apiKey={key} />}</Loaded>;
}

function OpenKey({ apiKey }: { apiKey: Key }) {
  const { environment } = useWorkbench();
  const { id, name, hint, scopes, created_by, created_at, last_used_at, replaced_by } = apiKey;
  return (
    <>
      <PageHeader
        title={name}
        about={
          <>
            <Link to="/keys">Keys</Link> / <code>{hint}</code>
          </>
        }
      >
        <KeyActions apiKey={apiKey} />
      </PageHeader>
      {apiKey.environment !== environment && (
        <Notice tone="accent">
          This is a sandbox key.{' '}
          <Link to="." search={{ sandbox: 'true' }}>
            See its requests in the sandbox
          </Link>
        </Notice>
      )}
      {!hasEnded(apiKey) && <Limits id={id} />}
      <Requests key_id={id} actions={<PeriodChoice />} />
      <div className="halves">
        <Breakdown by="endpoint" key_id={id} />
        <Card title="About">
          <Facts
            of={{
              State: <KeyState {...apiKey} />,
              'Rotated to': replaced_by && <CallerName id={replaced_by} name="Its successor" />,
              Scopes: scopesInWords(scopes),
              'Last used': <Time at={last_used_at} otherwise="Never" />,
              Made: <Time at={created_at} />,
              'Made by': created_by && actorInWords(created_by),
              Id: <code>{id}</code>,
            }}
          />
        </Card>
      </div>
      <Card title="Failed requests">
        <FailedRequests key_id={id} />
      </Card>
    </>
  );
}

function Limits({ id }: { id: string }) {
  const { api } = useWorkbench();
  const query = useQuery({
    queryKey: ['key', id, 'limits'],
    queryFn: () => api.keys.limits(id),
    refetchInterval: LIMITS_REFRESH_MS,
  });
  return <Loaded query={query}>{({ rate_limits }) => <KeyMeters limits={rate_limits} whose="This key" />}</Loaded>;
}
