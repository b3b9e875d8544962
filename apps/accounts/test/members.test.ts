import { request } from 'node:http';
import {
  dataOf,
  describeMode,
  inBothModes,
  SCOPES,
  SessionClient,
  sql,
  times,
  tokenIn,
  useServer,
} from '@ropeline/testing';

const { join, signIn } = SessionClient;
const statuses = (replies) => replies.map(({ status }) => status).sort();
const plans = {
  default_plan: 'free',
  plans: { free: { policies: {} }, small: { policies: { hourly: { scope: 'key', limit: 2, window: 3600 } } } },
};

inBothModes('a team on a server without mail', (mode) => {
  const running = useServer(mode, { plans });
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  const invite = (email, role?, by = api) => dataOf(by.post('/v1/members', { email, role }));
  const spend = (link) => api.withKey(tokenIn(link)).post('/session');
  const keyWith = async (grant) => api.withKey((await dataOf(api.post('/v1/keys', { name: 'Test', ...grant }))).secret);

  const operatorLinkFor = async (member) =>
    (await dataOf(running.server.operator.post(`/v1/admin/workspaces/${api.id}/sign-in-link`, { member }))).url;

  /** Sends a request without the end of its body, and gives the way to finish it once it has passed the gate. */
  async function hold(client, credentials, method, path, body) {
    const used = async () => Number((await client.post('/v1/keys', {})).headers['x-ratelimit-used']);
    const before = await used();
    const headers = { ...credentials, 'content-type': 'application/json' };
    const held = request(api.url + path, { method, headers });
    const status = new Promise((resolve) => held.on('response', (reply) => resolve(reply.resume().statusCode)));
    held.write(JSON.stringify(body).slice(0, -1));
    // It has passed the gate once it has been counted.
    for (let asked = 1; (await used()) === before + asked;) asked++;
    return () => {
      held.end('}');
      return status;
    };
  }

  it('gives a link that works once, even in a race, and that no GET spends', async () => {
    const { invite_url, ...member } = await invite('Ada@Example.com');
    expect(member).toMatchObject({ email: 'ada@example.com', role: 'member', last_seen_at: null });
    expect(await api.all('/v1/members')).toEqual([member]);
    await api.withKey(tokenIn(invite_url)).get('/session').expect(401);
    await api.withKey(tokenIn(invite_url)).get('/v1/leads').expect(401);
    expect(statuses(await times(6, () => spend(invite_url)))).toEqual([200, 401, 401, 401, 401, 401]);
    expect((await dataOf(api.get(`/v1/members/${member.id}`))).last_seen_at).not.toBeNull();
    await api.post('/v1/members', { email: 'ada@example.com' }).expect(409, new RegExp(member.id));
  });

  it("opens no other workspace of that address, and shows none of its owner's sign-ins", async () => {
    const theirs = await running.server.workspace();
    const victim = await join(theirs, 'owner', 'victim@example.com');
    const impostor = await join(api, 'owner', 'victim@example.com');

    await impostor.with({ 'X-Ropeline-Workspace': theirs.id }).get('/v1/leads').expect(401);
    expect((await dataOf(impostor.get('/v1/status'))).workspace.id).toBe(api.id);
    expect((await dataOf(impostor.get('/session'))).memberships).toMatchObject([{ workspace_id: api.id }]);
    await impostor.delete(`/session/workspaces/${theirs.id}`).expect(404);
    expect(await dataOf(impostor.get('/session/sign-ins'))).toHaveLength(1);
    const [{ id }] = await dataOf(victim.get('/session/sign-ins'));
    await impostor.delete(`/session/sign-ins/${id}`).expect(404);
    await impostor.delete('/session/sign-ins').expect(200);
    await victim.get('/v1/leads').expect(200);
  });

  it('lets nobody give or manage more than they have', async () => {
    const { id: owner } = await invite('owner@example.com', 'owner');
    await invite('other@example.com', 'owner');
    const reader = await keyWith({
      scopes: SCOPES.filter((scope) => scope.endsWith(':read') || scope === 'account:write'),
    });
    const { id: viewer } = await invite('viewer@example.com', 'viewer', reader);
    await reader.post('/v1/members', { email: 'more@example.com', role: 'member' }).expect(403, /leads:write/);
    await reader.patch(`/v1/members/${viewer}`, { role: 'owner' }).expect(403);
    await reader.patch(`/v1/members/${owner}`, { role: 'viewer' }).expect(403);
    await reader.post(`/v1/members/${owner}/invite`).expect(403);
    await reader.delete(`/v1/members/${owner}`).expect(403);

    for (const grant of [{ environment: 'sandbox' }, { expires_at: '2099-01-01T00:00:00Z' }]) {
      const limited = await keyWith({ scopes: SCOPES, ...grant });
      await limited.post('/v1/members', { email: 'more@example.com', role: 'viewer' }).expect(403);
    }
    expect(await (await keyWith({ scopes: SCOPES, environment: 'sandbox' })).all('/v1/members')).toEqual([]);
  });

  it('keeps the last owner, however they race to go', async () => {
    const owners = await times(4, () => join(api, 'owner'));
    const replies = await Promise.all([
      api.delete(`/v1/members/${owners[0].id}`),
      api.patch(`/v1/members/${owners[1].id}`, { role: 'viewer' }),
      owners[2].delete(`/session/workspaces/${api.id}`),
      running.server.operator.delete(`/v1/admin/workspaces/${api.id}/members/${owners[3].id}`),
    ]);
    expect(statuses(replies)).toEqual([200, 200, 200, 409]);
    expect(await api.all('/v1/members', { role: 'owner' })).toHaveLength(1);
  });

  it('shows the keys that a member made, and withdraws the links that they have seen', async () => {
    const [, ada] = await times(2, () => join(api, 'owner'));
    const [kept, revoked] = await times(2, () => dataOf(ada.post('/v1/keys', { name: 'Hers' })));
    expect(kept.created_by).toEqual({ type: 'member', id: ada.id, name: ada.email });
    await ada.delete(`/v1/keys/${revoked.id}`).expect(200);
    const spare = await invite('spare@example.com', 'owner', ada);

    const lowered = await dataOf(api.patch(`/v1/members/${ada.id}`, { role: 'viewer' }));
    expect(lowered.keys.map(({ id }) => id)).toEqual([kept.id]);
    await spend(spare.invite_url).expect(401);
    expect((await dataOf(api.delete(`/v1/members/${ada.id}`))).keys).toMatchObject([{ id: kept.id }]);
    expect(await api.all('/v1/keys', { created_by: ada.id })).toHaveLength(2);
  });

  it('withdraws the links of a key that is revoked', async () => {
    const key = await dataOf(api.post('/v1/keys', { name: 'Leaked', scopes: SCOPES }));
    const { invite_url } = await invite('spare@example.com', 'owner', api.withKey(key.secret));
    await api.delete(`/v1/keys/${key.id}`).expect(200);
    await spend(invite_url).expect(401);
  });

  it('makes no key or webhook for a request that was held open across its sender’s removal', async () => {
    const [, ada] = await times(2, () => join(api, 'owner'));
    const hook = await dataOf(api.post('/v1/webhooks', { url: 'https://ours.invalid/', enabled: false }));
    const theirs = { url: 'https://theirs.invalid/', enabled: false };
    const held = [
      await hold(ada, ada['headers'], 'POST', '/v1/keys', { name: 'Back door' }),
      await hold(ada, ada['headers'], 'POST', '/v1/webhooks', theirs),
      await hold(ada, ada['headers'], 'PATCH', `/v1/webhooks/${hook.id}`, theirs),
    ];
    await api.delete(`/v1/members/${ada.id}`).expect(200);
    expect(await Promise.all(held.map((finish) => finish()))).toEqual([401, 401, 401]);
    expect(await api.all('/v1/keys')).toHaveLength(1);
  });

  it('makes no lasting key for a request that was held open across its key’s rotation', async () => {
    const { id, secret } = await dataOf(api.post('/v1/keys', { name: 'Leaked', scopes: SCOPES }));
    const credentials = { authorization: `Bearer ${secret}` };
    const finish = await hold(api.withKey(secret), credentials, 'POST', '/v1/keys', { name: 'Back door' });
    await api.post(`/v1/keys/${id}/rotate`, { grace_seconds: 3600 }).expect(201);
    expect(await finish()).toBe(401);
  });

  it('shows the keys that a member made through their keys, but not one that someone else rotated', async () => {
    const [, ada] = await times(2, () => join(api, 'owner'));
    const [first, handedOver] = await times(2, () => dataOf(ada.post('/v1/keys', { name: 'Hers', scopes: SCOPES })));
    const second = await dataOf(api.withKey(first.secret).post(`/v1/keys/${first.id}/rotate`));
    const third = await dataOf(api.withKey(second.secret).post('/v1/keys', { name: 'Spare' }));
    await api.delete(`/v1/keys/${first.id}`).expect(200);
    await api.post(`/v1/keys/${handedOver.id}/rotate`).expect(201);

    const idsOf = (keys) => keys.map(({ id }) => id).sort();
    expect(idsOf(await api.all('/v1/keys', { created_by: ada.id }))).toEqual(idsOf([first, handedOver, second, third]));
    expect(idsOf((await dataOf(api.delete(`/v1/members/${ada.id}`))).keys)).toEqual(idsOf([second, third]));
  });

  it('withdraws a link whose role is raised past what its maker has', async () => {
    const reader = await keyWith({ scopes: [...SCOPES.filter((scope) => scope.endsWith(':read')), 'account:write'] });
    const [byReader, byOwner] = [await invite('ada@example.com', 'viewer', reader), await invite('bob@example.com')];
    for (const { id } of [byReader, byOwner]) await api.patch(`/v1/members/${id}`, { role: 'owner' }).expect(200);
    await spend(byReader.invite_url).expect(401);
    await spend(byOwner.invite_url).expect(200);
  });

  it('withdraws an invitation once its member has come in by another link', async () => {
    const { invite_url } = await invite('ada@example.com');
    await spend(await operatorLinkFor('ada@example.com')).expect(200);
    await spend(invite_url).expect(401);
  });

  it("keeps the operator's link for a member when the key that once invited them is revoked", async () => {
    const { email } = await join(api, 'owner');
    const link = await operatorLinkFor(email);
    await api.delete(`/v1/keys/${api.keyId}`).expect(200);
    await spend(link).expect(200);
  });

  it("keeps a person's own failed requests from their workspace", async () => {
    const ada = await join(api, 'viewer');
    const { body } = await ada.post('/session/workspaces', { name: 'Mine' }).expect(403);
    await running.server.operator.get(`/v1/admin/requests/${body.request_id}`).expect(200);
    expect(await api.all('/v1/requests')).toEqual([]);
  });

  it('invites again only someone who has not joined, and ends the old link', async () => {
    const first = await invite('ada@example.com');
    const second = await dataOf(api.post(`/v1/members/${first.id}/invite`));
    await spend(first.invite_url).expect(401);
    await spend(second.invite_url).expect(200);
    await api.post(`/v1/members/${first.id}/invite`).expect(409);
  });

  it("gives all members one plan's worth between them, and each their own account calls", async () => {
    const small = await running.server.workspace('small');
    await running.server.operator.patch(`/v1/admin/workspaces/${small.id}`, { overrides: { account: { limit: 3 } } });
    const [owner, member] = [await join(small, 'owner'), await join(small, 'member')];
    for (const each of [owner, member]) await each.post('/v1/leads', { name: 'Ada' }).expect(201);
    await member.post('/v1/leads', { name: 'Ada' }).expect(429, /The dashboard has used/);
    await small.post('/v1/leads', { name: 'Ada' }).expect(201);

    expect(statuses(await times(4, () => member.post('/v1/keys', {})))).toEqual([403, 403, 403, 429]);
    await owner.delete(`/v1/members/${member.id}`).expect(200);
  });

  it('gives the operator a link for a member, or for a workspace with no key left', async () => {
    const link = (body) => running.server.operator.post(`/v1/admin/workspaces/${api.id}/sign-in-link`, body);
    await link({ member: 'ada@example.com' }).expect(404);
    await join(api, 'viewer', 'ada@example.com');
    const ada = await signIn(api, (await dataOf(link({ member: 'ada@example.com' }))).url);
    expect(await dataOf(ada.get('/session'))).toMatchObject({ email: 'ada@example.com', has_proved_email: false });

    await api.delete(`/v1/keys/${api.keyId}`).expect(200);
    const rescued = await signIn(api, (await dataOf(link({}))).url);
    await rescued.post('/v1/keys', { name: 'New', scopes: SCOPES }).expect(201);
    expect(await rescued.all('/v1/audit-events', { action: 'sign_in_link' })).toHaveLength(2);
  });

  it('neither mails a sign-in nor takes a sign-up', async () => {
    const page = new SessionClient(api.url);
    expect(await dataOf(page.get('/session/options'))).toEqual({ has_mail: false, is_sign_up_open: false });
    await page.post('/session/email', { email: 'ada@example.com' }).expect(400, /sends no mail/);
    await (await join(api, 'owner')).post('/session/workspaces', { name: 'Mine' }).expect(403);
  });

  if (mode === 'embedded') return;
  describeMode(mode)('over two processes', () => {
    it('holds a lower role and a removal in the other by the time of the reply', async () => {
      const other = await running.installation.serve();
      const ada = await join(api, 'member');
      const there = ada.at(other);
      await there.post('/v1/leads', { name: 'Ada' }).expect(201);
      await api.patch(`/v1/members/${ada.id}`, { role: 'viewer' }).expect(200);
      await there.post('/v1/leads', { name: 'Ada' }).expect(403, /The viewer role/);
      await there.get('/v1/leads').expect(200);
      await api.delete(`/v1/members/${ada.id}`).expect(200);
      await there.get('/v1/leads').expect(401);

      // Coming back is a new membership, which the old sign-in does not open.
      await invite(ada.email);
      await there.get('/v1/leads').expect(401);
      await other.process.stop();
    });

    it('refuses a link that has expired', async () => {
      const { id, invite_url } = await invite('late@example.com');
      await sql(
        running.installation.env.DATABASE_URL,
        `UPDATE sign_ins SET expires_at = now() WHERE member_id = '${id}'`,
      );
      await spend(invite_url).expect(401);
    });
  });
});
