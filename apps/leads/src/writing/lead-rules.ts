import { isDeepStrictEqual } from 'node:util';
import { type Effect, type Rules, WorkingSet } from '@ropeline/batches';
import { newId } from '@ropeline/database';
import { ApiError, invalid, notFound, preconditionFault } from '@ropeline/errors';
import { mergeMetadata, metadataSizeFault, newEtag, normalizeEmail, withPatch } from '@ropeline/fields';
import type { Lead } from '../leads/lead.entity';
import { editableFields, type LeadPatch, MAX_TAGS, type NewLead } from '../leads/lead.schemas';

export interface LeadTarget {
  by: 'id' | 'external_id';
  value: string;
}

export type LeadOperation =
  | { op: 'create'; data: NewLead }
  | { op: 'upsert'; data: NewLead; ifMatch?: string }
  | { op: 'update'; target: LeadTarget; data: LeadPatch; ifMatch?: string }
  | { op: 'delete'; target: LeadTarget; ifMatch?: string }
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
const PLAIN_FIELDS = (Object.keys(editableFields) as (keyof typeof editableFields)[]).filter(
  (field) => field !== 'tags' && field !== 'metadata',
);

/** What a batch learns of a tenant as it takes its turn. */
export interface Turn {
  tenantId: number;
  webhooks: number;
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

function patchTags(stored: string[], { tags = stored, add_tags = [], remove_tags = [] }: LeadPatch): string[] {
  return [...new Set([...(tags ?? []), ...add_tags])].filter((tag) => !remove_tags.includes(tag));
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

  get webhooks(): number {
    return this.turn.webhooks;
  }

  load(lead: Lead): void {
    this.leads.load(lead);
  }

  apply(operation: LeadOperation): LeadOutcome | ApiError {
    switch (operation.op) {
      case 'create':
        return this.create(operation.data);
      case 'upsert': {
        if (!hasIdentity(operation.data))
          return invalid('email', 'An upsert needs an email or an external_id to match on');
        const match = this.matchByIdentity(operation.data);
        return preconditionFault(match, operation.ifMatch, 'lead') ?? this.upsert(match, operation.data);
      }
      case 'import':
        return this.upsert(this.matchImported(operation.data, operation.ids), operation.data, operation.ids?.at(-1));
      case 'update':
      case 'delete': {
        const lead = this.leads.find(operation.target.by, operation.target.value);
        if (!lead) return notFound('lead');
        const stale = preconditionFault(lead, operation.ifMatch, 'lead');
        if (stale) return stale;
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
    lead.etag = newEtag();
    lead.tags = patchTags([], data);
    lead.metadata = data.metadata ?? {};
    lead.created_at = data.created_at ?? this.turn.now;
    return this.faultIn(lead) ?? { effect: 'created', lead: this.leads.put(lead) };
  }

  private update(previous: Lead, patch: LeadPatch): LeadOutcome | ApiError {
    const lead = withPatch(previous, patch, PLAIN_FIELDS);
    // Two leads may be stored under two spellings of one address. Each keeps its own.
    if (patch.email && previous.email && patch.email === normalizeEmail(previous.email)) lead.email = previous.email;
    lead.tags = patchTags(previous.tags, patch);
    lead.metadata = mergeMetadata(previous.metadata, patch.metadata);
    if (isDeepStrictEqual(lead, previous)) return { effect: 'unchanged', lead: previous };

    const oversize = patch.metadata && metadataSizeFault(lead.metadata);
    if (oversize) return invalid('metadata', `${oversize}, once merged`);
    return (
      this.faultIn(lead) ?? {
        effect: 'updated',
        lead: this.leads.put({ ...lead, updated_at: this.turn.now, etag: newEtag() }),
        previous,
      }
    );
  }

  private faultIn(lead: Lead): ApiError | undefined {
    if (!(lead.name ?? lead.email ?? lead.phone)) return invalid('email', 'A lead needs a name, an email or a phone');
    if (lead.tags.length > MAX_TAGS) return invalid('add_tags', `A lead may have at most ${MAX_TAGS} tags`);
    for (const field of UNIQUE_FIELDS) {
      const holder = this.leads.find(field, lead[field]);
      if (!holder || holder.id === lead.id) continue;
      return new ApiError('DUPLICATE_LEAD', `Another lead has this ${field}.`, { details: { id: holder.id, field } });
    }
    return undefined;
  }
}
