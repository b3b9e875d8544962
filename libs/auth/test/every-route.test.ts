import { readFileSync } from 'node:fs';
import { dataOf, inBothModes, useServer } from '@ropeline/testing';
import { SCOPES } from '../src/caller';

const document = JSON.parse(readFileSync('libs/platform/src/openapi/generated/openapi.json', 'utf8'));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, 'x-access': access }]) => ({
    id: operationId,
    method,
    path,
    access,
  })),
);
const keyed = operations.filter(({ access }) => access !== 'operator');
const withIds = keyed.filter(({ path }) => path.includes('{'));

/** For routes that would refuse an empty body before they looked at the id. */
const BODIES = {
  'leads.addNote': { text: 'Called' },
  'subscribers.invite': { count: 1 },
  'subscribers.signUp': { email: 'new@example.com' },
};

/** One of everything that a path can name, by the start of that path. */
async function furnish(api) {
  const lead = await dataOf(api.post('/v1/leads', { name: 'Ada' }));
  const key = await dataOf(api.post('/v1/keys', { name: 'Spare' }));
  const webhook = await dataOf(api.post('/v1/webhooks', { url: 'http://127.0.0.1:9/refused' }));
  const waitlist = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
  const subscriber = await dataOf(api.post(`/v1/waitlist/${waitlist.key}/sign-up`, { email: 'ada@example.com' }));
  const [delivery] = await dataOf(api.get(`/v1/webhooks/${webhook.id}/deliveries`));
  return {
    'webhooks/{id}': webhook.id,
    'deliveries/{delivery_id}': delivery.id,
    'leads/{id}': lead.id,
    'keys/{id}': key.id,
    'waitlists/{key}': waitlist.key,
    'waitlist/{key}': waitlist.key,
    'subscribers/{id_or_email}': subscriber.id,
    'workspaces/{id}': api.id,
    'keys/{key_id}': key.id,
  };
}

function call(api, { id, method, path }, ids) {
  const url = path.replace(/(\w+)\/\{\w+\}/g, (place, name) => {
    expect(ids).toHaveProperty([place]);
    return `${name}/${ids[place]}`;
  });
  if (id.endsWith('.import')) return api.upload(url, 'email\nada@example.com\n');
  return api.send(method, url, BODIES[id]);
}

inBothModes('every route in the OpenAPI document', (mode) => {
  const running = useServer(mode, { plans: { default_plan: 'free', plans: { free: { policies: {} } } } });
  let owner, ids;
  const keyWith = async (grant) =>
    owner.withKey((await dataOf(owner.post('/v1/keys', { name: 'Test', ...grant }))).secret);

  beforeAll(async () => {
    owner = await running.server.workspace();
    ids = await furnish(owner);
  });

  it.each(operations)('$id refuses no key, and a wrong key', async (operation) => {
    const missing = await call(running.server.anonymous, operation, ids)
      .expect(401)
      .expect('WWW-Authenticate', /^Bearer/);
    expect(missing.body.code).toBe('MISSING_API_KEY');
    const wrong = await call(owner.withKey(`${owner.secret.slice(0, -1)}x`), operation, ids).expect(401);
    expect(wrong.body.code).toBe('INVALID_API_KEY');
  });

  it.each(operations.filter(({ access }) => access !== 'any-key'))(
    '$id refuses a key with everything but $access',
    async (operation) => {
      expect([...SCOPES, 'operator']).toContain(operation.access);
      const api = await keyWith({ scopes: SCOPES.filter((scope) => scope !== operation.access) });
      expect((await call(api, operation, ids).expect(403)).body.code).toBe('INSUFFICIENT_SCOPE');
    },
  );

  it('asks for a write scope wherever it writes, and keeps the admin paths for the operator', () => {
    expect(keyed.filter(({ method, access }) => method !== 'get' && !access.endsWith(':write'))).toEqual([]);
    expect(keyed.filter(({ path }) => path.startsWith('/v1/admin'))).toEqual([]);
  });

  it.each(withIds)("$id does not find another workspace's ids, or production's from the sandbox", async (operation) => {
    for (const stranger of [
      await running.server.workspace(),
      await keyWith({ environment: 'sandbox', scopes: SCOPES }),
    ]) {
      expect((await call(stranger, operation, ids).expect(404)).body.code).toBe('NOT_FOUND');
    }
    // The same call succeeds for the owner, so it was the ids that were refused.
    const neighbour = await running.server.workspace();
    expect((await call(neighbour, operation, await furnish(neighbour))).ok).toBe(true);
  });

  it("does not find another workspace's subscriber through a waitlist of one's own", async () => {
    const stranger = await running.server.workspace();
    const mixed = { ...(await furnish(stranger)), 'subscribers/{id_or_email}': ids['subscribers/{id_or_email}'] };
    for (const operation of withIds.filter(({ path }) => path.includes('{id_or_email}')))
      await call(stranger, operation, mixed).expect(404);
  });

  it.each(keyed.filter(({ method, path }) => method === 'get' && !path.includes('{')))(
    "$id shows nothing of another workspace's",
    async (operation) => {
      const { text } = await call(await running.server.workspace(), operation, ids).expect(200);
      expect(Object.values(ids).filter((id) => text.includes(id))).toEqual([]);
    },
  );
});
