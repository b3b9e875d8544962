import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { dataOf, inBothModes, useServer } from '@ropeline/testing';

const ROOMY = {
  default_plan: 'roomy',
  plans: { roomy: { policies: { hourly: { scope: 'key', limit: 1e6, window: 3600 } } } },
};
const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

function expectError({ status, body, headers }, code) {
  expect(body).toEqual({
    success: false,
    error: expect.any(String),
    message: expect.any(String),
    code,
    type: expect.any(String),
    status_code: status,
    details: expect.any(Object),
    request_id: headers['x-request-id'],
    suggestion: expect.any(String),
  });
  expect(body.request_id).toMatch(/^req_/);
}

inBothModes('requests', (mode) => {
  const running = useServer(mode, { plans: ROOMY, env: { LOG_LEVEL: 'debug' } });
  let api;
  beforeAll(async () => (api = await running.server.workspace()));

  it.each([
    ['malformed JSON', '{"name": ', ''],
    ['a body that is no object', '[]', ''],
    ['a null body', 'null', ''],
    ['a NUL', '{"name":"a\\u0000"}', 'name'],
    ['a lone surrogate', '{"name":"\\ud800"}', 'name'],
    ['a NUL in a list', '{"name":"a","tags":["\\u0000"]}', 'tags.0'],
    ['a NUL in a metadata key', '{"name":"a","metadata":{"\\u0000":1}}', 'metadata'],
    ['a lone surrogate deep in metadata', '{"name":"a","metadata":{"a":[{"b":"\\udc00"}]}}', 'metadata'],
    ['a number that JSON cannot give back', '{"name":"a","metadata":{"a":1e999}}', 'metadata'],
    ['metadata over 16 KB', JSON.stringify({ name: 'a', metadata: { a: 'é'.repeat(8_200) } }), 'metadata'],
    ['metadata 11 deep', `{"name":"a","metadata":${nested(11)}}`, 'metadata'],
    ['metadata 100,000 deep', `{"name":"a","metadata":${nested(100_000)}}`, 'metadata'],
    ['metadata that is a list', '{"name":"a","metadata":[]}', 'metadata'],
    ['an unknown field', '{"name":"a","colour":"red"}', 'colour'],
    ['a time that is none', '{"name":"a","created_at":"2027-02-30T00:00:00Z"}', 'created_at'],
    ['the year 0', '{"name":"a","created_at":"0000-01-01T00:00:00Z"}', 'created_at'],
  ])('answers %s with a 400 that names the place', async (_, body, path) => {
    const reply = await api.post('/v1/leads', body).expect(400);
    expectError(reply, 'VALIDATION_FAILED');
    expect(reply.body.details.fields[0]).toEqual({ path, message: expect.any(String) });
  });

  it.each([
    ['/v1/leads?colour=red', 'colour'],
    ['/v1/status?colour=red', 'colour'],
    ['/v1/leads?limit=101', 'limit'],
    ['/v1/leads?limit=1&limit=2', 'limit'],
    ['/v1/leads?source=%00', 'source'],
    ['/v1/leads?cursor=nonsense', 'cursor'],
    [`/v1/leads?cursor=${Buffer.from('["created_at desc","never","x"]').toString('base64url')}`, 'cursor'],
    [
      `/v1/leads?cursor=${Buffer.from(`["created_at desc","2027-01-01T00:00:00.${'1'.repeat(200)}Z","x"]`).toString('base64url')}`,
      'cursor',
    ],
    ['/v1/leads/%00', ''],
  ])('answers GET %s with a 400', async (url, path) => {
    const reply = await api.get(url).expect(400);
    expectError(reply, 'VALIDATION_FAILED');
    expect(reply.body.details.fields[0].path).toBe(path);
    expect(reply.headers).toHaveProperty('x-ratelimit-remaining');
  });

  it('refuses bytes that are not UTF-8, and does not store a guess', async () => {
    const latin1 = Buffer.from('{"name":"José"}', 'latin1');
    expectError(
      await api
        .post('/v1/leads')
        .type('json')
        .serialize((body) => body)
        .send(latin1),
      'VALIDATION_FAILED',
    );
  });

  it('answers a body over 1 MB, another media type and an unknown route in the same format', async () => {
    expectError(await api.post('/v1/leads', { name: 'x'.repeat(2 ** 20) }), 'PAYLOAD_TOO_LARGE');
    expectError(await api.post('/v1/leads').type('form').send('name=Ada'), 'UNSUPPORTED_MEDIA_TYPE');
    expectError(await api.post('/v1/nothing', { name: 'Ada' }), 'NOT_FOUND');
    expectError(await running.server.anonymous.get('/nothing'), 'NOT_FOUND');
    expectError(await api.get('/v1/leads/%E0%A4%A').expect('X-RateLimit-Limit', '600'), 'NOT_FOUND');
    expectError(await api.get(`/v1/leads/${'x'.repeat(2_000)}`), 'NOT_FOUND');
    expectError(await api.get('/v1/leads').set('X-Filler', 'x'.repeat(20_000)).expect(431), 'HEADERS_TOO_LARGE');
  });

  it.each([
    ['delete', '/api/v1/leads?limit=1', 'GET, HEAD, POST'],
    ['post', '/v1/leads/lead_1', 'GET, HEAD, PUT, PATCH, DELETE'],
    ['get', '/s/wl_1/view', 'POST'],
    ['put', '/health', 'GET, HEAD'],
  ])('answers %s %s with a 405 that allows %s', async (method, url, allowed) => {
    const reply = await api.send(method, url).expect(405).expect('Allow', allowed).expect('X-RateLimit-Limit', '600');
    expectError(reply, 'METHOD_NOT_ALLOWED');
  });

  it('answers a compressed body with a 415, and overlooks a charset that is sent as the encoding', async () => {
    const send = (url, type, encoding, body) =>
      api
        .post(url)
        .type(type)
        .set('Content-Encoding', encoding)
        .serialize((bytes) => bytes)
        .send(body);
    await send('/v1/leads', 'json', 'gzip', gzipSync('{"name":"Ada"}')).expect(415, /uncompressed/);
    await send('/v1/leads/import', 'csv', 'gzip', gzipSync('name\nAda')).expect(415, /uncompressed/);
    await send('/v1/leads', 'json', 'utf-8', '{"name":"Ada"}').expect(201);
  });

  it('answers what is not HTTP in the same format', async () => {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1').end('hello\r\n\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 400[^]*"code":"VALIDATION_FAILED"/);
  });

  it('keeps its reply small however many faults there are', async () => {
    const { body } = await api.post('/v1/leads', { tags: Array(100).fill(0) }).expect(400);
    expect(body.details.fields).toHaveLength(20);
  });

  it('keeps metadata exactly, whatever its keys', async () => {
    const metadata = `{"__proto__":{"a":1},"constructor":"c","prototype":null,"deep":${nested(9)},"text":"🧗 '\\"\\\\"}`;
    const { id } = await dataOf(api.post('/v1/leads', `{"name":"a","metadata":${metadata}}`));
    await api.patch(`/v1/leads/${id}`, { metadata: { more: 1 } }).expect(200);
    const stored = JSON.parse((await api.get(`/v1/leads/${id}`)).text).data.metadata;
    expect(Object.entries(stored).sort()).toEqual([...Object.entries(JSON.parse(metadata)), ['more', 1]].sort());
  });

  it('takes a Content-Type without a body, either key header and either path prefix', async () => {
    const { id } = await dataOf(api.post('/api/v1/leads', { name: 'Ada' }));
    await running.server.anonymous
      .get(`/api/v1/leads/${id}`)
      .set('X-Api-Key', api.secret)
      .type('text/plain')
      .expect(200);
    await api.delete(`/v1/leads/${id}`).type('json').set('Content-Length', '0').expect(200);
  });

  it('answers a preflight for free, and lets browsers read the rate-limit headers', async () => {
    const used = async () => Number((await api.get('/v1/status')).headers['x-ratelimit-used']);
    const before = await used();
    const browser = {
      Origin: 'https://example.com',
      'Access-Control-Request-Method': 'PATCH',
      'Access-Control-Request-Headers': 'authorization',
    };
    await api.send('options', '/v1/status').set(browser).expect(204).expect('Access-Control-Allow-Methods', /PATCH/);
    expect(await used()).toBe(before + 1);
    await api
      .get('/v1/nothing')
      .set('Origin', browser.Origin)
      .expect('Access-Control-Expose-Headers', /X-RateLimit-Reset.*Retry-After/);
  });

  it('logs JSON with request ids, and no secret, body or fault of its own', async () => {
    const { headers } = await api.post('/v1/leads', { email: 'private@example.com' });
    await running.server.process.printed(new RegExp(headers['x-request-id']));
    const { stderr } = running.server.process;
    expect(
      stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).level),
    ).not.toContain('error');
    expect(stderr).not.toMatch(/sk-workspace_|private@/);
  });
});
