import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  ApiClient,
  Child,
  copyEmptyEmbeddedDatabase,
  describeWith,
  freePort,
  scratchFolder,
  useBrowser,
} from '@ropeline/testing';

describe('npm run dev', () => {
  const cwd = scratchFolder();
  let dev, api;

  beforeAll(async () => {
    for (const path of ['apps', 'libs', 'tools', 'package.json', 'tsconfig.json', 'tsconfig.base.json', '.swcrc'])
      cpSync(path, join(cwd, path), { recursive: true, filter: (each) => !/_cache|__pycache__/.test(each) });
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
    copyEmptyEmbeddedDatabase(join(cwd, '.ropeline'));
    const PORT = String(await freePort());
    // Not through npm, whose install would empty the linked node_modules.
    dev = new Child(process.execPath, ['tools/dev/main.mjs'], { cwd, env: { PATH: process.env.PATH, PORT } });
    const [, key] = await dev.printed(/API key .*: (\S+)\n/);
    api = new ApiClient(`http://127.0.0.1:${PORT}`, key);
  });
  afterAll(() => dev.stop());

  it('serves on through a syntax error in a lib, and restarts with its data on the next save', async () => {
    await api.post('/v1/leads', { name: 'Ada' }).expect(201);
    const file = join(cwd, 'libs/errors/src/index.ts');
    const source = readFileSync(file, 'utf8');

    writeFileSync(file, `${source}const = ;`);
    await dev.printed(/const = ;/);
    await api.get('/v1/leads').expect(200);

    writeFileSync(file, `${source}console.log('Mended');`);
    await dev.printed(/Mended[^]*is serving/);
    await api.get('/v1/leads').expect(200, /Ada/);
  });

  describeWith('chromium')('in a browser', () => {
    const browser = useBrowser();

    it('signs in by the printed link, and reloads the page when the dashboard changes', async () => {
      const page = await browser.newPage();
      const [link] = await dev.printed(/http\S+#code=\S+/);
      await page.goto(link);
      await page.getByRole('button', { name: 'Sign out' }).waitFor();

      appendFileSync(join(cwd, 'apps/dashboard/src/main.tsx'), `document.body.append('Changed just now');`);
      await page.getByText('Changed just now').waitFor();
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
    });
  });

  it('ends the server on SIGTERM', async () => {
    // This resolves only when every process that shares its output has ended.
    expect(await dev.stop()).toBe(0);
    await expect(fetch(api.url)).rejects.toThrow();
  });
});
