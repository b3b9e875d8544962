import { isDeepStrictEqual } from 'node:util';
import { newId, WorkingSet } from '@ropeline/database';
import { ApiError, invalid, notFound } from '@ropeline/errors';
import { mergeMetadata, metadataSizeFault } from '@ropeline/fields';
import type { Lead, LeadPatch, NewLead } from '../leads/lead.schemas';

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
  effect: 'created' | 'updated' | 'unchanged' | 'deleted';
  lead: Lead;
  /** Of an update, the lead as it was. */
  previous?: Lead;
}

const UNIQUE_FIELDS = ['external_id', 'email'] as const;

/** How a contact without an email or external id is recognised. The same as `LIKENESS` in SQL. */
export function likenessOf({ name, phone, company }: LeadPatch): string {
  return `${name ?? ''}\x1f${phone ?? ''}\x1f${company ?? ''}`;
}

export function hasIdentity({ email, external_id }: LeadPatch): boolean {
  return Boolean(email ?? external_id);
}

/** The rules of every write to one tenant's leads, applied in memory to the leads that the operations could touch. */
export class LeadBook {
  readonly leads = new WorkingSet<Lead, 'email' | 'external_id' | 'likeness'>({
    email: (lead) => lead.email,
    external_id: (lead) => lead.external_id,
    likeness: likenessOf,
  });

  constructor(
    private readonly tenantId: number,
    private readonly now: Date,
  ) {}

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
    return (data.name ?? data.phone) ? this.leads.find('likeness', likenessOf(data)) : undefined;
  }

  private upsert(match: Lead | undefined, data: NewLead, id?: string): LeadOutcome | ApiError {
    return match ? this.update(match, data) : this.create(data, id);
  }

  private create(data: NewLead, id = newId('lead')): LeadOutcome | ApiError {
    const lead: Lead = {
      id,
      tenant_id: this.tenantId,
      name: data.name ?? null,
      email: data.email ?? null,
      phone: data.phone ?? null,
      company: data.company ?? null,
      source: data.source ?? null,
      status: data.status ?? 'new',
      tags: [...new Set(data.tags)],
      metadata: data.metadata ?? {},
      external_id: data.external_id ?? null,
      created_at: data.created_at ?? this.now,
      updated_at: this.now,
    };
    return this.faultIn(lead) ?? { effect: 'created', lead: this.leads.put(lead) };
  }

  private update(previous: Lead, patch: LeadPatch): LeadOutcome | ApiError {
    const { name = previous.name, email = previous.email, phone = previous.phone, company = previous.company } = patch;
    const {
      source = previous.source,
      status = previous.status,
      external_id = previous.external_id,
      tags = previous.tags,
    } = patch;
    const metadata = mergeMetadata(previous.metadata, patch.metadata);
    const lead = {
      ...previous,
      name,
      email,
      phone,
      company,
      source,
      status,
      external_id,
      tags: [...new Set(tags)],
      metadata,
    };
    if (isDeepStrictEqual(lead, previous)) return { effect: 'unchanged', lead: previous };

    const oversize = patch.metadata && metadataSizeFault(metadata);
    if (oversize) return invalid('metadata', `${oversize}, once merged`);
    return (
      this.faultIn(lead) ?? { effect: 'updated', lead: this.leads.put({ ...lead, updated_at: this.now }), previous }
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
