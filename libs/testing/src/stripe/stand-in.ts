/// <reference types="jest" />
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type Stripe from 'stripe';
import { type Account, apiOf, parseParams, Refusal } from './api';
import { isRunning, Ledger, type Payment, type Subscription, unixNow } from './ledger';
import { checkoutPage, portalPage, render } from './pages';

const SECRET_KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';

/** A small Stripe on loopback, for the real SDK to call. It has only what Ropeline uses, as Stripe's docs and types describe it. */
export class StripeStandIn implements Account {
  url = '';
  prices: Account['prices'] = { price_pro: 2_900, price_scale: 9_900 };
  prorationBehavior: Account['prorationBehavior'] = 'always_invoice';
  endpoints: Account['endpoints'] = [];
  readonly portals: Account['portals'] = new Map();
  readonly ledger = new Ledger((type, object) => this.emit(type, object));

  /** The events that were not delivered, as JSON. A test sends them as it likes: late, twice or never. */
  readonly events: string[] = [];
  /** Each call's method and path. */
  readonly calls: string[] = [];
  isAway = false;
  /** Runs between the work of a call and its reply, which is thus out of date when it comes. If it rejects, the reply is lost. */
  beforeReply: (call: string) => unknown = () => undefined;

  private deliversTo: string | undefined;
  private readonly replies = new Map<string, object>();
  private readonly server = createServer(
    (request, response) => void this.answer(request, response).catch(() => response.destroy()),
  );

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  get env(): Record<string, string> {
    return { STRIPE_SECRET_KEY: SECRET_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_API_URL: this.url };
  }

  /** From now on, sends each event to this server as it happens. */
  deliverTo(server: { url: string }): void {
    this.deliversTo = server.url;
    this.endpoints = [{ url: `${server.url}/v1/billing/stripe`, status: 'enabled', enabled_events: ['*'] }];
  }

  /** Gives the status of the reply. */
  async deliver(
    payload: string,
    { url }: { url: string },
    { secret = WEBHOOK_SECRET, timestamp = unixNow() } = {},
  ): Promise<number> {
    const { webhooks } = (await import('stripe')).default;
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': webhooks.generateTestHeaderString({ payload, secret, timestamp }),
    };
    const response = await fetch(`${url}/v1/billing/stripe`, { method: 'POST', headers, body: payload });
    await response.arrayBuffer();
    return response.status;
  }

  /** Completes the Checkout at this address, if it is still open. */
  pay(url: string, payment?: Payment): Subscription | undefined {
    return this.ledger.complete(this.checkoutAt(url), payment);
  }

  checkoutAt(url: string) {
    return this.ledger.checkouts.find(({ id }) => url === `${this.url}/checkout/${id}`)!;
  }

  customersOf(workspaceId: string): string[] {
    return this.ledger.customers
      .filter(({ metadata }) => metadata && metadata.workspace_id === workspaceId)
      .map(({ id }) => id);
  }

  /** Those that have not ended. */
  subscriptionsOf(workspaceId: string): Subscription[] {
    const customers = this.customersOf(workspaceId);
    return this.ledger.subscriptions.filter((each) => customers.includes(each.customer) && isRunning(each));
  }

  private emit(type: Stripe.Event.Type, object: object): void {
    const event = JSON.stringify(
      { id: this.ledger.newId('evt'), object: 'event', type, created: unixNow(), data: { object } },
      null,
      2,
    );
    if (this.deliversTo) this.deliver(event, { url: this.deliversTo }).catch(() => this.events.push(event));
    else this.events.push(event);
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { pathname, search } = new URL(request.url!, this.url);
    const params = parseParams(search || (await text(request)));
    if (!pathname.startsWith('/v1/')) return this.showPage(pathname, params, response);

    const call = `${request.method} ${pathname}`;
    this.calls.push(call);
    let status = 200;
    let body: object;
    try {
      body = this.callApi(request, call, params);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [status, body] = [error.status, { error: error.error }];
    }
    const json = JSON.stringify(body);
    await this.beforeReply(call);
    return response.writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' }).end(json);
  }

  private callApi({ headers }: IncomingMessage, call: string, params: object): object {
    if (this.isAway) throw new Refusal(503, { type: 'api_error', message: 'Stripe is away.' });
    if (headers.authorization !== `Bearer ${SECRET_KEY}`)
      throw new Refusal(401, { type: 'invalid_request_error', message: 'Invalid API Key provided.' });
    if (headers['x-stripe-client-telemetry'])
      throw new Refusal(400, { type: 'invalid_request_error', message: 'Telemetry must be off.' });

    const id = /\/((?:cs|sub|price)_[\w-]+)/.exec(call)?.[1] ?? '';
    const handler = apiOf(this)[id ? call.replace(id, ':id') : call];
    if (!handler) throw new Refusal(404, { type: 'invalid_request_error', message: `The stand-in lacks ${call}.` });
    const key = headers['idempotency-key'] as string | undefined;
    const reply = this.replies.get(key ?? '') ?? handler(params as never, id);
    if (key) this.replies.set(key, reply);
    return reply;
  }

  private showPage(path: string, { press }: { press?: string }, response: ServerResponse): unknown {
    const [, kind, id = ''] = path.split('/');
    const page = (kind === 'checkout' ? checkoutPage : portalPage)(this, id);
    if (!page) return response.writeHead(404).end();
    if (press) return response.writeHead(303, { location: page.buttons[press]?.() ?? path }).end();
    return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(render(page));
  }
}

/** Starts a stand-in before the suite's tests, and adds its settings to `env`. Call it before `useServer`. */
export function useStripe(env: Record<string, string | undefined>): StripeStandIn {
  const stripe = new StripeStandIn();
  beforeAll(async () => void Object.assign(env, (await stripe.start()).env));
  afterAll(() => stripe.stop());
  return stripe;
}
