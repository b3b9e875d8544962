import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { audit, type RequestContext } from '@ropeline/auth';
import {
  type BatchedReader,
  Conditions,
  type Page,
  paginate,
  type Purge,
  Purger,
  readerBy,
  write,
} from '@ropeline/database';
import { found, matching } from '@ropeline/errors';
import { forgetInTurns } from '@ropeline/events';
import { newEtag } from '@ropeline/fields';
import { forgetTopic, Mailer } from '@ropeline/mail';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager, type Repository } from 'typeorm';
import { defaultMails, withMailPatch } from '../mails/mail-settings';
import { openLine } from '../ranking/ranking';
import { Waitlist } from './waitlist.entity';
import { type NewWaitlist, WAITLIST_SORTS, type WaitlistPatch, type WaitlistQuery } from './waitlist.schemas';

const DEFAULTS = { signup_points: 50, referral_points: 30, form_enabled: false };

/** What never changes about a waitlist. */
export type WaitlistIdentity = Pick<Waitlist, 'id' | 'tenant_id' | 'salt'>;

@Injectable()
export class WaitlistsService {
  private readonly reader: BatchedReader<Waitlist>;
  private readonly purge: Purge<Waitlist>;
  private readonly identities = new LRUCache<string, WaitlistIdentity>({ max: 10_000 });

  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Waitlist) private readonly waitlists: Repository<Waitlist>,
    private readonly mailer: Mailer,
    purger: Purger,
  ) {
    this.purge = purger.of(Waitlist, async (inTurn, { tenant_id, key }) => {
      await forgetTopic(inTurn, tenant_id, key);
      await forgetInTurns(inTurn, tenant_id, key);
    });
    this.reader = readerBy(waitlists, 'key');
  }

  create(context: RequestContext, waitlist: NewWaitlist): Promise<Waitlist> {
    return write(this.dataSource, context, async (manager) => {
      const created = await createWaitlist(manager, context.tenantId, waitlist, this.mailer.isConfigured);
      await audit(manager, context, { action: 'waitlist.created', target: { id: created.key, name: created.name } });
      return created;
    });
  }

  list(context: RequestContext, query: WaitlistQuery): Promise<Page<Waitlist>> {
    const where = new Conditions().match('tenant_id = ?', context.tenantId);
    return paginate(context, this.waitlists, { where, sorts: WAITLIST_SORTS }, query);
  }

  async get({ tenantId }: RequestContext, key: string): Promise<Waitlist> {
    const waitlist = await this.reader.read(key);
    return found(waitlist?.tenant_id === tenantId ? waitlist : undefined, 'waitlist');
  }

  find(key: string): Promise<Waitlist | undefined> {
    return this.reader.read(key);
  }

  /** Without SQL once it is warm. The waitlist may have been deleted since, which whoever writes to it must check. */
  async identify(context: RequestContext, key: string): Promise<WaitlistIdentity> {
    const known = this.identities.get(key);
    if (known?.tenant_id === context.tenantId) return known;
    const { id, tenant_id, salt } = await this.get(context, key);
    this.identities.set(key, { id, tenant_id, salt });
    return { id, tenant_id, salt };
  }

  update(
    context: RequestContext,
    key: string,
    { allowed_origins, mails, ...settings }: WaitlistPatch,
    ifMatch?: string,
  ): Promise<Waitlist> {
    return write(this.dataSource, context, async (manager) => {
      const stored = await lock(manager, context, key, ifMatch);
      const patch = {
        ...settings,
        ...(allowed_origins !== undefined && { allowed_origins: allowed_origins ?? [] }),
        ...(mails && { mails: withMailPatch(stored.mails, mails) }),
      };
      if (Object.entries(patch).every(([field, value]) => isDeepStrictEqual(value, stored[field as keyof Waitlist])))
        return stored;
      const changed = { ...patch, updated_at: new Date(), etag: newEtag() };
      await manager.update(Waitlist, { id: stored.id }, changed);
      const details = { fields: Object.keys(patch) };
      await audit(manager, context, { action: 'waitlist.updated', target: { id: key, name: stored.name }, details });
      return Object.assign(stored, changed);
    });
  }

  async delete(context: RequestContext, key: string, ifMatch?: string): Promise<Waitlist> {
    const deleted = await write(this.dataSource, context, async (manager) => {
      const waitlist = await lock(manager, context, key, ifMatch);
      await manager.softDelete(Waitlist, { id: waitlist.id });
      await audit(manager, context, { action: 'waitlist.deleted', target: { id: key, name: waitlist.name } });
      return waitlist;
    });
    await this.purge(context, deleted);
    return deleted;
  }
}

export async function createWaitlist(
  manager: EntityManager,
  tenantId: number,
  { allowed_origins, mails = {}, ...settings }: NewWaitlist,
  isMailConfigured: boolean,
): Promise<Waitlist> {
  const now = new Date();
  const waitlist = manager.create(Waitlist, {
    ...DEFAULTS,
    ...settings,
    allowed_origins: allowed_origins ?? [],
    mails: withMailPatch(defaultMails(isMailConfigured), mails),
    tenant_id: tenantId,
    key: `wl_${randomBytes(10).toString('hex')}`,
    salt: randomBytes(16).toString('hex'),
    created_at: now,
    updated_at: now,
    etag: newEtag(),
  });
  await manager.insert(Waitlist, waitlist);
  await openLine(manager, waitlist.id);
  return manager.findOneByOrFail(Waitlist, { id: waitlist.id });
}

async function lock(
  manager: EntityManager,
  { tenantId }: RequestContext,
  key: string,
  ifMatch: string | undefined,
): Promise<Waitlist> {
  return matching(
    await manager.findOne(Waitlist, { where: { key, tenant_id: tenantId }, lock: { mode: 'for_no_key_update' } }),
    ifMatch,
    'waitlist',
  );
}
