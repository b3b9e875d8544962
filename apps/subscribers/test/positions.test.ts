import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';

const person = fc.nat(299).map((n) => `fan${n}@example.com`);
const action = fc.oneof(
  { weight: 5, arbitrary: fc.record({ op: fc.constant('sign_up'), email: person, referrer: fc.option(person) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      op: fc.constant('update'),
      email: person,
      data: fc.record({ points: fc.integer({ min: -20, max: 120 }) }),
    }),
  },
  fc.record({
    op: fc.constant('update'),
    email: person,
    data: fc.record({ status: fc.constantFrom('waiting', 'unsubscribed') }),
  }),
  fc.record({ op: fc.constant('delete'), email: person }),
  fc.record({ op: fc.constant('invite'), count: fc.integer({ min: 1, max: 2 }) }),
);

inBothModes('positions', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api, servers, key, base;
  beforeAll(
    async () => (servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server]),
  );
  beforeEach(async () => {
    api = await running.server.workspace();
    ({ key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' })));
    base = `/v1/waitlist/${key}`;
  });

  /** The export is in the order of joining, so a stable sort by points is the whole rule. */
  async function expectPlainSort() {
    const all = parse((await api.get(`${base}/subscribers/export`)).text, { bom: true, columns: true });
    const waiting = all.filter(({ status }) => status === 'waiting').sort((a, b) => b.points - a.points);
    expect(waiting.filter(({ position }, index) => Number(position) !== index + 1).slice(0, 3)).toEqual([]);
    expect(all.filter(({ position }) => position)).toHaveLength(waiting.length);
    expect(await dataOf(api.get(`${base}/stats`))).toMatchObject({ subscribers: all.length, waiting: waiting.length });
    return waiting;
  }

  it('agree with a plain sort after any concurrent writes', async () => {
    const codes = new Map();
    async function perform(client, { op, email, referrer, data, count }) {
      const path = `${base}/subscribers/${email}`;
      if (op === 'invite') return client.post(`${base}/invite`, { count });
      if (op !== 'sign_up') return op === 'update' ? client.patch(path, data) : client.delete(path);
      const reply = await client.post(`${base}/sign-up`, { email, metadata: { referred_by: codes.get(referrer) } });
      codes.set(email, reply.body.data?.referral_code);
      return reply;
    }

    for (const seed of [1, 2, 3, 4]) {
      const actions = fc.sample(action, { seed, numRuns: 300 });
      await times(12, async (worker) => {
        for (const each of actions.filter((_, index) => index % 12 === worker))
          expect([200, 201, 404]).toContain((await perform(api.at(servers[worker % 2]), each)).status);
      });
      await expectPlainSort();
    }
  });

  it('stay exact while a long line is cut into blocks, reshuffled and emptied from the front', async () => {
    const points = fc.sample(fc.nat(5_000), { seed: 6, numRuns: 18_000 });
    const file = (count, pointsOf) =>
      `email,points\n${points
        .slice(0, count)
        .map((value, index) => `fan${index}@example.com,${pointsOf(value)}`)
        .join('\n')}`;
    await api
      .upload(
        `${base}/subscribers/import`,
        file(18_000, (value) => value),
      )
      .expect(200);
    await api
      .upload(
        `${base}/subscribers/import`,
        file(1_000, () => 9_000),
      )
      .expect(200);
    const line = await expectPlainSort();

    const { invited, subscribers } = await dataOf(api.post(`${base}/invite`, { count: 10_000 }));
    expect(invited).toBe(10_000);
    expect(subscribers.map(({ id }) => id)).toEqual(line.slice(0, 10_000).map(({ id }) => id));
    expect(subscribers[0]).toMatchObject({ status: 'invited', position: null });
    await api.patch(`${base}/subscribers/${line[5_000].id}`, { status: 'waiting' }).expect(200);
    expect(await expectPlainSort()).toHaveLength(8_001);
  }, 120_000);

  it('are reported by a batch as they stand after it', async () => {
    const signUp = (email) => ({ op: 'sign_up', data: { email } });
    const operations = [
      signUp('a@example.com'),
      signUp('b@example.com'),
      signUp('A@example.com'),
      signUp('bad'),
      { op: 'update', email: 'b@example.com', data: { points: 60 } },
      { op: 'delete', id: 'sub_none' },
    ];
    const { results } = await dataOf(api.post('/v1/batches/subscribers', { waitlist: key, operations }));
    expect(results.map(({ status, data }) => [status, data?.position])).toEqual([
      [201, 2],
      [201, 1],
      [200, 2],
      [400, undefined],
      [200, 1],
      [404, undefined],
    ]);
    await (await running.server.workspace()).post('/v1/batches/subscribers', { waitlist: key, operations }).expect(404);
  });

  it('are never invited twice', async () => {
    await times(10, (index) => api.post(`${base}/sign-up`, { email: `fan${index}@example.com` }));
    const invitations = await times(4, (index) =>
      dataOf(api.at(servers[index % 2]).post(`${base}/invite`, { count: 3 })),
    );
    expect(invitations.map(({ invited }) => invited).sort()).toEqual([1, 3, 3, 3]);
  });
});
