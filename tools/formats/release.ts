import { Ropeline } from '@ropeline/sdk';
import { type ApiClient, freePort, Installation, Receiver, type Server } from '@ropeline/testing';

const policy = (category: string) => ({ scope: 'key', limit: 100_000, window: 60, categories: [category] });
const plan = { self_serve: true, policies: { leads: policy('leads'), views: policy('log-view') } };

/** What the data's answers depend on, besides the data. */
export const SETTINGS = {
  plans: { default_plan: 'basic', plans: { basic: plan, premium: plan } },
  env: { ROPELINE_PUBLIC_URL: 'https://ropeline.example.com' },
};

interface KeptReply {
  secret: string;
  path: string;
  body: object;
  key: string;
  status: number;
  text: string;
}

/** A released Ropeline, serving a new embedded database. */
export class Release {
  readonly started = new Date();
  readonly replies: KeptReply[] = [];

  private constructor(
    readonly checkout: string,
    readonly installation: Installation,
    readonly receiver: Receiver,
    public server: Server,
  ) {}

  static async start(checkout: string): Promise<Release> {
    const receiver = await Receiver.start();
    const env = {
      ...SETTINGS.env,
      // Clients outlive a restart.
      PORT: String(await freePort()),
      // So that the server makes one, and stores it.
      ROPELINE_ADMIN_TOKEN: undefined,
      ROPELINE_WEBHOOK_ALLOW_HOSTS: new URL(receiver.url).host,
    };
    const installation = await Installation.create('embedded', { ...SETTINGS, env, checkout });
    return new Release(checkout, installation, receiver, await installation.serve());
  }

  client(secret: string): Ropeline {
    return new Ropeline({ apiKey: secret, baseURL: this.server.url, maxRetries: 0 });
  }

  api(secret: string): ApiClient {
    return this.server.anonymous.withKey(secret);
  }

  /** Posts with an Idempotency-Key, keeps the reply for the record, and gives its `data`. */
  async keep<Data>(secret: string, path: string, body: object, status = 201): Promise<Data> {
    const key = `request-${this.replies.length}`;
    const { text } = await this.api(secret).post(path, body).set('Idempotency-Key', key).expect(status);
    this.replies.push({ secret, path, body, key, status, text });
    return (JSON.parse(text) as { data: Data }).data;
  }

  /** Makes it write what it has counted in memory. */
  async restart(): Promise<void> {
    await this.stop();
    this.server = await this.installation.serve();
  }

  async stop(): Promise<void> {
    this.server.process.signal('SIGTERM');
    await this.server.process.succeeded();
  }
}
