import { mailboxOf, soughtEmail } from '@ropeline/fields';
import { readConfig } from '@ropeline/platform';
import { describeWith, useMailpit } from '@ropeline/testing';
import { createTransport } from 'nodemailer';
import { testRelay } from '../src';
import { judge } from '../src/sending/failures';
import { connectionOptions } from '../src/sending/relay';

describe('a login', () => {
  it.each([
    ['smtp://user:pass@relay.example.com', { port: 587, requireTLS: true, tls: { rejectUnauthorized: true } }],
    ['smtp://user:pass@localhost.example.com', { requireTLS: true }],
    ['smtps://user:pass@127.0.0.1', { port: 465, secure: true, tls: { rejectUnauthorized: true } }],
    ['smtp://a%40b:p%2Fq@[::1]:25', { host: '::1', requireTLS: false, auth: { user: 'a@b', pass: 'p/q' } }],
  ])('needs TLS except on loopback: %s', (url, options) => expect(connectionOptions(url)).toMatchObject(options));
});

describeWith('mailpit')('TLS with a certificate that nobody vouches for', () => {
  const TLS = ['--smtp-tls-cert', 'sans:localhost', '--smtp-tls-key', 'sans:localhost', '--smtp-auth-accept-any'];
  const [starttls, smtps] = [useMailpit(...TLS, '--smtp-require-starttls'), useMailpit(...TLS, '--smtp-require-tls')];
  const send = (scheme, { env, mailpit }) =>
    testRelay(readConfig({ ...env, SMTP_URL: `${scheme}://user:pass@127.0.0.1:${mailpit.port}` }), 'a@example.com');

  it('serves for STARTTLS on loopback', async () => {
    expect(await send('smtp', starttls)).toMatchObject({ sent: true });
  });

  it('is refused for STARTTLS to another machine', async () => {
    const options = { ...connectionOptions('smtp://user:pass@relay.example.com'), host: '127.0.0.1' };
    const transport = createTransport({ ...options, port: starttls.mailpit.port });
    expect(await transport.verify().catch(judge)).toMatchObject({ of: 'relay', cause: 'insecure' });
  });

  it('is refused for smtps', async () => {
    expect(await send('smtps', smtps)).toEqual({ sent: false, detail: expect.stringMatching(/secure.*certificate/) });
  });
});

describe('an inbox', () => {
  it('is the same for an address as it was typed and as the relay gets it', async () => {
    const transport = createTransport({ jsonTransport: true });
    const marks = [...Array.from({ length: 160 }, (_, code) => String.fromCharCode(code)), '。', '\u00ad'];
    const spellings = marks
      .flatMap((mark) => [`${mark}a@b.com`, `a${mark}@b.com`, `a@${mark}b.com`, `a@b.com${mark}`, `a@ｂ.com${mark}`])
      .flatMap((typed) => soughtEmail.safeParse(typed).data ?? []);
    const pairs = [];
    for (const address of spellings) {
      const sent = await transport.sendMail({ from: 'c@d.com', to: { name: '', address } }).catch(() => undefined);
      if (sent?.envelope.to[0] === 'a@b.com') pairs.push([address, mailboxOf(address)]);
    }
    expect(pairs.length).toBeGreaterThan(10);
    expect(pairs.filter(([, inbox]) => inbox !== 'a@b.com')).toEqual([]);
  });
});

describe('the settings', () => {
  const FROM = { ROPELINE_MAIL_FROM: 'a@example.com' };

  it.each([
    [{ SMTP_URL: 'smtp://relay.example.com' }, 'ROPELINE_MAIL_FROM is needed with SMTP_URL.'],
    [{ SMTP_URL: 'https://relay.example.com', ...FROM }, 'SMTP_URL must be a URL like'],
    [{ SMTP_URL: 'smtp://u:p@relay.example.com?ignoreTLS=true', ...FROM }, 'nothing after its port'],
    [{ SMTP_URL: 'smtp://u:100%@relay.example.com', ...FROM }, 'percent-encoded'],
    [{ ROPELINE_MAIL_FROM: 'Acme' }, 'ROPELINE_MAIL_FROM must be like'],
  ])('are refused with the cause: %j', (env, message) => expect(() => readConfig(env)).toThrow(message));

  it("take a sender's name", () => {
    expect(readConfig({ ROPELINE_MAIL_FROM: '"Acme, Inc." <a@example.com>' }).ROPELINE_MAIL_FROM).toEqual({
      name: 'Acme, Inc.',
      address: 'a@example.com',
    });
  });
});

describe("a recipient's refusal", () => {
  it.each([
    ['550 5.1.1 <sender@example.com>: User unknown', { outcome: 'bounced' }],
    ['550 No such user', { outcome: 'bounced' }],
    ['450 4.2.0 Greylisted', { outcome: 'later' }],
    ['552 Requested mail action aborted', { outcome: 'later' }],
    ['550 5.2.2 Mailbox full', { outcome: 'later' }],
    ['554 5.7.1 <a@example.com>: Relay access denied', { outcome: 'later', cause: 'sender_refused' }],
    ['553 5.1.8 Sender address rejected: Domain not found', { outcome: 'later', cause: 'sender_refused' }],
    ['550 5.7.1 Blocked by policy', { outcome: 'refused' }],
    ['554 Service unavailable; client host blocked', { outcome: 'refused' }],
    ['550 Administrative prohibition', { outcome: 'refused' }],
    ['550 5.1.1 No such user, see our policy', { outcome: 'bounced' }],
    ['550 Domain has exceeded the max emails per hour', { outcome: 'later', cause: 'sender_refused' }],
    ['530 5.7.0 Authentication required', { of: 'relay', cause: 'login_refused' }],
    ['421 4.3.2 Shutting down', { of: 'relay', cause: 'unreachable' }],
  ])('is a bounce only if the address is at fault for good: %s', (response, verdict) => {
    const error = { code: 'EENVELOPE', command: 'RCPT TO', response, responseCode: parseInt(response), message: '' };
    expect(judge(error)).toMatchObject(verdict);
  });
});

describe("a message's refusal", () => {
  it.each([
    ['550 5.4.5 Daily user sending quota exceeded', { outcome: 'later', cause: 'sender_refused' }],
    ['552 5.3.4 Message size limit exceeded', { outcome: 'refused' }],
  ])("is for good unless the relay's allowance has run out: %s", (response, verdict) => {
    const error = { code: 'EMESSAGE', command: 'DATA', response, responseCode: parseInt(response), message: '' };
    expect(judge(error)).toMatchObject(verdict);
  });
});
