import {
  dataOf,
  eventually,
  FurnishedWorkspace,
  inBothModes,
  NO_LIMITS,
  OPERATIONS,
  SCOPES,
  SessionClient,
  useServer,
} from '@ropeline/testing';

const keyed = OPERATIONS.filter(({ access }) => access !== 'operator');
const withIds = keyed.filter(({ path }) => path.includes('{'));
const overviews = keyed.filter(({ method, path }) => method === 'get' && !path.includes('{'));

/** The fields in which two new workspaces differ, apart from their ids. */
const VARYING = /_at$|^(?:from|to|reset_time|next_cursor|hint|request_id)$/;

/** Written out, so that a role cannot gain a scope unnoticed. */
const MAY_USE = {
  owner: (access) => access !== 'operator',
  member: (access) => access !== 'operator' && !access.startsWith('account:'),
  viewer: (access) => access === 'any-key' || (access.endsWith(':read') && access !== 'account:read'),
};

inBothModes('every route in the OpenAPI document', (mode) => {
  const running = useServer(mode, {
    plans: {
      ...NO_LIMITS,
      plans: { ...NO_LIMITS.plans, one: { policies: { p: { scope: 'key', limit: 1, window: 3600 } } } },
    },
  });
  const seenAtFirst = {};
  let owner, outsider, atLimit;
  const keyWith = async (grant) =>
    owner.api.withKey((await dataOf(owner.api.post('/v1/keys', { name: 'Test', ...grant }))).secret);

  /** A new workspace each time, because a workspace's own requests show in its usage and its status. */
  async function seenByNewcomer(operation, neighbour) {
    const api = await running.server.workspace();
    const { text, type } = await neighbour.validCall(operation)(api).expect(200);
    const general = text
      .replaceAll(api.id, 'its id')
      .replaceAll(api.keyId, "its key's id")
      .replace(/audit_\w+/g, 'an id');
    return type === 'application/json'
      ? JSON.parse(general, (field, value) => (VARYING.test(field) ? undefined : value))
      : general;
  }

  beforeAll(async () => {
    const earlier = await FurnishedWorkspace.on(running.server);
    for (const operation of overviews) seenAtFirst[operation.id] = await seenByNewcomer(operation, earlier);
    owner = await FurnishedWorkspace.on(running.server);
    outsider = await SessionClient.join(await running.server.workspace(), 'owner');
    atLimit = await running.server.workspace('one');
    await atLimit.get('/v1/leads').expect(200);
  });

  it.each(OPERATIONS)('$id refuses no key, and a wrong key', async (operation) => {
    const call = owner.validCall(operation);
    const missing = await call(running.server.anonymous)
      .expect(401)
      .expect('WWW-Authenticate', /^Bearer/);
    expect(missing.body.code).toBe('MISSING_API_KEY');
    const wrong = await call(owner.api.withKey(`${owner.api.secret.slice(0, -1)}x`)).expect(401);
    expect(wrong.body.code).toBe('INVALID_API_KEY');
  });

  it.each(OPERATIONS.filter(({ access }) => access !== 'any-key'))(
    '$id refuses a key with everything but $access',
    async (operation) => {
      expect([...SCOPES, 'operator']).toContain(operation.access);
      const api = await keyWith({ scopes: SCOPES.filter((scope) => scope !== operation.access) });
      expect((await owner.validCall(operation)(api).expect(403)).body.code).toBe('INSUFFICIENT_SCOPE');
    },
  );

  it.each(Object.keys(MAY_USE))('lets the %s role use what its scopes allow, and nothing else', async (role) => {
    const workspace = await FurnishedWorkspace.on(running.server);
    const person = await SessionClient.join(workspace.api, role);
    const outcomes = {};
    // A deletion comes last, and a record's before its parent's.
    const order = ({ method, path }) => (method === 'delete' ? 1_000 - path.length : 0);
    for (const operation of OPERATIONS.toSorted((a, b) => order(a) - order(b))) {
      const { status } = await workspace.validCall(operation)(person);
      outcomes[operation.id] = status >= 500 || status === 401 ? status : status !== 403;
    }
    expect(outcomes).toEqual(Object.fromEntries(OPERATIONS.map(({ id, access }) => [id, MAY_USE[role](access)])));
  });

  it('asks for a write scope wherever it writes, and keeps the admin paths for the operator', () => {
    expect(keyed.filter(({ method, access }) => method !== 'get' && !access.endsWith(':write'))).toEqual([]);
    expect(keyed.filter(({ path }) => path.startsWith('/v1/admin'))).toEqual([]);
  });

  it.each(withIds)("$id does not find another workspace's ids, or production's from the sandbox", async (operation) => {
    const neighbour = await FurnishedWorkspace.on(running.server);
    const sandbox = await dataOf(
      neighbour.api.post('/v1/keys', { name: 'Test', environment: 'sandbox', scopes: SCOPES }),
    );
    const call = neighbour.validCall(operation);
    for (const stranger of [owner.api, outsider, neighbour.api.withKey(sandbox.secret)])
      expect((await call(stranger).expect(404)).body.code).toBe('NOT_FOUND');
    // The same call succeeds for the owner, so it was the ids that were refused.
    await dataOf(call());
  });

  it.each(withIds.filter(({ path }) => /\{.*\{/.test(path)))(
    "$id does not find another workspace's record under a parent of one's own",
    async (operation) => {
      const stranger = await FurnishedWorkspace.on(running.server);
      const collection = operation.path.slice(0, operation.path.lastIndexOf('/{'));
      stranger.ids[collection] = owner.ids[collection];
      await stranger.validCall(operation)().expect(404);
    },
  );

  describe('once its neighbours have more records, traffic and an alert', () => {
    // Usage and alerts are written some seconds after their requests.
    beforeAll(() =>
      eventually(async () => {
        expect((await dataOf(atLimit.get('/v1/usage'))).totals.allowed).toBeGreaterThan(0);
        expect(await dataOf(atLimit.get('/v1/alerts'))).not.toEqual([]);
      }),
    );

    it.each(overviews)("$id shows nothing of another workspace's", async (operation) => {
      const seen = await seenByNewcomer(operation, owner);
      expect(seen).toEqual(seenAtFirst[operation.id]);
      expect(Object.values(owner.ids).filter((id) => JSON.stringify(seen).includes(id))).toEqual([]);
    });
  });
});
