import { inspect } from 'node:util';
import { Webhook } from 'standardwebhooks';
import { Ropeline, sendInBatches, signWebhook, verifyWebhook, WebhookVerificationError } from '../src';
import { json, ok, refuse, useMisbehavingServer } from './misbehaving-server';

const server = useMisbehavingServer();
const page = (data, next_cursor) => json(200, { data, pagination: { has_more: next_cursor !== null, next_cursor } });

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

describe('a list', () => {
  it('goes on past an empty page, and keeps its filters', async () => {
    server.script(page([1], 'a'), page([], 'b'), page([2], null));
    expect(await all(server.client().leads.list({ status: 'new', page: 1 }))).toEqual([1, 2]);
    expect(server.requests.map(({ url }) => url)).toEqual([
      '/v1/leads?status=new&page=1',
      '/v1/leads?status=new&cursor=a',
      '/v1/leads?status=new&cursor=b',
    ]);
  });

  it('fails on a repeated cursor, and does not loop', async () => {
    server.script(page([1], 'a'), page([2], 'b'), page([3], 'a'));
    await expect(all(server.client().leads.list())).rejects.toThrow(/no new cursor/);
  });
});

describe('a client', () => {
  it('keeps both key headers out of its logs and out of itself', async () => {
    server.script(ok());
    const logged = [];
    const client = server.client({
      logger: { debug: (line) => logged.push(line) },
      headers: { 'X-Api-Key': 'sk-other' },
    });
    await client.leads.create({ name: 'Ada' });
    expect(logged.join('\n')).toMatch(/POST .*hidden[^]*200 for POST/);
    expect(logged.join() + inspect(client, { depth: 9 })).not.toMatch(/sk-secret|sk-other|Ada/);
    expect(() => new Ropeline({ apiKey: 'sk-\nsecret' })).toThrow(/^Pass a valid apiKey/);
  });

  it('takes its key and address from the environment, and a fetch of its own', async () => {
    server.script(ok());
    const env = jest.replaceProperty(process, 'env', {
      ROPELINE_API_KEY: 'sk-env',
      ROPELINE_BASE_URL: `${server.url}/`,
    });
    const ownFetch = jest.fn(fetch);
    await new Ropeline({ fetch: ownFetch }).status.get();
    env.restore();
    expect(ownFetch).toHaveBeenCalledTimes(1);
    expect(server.requests).toMatchObject([{ url: '/v1/status', headers: { authorization: 'Bearer sk-env' } }]);
  });

  it('asks newIdempotencyKey once for each POST that has no key', async () => {
    server.script(refuse(503), ok());
    let count = 0;
    const client = server.client({ newIdempotencyKey: () => `key-${count++}` });
    await client.leads.create({});
    await client.leads.get('a');
    await client.leads.create({}, { idempotencyKey: 'own' });
    await client.leads.create({});
    const keys = server.requests.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual(['key-0', 'key-0', undefined, 'own', 'key-1']);
  });

  it('modifies nothing that came without an ETag', async () => {
    server.script(ok());
    await expect(server.client().leads.modify('a', () => ({}))).rejects.toThrow('no ETag');
    expect(server.requests).toHaveLength(1);
  });

  it('keeps an id to its own part of the path', async () => {
    server.script(ok());
    await server.client().subscribers.get('wl/1', 'a+b?@example.com');
    expect(server.requests[0].url).toBe('/v1/waitlist/wl%2F1/subscribers/a%2Bb%3F%40example.com');
    expect(() => server.client().subscribers.delete('wl_1', '..')).toThrow(TypeError);
  });
});

it('splits operations into batches by number and by size', async () => {
  const sizes = [];
  const send = async (operations) => (sizes.push(operations.length), { results: operations });
  const operations = [...Array(1_500).fill('small'), ...Array(3).fill('é'.repeat(2e6))];
  expect(await all(sendInBatches(operations, send))).toEqual(operations);
  expect(sizes).toEqual([1_000, 502, 1]);
});

it("signs a test event as the standard has it, verifies beside HTTP/2's headers, and takes no empty secret", async () => {
  const [secret, event] = [`whsec_${btoa('a-secret-for-this-test')}`, { id: 'evt_1', type: 'lead.created', data: {} }];
  const { body, headers } = await signWebhook(event, secret);
  expect(new Webhook(secret).verify(body, headers)).toEqual(event);
  for (const given of [{ ':path': '/hooks', ...headers }, new Headers(headers)])
    expect(await verifyWebhook(body, given, secret)).toEqual(event);
  for (const empty of ['', 'whsec_', undefined])
    await expect(verifyWebhook(body, headers, empty)).rejects.toThrow(/empty/);
});

it('verifies a webhook, and refuses one that is altered, old or unsigned', async () => {
  const [secret, body] = [`whsec_${btoa('a-secret-for-this-test')}`, '{"type":"lead.created","data":{"name":"Zoë"}}'];
  const signedAt = (time) => ({
    'Webhook-Id': 'evt_1',
    'webhook-timestamp': String(Math.floor(time / 1000)),
    'webhook-signature': `v1,old ${new Webhook(secret).sign('evt_1', new Date(time), body)}`,
  });
  expect(await verifyWebhook(Buffer.from(body), signedAt(Date.now()), secret)).toMatchObject({ type: 'lead.created' });
  for (const [text, headers] of [
    [`${body} `, signedAt(Date.now())],
    [body, signedAt(Date.now() - 600_000)],
    [body, {}],
  ]) {
    await expect(verifyWebhook(text, headers, secret)).rejects.toThrow(WebhookVerificationError);
  }
});
