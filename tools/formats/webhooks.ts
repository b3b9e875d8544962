import assert from 'node:assert/strict';
import type { CreatedWebhook, Delivery, EventType, Ropeline } from '@ropeline/sdk';
import { eventually } from '@ropeline/testing';
import type { Secrets } from './accounts';
import type { Release } from './release';

const FEW: EventType[] = ['subscriber.invited', 'lead.deleted', 'lead.created'];

type Name = 'all' | 'few' | 'twin' | 'off' | 'retrying';
type Hook = CreatedWebhook & { key: string };

/** Webhooks with deliveries in every state. `off` and `retrying` never get one through. */
export class Webhooks {
  private readonly statuses: Record<Name, number> = { all: 200, few: 204, twin: 200, off: 503, retrying: 503 };
  private readonly owner: Ropeline;

  private constructor(
    private readonly release: Release,
    private readonly hooks: Record<Name, Hook>,
  ) {
    this.owner = release.client(hooks.all.key);
    release.receiver.answer = (response) =>
      response.writeHead(this.statuses[response.req.url!.split('?')[1] as Name]).end();
  }

  static async create(release: Release, { owner, sandbox }: Secrets): Promise<Webhooks> {
    const create = async (name: Name, key: string, events?: EventType[]) => ({
      ...(await release.client(key).webhooks.create({ url: `${release.receiver.url}?${name}`, events })),
      key,
    });
    return new Webhooks(release, {
      all: await create('all', owner),
      few: await create('few', owner, FEW),
      twin: await create('twin', owner, FEW),
      off: await create('off', owner, [...FEW, 'subscriber.created']),
      retrying: await create('retrying', sandbox, FEW),
    });
  }

  /** Uses up a delivery's attempts by resending it, while its event's other deliveries stay as they are. */
  async failOneForGood(): Promise<void> {
    await this.delivered();
    this.statuses.few = 500;
    const newest = async () => (await this.deliveries('few'))[0]!;
    for (let delivery; (delivery = await newest()).status !== 'failed';) {
      const { attempts } = await this.owner.webhooks.resend(this.hooks.few.id, delivery.id);
      await eventually(async () => assert((await newest()).attempts > attempts));
    }
    this.statuses.few = 204;
  }

  async turnOneOff(): Promise<void> {
    this.statuses.off = 410;
    await this.owner.leads.create({ email: 'last@example.com' });
    await eventually(async () => assert(!(await this.owner.webhooks.get(this.hooks.off.id)).enabled));
    await this.delivered();
  }

  async record() {
    const erased = (await this.deliveries('all')).filter(({ payload }) => !payload).map(({ event_id }) => event_id);
    const queued = { off: await this.deliveries('off'), retrying: await this.deliveries('retrying') };
    assert(
      queued.off.some(({ event_id }) => erased.includes(event_id)),
      'No queued delivery is to be erased.',
    );
    return { webhooks: this.hooks, queued, erased };
  }

  private deliveries(name: Name, query = {}): Promise<Delivery[]> {
    const { key, id } = this.hooks[name];
    return this.release.api(key).all(`/v1/webhooks/${id}/deliveries`, query) as Promise<Delivery[]>;
  }

  private async delivered(): Promise<void> {
    for (const name of ['all', 'few', 'twin'] as const)
      await eventually(async () => assert.deepEqual(await this.deliveries(name, { status: 'pending' }), []));
  }
}
