import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { describeWith, OPERATIONS, useBrowser, useServer } from '@ropeline/testing';

it('documents Idempotency-Key on every POST that has not opted out, and on nothing else', () => {
  for (const { id, method, responses, takesIdempotencyKey } of OPERATIONS) {
    // Programs rely on these being safe to repeat.
    const mayOptOut = !/^(?:admin\.)?(?:leads|waitlists|subscribers|keys|webhooks|workspaces)\./.test(id);
    const isIdempotent = method === 'post' && (takesIdempotencyKey || !mayOptOut);
    expect([id, takesIdempotencyKey, '422' in responses]).toEqual([id, isIdempotent, isIdempotent]);
  }
});

describeWith('chromium')('behind a proxy that serves Ropeline under a path', () => {
  const running = useServer('embedded', { env: { ROPELINE_PUBLIC_URL: 'http://127.0.0.1/ropeline/' } });
  const browser = useBrowser();
  const proxy = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith('/ropeline/')) return response.writeHead(404).end();
    incoming.pipe(
      request(running.server.url + url.slice('/ropeline'.length), { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ).on('error', () => response.destroy()),
    );
  });
  let base, page, strays;

  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    base = `http://127.0.0.1:${proxy.address().port}/ropeline/`;
  });
  afterAll(() => proxy.close().closeAllConnections());
  beforeEach(async () => {
    page = await browser.newPage();
    page.setDefaultTimeout(45_000);
    strays = [];
    page.on('request', (each) => each.url().startsWith(base) || strays.push(each.url()));
  });
  afterEach(async () => {
    await page.close();
    expect(strays).toEqual([]);
  });

  it('the API reference shows the operations, with files from this server alone', async () => {
    await page.goto(`${base}docs`);
    await page.getByText('Create a lead', { exact: true }).click();
    await page.getByText('X-RateLimit-Remaining').first().waitFor();
    await running.server.anonymous.get('/openapi.json').expect(/"servers":\[\{"url":"\/ropeline"/);
    await running.server.anonymous.get('/docs/').expect(/src="..\/docs\/start.js"/);
  });

  it('the dashboard signs in, calls the API, and keeps its cookie and its links to that path', async () => {
    await page.goto(base + /#code=\S+/.exec(running.server.process.stdout)[0]);
    await page.getByText('No requests in this period').first().waitFor();
    expect(await page.context().cookies()).toMatchObject([{ path: '/ropeline' }]);
    await page.getByRole('navigation').getByRole('link', { name: 'Waitlists' }).click();
    await page.getByRole('link', { name: 'My waitlist' }).waitFor();
    const links = await page.evaluate('Array.from(document.links, (link) => link.href)');
    expect([page.url(), ...links].filter((link) => !link.startsWith(base))).toEqual([]);
  });
});
