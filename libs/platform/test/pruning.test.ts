import { dataOf, describeMode, eventually, NO_LIMITS, sql, useServer } from '@ropeline/testing';

/** A time just past the limit, and one just inside it. */
const around = (age) => ['-', '+'].map((sign) => `now() - interval '${age}' ${sign} interval '10 minutes'`);

const PRUNED = [
  { table: 'sign_ins', column: 'expires_at', times: around('0') },
  { table: 'idempotency_records', column: 'expires_at', times: around('0') },
  // A day longer than a cursor lasts.
  { table: 'lead_deletions', column: 'deleted_at', times: around('31 days') },
  { table: 'visitors', column: 'last_day', times: ['current_date - 91', 'current_date - 90'] },
  { table: 'alerts', column: 'created_at', times: around('90 days') },
  { table: 'alert_silences', column: 'until', times: around('0') },
  { table: 'usage_batches', column: 'written_at', times: around('1 day') },
  { table: 'usage', column: 'bucket', only: `grain = 'minute'`, times: around('2 days') },
  { table: 'usage', column: 'bucket', only: `grain = 'hour'`, times: around('35 days') },
  { table: 'usage', column: 'bucket', only: `grain = 'day'`, times: around('400 days') },
  { table: 'lead_counts', column: 'leads', times: ['0', '1'] },
  { table: 'sign_up_counts', column: 'subscribers', only: `dimension = 'domain'`, times: ['0', '1'] },
];

describeMode('postgres')('pruning', () => {
  const running = useServer('postgres', {
    plans: {
      ...NO_LIMITS,
      plans: { ...NO_LIMITS.plans, one: { policies: { p: { scope: 'key', limit: 1, window: 3600 } } } },
    },
    env: { REDIS_URL: undefined },
  });
  const query = (text, values?) => sql(running.installation.env.DATABASE_URL, text, values);

  async function fillEveryTable() {
    const api = await running.server.workspace();
    await api.post('/session').expect(200);
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada' }).set('Idempotency-Key', 'once'));
    // Or its count would be 0, and the running server might prune that.
    await api.post('/v1/leads', { name: 'Grace' }).expect(201);
    await api.delete(`/v1/leads/${id}`).expect(200);
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    await api.post(`/v1/waitlist/${key}/log-view`, { visitor_id: 'ada' }).expect(200);
    await api.post(`/v1/waitlist/${key}/sign-up`, { email: 'ada@example.com' }).expect(201);
    await (await running.server.workspace('one')).get('/v1/leads').expect(200);
  }

  it('deletes an outdated row of each table soon after the start, and keeps one just inside the limit', async () => {
    await fillEveryTable();
    await fillEveryTable();
    // Stopping writes the usage and the alerts, though perhaps as one batch.
    await running.server.process.stop();
    await query(`INSERT INTO usage_batches (id) VALUES ('another')`);

    const aged = [];
    for (const { table, column, only = 'true', times } of PRUNED) {
      const rows = await query(`SELECT ctid::text FROM ${table} WHERE ${only} LIMIT 2`);
      expect([table, rows.length]).toEqual([table, 2]);
      for (const [index, state] of ['outdated', 'inside'].entries()) {
        const [{ time }] = await query(
          `UPDATE ${table} SET ${column} = ${times[index]} WHERE ctid = $1 RETURNING ${column}::text AS time`,
          [rows[index].ctid],
        );
        aged.push({ state, rows: `${table} WHERE ${only} AND ${column} = '${time}'` });
      }
    }

    await running.installation.serve();
    const left = aged
      .map(({ state, rows }) => `SELECT '${state}' AS state, $$${rows}$$ AS rows FROM ${rows}`)
      .join(' UNION ALL ');
    await eventually(async () => expect((await query(left)).filter(({ state }) => state === 'outdated')).toEqual([]));
    expect(new Set(await query(left))).toEqual(new Set(aged.filter(({ state }) => state === 'inside')));
  });
});
