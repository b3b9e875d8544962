import { isDeepStrictEqual } from 'node:util';
import { type Effect, type Rules, WorkingSet } from '@ropeline/batches';
import { newId } from '@ropeline/database';
import { ApiError, invalid, notFound, preconditionFault } from '@ropeline/errors';
import { mergeMetadata, metadataSizeFault, newEtag, normalizeEmail, withPatch } from '@ropeline/fields';
import type { Room } from '@ropeline/platform';
import { allowedChanges, type Existing } from '@ropeline/transfer';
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
  | LeadImport;

export interface LeadImport {
  op: 'import';
  data: NewLead;
  importId: string;
  existing: Existing;
  /** For a new lead. Making it beforehand takes that time off the transaction. */
  newId: string;
  /** Those that a row of our own export may have here. */
  ids?: string[];
  /** Of a row that has nothing but its values to be known by. */
  fingerprint?: string;
}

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

/** How a contact with a phone, but no email or external id, is recognised. The same as `MATCH_KEY` in SQL. */
export function matchKeyOf({ name, phone, company }: LeadPatch): string {
  return `${name ?? ''}\x1f${phone ?? ''}\x1f${company ?? ''}`;
}

export function hasIdentity({ email, external_id }: LeadPatch): boolean {
  return Boolean(email ?? external_id);
}

export const LEAD_FINDERS = {
  email: (lead: Lead) => lead.email,
  external_id: (lead: Lead) => lead.external_id,
  matchKey: matchKeyOf,
  /** Or else, of a lead with only a name, its match key. The same as `FINGERPRINT` in SQL. */
  fingerprint: (lead: Lead) => lead.fingerprint ?? (hasIdentity(lead) || lead.phone ? null : matchKeyOf(lead)),
};

type Sought = [by: keyof typeof LEAD_FINDERS | 'id', value: string | null | undefined];

/** The leads that an operation could touch. */
export function soughtBy(operation: LeadOperation): Sought[] {
  const sought: Sought[] = 'target' in operation ? [[operation.target.by, operation.target.value]] : [];
  if (operation.op === 'delete') return sought;
  const { data } = operation;
  sought.push(['email', data.email], ['external_id', data.external_id]);
  if (operation.op !== 'import') return sought;
  if (operation.ids) for (const id of operation.ids) sought.push(['id', id]);
  else if (operation.fingerprint)
    sought.push(['fingerprint', operation.fingerprint], ['fingerprint', matchKeyOf(data)]);
  else if (!hasIdentity(data)) sought.push(['matchKey', matchKeyOf(data)]);
  return sought;
}

/** What a row may change in a lead that is there already. Its tags are added. */
function importPatch(lead: Lead, data: NewLead, existing: Existing): LeadPatch {
  const { tags, ...rest } = allowedChanges(lead, data, existing);
  return { ...rest, add_tags: tags ?? undefined };
}

function patched(previous: Lead, patch: LeadPatch): Lead {
  const lead = withPatch(previous, patch, PLAIN_FIELDS);
  // Two leads may be stored under two spellings of one address. Each keeps its own.
  if (patch.email && previous.email && patch.email === normalizeEmail(previous.email)) lead.email = previous.email;
  lead.tags = patchTags(previous.tags, patch);
  lead.metadata = mergeMetadata(previous.metadata, patch.metadata);
  return lead;
}

function patchTags(stored: string[], { tags = stored, add_tags = [], remove_tags = [] }: LeadPatch): string[] {
  return [...new Set([...(tags ?? []), ...add_tags])].filter((tag) => !remove_tags.includes(tag));
}

/** The rules of every write to one tenant's leads, applied in memory to the leads that the operations could touch. */
export class LeadRules implements Rules<Lead, LeadOperation, LeadOutcome> {
  readonly leads = new WorkingSet<Lead, keyof typeof LEAD_FINDERS>(LEAD_FINDERS);

  room?: Room;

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
        const stale = preconditionFault(match, operation.ifMatch, 'lead');
        return stale ?? (match ? this.update(match, operation.data) : this.create(operation.data));
      }
      case 'import':
        return this.import(operation);
      case 'update':
      case 'delete': {
        const lead = this.leads.find(operation.target.by, operation.target.value);
        if (!lead) return notFound('lead');
        const stale = preconditionFault(lead, operation.ifMatch, 'lead');
        if (stale) return stale;
        if (operation.op === 'update') return this.update(lead, operation.data);
        this.leads.remove(lead.id);
        this.room?.giveBack();
        return { effect: 'deleted', lead };
      }
    }
  }

  private matchByIdentity({ email, external_id }: LeadPatch): Lead | undefined {
    const byEmail = this.leads.find('email', email);
    return this.leads.find('external_id', external_id) ?? (external_id && byEmail?.external_id ? undefined : byEmail);
  }

  private import({ data, importId, existing, newId: id, ids, fingerprint }: LeadImport): LeadOutcome | ApiError {
    const match = fingerprint ? this.matchByValues(data, fingerprint) : this.matchImported(data, ids);
    if (!match) return this.create(data, { id, import_id: importId, fingerprint });
    return fingerprint ? { effect: 'unchanged', lead: match } : this.update(match, importPatch(match, data, existing));
  }

  private matchImported(data: LeadPatch, ids: string[] | undefined): Lead | undefined {
    // Our own export tells its rows apart by id, so two leads that look alike stay two.
    if (ids) return ids.map((id) => this.leads.find('id', id)).find(Boolean) ?? this.matchByIdentity(data);
    return hasIdentity(data) ? this.matchByIdentity(data) : this.leads.find('matchKey', matchKeyOf(data));
  }

  /** A name is no evidence. So this is the lead that an equal row made, or one made otherwise that has all the row's values. */
  private matchByValues(data: NewLead, fingerprint: string): Lead | undefined {
    const namesake = this.leads.find('fingerprint', matchKeyOf(data));
    const agrees = namesake && isDeepStrictEqual(patched(namesake, importPatch(namesake, data, 'update')), namesake);
    return this.leads.find('fingerprint', fingerprint) ?? (agrees ? namesake : undefined);
  }

  private create(data: NewLead, origin: Partial<Lead> = {}): LeadOutcome | ApiError {
    const lead = withPatch(this.blank, data, PLAIN_FIELDS);
    lead.id = origin.id ?? newId('lead');
    lead.import_id = origin.import_id ?? null;
    lead.fingerprint = origin.fingerprint ?? null;
    lead.etag = newEtag();
    lead.tags = patchTags([], data);
    lead.metadata = data.metadata ?? {};
    lead.created_at = data.created_at ?? this.turn.now;
    return this.faultIn(lead) ?? this.room?.take() ?? { effect: 'created', lead: this.leads.put(lead) };
  }

  private update(previous: Lead, patch: LeadPatch): LeadOutcome | ApiError {
    const lead = patched(previous, patch);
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
