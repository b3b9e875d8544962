import { cpSync, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Child,
  copyEmptyEmbeddedDatabase,
  dataOf,
  describeWith,
  eventually,
  hasPrograms,
  projectWith,
  scratchFolder,
  Server,
  useMailpit,
  useStripe,
} from '@ropeline/testing';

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

describe.each(Object.keys(SOURCES))('the ropeline package, installed from %s', (source) => {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0' };
  const smtp = hasPrograms('mailpit') ? useMailpit() : undefined;
  const stripe = useStripe(env);
  let cwd, serving, server, api;

  const npx = (...args) => new Child('npx', ['--no', 'ropeline', ...args], { cwd, env: { ...env, ...smtp?.env } });

  beforeAll(async () => {
    cwd = await projectWith(await SOURCES[source]());
    copyEmptyEmbeddedDatabase(join(cwd, '.ropeline'));
    serving = npx('serve');
    server = await Server.of(serving);
    api = server.anonymous.withKey((await serving.printed(/API key .*: (\S+)\n/))[1]);
  }, 400_000);

  afterAll(async () => {
    // npx does not pass a signal on through its shell.
    process.kill(Number((await serving.printed(/"pid":(\d+)/))[1]));
    await serving.exited;
    // Now, beside other suites: at the run's end, nothing else would use the time that this takes.
    await rm(cwd, { recursive: true });
  });

  it('serves the API and the dashboard', async () => {
    await api.post('/v1/leads', { name: 'Ada' }).expect(201);
    const [script] = /\/assets\/[^"]+\.js/.exec((await server.anonymous.get('/').expect(200)).text);
    for (const path of [script, '/docs/swagger-ui.css']) await server.anonymous.get(path).expect(200);
  });

  it('sells a plan of its example catalogue to the workspace of its first start', async () => {
    await npx('plans', 'apply', 'node_modules/ropeline/examples/plans/for-sale.yaml').succeeded();
    stripe.deliverTo(server);
    stripe.pay((await dataOf(api.post('/v1/billing/checkout', { plan: 'pro' }))).url);
    await eventually(async () =>
      expect(await dataOf(api.get('/v1/billing'))).toMatchObject({ plan: 'pro', status: 'active' }),
    );
    expect(await npx('billing', 'check').succeeded()).toContain('An event with a good signature came');
  });

  describeWith('mailpit')('with a relay', () => {
    it('mails a subscriber their page', async () => {
      const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
      await api.post(`/v1/waitlist/${key}/sign-up`, { email: 'ada@example.com' }).expect(201);
      const { subject, links } = await smtp.mailpit.waitFor('ada@example.com');
      expect(subject).toBe('You are on the list for Launch');
      await server.anonymous.get(new URL(links[0]).pathname).expect(200);
    });
  });
});
