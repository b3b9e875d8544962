import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join, resolve } from 'node:path';
import {
  Child,
  dataOf,
  describeWith,
  FurnishedWorkspace,
  OPENAPI,
  OPERATIONS,
  projectWith,
  SINK_URL,
  useBrowser,
  useServer,
} from '@ropeline/testing';

/** Uses nothing of ours but the document. */
const GENERATED_CLIENT_USE = `
import createClient from 'openapi-fetch';
import type { components, operations, paths, webhooks } from './api.js';

type Event<Type extends keyof webhooks> = NonNullable<webhooks[Type]['post']['requestBody']>['content']['application/json'];
export const nameOf = (event: Event<'lead.created'>): string | null => event.data.name;
export const everyEvent: (keyof webhooks)[] = ${JSON.stringify(Object.keys(OPENAPI.webhooks))};
export const everyOperation: (keyof operations)[] = ${JSON.stringify(OPERATIONS.map(({ id }) => id))};

const api = createClient<paths>({ baseUrl: process.argv[2], headers: { authorization: 'Bearer ' + process.argv[3] } });
const create = () => api.POST('/v1/leads', { body: { email: 'ada@example.com' } });
const { data: lead, response } = await create();
const { code, details } = (await create()).error!;
const params = { path: { id: lead!.data.id }, header: { 'If-Match': response.headers.get('etag')! } };
await api.PATCH('/v1/leads/{id}', { params, body: { name: 'Ada' } });
const changes = await api.GET('/v1/leads/changes', { params: { query: { limit: 1 } } });
const webhook = await api.POST('/v1/webhooks', { body: { url: process.argv[4], enabled: false } });
const test = await api.POST('/v1/webhooks/{id}/test', { params: { path: { id: webhook.data!.data.id } } });
console.log(JSON.stringify([
  code,
  (details as components['schemas']['DuplicateLeadDetails']).field,
  changes.data!.data[0].lead!.name,
  (JSON.parse(test.data!.data.payload) as Event<'webhook.test'>).type,
  (await api.GET('/v1/audit-events')).data!.data[0].action,
  (await api.GET('/v1/imports')).data!.data,
]));`;

it('documents Idempotency-Key on every POST that has not opted out, and on nothing else', () => {
  for (const { id, method, responses, takesIdempotencyKey } of OPERATIONS) {
    // Programs rely on these being safe to repeat.
    const mayOptOut = !/^(?:admin\.)?(?:leads|waitlists|subscribers|keys|webhooks|workspaces)\./.test(id);
    const isIdempotent = method === 'post' && (takesIdempotencyKey || !mayOptOut);
    expect([id, takesIdempotencyKey, '422' in responses]).toEqual([id, isIdempotent, isIdempotent]);
  }
});

describe("the reference's examples", () => {
  const running = useServer('embedded');

  // These need Stripe, or would replace this server's plans. The tests of billing and of the catalogue send theirs.
  const sentElsewhere = ['billing.checkout', 'admin.plans.apply'];

  it.each(
    OPERATIONS.filter(({ id, requestBody }) => requestBody?.content['application/json'] && !sentElsewhere.includes(id)),
  )('$id has one that succeeds', async (operation) => {
    const { example } = operation.requestBody.content['application/json'];
    expect(example).toBeDefined();
    const workspace = await FurnishedWorkspace.on(running.server);
    // A webhook that is turned on would call the example's host.
    expect(operation.id.startsWith('webhooks.') && 'url' in example && example.enabled !== false).toBe(false);
    const body = JSON.stringify(example).replace('WAITLIST_KEY', workspace.known('waitlist'));
    const data = await dataOf(workspace.send(operation, workspace.pathOf(operation), body));
    expect(data.results?.filter(({ error }) => error) ?? []).toEqual([]);
  });

  it("a third party's generator makes a client that compiles and works", async () => {
    const cwd = await projectWith('openapi-fetch@0.17.0');
    const node = (...args) => new Child(process.execPath, args, { cwd }).succeeded();
    writeFileSync(join(cwd, 'api.json'), (await running.server.anonymous.get('/openapi.json')).text);
    writeFileSync(join(cwd, 'use.mts'), GENERATED_CLIENT_USE);
    await node(
      resolve('node_modules/.bin/openapi-typescript'),
      'api.json',
      '--default-non-nullable=false',
      '-o',
      'api.ts',
    );
    const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types'), '--skipLibCheck'];
    await node(resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', ...types, 'use.mts');
    const printed = await node('use.mjs', running.server.url, (await running.server.workspace()).secret, SINK_URL);
    expect(JSON.parse(printed)).toEqual(['DUPLICATE_LEAD', 'email', 'Ada', 'webhook.test', 'webhook.created', []]);
  });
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

  it('the API reference sends its forms as they are filled in, and links back', async () => {
    const { secret } = await running.server.workspace();
    await page.goto(`${base}docs`);
    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.modal-ux').getByRole('textbox').first().fill(secret);
    await page.keyboard.press('Enter');
    await page.locator('.close-modal').click();
    for (const id of ['create', 'list', 'import']) {
      const form = page.locator(`[id^=operations-leads][id$=".${id}"]`);
      await form.locator('.opblock-summary-control').click({ noWaitAfter: true });
      if (id === 'import')
        await form
          .locator('input[type=file]')
          .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('name\nAda') });
      const [reply] = await Promise.all([
        page.waitForResponse(/v1\/leads/),
        form.getByRole('button', { name: 'Execute' }).click(),
      ]);
      expect(await reply.json()).toMatchObject({ success: true });
    }
    await page.getByRole('link', { name: 'Dashboard' }).click();
    await page.getByLabel('API key or token').waitFor();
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
