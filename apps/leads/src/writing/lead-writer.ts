import { Injectable } from '@nestjs/common';
import { type Bulk, LookUps, OperationWriter, type WriteRequest } from '@ropeline/batches';
import { prepared, type Statement, tableOf } from '@ropeline/database';
import { type ApiError, notFound } from '@ropeline/errors';
import { type Event, type Subject, webhookCount } from '@ropeline/events';
import { Caps, type Room } from '@ropeline/platform';
import { DataSource, type EntityManager } from 'typeorm';
import { FINGERPRINT, Lead, MATCH_KEY } from '../leads/lead.entity';
import { LEAD_EVENTS } from './lead-events';
import { type LeadOperation, type LeadOutcome, LeadRules, soughtBy } from './lead-rules';
import { leadStatements } from './save-lead-changes';

/** Every write to leads. A tenant's turns make its change numbers commit in order, so the changes feed cannot miss a late one. */
@Injectable()
export class LeadWriter extends OperationWriter<Lead, LeadOperation, LeadOutcome, LeadRules> {
  constructor(
    dataSource: DataSource,
    private readonly caps: Caps,
  ) {
    super(dataSource);
  }

  protected lockRooms(manager: EntityManager, tenants: number[]): Promise<Map<number, Room>> {
    return this.caps.lock(manager, 'max_leads', tenants);
  }

  protected mayCreate({ op }: LeadOperation): boolean {
    return op !== 'update' && op !== 'delete';
  }

  /** Reserves a change number for each operation. */
  protected async lock(manager: EntityManager, reserved: Map<number, number>): Promise<Map<number, LeadRules>> {
    const sequences = await manager.query<{ tenant_id: number; last_change: string; webhooks: number }[]>(
      prepared(`INSERT INTO lead_books (tenant_id, last_change) SELECT * FROM unnest($1::int[], $2::int[]) ORDER BY 1
       ON CONFLICT (tenant_id) DO UPDATE SET last_change = lead_books.last_change + excluded.last_change
       RETURNING tenant_id, last_change, ${webhookCount('lead_books.tenant_id')} AS webhooks`),
      [[...reserved.keys()], [...reserved.values()]],
    );
    const now = new Date();
    const { defaults } = tableOf(manager, Lead);
    return new Map(
      sequences.map(({ tenant_id: tenantId, last_change, webhooks }) => {
        const firstChange = Number(last_change) - reserved.get(tenantId)! + 1;
        return [tenantId, new LeadRules({ tenantId, webhooks, firstChange, now }, defaults)];
      }),
    );
  }

  protected load(manager: EntityManager, requests: WriteRequest<LeadOperation>[]): Promise<Lead[]> {
    const lookUps = new LookUps(Lead, 'tenant_id', {
      id: 'id',
      email: 'email',
      external_id: 'external_id',
      matchKey: MATCH_KEY,
      fingerprint: FINGERPRINT,
    });
    for (const { owner, operations } of requests)
      for (const operation of operations) for (const [by, value] of soughtBy(operation)) lookUps.add(by, owner, value);
    return lookUps.run(manager);
  }

  protected takesNumber(): boolean {
    return true;
  }

  protected bulkOf({ lead, previous }: LeadOutcome): Bulk {
    return { metadata: lead.metadata, extraRows: lead.tags.length + (previous?.tags.length ?? 0) };
  }

  protected ownerOf(lead: Lead): number {
    return lead.tenant_id;
  }

  protected ownerGone(): ApiError {
    return notFound('workspace');
  }

  protected saveStatements(manager: EntityManager, rules: LeadRules[], outcomes: LeadOutcome[]): Promise<Statement[]> {
    return leadStatements(manager, rules, outcomes);
  }

  protected eventsOf({ effect, lead }: LeadOutcome): Event[] {
    return effect === 'unchanged' ? [] : [LEAD_EVENTS.create(`lead.${effect}`, lead.tenant_id, lead, lead.id)];
  }

  protected deletedSubjectOf({ effect, lead }: LeadOutcome): Subject | undefined {
    return effect === 'deleted' ? { tenantId: lead.tenant_id, subject: lead.id } : undefined;
  }
}
