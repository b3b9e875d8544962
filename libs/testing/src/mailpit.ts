/// <reference types="jest" />
import { join } from 'node:path';
import { Child, eventually, freePort, scratchFolder } from './child';
import { findProgram } from './programs';

interface Address {
  Name: string;
  Address: string;
}

interface Summary {
  ID: string;
  MessageID: string;
  From: Address;
  To: Address[];
  Subject: string;
}

export interface CaughtMail {
  messageId: string;
  from: Address;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string[]>;
  /** The web addresses in its text, in order. */
  links: string[];
}

/** A real SMTP server on loopback, which keeps what it gets and passes nothing on. */
export class Mailpit {
  process!: Child;

  private readonly database = join(scratchFolder(), 'mailpit.db');

  private constructor(
    readonly port: number,
    readonly url: string,
    private readonly options: string[],
  ) {}

  static async start(...options: string[]): Promise<Mailpit> {
    const mailpit = new Mailpit(await freePort(), `http://127.0.0.1:${await freePort()}`, options);
    await mailpit.launch();
    return mailpit;
  }

  /** The settings of a server that sends to it. */
  get env(): { SMTP_URL: string; ROPELINE_MAIL_FROM: string } {
    return { SMTP_URL: `smtp://127.0.0.1:${this.port}`, ROPELINE_MAIL_FROM: 'Ropeline <mail@example.com>' };
  }

  /** Also starts it again, with the mail that it had, after `process` was stopped. */
  async launch(): Promise<void> {
    this.process = new Child(findProgram('mailpit')!, [
      ...['--smtp', `127.0.0.1:${this.port}`, '--listen', new URL(this.url).host, '--database', this.database],
      ...['--max', '0', '--quiet', '--enable-chaos', '--disable-version-check', '--smtp-disable-rdns'],
      ...this.options,
    ]);
    await eventually(() => this.count());
  }

  /** Answers every such command with this code. Without arguments, it takes mail again. */
  async refuse(stage?: 'Authentication' | 'Sender' | 'Recipient', code?: number): Promise<void> {
    const triggers = stage ? { [stage]: { ErrorCode: code, Probability: 100 } } : {};
    await this.call('chaos', { method: 'PUT', body: JSON.stringify(triggers) });
  }

  async count(): Promise<number> {
    return (await this.call<{ total: number }>('messages?limit=1')).total;
  }

  /** Oldest first. @param search In Mailpit's syntax. Default: all. */
  async list(search?: string): Promise<Summary[]> {
    const path = search ? `search?query=${encodeURIComponent(search)}&` : 'messages?';
    return (await this.call<{ messages: Summary[] }>(`${path}limit=1000000`)).messages.reverse();
  }

  /** What has come for one address so far, oldest first. */
  async mailsTo(email: string): Promise<CaughtMail[]> {
    const summaries = (await this.list(`to:"${email}"`)).filter(({ To }) => To[0]?.Address === email);
    return Promise.all(summaries.map((summary) => this.read(summary)));
  }

  /** Waits for an address's first mail, or its second, and so on. */
  waitFor(email: string, number = 1): Promise<CaughtMail> {
    return eventually(async () => {
      const mail = (await this.mailsTo(email))[number - 1];
      if (!mail) throw new Error(`Mail ${number} to ${email} has not come.`);
      return mail;
    });
  }

  async stop(): Promise<void> {
    await this.process.stop('SIGKILL');
  }

  private async read({ ID, MessageID: messageId, From: from, Subject: subject }: Summary): Promise<CaughtMail> {
    const { Text, HTML: html } = await this.call<{ Text: string; HTML: string }>(`message/${ID}`);
    const headers = await this.call<CaughtMail['headers']>(`message/${ID}/headers`);
    const text = Text.replaceAll('\r\n', '\n');
    return { messageId, from, subject, text, html, headers, links: text.match(/https?:\/\/\S+/g) ?? [] };
  }

  private async call<Reply>(path: string, request?: RequestInit): Promise<Reply> {
    const reply = await fetch(`${this.url}/api/v1/${path}`, request);
    if (!reply.ok) throw new Error(`Mailpit answered ${reply.status}: ${await reply.text()}`);
    return (await reply.json()) as Reply;
  }
}

/** Starts Mailpit before the suite's tests. Call it before `useServer`, and give that its `env`. */
export function useMailpit(...options: string[]): { mailpit: Mailpit; env: Record<string, string> } {
  const running = { env: {} } as { mailpit: Mailpit; env: Record<string, string> };
  beforeAll(async () => {
    running.mailpit = await Mailpit.start(...options);
    Object.assign(running.env, running.mailpit.env);
  });
  afterAll(() => running.mailpit.stop());
  return running;
}
