import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import {
  createDatabase,
  describeMode,
  eventually,
  inBothModes,
  Installation,
  NO_LIMITS,
  PostgresServer,
  sql,
  times,
  useServer,
} from '@ropeline/testing';
import pg from 'pg';

/** Sends all of a request but the end of its body. */
async function beginRequest({ url, secret }, length = 14) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(
    `POST /v1/leads HTTP/1.1\r\nHost: x\r\nX-Api-Key: ${secret}\r\nContent-Type: application/json\r\nContent-Length: ${length}\r\nConnection: close\r\n\r\n{"name":`,
  );
  return socket;
}

inBothModes('a running server', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS, env: { ROPELINE_PUBLIC_URL: 'https://api.example.com' } });

  it('gives Prometheus metrics to the operator alone', async () => {
    const api = await running.server.workspace();
    await times(3, () => api.get('/v1/leads/none'));
    await api.get('/metrics').expect(403);
    await running.server.anonymous.get('/metrics').expect(401);
    const { text } = await running.server.operator
      .get('/metrics')
      .expect(200)
      .expect('Content-Type', /text\/plain/);
    expect(text).toContain('ropeline_requests_total{endpoint="GET /v1/leads/{id}",status="404"} 3');
    expect(text).toMatch(
      /ropeline_request_duration_seconds_count\{endpoint="GET \/v1\/leads\/\{id\}"\} 1[^]*ropeline_rate_limits_degraded 0/,
    );
  });

  it('sends security headers, and serves no file outside the dashboard', async () => {
    const { headers } = await running.server.anonymous.get('/v1/leads');
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
      'strict-transport-security': expect.any(String),
    });
    await running.server.anonymous
      .get('/')
      .expect('Content-Security-Policy', /default-src 'none'.*frame-ancestors 'none'/);
    for (const path of ['/assets/..%2F..%2Fcli%2Fmain.mjs', '/assets/absent.js'])
      expect([400, 404]).toContain((await running.server.anonymous.get(path)).status);
  });

  const [signal, ending] = mode === 'embedded' ? ['SIGHUP', 'at the deadline'] : ['SIGTERM', 'on a later signal'];

  it(`finishes the requests in flight on ${signal}, cuts off a slow one ${ending}, and saves the usage`, async () => {
    const { process: server } = running.server;
    const api = await running.server.workspace();
    const sockets = await times(5, () => beginRequest(api));
    const slow = (await beginRequest(api, 1e5)).on('error', () => undefined).resume();
    const trickle = setInterval(() => slow.write(' '), 500).unref();
    await api.get('/v1/status');
    // As from a terminal and from a parent process.
    server.signal(signal);
    server.signal('SIGINT');
    await server.printed(/Stopping/);
    for (const socket of sockets) socket.write('"Ada"}');
    for (const reply of await Promise.all(sockets.map(text))) expect(reply).toMatch(/^HTTP\/1.1 201/);

    const repeat = mode === 'postgres' ? setInterval(() => server.signal(signal), 500).unref() : undefined;
    await eventually(() => expect(slow.destroyed).toBe(true), 30_000).finally(() =>
      [trickle, repeat].forEach(clearInterval),
    );
    expect(await server.exited).toBe(0);
    expect(server.stderr).toContain(`Closing all connections ${ending}`);
    if (mode === 'embedded') return;
    const usage = `SELECT sum(allowed)::int FROM usage WHERE grain = 'day' AND key_id = '${api.keyId}' AND status = 201`;
    expect(await sql(running.installation.env.DATABASE_URL, usage)).toEqual([{ sum: 5 }]);
  });
});

describeMode('postgres')('a server under strain', () => {
  it('refuses with 503 the writes that its queue has no room for, and makes all the others', async () => {
    const installation = await Installation.create('postgres', { plans: NO_LIMITS });
    const api = await (await installation.serve()).workspace();
    const obstacle = new pg.Client(installation.env.DATABASE_URL);
    await obstacle.connect();
    await obstacle.query('BEGIN; LOCK lead_books');

    const replies = [];
    const sent = times(1_036, async () =>
      replies.push(await api.post('/v1/batches/leads', { operations: [{ op: 'create', data: { name: 'Ada' } }] })),
    );
    // Two run and 1,000 wait.
    await eventually(() => expect(replies).toHaveLength(34));
    for (const { status, headers, body } of replies)
      expect([status, headers['retry-after'], body.code]).toEqual([503, '1', 'SERVICE_UNAVAILABLE']);
    await api.get('/v1/leads').expect(200);

    await obstacle.end();
    await sent;
    expect(replies.slice(34).map(({ status }) => status)).toEqual(Array(1_002).fill(200));
    expect((await api.get('/v1/leads/stats')).body.data.total).toBe(1_002);
    await installation.destroy();
  });

  it('answers 503 while the database is frozen, recovers by itself, and times a stalled client out', async () => {
    const postgres = await PostgresServer.start('fsync=off');
    const installation = await Installation.create('postgres', {
      plans: NO_LIMITS,
      env: { DATABASE_URL: await createDatabase(postgres.url) },
    });
    const api = await (await installation.serve()).workspace();
    const stalled = text(await beginRequest(api));
    await api.post('/v1/leads', { name: 'Before' }).expect(201);

    await postgres.signalAll('SIGSTOP');
    await times(30, (index) =>
      (index % 2 ? api.get('/v1/leads') : api.post('/v1/leads', { name: 'During' })).expect(503),
    );
    await api.get('/ready').expect(503);
    await postgres.signalAll('SIGCONT');
    await eventually(() => api.post('/v1/leads', { name: 'After' }).expect(201));

    expect(await stalled).toMatch(/^HTTP\/1.1 408[^]*REQUEST_TIMEOUT/);
    await installation.destroy();
    await postgres.stop();
  }, 90_000);
});
