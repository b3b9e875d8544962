import { Ropeline } from '@ropeline/sdk';
import { OPERATOR_TOKEN, sql } from '@ropeline/testing';
import { alternate, load, printTable, ratio, ROUNDS } from '../measure';
import { type Call, compareSizes, Stage } from '../stage';

const SIZES: [number, number] = [100, 100_000];

/** A refusal is the quickest reply that there is, so recording weighs most on it. */
export async function benchFailures(): Promise<void> {
  const stage = await Stage.start('postgres');
  const { workspace } = await stage.client.status.get();
  await operatorOf(stage).workspaces.update(workspace.id, { overrides: { hourly: { limit: 1 } } });
  await stage.client.leads.list();
  const { url, process: server } = await stage.serveSwitchable('failures');
  const run = async () =>
    (await load({ url, request: stage.request('GET', `'/v1/leads'`), seconds: 1, refused: true })).perSecond;

  // The difference is smaller than the noise of a few rounds.
  const { on, off } = await alternate(
    {
      on: run,
      off() {
        server.signal('SIGUSR2');
        return run().finally(() => server.signal('SIGUSR2'));
      },
    },
    ROUNDS * 4,
  );
  printTable('429s a second, to one key over 64 connections', [
    { 'Recording on': on, 'Recording off': off, Ratio: ratio(on, off) },
  ]);
  await server.stop();
  await stage.stop();
}

export async function benchConsole(): Promise<void> {
  const [small, large] = await Promise.all([stageWith(SIZES[0]), stageWith(SIZES[1])]);
  await compareSizes("The calls of the operator's console, by workspaces", callsOn(small), callsOn(large), SIZES);
  await Promise.all([small.stop(), large.stop()]);
}

function operatorOf({ server }: Stage) {
  return new Ropeline({ apiKey: OPERATOR_TOKEN, baseURL: server.url, maxRetries: 0 }).admin;
}

function callsOn(stage: Stage): Record<string, Call> {
  const { usage, workspaces, keys, members, requests, auditEvents, alerts } = operatorOf(stage);
  const ranked = { group_by: 'workspace', limit: 8 } as const;
  const page = { limit: 25 };
  const workspace_id = 'ws_42';
  return {
    'Requests over time': () => usage.get({ group_by: 'endpoint' }),
    'The busiest': () => usage.get(ranked),
    'The most refused': () => usage.get({ ...ranked, sort_by: 'refused' }),
    'List by age': () => workspaces.list(page),
    'List by name': () => workspaces.list({ ...page, sort_by: 'name' }),
    'Find by name': () => workspaces.list({ ...page, search: 'a1d0c6e8' }),
    "Find by a member's email": () => workspaces.list({ ...page, search: 'owner@a1d0c6e8.example' }),
    'Find by external id': () => workspaces.list({ ...page, search: 'cus_3f027327d8' }),
    'Everyone’s alerts, failed requests and audit events': () =>
      Promise.all([alerts.list(page), requests.list(page), auditEvents.list(page)]),
    "All of one workspace's tabs": () =>
      Promise.all([
        workspaces.get(workspace_id),
        workspaces.limits(workspace_id),
        usage.get({ workspace_id, group_by: 'key' }),
        keys.list(workspace_id, page),
        members.list(workspace_id, page),
        requests.list({ ...page, workspace_id }),
        auditEvents.list({ ...page, workspace_id }),
      ]),
    'Count the list, once its first page is shown': () => workspaces.list({ limit: 1, page: 1 }),
  };
}

/** Each has an owner, an audit event and a failed request. Use falls off with rank: the first 100 are busy every hour, and a tenth of the rest. */
async function stageWith(count: number): Promise<Stage> {
  const stage = await Stage.start('postgres');
  await sql(
    stage.databaseUrl!,
    `SELECT setseed(0.18);
     CREATE TEMPORARY TABLE made AS
       SELECT n, 'ws_' || n AS id, left(md5(n::text), 8) AS name, 'cus_' || substr(md5(n::text), 9, 10) AS external_id,
         now() - n * interval '1 second' AS at FROM generate_series(1, ${count}) n;
     INSERT INTO workspaces (id, name, external_id, search_text, plan, suspended, overrides, limits_revision, created_at, updated_at)
       SELECT id, name, external_id, concat(' ', name, ' ', replace(external_id, '_', '_ '), ' owner@ ', name, '. example'),
         'raised', false, '{}', 0, at, at FROM made;
     INSERT INTO workspace_counts VALUES ('made', ${count});
     INSERT INTO tenants (workspace_id, environment) SELECT id, 'production' FROM made;
     INSERT INTO members SELECT 'mem_' || n, id, 'owner@' || name || '.example', 'owner', '{"type": "operator", "id": null, "name": null}', at, at, at FROM made;
     INSERT INTO audit_events SELECT 'audit_' || n, id, 'production', 'workspace.created', '{"type": "operator", "id": null, "name": null}',
       '{"type": "workspace", "id": null, "name": null}', '{}', NULL, at FROM made;
     INSERT INTO failed_requests SELECT 'req_' || id, id, NULL, NULL, 'GET', '/v1/leads', 429, 'RATE_LIMIT_EXCEEDED', '', now() FROM tenants;
     INSERT INTO workspace_usage
       SELECT id, 'hour', date_trunc('hour', now()) - hours * interval '1 hour', 1e6 / n * (1 + random()), 1e4 / n * random(), 0
       FROM made, generate_series(0, 23) hours WHERE n <= 100 OR (n + hours) % 10 = 0;
     INSERT INTO usage_totals SELECT grain, bucket, 'GET /v1/leads', 200, sum(requests - refused), sum(refused), 0 FROM workspace_usage GROUP BY 1, 2`,
  );
  await stage.settle();
  return stage;
}
