import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  Child,
  describeWith,
  eventually,
  freePort,
  packLib,
  projectWith,
  times,
  useBrowser,
  useServer,
} from '@ropeline/testing';

const TYPED_USE = `
import { APIError, type CodedError, ConflictError, RateLimitError, Ropeline } from '@ropeline/sdk';
import type { Lead, LeadBatchResult, LeadChange, WebhookEvent } from '@ropeline/sdk';
export function explain(error: unknown): string | number | undefined {
  if (error instanceof RateLimitError) return error.retryAt?.getTime();
  if (error instanceof ConflictError && error.code === 'DUPLICATE_LEAD') return error.details.id;
  if (!(error instanceof APIError)) return undefined;
  // @ts-expect-error: the code has not been checked
  error.details.id.length;
  // @ts-expect-error: no such code
  if (error.code === 'DUPLICATE_LAED') return undefined;
  return error.code === 'VALIDATION_FAILED' ? error.details.fields[0].path : limitOf(error);
}
const limitOf = (error: CodedError): number => (error.code === 'PLAN_LIMIT_REACHED' ? error.details.limit : error.status);
export const clashOf = ({ error }: LeadBatchResult): string | false => error?.code === 'DUPLICATE_LEAD' && error.details.id;
export const leadOf = (change: LeadChange): Lead | string => (!change.deleted ? change.lead : (change.external_id ?? change.id));
export function asWrittenFor010(error: APIError, { id, external_id, deleted, lead }: LeadChange, { error: failed }: LeadBatchResult) {
  class Own extends ConflictError {}
  const details: Record<string, unknown> = error.details;
  if (error instanceof RateLimitError) return error.retryAfter;
  return [details.id as string, error.code, new Own(409, new Headers()), failed?.details.id, id, external_id, deleted, lead?.name];
}
export const emailOf = (result: Lead | APIError): string | number | null => (result instanceof APIError ? result.status : result.email);
export const otherOf = (result: Lead | CodedError): string | null | false =>
  result instanceof APIError ? result.code === 'DUPLICATE_LEAD' && result.details.id : result.email;
export const takenBy = (error: APIError): string | false => error instanceof ConflictError && error.code === 'DUPLICATE_LEAD' && error.details.id;
export function inTurn(error: unknown): Date | string | number | undefined {
  if (!(error instanceof APIError)) throw error;
  if (error instanceof RateLimitError) return error.retryAt;
  return error instanceof ConflictError && error.code === 'DUPLICATE_LEAD' ? error.details.id : error.status;
}
export function receive(event: WebhookEvent): string | null {
  // @ts-expect-error: no such event
  if (event.type === 'lead.craeted') return null;
  return event.type === 'lead.created' ? event.data.company : null;
}
export async function use(client: Ropeline): Promise<Lead> {
  // @ts-expect-error: no such field
  await client.leads.create({ emial: 'ada@example.com' });
  // @ts-expect-error: no such status
  await client.leads.list({ status: 'warm' });
  // @ts-expect-error: the email is required
  await client.subscribers.signUp('wl_1', {});
  // @ts-expect-error: no such operation
  await client.leads.batch({ operations: [{ op: 'merge' }] });
  // @ts-expect-error: a position may be null
  (await client.subscribers.get('wl_1', 'sub_1')).position.toFixed();
  return client.leads.create({ email: 'ada@example.com', metadata: { seats: 3 } }, { timeout: 5_000 });
}`;

/** It keeps one client for all its requests, and makes a paced one for a burst. */
const WORKER = `
import { Ropeline, signWebhook, verifyWebhook } from 'sdk.mjs';
let client;
export default {
  async fetch(request, { KEY, URL }) {
    client ??= new Ropeline({ apiKey: KEY, baseURL: URL });
    if (request.method === 'GET') return Response.json(await client.leads.stats());

    const { id } = await client.leads.create({ email: 'ada@example.com' });
    const lead = await client.leads.modify(id, () => ({ name: 'Ada' }), { signal: AbortSignal.timeout(30_000) });
    const clash = await client.leads.create({ email: 'ada@example.com' }).catch((error) => error.code);
    await client.leads.import(request.body);
    await client.leads.import('name\\nAlan');
    const paced = new Ropeline({ apiKey: KEY, baseURL: URL, pacing: true, maxConcurrency: 2 });
    await Promise.all(Array.from({ length: 6 }, () => paced.leads.get(id)));
    const names = [];
    for await (const { name } of client.leads.list({ limit: 2, sort_by: 'name', sort_dir: 'asc' })) names.push(name);
    const csv = await new Response(await client.leads.export()).text();
    const { body, headers } = await signWebhook({ id: 'evt_1', type: 'lead.created', data: lead }, 'whsec_c2VjcmV0');
    const { type } = await verifyWebhook(body, new Headers(headers), 'whsec_c2VjcmV0');
    return Response.json({ clash, names, csv, type });
  },
};`;

/** The worker can reach nothing but the server under test. */
const workerdConfig = (port, url, key) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
  services = [
    (name = "api", external = (address = "${new URL(url).host}", http = ())),
    (name = "main", worker = (
      modules = [
        (name = "worker.mjs", esModule = embed "worker.mjs"),
        (name = "sdk.mjs", esModule = embed "sdk.mjs"),
      ],
      compatibilityDate = "2026-06-01",
      compatibilityFlags = ["nodejs_compat"],
      bindings = [(name = "KEY", text = "${key}"), (name = "URL", text = "${url}")],
      globalOutbound = "api",
    )),
  ],
);`;

describe('the packed SDK', () => {
  const running = useServer('embedded');
  let tarball, cwd, env;
  const run = (script, ...args) => new Child(process.execPath, [script, ...args], { cwd, env }).succeeded();

  beforeAll(async () => {
    tarball = await packLib('sdk');
    cwd = await projectWith(tarball);
    env = {
      PATH: process.env.PATH,
      ROPELINE_API_KEY: (await running.server.workspace()).secret,
      ROPELINE_BASE_URL: running.server.url,
    };
  });

  it('has no dependency, and is clean under publint and are-the-types-wrong', async () => {
    expect(Object.keys(JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8')).packages)).toEqual([
      '',
      'node_modules/@ropeline/sdk',
    ]);
    await run(resolve('node_modules/.bin/publint'), 'run', '--strict', tarball);
    await run(resolve('node_modules/.bin/attw'), tarball);
  });

  it.each([
    ['use.mjs', `import { Ropeline } from '@ropeline/sdk';`],
    ['use.cjs', `const { Ropeline } = require('@ropeline/sdk');`],
  ])('runs from %s', async (file, load) => {
    writeFileSync(join(cwd, file), `${load} new Ropeline().status.get().then(({ plan }) => console.log(plan));`);
    expect(await run(file)).toBe('starter\n');
  });

  it('fails the type check for wrong arguments', async () => {
    writeFileSync(join(cwd, 'use.mts'), TYPED_USE);
    expect(
      await run(resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'use.mts'),
    ).toBe('');
  });

  // The runtime is 150 MB, so it is installed here and not with the project.
  it("runs in Cloudflare's workerd, also with one client for many requests at once", async () => {
    const [folder, port] = await Promise.all([projectWith('workerd@1.20261229.1'), freePort()]);
    copyFileSync(join(cwd, 'node_modules/@ropeline/sdk/lib/index.mjs'), join(folder, 'sdk.mjs'));
    writeFileSync(join(folder, 'worker.mjs'), WORKER);
    const { secret } = await running.server.workspace();
    writeFileSync(join(folder, 'config.capnp'), workerdConfig(port, running.server.url, secret));
    const program = await run('--print', `require('${folder}/node_modules/workerd').default`);
    const workerd = new Child(program.trim(), ['serve', 'config.capnp'], { cwd: folder });
    const ask = async (init?) => {
      const reply = await fetch(`http://127.0.0.1:${port}`, init);
      return reply.ok ? reply.json() : workerd.output;
    };
    try {
      await eventually(() => ask());
      expect(await ask({ method: 'POST', body: 'name\nGrace' })).toEqual({
        clash: 'DUPLICATE_LEAD',
        names: ['Ada', 'Alan', 'Grace'],
        csv: expect.stringContaining('Grace'),
        type: 'lead.created',
      });
      expect(await times(80, () => ask())).toEqual(Array(80).fill(expect.objectContaining({ total: 3 })));
    } finally {
      await workerd.stop('SIGKILL');
    }
  });

  describeWith('chromium')('in a browser', () => {
    const browser = useBrowser();

    it('calls the API from another origin, reads its limits, and moves files', async () => {
      const page = await browser.newPage();
      await page.goto(`${running.server.url.replace('127.0.0.1', 'localhost')}/health`);
      const source = readFileSync(join(cwd, 'node_modules/@ropeline/sdk/lib/index.mjs'), 'utf8');
      const result = await page.evaluate(`(async () => {
        const { Ropeline } = await import(URL.createObjectURL(new Blob([${JSON.stringify(source)}], { type: 'text/javascript' })));
        const client = new Ropeline({ apiKey: '${env.ROPELINE_API_KEY}', baseURL: '${running.server.url}' });
        await client.leads.import(new File(['name\\nAda'], 'leads.csv').stream());
        return [await new Response(await client.leads.export()).text(), client.rateLimits.hourly.remaining];
      })()`);
      expect(result).toEqual([expect.stringContaining('Ada'), 998]);
    });
  });
});
