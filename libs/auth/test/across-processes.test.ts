import { dataOf, describeMode, eventually, sql, times, useServer } from '@ropeline/testing';

describeMode('postgres')('a change made through one process', () => {
  const running = useServer('postgres');
  let other;
  beforeAll(async () => (other = await running.installation.serve()));

  async function warmKey() {
    const owner = await running.server.workspace();
    const key = await dataOf(owner.post('/v1/keys', { name: 'Worker' }));
    const elsewhere = owner.withKey(key.secret).at(other);
    await elsewhere.get('/v1/leads').expect(200);
    return { owner, key, elsewhere };
  }

  it('holds in another by the time of its reply', async () => {
    const { owner, key, elsewhere } = await warmKey();
    const patch = (change) => running.server.operator.patch(`/v1/admin/workspaces/${owner.id}`, change).expect(200);

    await owner.put('/v1/plan', { plan: 'pro' }).expect(200);
    await elsewhere.get('/v1/leads').expect('X-RateLimit-Limit', '10000').expect('X-RateLimit-Used', '2');
    await patch({ overrides: { hourly: { limit: 2 } } });
    await elsewhere.get('/v1/leads').expect(429);
    await patch({ overrides: null });
    await elsewhere.get('/v1/leads').expect(200);
    await patch({ suspended: true });
    await elsewhere.get('/v1/leads').expect(403);
    await patch({ suspended: false });
    await owner.delete(`/v1/keys/${key.id}`).expect(200);
    await elsewhere.get('/v1/leads').expect(401);
  });

  it('holds in one that was frozen throughout', async () => {
    const { owner, key, elsewhere } = await warmKey();
    other.process.signal('SIGSTOP');
    await owner.delete(`/v1/keys/${key.id}`).expect(200);
    const reply = elsewhere.get('/v1/status').expect(401).then();
    other.process.signal('SIGCONT');
    await reply;
  });

  it('costs no SQL for a warm key, a made-up key or a revoked one', async () => {
    const { owner, key, elsewhere } = await warmKey();
    await owner.delete(`/v1/keys/${key.id}`).expect(200);
    await elsewhere.get('/v1/status').expect(401);
    await owner.at(other).get('/v1/status').expect(200);

    // With the table out of the way, any look-up would be a 500.
    const url = running.installation.env.DATABASE_URL;
    await sql(url, 'ALTER TABLE api_keys RENAME TO hidden');
    try {
      await owner.at(other).get('/v1/status').expect(200);
      await elsewhere.get('/v1/status').expect(401);
      await times(20, (index) =>
        elsewhere
          .withKey(`sk-workspace_${String(index).padStart(48, '0')}`)
          .get('/v1/status')
          .expect(401),
      );
    } finally {
      await sql(url, 'ALTER TABLE hidden RENAME TO api_keys');
    }
  });

  it('holds while Redis is away', async () => {
    const { owner, key, elsewhere } = await warmKey();
    await running.installation.redis.process.stop('SIGKILL');
    await eventually(async () => expect((await dataOf(elsewhere.get('/v1/status'))).status).toBe('degraded'));
    await owner.delete(`/v1/keys/${key.id}`).expect(200);
    await elsewhere.get('/v1/leads').expect(401);
  });
});
