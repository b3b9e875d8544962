import { setTimeout as sleep } from 'node:timers/promises';
import { domainToASCII } from 'node:url';
import type { Config } from '@ropeline/platform';
import ipaddr from 'ipaddr.js';
import { createTransport } from 'nodemailer';
import type { Letter } from '../letters/letter';
import { oneLine, render } from '../letters/render';
import { CHECK_TIMEOUT_SECONDS, SEND_TIMEOUT_SECONDS } from './send-job';

const CONNECT_TIMEOUT_MS = 10_000;
const IDLE_TIMEOUT_MS = 20_000;
const MAILS_A_CONNECTION = 1_000;

export type RelaySettings = Required<Pick<Config, 'SMTP_URL' | 'ROPELINE_MAIL_FROM'>>;

export interface Message {
  id: string;
  email: string;
  subject: string;
  letter: Letter;
}

export function relaySettingsIn({ SMTP_URL, ROPELINE_MAIL_FROM }: Config): RelaySettings | undefined {
  return SMTP_URL && ROPELINE_MAIL_FROM ? { SMTP_URL, ROPELINE_MAIL_FROM } : undefined;
}

/** Spelled out, because nodemailer would let the URL's query turn TLS off. */
export function connectionOptions(smtpUrl: string) {
  const { protocol, hostname, port, username, password } = new URL(smtpUrl);
  const host = hostname.replace(/[[\]]/g, '');
  const secure = protocol === 'smtps:';
  const isLoopback = host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
  const auth = username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : undefined;
  return {
    host,
    port: Number(port) || (secure ? 465 : 587),
    secure,
    auth,
    requireTLS: auth !== undefined && !isLoopback,
    // A relay on this machine needs no TLS, and often offers it with a certificate of its own making.
    tls: { rejectUnauthorized: secure || !isLoopback },
  };
}

/** A few connections to the operator's SMTP server. */
export class Relay {
  private readonly transport;
  private readonly from: RelaySettings['ROPELINE_MAIL_FROM'];

  constructor({ SMTP_URL, ROPELINE_MAIL_FROM }: RelaySettings, connections: number) {
    this.from = ROPELINE_MAIL_FROM;
    this.transport = createTransport({
      ...connectionOptions(SMTP_URL),
      pool: true,
      maxConnections: connections,
      maxMessages: MAILS_A_CONNECTION,
      maxRequeues: 1,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      greetingTimeout: CONNECT_TIMEOUT_MS,
      idleTimeout: IDLE_TIMEOUT_MS,
    });
  }

  /** Gives the relay's answer. A repeat has the same Message-ID, by which inboxes drop it. */
  async send({ id, email, subject, letter }: Message): Promise<string> {
    const { name, address } = this.from;
    const { response } = await this.transport.sendMail({
      messageId: `<${id}@${domainToASCII(address.split('@')[1]!)}>`,
      from: { name: oneLine(letter.brand?.name ?? name), address },
      to: { name: '', address: email },
      replyTo: letter.replyTo && { name: '', address: letter.replyTo },
      subject,
      ...render(subject, letter),
      headers: { 'Auto-Submitted': 'auto-generated', ...(letter.unsubscribeUrl && oneClick(letter.unsubscribeUrl)) },
      signal: AbortSignal.timeout(SEND_TIMEOUT_SECONDS * 1000),
    });
    return response;
  }

  /** Whether it takes a new connection and the login, promptly. */
  isUp(): Promise<boolean> {
    const answer = this.transport.verify().catch(() => false);
    return Promise.race([answer, sleep(CHECK_TIMEOUT_SECONDS * 1000, false, { ref: false })]);
  }

  close(): void {
    this.transport.close();
  }
}

/** RFC 8058. The address is not folded, because some inboxes then miss it. */
function oneClick(url: string) {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${new URL(url).href}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}
