import { setTimeout as sleep } from 'node:timers/promises';
import { APIConnectionError, APIError, Ropeline } from '@ropeline/sdk';
import { times } from '@ropeline/testing';

const WRITERS = 8;
const ATTEMPTS = 300;

/** When a request was sent, and when its reply came. It was decided somewhere between. */
export type Span = [start: number, end: number];

/** Mixed load over the given servers, with a record of all that was acknowledged. */
export class Traffic {
  readonly leads: string[] = [];
  readonly signUps: string[] = [];
  readonly admitted: Span[] = [];
  /** Replies that no fault excuses. */
  readonly surprises: string[] = [];
  views = 0;

  private isOn = true;
  private readonly done: Promise<unknown>;

  constructor(
    private readonly urls: string[],
    private readonly keys: { writer: string; limited: string },
    private readonly waitlist: string,
  ) {
    this.done = Promise.all([times(WRITERS, (writer) => this.write(writer)), times(2, () => this.pressLimit())]);
  }

  async stop(): Promise<void> {
    this.isOn = false;
    await this.done;
  }

  private async write(writer: number): Promise<void> {
    let referred_by: string | undefined;
    for (let count = 0; this.isOn; count++, await sleep(20)) {
      const name = `w${writer}-${count}`;
      // No email, so nothing but the idempotency key keeps a retry from making a second lead.
      await this.insist(`lead ${name}`, (client, options) => client.leads.create({ name }, options));
      this.leads.push(name);

      const email = `${name}@example.com`;
      const subscriber = await this.insist(`sign-up ${name}`, (client, options) =>
        client.subscribers.signUp(this.waitlist, { email, metadata: { referred_by } }, options),
      );
      this.signUps.push(email);
      if (count % 3 === 0) referred_by = subscriber.referral_code;

      await this.insist(`view ${name}`, (client, options) => client.waitlists.logView(this.waitlist, {}, options));
      this.views += 1;
    }
  }

  /** Tries the servers in turn until one acknowledges the write. */
  private async insist<Result>(
    idempotencyKey: string,
    call: (client: Ropeline, options: object) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++, await sleep(100)) {
      try {
        return await call(this.anyServer(this.keys.writer), { idempotencyKey });
      } catch (error) {
        this.judge(error, [503]);
      }
    }
    throw new Error(`No server took ${idempotencyKey}.`);
  }

  private async pressLimit(): Promise<void> {
    for (; this.isOn; await sleep(10)) {
      const start = performance.now();
      await this.anyServer(this.keys.limited)
        .leads.stats()
        .then(
          () => this.admitted.push([start, performance.now()]),
          (error: unknown) => this.judge(error, [429, 503]),
        );
    }
  }

  private anyServer(apiKey: string): Ropeline {
    const baseURL = this.urls[Math.floor(Math.random() * this.urls.length)];
    return new Ropeline({ apiKey, baseURL, maxRetries: 0, timeout: 10_000 });
  }

  private judge(error: unknown, excused: number[]): void {
    if (error instanceof APIError ? !excused.includes(error.status) : !(error instanceof APIConnectionError))
      this.surprises.push(String(error));
  }
}
