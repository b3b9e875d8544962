import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import escape from 'escape-html';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

const KEPT = 200;

const STYLE = `
  body { display: grid; grid-template-columns: minmax(16rem, 24rem) 1fr; height: 100vh; margin: 0; font: 14px/1.4 system-ui; color: #1b1d22 }
  nav { overflow: auto; border-right: 1px solid #ddd }
  h1, p { margin: 12px 16px } h1 { font-size: 18px } p, small { color: #5c616d }
  nav > a { display: block; padding: 10px 16px; border-top: 1px solid #eee; color: inherit; text-decoration: none }
  nav > a:hover, nav > a:focus { background: #eef0ff }
  iframe { width: 100%; height: 100%; border: 0 }`;

/** An SMTP server that passes nothing on, and a page that shows what it has caught. Both are on loopback. */
export async function openInbox(): Promise<{ smtpUrl: string; url: string }> {
  const mails = new Map<string, Email>();
  let count = 0;

  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(stream, _session, done) {
      buffer(stream)
        .then((source) => PostalMime.parse(source))
        .then((mail) => {
          mails.set(`/${++count}`, mail).delete(`/${count - KEPT}`);
          done();
        }, done);
    },
  });
  // The server's connections are cut when it stops.
  smtp.on('error', () => undefined);

  const site = createServer(({ url = '/' }, response) => {
    const shown = mails.get(url)?.html?.replace('<head>', '<head><base target="_blank">');
    response.setHeader('content-type', 'text/html; charset=utf-8').end(shown ?? listPage([...mails].reverse()));
  });
  const listeners = [smtp.listen(0, '127.0.0.1'), site.listen(0, '127.0.0.1')];
  await Promise.all(listeners.map((listener) => once(listener, 'listening')));
  const [smtpPort, sitePort] = listeners.map((listener) => (listener.address() as AddressInfo).port);
  return { smtpUrl: `smtp://127.0.0.1:${smtpPort}`, url: `http://127.0.0.1:${sitePort}` };
}

function listPage(mails: [path: string, mail: Email][]): string {
  const rows = mails.map(
    ([path, { subject, to }]) =>
      `<a href="${path}" target="mail"><b>${escape(subject)}</b><br><small>${escape(to?.[0]?.address)}</small></a>`,
  );
  return `<!doctype html><html lang="en"><title>The demo's mail</title><style>${STYLE}</style>
    <nav><h1>The demo's mail</h1><p>None of it leaves this machine. <a href="/">Check for more</a></p>${rows.join('')}</nav>
    <iframe name="mail" title="The mail" src="${mails[0]?.[0] ?? 'about:blank'}"></iframe></html>`;
}
