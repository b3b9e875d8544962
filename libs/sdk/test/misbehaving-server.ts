import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Ropeline } from '../src';

export const json =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
export const ok = (data = {}, headers = {}) => json(200, { success: true, data }, headers);
export const refuse = (status, headers = {}) => json(status, { message: 'No.' }, { 'retry-after': '0', ...headers });

export function limits(...policies) {
  return {
    'ratelimit-policy': policies.map(({ name, limit, window }) => `"${name}";q=${limit};w=${window}`).join(', '),
    ratelimit: policies.map(({ name, remaining, reset }) => `"${name}";r=${remaining};t=${reset}`).join(', '),
  };
}

/** Answers each request with the next of its scripted replies, and the last one for ever. */
export function useMisbehavingServer() {
  const world = {
    requests: [],
    replies: [],
    url: '',
    client: (options = {}) => new Ropeline({ apiKey: 'sk-secret', baseURL: world.url, ...options }),
    script: (...replies) => void (world.replies = replies),
  };
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url,
      headers: request.headers,
      at: performance.now(),
      body: await text(request).catch(() => ''),
    };
    world.requests.push(seen);
    (world.replies.length > 1 ? world.replies.shift() : world.replies[0])(response, seen);
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    world.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => (world.requests = []));
  afterAll(() => server.close().closeAllConnections());
  return world;
}
