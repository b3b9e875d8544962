import { BulkWrite, type Change, newId, type Statement } from '@ropeline/database';
import type { Lead } from '../leads/lead.schemas';
import type { LeadOutcome } from './lead-book';

const UPDATED_COLUMNS = [
  'change',
  'name',
  'email',
  'phone',
  'company',
  'source',
  'status',
  'tags',
  'metadata',
  'external_id',
  'updated_at',
] as const;
const TAG_KEY = ['tenant_id', 'tag', 'lead_created_at', 'lead_id'];

export type NumberedChange = Change<Lead> & { number: number };

/** Writes the leads, and everything that is kept in step with them. */
export function savingLeadChanges(changes: NumberedChange[], outcomes: LeadOutcome[], now: Date): Statement[] {
  const rows = changes.map(({ before, after, number }) => ({
    before: before && { ...before, change: 0 },
    after: after && { ...after, change: number },
  }));
  const deletions = changes.flatMap(({ before, after, number }) =>
    before && !after ? { tenant_id: before.tenant_id, change: number, id: before.id, deleted_at: now } : [],
  );

  return new BulkWrite()
    .changes('leads', UPDATED_COLUMNS, rows)
    .insert('lead_deletions', deletions)
    .insert(
      'lead_tags',
      changes.flatMap(({ before, after }) => tagsOnlyOn(after, before)),
    )
    .delete(
      'lead_tags',
      TAG_KEY,
      changes.flatMap(({ before, after }) => tagsOnlyOn(before, after)),
    )
    .addUp(
      'lead_counts',
      ['tenant_id', 'status', 'source'],
      ['leads'],
      changes.flatMap(({ before, after }) => [...count(before, -1), ...count(after, 1)]),
    )
    .insert('lead_activity', statusChanges(outcomes, now))
    .toStatements();
}

function tagsOnlyOn(lead: Lead | undefined, other: Lead | undefined): object[] {
  if (!lead) return [];
  const { tenant_id, created_at: lead_created_at, id: lead_id } = lead;
  return lead.tags
    .filter((tag) => !other?.tags.includes(tag))
    .map((tag) => ({ tenant_id, tag, lead_created_at, lead_id }));
}

function count(lead: Lead | undefined, leads: number) {
  return lead ? [{ tenant_id: lead.tenant_id, status: lead.status, source: lead.source ?? '', leads }] : [];
}

/** From the outcomes and not the net changes, so that a lead that moves twice in one batch shows both moves. */
function statusChanges(outcomes: LeadOutcome[], now: Date): object[] {
  const deleted = new Set(outcomes.filter(({ effect }) => effect === 'deleted').map(({ lead }) => lead.id));
  return outcomes.flatMap(({ lead, previous }) => {
    if (!previous || previous.status === lead.status || deleted.has(lead.id)) return [];
    return {
      id: newId('act'),
      lead_id: lead.id,
      type: 'status_change',
      from_status: previous.status,
      to_status: lead.status,
      created_at: now,
    };
  });
}
