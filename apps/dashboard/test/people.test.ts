import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  certificateForLocalhost,
  Child,
  dataOf,
  describeWith,
  eventually,
  findProgram,
  freePort,
  OPERATOR_TOKEN,
  scratchFolder,
  SessionClient,
  times,
  useMailpit,
  useServer,
} from '@ropeline/testing';
import { useTabs } from './tab';

const planOf = (limit) => ({
  self_serve: true,
  max_leads: 1_000,
  policies: { hourly: { scope: 'key', limit, window: 3600, categories: ['leads'] } },
});
const plans = { default_plan: 'free', plans: { free: planOf(50), pro: planOf(10_000) } };

/** Ends TLS, and sends requests to each server in turn. */
async function startProxy(port, servers) {
  const folder = scratchFolder();
  const file = (name) => join(folder, name);
  const certificate = await certificateForLocalhost();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  writeFileSync(
    file('nginx.conf'),
    `daemon off; master_process off; pid ${file('pid')}; events {}
     http {
       access_log off; ${temporary.join(' ')}
       upstream ropeline { ${servers.map(({ url }) => `server ${new URL(url).host};`).join(' ')} }
       server {
         listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate.file}; ssl_certificate_key ${certificate.keyFile};
         location /app/ { proxy_pass http://ropeline/; }
       }
     }`,
  );
  return new Child(findProgram('nginx'), ['-e', 'stderr', '-c', file('nginx.conf')]);
}

describeWith(
  'chromium',
  'mailpit',
  'nginx',
  'initdb',
  'redis-server',
)('people, behind TLS and over two processes', () => {
  const smtp = useMailpit();
  const outside = { server: { url: '' } };
  let port, proxy, api;
  beforeAll(async () => {
    port = await freePort();
    outside.server.url = `https://127.0.0.1:${port}/app`;
    Object.assign(smtp.env, { ROPELINE_SIGN_UP: 'open', ROPELINE_PUBLIC_URL: outside.server.url });
  });
  const running = useServer('postgres', { plans, env: smtp.env });
  beforeAll(async () => {
    const servers = [running.server, await running.installation.serve()];
    proxy = await startProxy(port, servers);
    // nginx refuses plain HTTP on this port, and does so once it is up.
    await eventually(() => fetch(`http://127.0.0.1:${port}`));
  });
  afterAll(() => proxy.stop('SIGKILL'));
  beforeEach(async () => (api = await running.server.workspace()));
  const openTab = useTabs(outside);
  const open = (options = {}) => openTab({ ignoreHTTPSErrors: true, ...options });

  async function followMail(email, number = 1, options = {}) {
    const { links } = await smtp.mailpit.waitFor(email, number);
    return open({ path: links[0].split('#')[1], ...options });
  }

  it('takes a stranger from the public page to a first request, with a cookie that is secure and its own', async () => {
    const tab = await open();
    await tab.follow('Sign up');
    await tab.see('You get a workspace');
    await tab.fill('Email', 'stranger@example.com');
    await tab.press('Continue');
    const [code] = /\d{8}/.exec((await smtp.mailpit.waitFor('stranger@example.com')).text);
    await tab.fill('Code', '123');
    await tab.press('Continue');
    await tab.see('That code is wrong');
    await tab.expectAccessible();
    await tab.fill('Code', code);
    await tab.press('Continue');
    await tab.fill('Workspace name', 'Acme');
    await tab.press('Create workspace');
    await tab.press('Send it from here');
    await tab.see('your key works, with 49 requests left');
    await tab.expectAccessible();
    await tab.press('Open the dashboard');
    await tab.see('You have not copied the key');
    await tab.press('Stay');
    await tab.front.locator('pre').first().dispatchEvent('copy');
    await tab.press('Open the dashboard');
    await tab.see('1 of 50');
    expect(await tab.page.context().cookies()).toMatchObject([
      { name: 'ropeline_session', secure: true, httpOnly: true, sameSite: 'Strict', path: '/app' },
    ]);

    await tab.visit('Keys');
    await tab.row('First key').getByRole('button', { name: 'Revoke' }).click();
    await tab.press('Revoke');
    await tab.row(/First key.*Revoked/).waitFor();
  });

  it('lets an owner invite, lower and remove someone, and spends no link that is only opened', async () => {
    const owner = await open({ secret: api.secret, path: '/members' });
    await dataOf(api.post('/v1/members', { email: 'boss@example.com', role: 'owner' }));
    await owner.press('Invite someone');
    await owner.fill('Email', 'ada@example.com');
    await owner.field('Owner').check();
    await owner.press('Invite');

    const scanner = await followMail('ada@example.com');
    await scanner.see('signs you in once');
    expect(scanner.page.url()).not.toContain('code');
    const ada = await followMail('ada@example.com');
    await ada.press('Continue');
    await ada.visit('Keys');
    await scanner.press('Continue');
    await scanner.see('A link works once');
    await ada.press('New key');
    await ada.fill('Name', 'Hers');
    await ada.press('Create key');
    const hers = api.withKey(await ada.takeSecret());

    await owner.row('ada@example.com').getByRole('button', { name: 'Change role' }).click();
    await owner.field('Viewer').check();
    await owner.field('Hers').check();
    await owner.expectAccessible();
    await owner.press('Save');
    await owner.see('Changed the role');
    await hers.get('/v1/status').expect(401);
    await ada.visit('Members');
    await ada.see('Your role has no access');
    const viewer = await open({ beside: ada, path: '/leads' });
    expect(await viewer.page.getByText('No leads yet').innerText()).toBe('No leads yet.');

    await owner.row('ada@example.com').getByRole('button', { name: 'Remove' }).click();
    await owner.press('Remove');
    await owner.see('Removed ada');
    await ada.visit('Leads');
    await ada.see('Name your workspace');
    await owner.visit('Audit trail');
    await owner.row(/Key created Hers.*ada@example.com/).waitFor();
  });

  it('moves between workspaces, and ends a sign-in elsewhere', async () => {
    const email = 'grace@example.com';
    const second = await running.server.workspace();
    await running.server.operator.patch(`/v1/admin/workspaces/${second.id}`, { name: 'Second' });
    await second.post('/v1/leads', { name: 'Only there' });
    await dataOf(api.post('/v1/members', { email, role: 'owner' }));
    const phone = await followMail(email);
    await phone.press('Continue');
    await phone.see('No requests in this period');
    await dataOf(second.post('/v1/members', { email, role: 'viewer' }));
    const laptop = await followMail(email, 2);
    await laptop.press('Continue');
    await laptop.row('Only there').waitFor();
    await laptop.page.getByLabel('Workspace', { exact: true }).selectOption('Test');
    await laptop.visit('Leads');
    await laptop.see('No leads yet');

    await laptop.page.getByRole('link', { name: 'Your account' }).click();
    await laptop.see('This one');
    await laptop.expectAccessible();
    await laptop.press('Sign out everywhere else');
    await laptop.see('Signed out there');
    await phone.page.reload();
    await phone.see('Sign in to Ropeline');
    await phone.expectAccessible();
  });

  it('says which key is refused, until when and why, to its owner and to the operator', async () => {
    await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, {
      name: 'Globex',
      overrides: { hourly: { limit: 20 } },
    });
    await dataOf(api.post('/v1/members', { email: 'hank@globex.example' }));
    const website = api.withKey((await dataOf(api.post('/v1/keys', { name: 'Website' }))).secret);
    await times(20, () => website.get('/v1/leads'));
    const refusal = await website.get('/v1/leads').expect(429);

    const tab = await open({ secret: api.secret });
    const fullest = tab.page.getByRole('region', { name: 'Nearest their limits' }).locator('> *').first();
    await eventually(async () => expect(await fullest.innerText()).toMatch(/Website[^]*20 of 20[^]*Frees in/));
    await tab.follow('Website');
    await tab.row(/429.*has used its 20 requests/).waitFor();
    await tab.visit('Failed requests');
    await tab.fill('Look up a request_id', `"request_id": "${refusal.body.request_id}",`);
    await tab.see('RATE_LIMIT_EXCEEDED');
    await tab.visit('Plans');
    await tab.see('as the operator has set it');
    expect(await tab.page.getByText('10,000').count()).toBe(0);

    const operator = await open({ secret: OPERATOR_TOKEN });
    await operator.page.getByRole('region', { name: 'Most refused' }).getByText('Globex').waitFor();
    await operator.visit('Workspaces');
    await operator.fill('Search by name, member’s email or external id', 'hank@globex');
    await operator.seeNo('My workspace');
    await operator.follow('Globex');
    await operator.see('20 of 20');
    await operator.follow('Failed requests');
    await operator.row(/429.*Website/).waitFor();
    await operator.follow('Members');
    await operator.row('hank@').getByRole('button', { name: 'Sign-in link' }).click();
    await operator.press('Make the link');
    await (await SessionClient.signIn(api, await operator.takeSecret())).get('/v1/status').expect(200);
  });

  it('stays signed in when it rotates its own key', async () => {
    const tab = await open({ secret: api.secret, path: '/keys' });
    await tab.press('Rotate');
    await tab.press('Rotate');
    await api
      .withKey(await tab.takeSecret())
      .delete(`/v1/keys/${api.keyId}`)
      .expect(200);
    await tab.page.reload();
    await tab.row(/Signed in.*Active/).waitFor();
  });
});
