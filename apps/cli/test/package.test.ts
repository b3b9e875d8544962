import { cpSync, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Child, copyEmptyEmbeddedDatabase, projectWith, scratchFolder, Server } from '@ropeline/testing';

const run = (command, args, cwd = '.') => new Child(command, args, { cwd }).succeeded();

const SOURCES = {
  async 'its tarball'() {
    const folder = scratchFolder();
    return join(
      folder,
      (await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder]))
        .trim()
        .split('\n')
        .at(-1),
    );
  },

  /** Of the working tree, so that what is not yet committed is tested too. */
  async 'a git URL'() {
    const folder = scratchFolder();
    const files = (await run('git', ['ls-files', '--cached', '--others', '--exclude-standard'])).trim().split('\n');
    for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(folder, file));
    for (const args of ['init', 'add --all', '-c user.name=Test -c user.email=test@example.com commit --message=Copy'])
      await run('git', args.split(' '), folder);
    return `git+file://${folder}`;
  },
};

it.each(Object.keys(SOURCES))(
  'the ropeline package, installed from %s, serves the API and the dashboard',
  async (source) => {
    const cwd = await projectWith(await SOURCES[source]());
    copyEmptyEmbeddedDatabase(join(cwd, '.ropeline'));
    const npx = new Child('npx', ['--no', 'ropeline', 'serve'], {
      cwd,
      env: { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0' },
    });
    const server = await Server.of(npx);
    // npx does not pass a signal on through its shell.
    const [, pid] = await npx.printed(/"pid":(\d+)/);
    try {
      const [, key] = await npx.printed(/API key .*: (\S+)\n/);
      await server.anonymous.withKey(key).post('/v1/leads', { name: 'Ada' }).expect(201);
      const [script] = /\/assets\/[^"]+\.js/.exec((await server.anonymous.get('/').expect(200)).text);
      for (const path of [script, '/docs/swagger-ui.css']) await server.anonymous.get(path).expect(200);
    } finally {
      process.kill(Number(pid));
      await npx.exited;
      // Now, beside other suites: at the run's end, nothing else would use the time that this takes.
      await rm(cwd, { recursive: true });
    }
  },
  400_000,
);
