import { isDeepStrictEqual } from 'node:util';
import { type Effect, type Rules, WorkingSet } from '@ropeline/batches';
import { newId } from '@ropeline/database';
import { ApiError, invalid, notFound } from '@ropeline/errors';
import { mergeMetadata, metadataSizeFault, withPatch } from '@ropeline/fields';
import type { Lead } from '../leads/lead.entity';
import { editableFields, type LeadPatch, type NewLead } from '../leads/lead.schemas';

export interface LeadTarget {
  by: 'id' | 'external_id';
  value: string;
}

export type LeadOperation =
  | { op: 'create' | 'upsert'; data: NewLead }
  | { op: 'update'; target: LeadTarget; data: LeadPatch }
  | { op: 'delete'; target: LeadTarget }
  /** `ids` are those that a row of our own export may have here; a new lead takes the last. */
  | { op: 'import'; data: NewLead; ids?: string[] };

export interface LeadOutcome {
  effect: Effect;
  lead: Lead;
  /** Of an update, the lead as it was. */
  previous?: Lead;
}

const UNIQUE_FIELDS = ['external_id', 'email'] as const;
/** Those that are stored just as they are sent. */
const PLAIN_FIELDS = (Object.keys(editableFields) as (keyof LeadPatch)[]).filter(
  (field) => field !== 'tags' && field !== 'metadata',
);

/** What a batch learns of a tenant as it takes its turn. */
export interface Turn {
  tenantId: number;
  hasWebhooks: boolean;
  /** The first of the change numbers that are reserved for it. */
  firstChange: number;
  now: Date;
}

/** How a contact without an email or external id is recognised. The same as `MATCH_KEY` in SQL. */
export function matchKeyOf({ name, phone, company }: LeadPatch): string {
  return `${name ?? ''}\x1f${phone ?? ''}\x1f${company ?? ''}`;
}

export function hasIdentity({ email, external_id }: LeadPatch): boolean {
  return Boolean(email ?? external_id);
}

/** The rules of every write to one tenant's leads, applied in memory to the leads that the operations could touch. */
export class LeadRules implements Rules<Lead, LeadOperation, LeadOutcome> {
  readonly leads = new WorkingSet<Lead, 'email' | 'external_id' | 'matchKey'>({
    email: (lead) => lead.email,
    external_id: (lead) => lead.external_id,
    matchKey: matchKeyOf,
  });

  private readonly blank: Lead;

  /** @param defaults The entity's. */
  constructor(
    readonly turn: Turn,
    defaults: Lead,
  ) {
    this.blank = { ...defaults, tenant_id: turn.tenantId, status: 'new', updated_at: turn.now };
  }

  get hasWebhooks(): boolean {
    return this.turn.hasWebhooks;
  }

  load(lead: Lead): void {
    this.leads.load(lead);
  }

  apply(operation: LeadOperation): LeadOutcome | ApiError {
    switch (operation.op) {
      case 'create':
        return this.create(operation.data);
      case 'upsert':
        if (!hasIdentity(operation.data))
          return invalid('email', 'An upsert needs an email or an external_id to match on');
        return this.upsert(this.matchByIdentity(operation.data), operation.data);
      case 'import':
        return this.upsert(this.matchImported(operation.data, operation.ids), operation.data, operation.ids?.at(-1));
      case 'update':
      case 'delete': {
        const lead = this.leads.find(operation.target.by, operation.target.value);
        if (!lead) return notFound('lead');
        if (operation.op === 'update') return this.update(lead, operation.data);
        this.leads.remove(lead.id);
        return { effect: 'deleted', lead };
      }
    }
  }

  private matchByIdentity({ email, external_id }: LeadPatch): Lead | undefined {
    const byEmail = this.leads.find('email', email);
    return this.leads.find('external_id', external_id) ?? (external_id && byEmail?.external_id ? undefined : byEmail);
  }

  private matchImported(data: LeadPatch, ids: string[] | undefined): Lead | undefined {
    // Our own export tells its rows apart by id, so two leads that look alike stay two.
    if (ids) return ids.map((id) => this.leads.find('id', id)).find(Boolean) ?? this.matchByIdentity(data);
    if (hasIdentity(data)) return this.matchByIdentity(data);
    return (data.name ?? data.phone) ? this.leads.find('matchKey', matchKeyOf(data)) : undefined;
  }

  private upsert(match: Lead | undefined, data: NewLead, id?: string): LeadOutcome | ApiError {
    return match ? this.update(match, data) : this.create(data, id);
  }

  private create(data: NewLead, id = newId('lead')): LeadOutcome | ApiError {
    const lead = withPatch(this.blank, data, PLAIN_FIELDS);
    lead.id = id;
    lead.tags = [...new Set(data.tags)];
    lead.metadata = data.metadata ?? {};
    lead.created_at = data.created_at ?? this.turn.now;
    return this.faultIn(lead) ?? { effect: 'created', lead: this.leads.put(lead) };
  }

  private update(previous: Lead, patch: LeadPatch): LeadOutcome | ApiError {
    const lead = withPatch(previous, patch, PLAIN_FIELDS);
    if (patch.tags !== undefined) lead.tags = [...new Set(patch.tags)];
    lead.metadata = mergeMetadata(previous.metadata, patch.metadata);
    if (isDeepStrictEqual(lead, previous)) return { effect: 'unchanged', lead: previous };

    const oversize = patch.metadata && metadataSizeFault(lead.metadata);
    if (oversize) return invalid('metadata', `${oversize}, once merged`);
    return (
      this.faultIn(lead) ?? {
        effect: 'updated',
        lead: this.leads.put({ ...lead, updated_at: this.turn.now }),
        previous,
      }
    );
  }

  private faultIn(lead: Lead): ApiError | undefined {
    if (!(lead.name ?? lead.email ?? lead.phone)) return invalid('email', 'A lead needs a name, an email or a phone');
    for (const field of UNIQUE_FIELDS) {
      const holder = this.leads.find(field, lead[field]);
      if (!holder || holder.id === lead.id) continue;
      return new ApiError('DUPLICATE_LEAD', `Another lead has this ${field}.`, { details: { id: holder.id, field } });
    }
    return undefined;
  }
}
