import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { BatchedReader, Conditions, type Page, paginate, prepared, runAll, write } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { forgetting } from '@ropeline/events';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { openLine } from '../ranking/ranking';
import { subjectOf } from '../writing/roster-events';
import { Waitlist } from './waitlist.entity';
import { type NewWaitlist, WAITLIST_SORTS, type WaitlistPatch, type WaitlistQuery } from './waitlist.schemas';

const DEFAULTS = { signup_points: 50, referral_points: 30, form_enabled: false, landing_url: null, redirect_url: null };

/** What never changes about a waitlist. */
export type WaitlistIdentity = Pick<Waitlist, 'id' | 'tenant_id' | 'salt'>;

@Injectable()
export class WaitlistsService {
  private readonly reader = new BatchedReader<Waitlist>(
    (keys) => this.dataSource.query(prepared('SELECT * FROM waitlists WHERE key = ANY($1::text[])'), [keys]),
    ({ key }) => key,
  );

  private readonly identities = new LRUCache<string, WaitlistIdentity>({ max: 10_000 });

  constructor(private readonly dataSource: DataSource) {}

  create({ tenantId, riders }: Caller, waitlist: NewWaitlist): Promise<Waitlist> {
    return write(this.dataSource, riders, (manager) => createWaitlist(manager, tenantId, waitlist));
  }

  list({ tenantId }: Caller, query: WaitlistQuery): Promise<Page<Waitlist>> {
    const where = new Conditions().match('tenant_id = ?', tenantId);
    return paginate(this.dataSource.manager, { from: 'waitlists', where, sorts: WAITLIST_SORTS }, query);
  }

  async get({ tenantId }: Caller, key: string): Promise<Waitlist> {
    const waitlist = await this.reader.read(key);
    return found(waitlist?.tenant_id === tenantId ? waitlist : undefined, 'waitlist');
  }

  find(key: string): Promise<Waitlist | undefined> {
    return this.reader.read(key);
  }

  /** Without SQL once it is warm. The waitlist may have been deleted since, which whoever writes to it must check. */
  async identify(caller: Caller, key: string): Promise<WaitlistIdentity> {
    const known = this.identities.get(key);
    if (known?.tenant_id === caller.tenantId) return known;
    const { id, tenant_id, salt } = await this.get(caller, key);
    this.identities.set(key, { id, tenant_id, salt });
    return { id, tenant_id, salt };
  }

  update(caller: Caller, key: string, { allowed_origins, ...settings }: WaitlistPatch): Promise<Waitlist> {
    return write(this.dataSource, [], async (manager) => {
      const stored = await lock(manager, caller, key);
      const patch = { ...settings, ...(allowed_origins !== undefined && { allowed_origins: allowed_origins ?? [] }) };
      if (Object.entries(patch).every(([field, value]) => isDeepStrictEqual(value, stored[field as keyof Waitlist])))
        return stored;
      const changed = { ...patch, updated_at: new Date() };
      await manager.update(Waitlist, { id: stored.id }, changed);
      return Object.assign(stored, changed);
    });
  }

  delete(caller: Caller, key: string): Promise<Waitlist> {
    return write(this.dataSource, [], async (manager) => {
      const waitlist = await lock(manager, caller, key);
      await manager.delete(Waitlist, { id: waitlist.id });
      await runAll(manager, forgetting([subjectOf(waitlist)]));
      return waitlist;
    });
  }
}

export async function createWaitlist(
  manager: EntityManager,
  tenantId: number,
  { allowed_origins, ...settings }: NewWaitlist,
): Promise<Waitlist> {
  const now = new Date();
  const waitlist = manager.create(Waitlist, {
    ...DEFAULTS,
    ...settings,
    allowed_origins: allowed_origins ?? [],
    tenant_id: tenantId,
    key: `wl_${randomBytes(10).toString('hex')}`,
    salt: randomBytes(16).toString('hex'),
    created_at: now,
    updated_at: now,
  });
  await manager.insert(Waitlist, waitlist);
  await openLine(manager, waitlist.id);
  return waitlist;
}

async function lock(manager: EntityManager, { tenantId }: Caller, key: string): Promise<Waitlist> {
  return found(
    await manager.findOne(Waitlist, { where: { key, tenant_id: tenantId }, lock: { mode: 'for_no_key_update' } }),
    'waitlist',
  );
}
