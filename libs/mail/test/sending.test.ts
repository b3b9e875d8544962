import { connect, createServer } from 'node:net';
import { Logger } from '@nestjs/common';
import { openDatabase, runAll, Scheduler } from '@ropeline/database';
import { JobWorker } from '@ropeline/jobs';
import { Caps, readConfig, tablesOf } from '@ropeline/platform';
import {
  copyEmptyEmbeddedDatabase,
  createDatabase,
  describeWith,
  eventually,
  inBothModes,
  scratchFolder,
  times,
  useMailpit,
} from '@ropeline/testing';
import { cancelMailsStatements, MAIL_TABLES, Mailer } from '../src';
import { MailDispatcher } from '../src/sending/mail-dispatcher';
import { findDelay } from '../src/sending/relay-health';

const allowance = (name, excess = 'drop') => ({ name, perDay: 3, excess });
const NEWS = { name: 'news', audience: 'contact', priority: 'bulk', allowance: allowance('news') };
const SIGN_IN = { name: 'sign_in', audience: 'member', priority: 'urgent', allowance: allowance('sign-in') };
const [PRODUCTION, SANDBOX, NEIGHBOUR] = [1, 2, 3];

describeWith('mailpit')('with Mailpit', () => {
  const smtp = useMailpit('--smtp-auth-accept-any', '--smtp-auth-allow-insecure');

  inBothModes('queued mail', (mode) => {
    let database, dataSource, config;
    let stoppers = [];
    const at = (name) => `${name}@${mode}.example.com`;
    const mail = (name, more = {}) => ({
      kind: NEWS,
      tenantId: PRODUCTION,
      to: at(name),
      subject: 'Hello',
      letter: { body: 'The secret is 1234.' },
      ...more,
    });
    const queue = (...mails) => new Mailer(config).queue(dataSource.manager, ...mails);
    const stored = () => dataSource.query('SELECT * FROM mails ORDER BY id');
    const untilStored = (expected) => eventually(async () => expect(await stored()).toMatchObject(expected));
    const untilIdle = () => eventually(async () => expect(await dataSource.query('SELECT id FROM jobs')).toEqual([]));
    const makeDue = () => dataSource.query('UPDATE jobs SET run_at = now()');

    function work(settings = config) {
      const scheduler = new Scheduler(dataSource);
      const worker = new JobWorker(dataSource, scheduler);
      const dispatcher = new MailDispatcher(dataSource, settings, worker, scheduler, new Caps({ plans: [] }));
      worker.onApplicationBootstrap();
      stoppers.push(() => Promise.all([scheduler.onApplicationShutdown(), dispatcher.onApplicationShutdown()]));
    }

    beforeAll(async () => {
      Logger.overrideLogger(false);
      config = readConfig({ ...smtp.env, SMTP_URL: smtp.env.SMTP_URL.replace('//', '//user:p%40ss@') });
      const folder = scratchFolder();
      copyEmptyEmbeddedDatabase(folder);
      const location = mode === 'postgres' ? { url: await createDatabase() } : { folder };
      ({ dataSource } = database = await openDatabase(location, [...tablesOf([]), MAIL_TABLES]));
      await dataSource.query(`INSERT INTO workspaces (id, name, plan, suspended, overrides, limits_revision, created_at, updated_at)
        SELECT id, id, 'free', false, '{}', 0, now(), now() FROM unnest('{a,b}'::text[]) id`);
      await dataSource.query(
        `INSERT INTO tenants (id, workspace_id, environment) VALUES (1, 'a', 'production'), (2, 'a', 'sandbox'), (3, 'b', 'production')`,
      );
    });
    afterEach(async () => {
      await Promise.all(stoppers.map((stop) => stop()));
      stoppers = [];
      await smtp.mailpit.refuse();
      for (const table of ['jobs', 'mails', 'suppressions']) await dataSource.query(`DELETE FROM ${table}`);
    });
    afterAll(() => database[Symbol.asyncDispose]());

    it('leaves only if its transaction commits, in both parts, and its letter is then erased', async () => {
      const letter = {
        brand: { name: 'Acme\r\nBcc: eve@example.com' },
        body: 'One <b>bold</b> claim.\n\nSee https://example.com/a?b=1&c=2.',
        unsubscribeUrl: `https://example.com/${'u'.repeat(90)}`,
        replyTo: 'help@example.com',
      };
      const rolledBack = dataSource.transaction(async (manager) => {
        await new Mailer(config).queue(manager, mail('never'));
        throw new Error('Roll back');
      });
      await expect(rolledBack).rejects.toThrow('Roll back');
      await queue(mail('ada', { subject: 'Grüße\r\nX-Evil: 1', letter }));
      work();
      await untilStored([{ state: 'sent', letter: null, sent_at: expect.anything() }]);

      const caught = await smtp.mailpit.waitFor(at('ada'));
      expect(caught).toMatchObject({
        messageId: `${(await stored())[0].id}@example.com`,
        subject: 'Grüße X-Evil: 1',
        from: { Name: 'Acme Bcc: eve@example.com', Address: 'mail@example.com' },
        headers: {
          'Reply-To': ['help@example.com'],
          'List-Unsubscribe': [`<${letter.unsubscribeUrl}>`],
          'List-Unsubscribe-Post': ['List-Unsubscribe=One-Click'],
        },
      });
      expect(Object.keys(caught.headers).join()).not.toMatch(/Bcc|Evil/);
      expect(caught.text).toContain('One <b>bold</b> claim.');
      expect(caught.html).toContain('One &lt;b&gt;bold&lt;/b&gt; claim.');
      expect(caught.html).toContain('href="https://example.com/a?b=1&amp;c=2"');
    });

    it('leaves nothing behind if it belongs to no workspace, and is not sent once it has expired', async () => {
      const late = mail('late', { kind: { ...SIGN_IN, expiresInSeconds: 0 }, tenantId: null });
      await queue(mail('guest', { kind: SIGN_IN, tenantId: null }), mail('guest', { tenantId: null }), late);
      work();
      await untilIdle();
      expect(await smtp.mailpit.mailsTo(at('guest'))).toHaveLength(2);
      expect(await smtp.mailpit.mailsTo(at('late'))).toEqual([]);
      expect(await stored()).toEqual([]);
    });

    it('is kept and not sent in the sandbox, and dropped elsewhere without SMTP_URL', async () => {
      await new Mailer(readConfig({})).queue(dataSource.manager, mail('off'), mail('off', { tenantId: SANDBOX }));
      await queue(mail('play', { tenantId: SANDBOX }));
      expect(await stored()).toMatchObject(Array(2).fill({ state: 'sandbox', letter: { body: expect.any(String) } }));
      await untilIdle();
    });

    it("keeps to an inbox's allowance across spellings, workspaces and workers, and leaves other allowances whole", async () => {
      const spellings = [`a.da.${mode}@gmail.com`, `ada${mode}+1@googlemail.com`, `ada${mode}@ｇmail.com`];
      await times(60, (n) => queue(mail('', { to: spellings[n % 3], tenantId: n % 2 ? PRODUCTION : NEIGHBOUR })));
      for (let worker = 0; worker < 3; worker++) work();
      await untilIdle();
      const states = (await stored()).map(({ state }) => state);
      expect(states.sort()).toEqual([...Array(57).fill('limited'), 'sent', 'sent', 'sent']);

      await queue(mail('', { to: `ada${mode}+in@gmail.com`, kind: SIGN_IN, tenantId: null }));
      await smtp.mailpit.waitFor(`ada${mode}+in@gmail.com`);
    });

    it('waits for the next day where its allowance says so', async () => {
      await times(4, () => queue(mail('patient', { kind: { ...NEWS, allowance: allowance('waits', 'wait') } })));
      work();
      const sent = Array(3).fill({ state: 'sent' });
      await untilStored([...sent, { state: 'queued', error: expect.stringContaining('tomorrow') }]);
      await dataSource.query('UPDATE inbox_counts SET day = day - 1');
      await eventually(async () => expect(await makeDue().then(stored)).toMatchObject([...sent, { state: 'sent' }]));
    });

    it('is checked against suppressions, cancellations and a suspension when it is about to leave', async () => {
      await queue(
        mail('no+tag'),
        mail('no', { kind: SIGN_IN }),
        mail('gone', { topic: 'a' }),
        mail('gone', { topic: 'b' }),
        mail('held', { tenantId: NEIGHBOUR }),
      );
      await dataSource.query(`INSERT INTO suppressions VALUES ($1, 1, $1, 'complaint', now())`, [at('no')]);
      await dataSource.query(`UPDATE workspaces SET suspended = id = 'b'`);
      await runAll(
        dataSource.manager,
        cancelMailsStatements([{ tenantId: PRODUCTION, email: at('gone'), topic: 'a' }]),
      );
      work();
      await untilStored([
        { state: 'suppressed', letter: null },
        { state: 'sent' },
        { state: 'cancelled', letter: null },
        { state: 'sent' },
        { state: 'queued', error: 'The workspace is suspended.' },
      ]);
      await dataSource.query('UPDATE workspaces SET suspended = false');
    });

    it('is tried again after a 4xx without using up the allowance, and suppresses the address after a 550', async () => {
      await smtp.mailpit.refuse('Recipient', 451);
      await queue(mail('busy'));
      work();
      await untilStored([{ state: 'queued', error: expect.stringMatching(/^451/) }]);
      await eventually(async () => {
        await dataSource.query(
          `UPDATE jobs SET run_at = now() WHERE attempts < 5 AND run_at < now() + interval '28 s'`,
        );
        expect((await dataSource.query('SELECT attempts FROM jobs'))[0].attempts).toBeGreaterThanOrEqual(3);
      });
      await smtp.mailpit.refuse();
      await eventually(async () => expect(await makeDue().then(stored)).toMatchObject([{ state: 'sent' }]));
      await queue(mail('busy'));
      await untilStored([{}, { state: 'sent' }]);

      await smtp.mailpit.refuse('Recipient', 550);
      await queue(mail('nobody'));
      await untilStored([{}, {}, { state: 'failed', letter: null, error: expect.stringMatching(/^550/) }]);
      expect(await dataSource.query('SELECT * FROM suppressions')).toMatchObject([
        { email: at('nobody'), reason: 'bounce', tenant_id: PRODUCTION },
      ]);
    });

    it.each([
      ['login_refused', () => smtp.mailpit.refuse('Authentication', 535), () => smtp.mailpit.refuse()],
      ['sender_refused', () => smtp.mailpit.refuse('Sender', 550), () => smtp.mailpit.refuse()],
      ['unreachable', () => smtp.mailpit.process.stop(), () => smtp.mailpit.launch()],
    ])('waits while the relay is %s, says so, and then goes', async (cause, breakRelay, mend) => {
      await breakRelay();
      await times(30, (n) => queue(mail(`${cause}${n}`)));
      work();
      await eventually(async () => expect(await findDelay(dataSource.manager)).toMatchObject({ cause }));
      await mend();
      await untilStored(Array(30).fill({ state: 'sent', error: null }));
      await eventually(async () => expect(await findDelay(dataSource.manager)).toBeNull());
      expect(await dataSource.query('SELECT * FROM suppressions')).toEqual([]);
    });

    it('waits alone if the relay hangs up on its recipient only', async () => {
      const proxy = createServer((client) => {
        const relay = connect(smtp.mailpit.port, '127.0.0.1');
        for (const socket of [client, relay]) socket.on('error', () => {});
        client.on('data', (data) => (data.includes('<cursed@') ? client.destroy() : relay.write(data)));
        client.on('close', () => relay.destroy());
        relay.pipe(client);
      });
      await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
      stoppers.push(() => void proxy.close());
      await queue(mail('cursed'));
      work({ ...config, SMTP_URL: `smtp://127.0.0.1:${proxy.address().port}` });
      await untilStored([{ state: 'queued', error: 'The mail server gave no answer to this mail.' }]);
      expect(await findDelay(dataSource.manager)).toBeNull();
      await queue(mail('bystander', { tenantId: NEIGHBOUR }));
      await untilStored([{ state: 'queued' }, { state: 'sent' }]);
    });

    it('passes a backlog if it is urgent', async () => {
      await queue(...Array.from({ length: 3_000 }, (_, n) => mail(`crowd${n}`)));
      await queue(mail('hurried', { kind: { ...NEWS, priority: 'urgent' } }));
      work();
      await smtp.mailpit.waitFor(at('hurried'));
      expect(await dataSource.query(`SELECT FROM mails WHERE state = 'queued' LIMIT 1`)).toHaveLength(1);
    });
  });
});
