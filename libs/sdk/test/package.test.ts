import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Child, describeWith, packLib, projectWith, useBrowser, useServer } from '@ropeline/testing';

const TYPED_USE = `
import { Ropeline, type Lead, type WebhookEvent } from '@ropeline/sdk';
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
