import {
  dataOf,
  eventually,
  freePort,
  OPERATOR_TOKEN,
  ropeline,
  scratchFolder,
  SessionClient,
  useServer,
} from '@ropeline/testing';

describe("the operator's commands, on the embedded server's machine", () => {
  const running = useServer('embedded', { env: { ROPELINE_ADMIN_TOKEN: undefined } });
  const run = (...args) => ropeline(args, { ROPELINE_DATA_DIR: running.installation.env.ROPELINE_DATA_DIR });
  const json = async (...args) => JSON.parse(await run(...args, '--json').succeeded());
  const withKey = (secret) => running.server.anonymous.withKey(secret);

  it("starts without loading the server's libraries", async () => {
    const command = ropeline(['--version'], { NODE_DEBUG: 'esm' });
    await command.succeeded();
    const packages = new Set(command.output.match(/(?<=node_modules\/)[@\w-]+/g));
    expect([...packages]).toContain('commander');
    expect(['@nestjs', 'zod', 'typeorm'].filter((name) => packages.has(name))).toEqual([]);
  });

  it('makes, lists and revokes a key of the only workspace', async () => {
    const [, id, secret] = /(key_\w+)[^]*once\): (\S+)/.exec(await run('keys', 'create').succeeded());
    await withKey(secret).get('/v1/leads').expect(200);
    expect(await run('keys', 'list').succeeded()).toMatch(new RegExp(`${id} .* active`));
    expect(await run('keys', 'revoke', id).succeeded()).toContain('revoked');
    await withKey(secret).get('/v1/leads').expect(401);
  });

  it('lets someone in, manages members, and shows what failed and who did what', async () => {
    const signIn = async (...args) => SessionClient.signIn(running.server, await run(...args).succeeded());
    await (await signIn('sign-in')).post('/v1/keys', { name: 'New' }).expect(201);
    const ada = await signIn('members', 'add', 'ada@example.com');
    await run('members', 'set-role', 'ada@example.com', 'viewer').succeeded();
    const { body } = await (await signIn('sign-in', 'ada@example.com')).post('/v1/leads', {}).expect(403);
    await run('members', 'remove', 'ada@example.com').succeeded();
    await ada.get('/v1/leads').expect(401);
    expect(await json('members', 'list')).toEqual([]);
    expect(await eventually(() => run('requests', body.request_id).succeeded())).toContain('The viewer role');
    expect(await run('audit', '--action', 'member').succeeded()).toMatch(/operator +member.removed +ada@/);
  });

  it('finds a workspace by its exact name, however odd', async () => {
    const names = ['Zoë & Co. (1-2)', 'Zoë & Co. (1-2) too', '%', 'a '.repeat(30).trim()];
    const made = [];
    for (const name of names) made.push(await json('workspaces', 'create', name));
    for (const { id, name } of made) expect(await json('workspaces', 'delete', name, '--yes')).toMatchObject({ id });
  });

  it('sets plans and overrides, and suspends, renames and deletes a workspace, by name or id', async () => {
    const { id, key } = await json('workspaces', 'create', 'Acme', '--plan', 'pro');
    const api = withKey(key.secret);
    expect(await run('plans', 'list').succeeded()).toMatch(/enterprise +hourly +key +100000/);

    await run('plans', 'set', 'Acme', 'enterprise').succeeded();
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '100000');
    expect(await run('overrides', 'set', id, 'hourly', '--limit', '7').succeeded()).toContain('hourly.limit=7');
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '7');
    await run('overrides', 'clear', id).succeeded();
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '100000');

    await run('workspaces', 'suspend', id).succeeded();
    await api.get('/v1/leads').expect(403);
    await run('workspaces', 'resume', id).succeeded();
    expect(await run('workspaces', 'reset-usage', 'Acme').succeeded()).toContain(`Reset the usage of Acme (${id})`);
    await run('workspaces', 'rename', id, 'Acme\u001b[2J Ltd').succeeded();
    expect(await run('workspaces', 'list').succeeded()).toContain('Acme [2J Ltd');

    const sandbox = await json(
      'keys',
      'create',
      '-w',
      id,
      '--sandbox',
      '--scopes',
      'leads:read',
      '--expires',
      '2999-01-01',
    );
    expect(sandbox).toMatchObject({
      environment: 'sandbox',
      scopes: ['leads:read'],
      expires_at: '2999-01-01T00:00:00.000Z',
    });

    expect(await run('workspaces', 'delete', id).exited).toBe(1);
    await api.get('/v1/leads').expect(200);
    await run('workspaces', 'delete', id, '--yes').succeeded();
    await api.get('/v1/leads').expect(401);
  });

  it('replaces a lost token', async () => {
    const [, lost] = /token \(shown only this once\): (\S+)/.exec(running.server.process.stdout);
    await withKey(lost).get('/v1/admin/workspaces').expect(200);
    const { token } = await json('token', 'reset');
    await withKey(lost).get('/v1/admin/workspaces').expect(401);
    expect(await dataOf(withKey(token).get('/v1/admin/workspaces'))).toHaveLength(1);
  });

  it('works from elsewhere with the token and the address', async () => {
    const { token } = await json('token', 'reset');
    const elsewhere = {
      ROPELINE_DATA_DIR: scratchFolder(),
      ROPELINE_ADMIN_TOKEN: token,
      ROPELINE_BASE_URL: running.server.url,
    };
    expect(await ropeline(['workspaces', 'list'], elsewhere).succeeded()).toContain('My workspace');
  });

  it.each([
    [['plans', 'set', 'My workspace', 'gold'], /plan: Must be one of: starter, pro/],
    [['keys', 'list', '-w', 'Nobody'], /no such workspace/],
    [['overrides', 'set', 'My workspace', 'hourly', '--limit', 'lots'], /whole number/],
    [['serve', 'no-such-app'], /leads, subscribers, (?:[\w-]+, )*accounts/],
  ])('explains what is wrong with %j', async (args, message) => {
    const command = run(...args);
    expect(await command.exited).toBe(1);
    expect(command.stderr).toMatch(message);
    expect(command.stderr).not.toMatch(/^\s+at /m);
  });

  it('keeps the local token from any other address, and says when nothing answers', async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    await expect(run('workspaces', 'list', '--url', url).succeeded()).rejects.toThrow(/set ROPELINE_ADMIN_TOKEN/);
    await expect(
      ropeline(['workspaces', 'list', '--url', url], { ROPELINE_ADMIN_TOKEN: OPERATOR_TOKEN }).succeeded(),
    ).rejects.toThrow(/Is it running/);
  });

  it('has help', async () => {
    expect(await run('--help').succeeded()).toMatch(/serve[^]*workspaces[^]*keys[^]*plans[^]*overrides[^]*token/);
    expect(await run('keys', 'create', '--help').succeeded()).toContain('--sandbox');
  });
});
